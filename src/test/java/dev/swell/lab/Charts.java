package dev.swell.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.testing.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Stand-in charts, which Argo CD in the lab finds at the real charts' URLs. */
public final class Charts {
    /** A Deployment named after the release, which rolls on every change of version or values. */
    public static final String WORKLOAD =
            """
            apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: {{ .Release.Name }}
              labels: {version: {{ .Chart.Version | quote }}}
            spec:
              selector: {matchLabels: {app: {{ .Release.Name }}}}
              template:
                metadata:
                  labels: {app: {{ .Release.Name }}}
                  annotations: {values: {{ toJson .Values | quote }}}
                spec:
                  containers: [{name: app, image: "stand-in:{{ .Chart.Version }}"}]
            """;

    /** A folder of published archives, NAME-VERSION.tgz. Where it is set, {@link #publishFor} serves those. */
    private static final String REAL = System.getenv().getOrDefault("SWELL_CHARTS", "");

    private final Path www;

    Charts(Path www) {
        this.www = www;
    }

    /** The chart version that a {@link #WORKLOAD} runs, in the namespace of its own name. */
    public static String deployed(Kube cluster, String release) {
        return cluster.get("Deployment", release + "/" + release)
                .at("/metadata/labels/version")
                .asText();
    }

    public static boolean areReal() {
        return !REAL.isEmpty();
    }

    /** Publishes a {@link #WORKLOAD}, or the real one, for every chart that these rendered Applications use and that is not there yet. */
    public void publishFor(String rendered) {
        for (JsonNode object : Text.documents(rendered)) {
            JsonNode source = object.at("/spec/source");
            String url = source.path("repoURL").asText();
            String chart = source.path("chart").asText();
            String version = source.path("targetRevision").asText();
            if (source.has("chart") && areReal()) {
                try {
                    serve(
                            url,
                            metadata(chart, version),
                            Files.readAllBytes(Path.of(REAL, chart + "-" + version + ".tgz")));
                } catch (IOException e) {
                    throw new UncheckedIOException(
                            "helm pull " + chart + " " + version + " from " + url + " into " + REAL, e);
                }
            } else if (source.has("chart")) {
                publish(url, chart, version);
            }
        }
    }

    /** A URL that does not start with http is an OCI registry. A published version never changes. */
    public void publish(String repoUrl, String chart, String... versions) {
        for (String version : versions) {
            publishTemplate(repoUrl, chart, version, WORKLOAD);
        }
    }

    public void publishTemplate(String repoUrl, String chart, String version, String template) {
        ObjectNode metadata = metadata(chart, version);
        serve(
                repoUrl,
                metadata,
                archive(Map.of(
                        chart + "/Chart.yaml",
                        metadata.toString(),
                        chart + "/values.yaml",
                        "{}",
                        chart + "/templates/all.yaml",
                        template)));
    }

    private static ObjectNode metadata(String chart, String version) {
        return Text.JSON
                .createObjectNode()
                .put("apiVersion", "v2")
                .put("name", chart)
                .put("version", version);
    }

    private void serve(String repoUrl, ObjectNode metadata, byte[] archive) {
        String chart = metadata.path("name").asText();
        // Clients ask another host for what is on Docker Hub.
        String location = repoUrl.replaceFirst("^\\w+://", "").replaceFirst("^docker\\.io/", "registry-1.docker.io/");
        if (repoUrl.startsWith("http")) {
            index(www.resolve(location), metadata, archive);
        } else {
            push(www.resolve((location + "/" + chart).replaceFirst("/", "/v2/")), metadata, archive);
        }
    }

    private static void index(Path repository, ObjectNode metadata, byte[] archive) {
        String chart = metadata.path("name").asText();
        String file = chart + "-" + metadata.path("version").asText() + ".tgz";
        if (Files.exists(repository.resolve(file))) {
            return;
        }
        Text.write(repository.resolve(file), archive);
        Path indexFile = repository.resolve("index.yaml");
        JsonNode index = Text.yaml(Files.exists(indexFile) ? Text.read(indexFile) : "apiVersion: v1");
        metadata.putArray("urls").add(file);
        index.withObject("/entries").withArrayProperty(chart).add(metadata);
        Text.write(indexFile, index.toString());
    }

    private static void push(Path repository, ObjectNode metadata, byte[] archive) {
        Path tag = repository.resolve("manifests/" + metadata.path("version").asText());
        if (Files.exists(tag)) {
            return;
        }
        ObjectNode manifest = Text.JSON.createObjectNode().put("schemaVersion", 2);
        manifest.set("config", blob(repository, "config.v1+json", bytes(metadata.toString())));
        manifest.putArray("layers").add(blob(repository, "chart.content.v1.tar+gzip", archive));
        byte[] content = bytes(manifest.toString());
        Text.write(tag.resolveSibling(digest(content)), content);
        Text.write(tag, content);
    }

    private static ObjectNode blob(Path repository, String type, byte[] content) {
        Text.write(repository.resolve("blobs/" + digest(content)), content);
        return Text.JSON
                .createObjectNode()
                .put("mediaType", "application/vnd.cncf.helm." + type)
                .put("digest", digest(content))
                .put("size", content.length);
    }

    private static byte[] archive(Map<String, String> files) {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(archive))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                byte[] content = bytes(file.getValue());
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return archive.toByteArray();
    }

    private static String digest(byte[] content) {
        try {
            return "sha256:"
                    + HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
