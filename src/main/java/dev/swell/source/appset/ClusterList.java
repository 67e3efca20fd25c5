package dev.swell.source.appset;

import dev.swell.argocd.Destination;
import dev.swell.argocd.Placeholders;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.Unknown;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Version;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clusters that an Argo CD knows, from a file that lists them all or from the Secrets that a checkout holds. */
public final class ClusterList {
    public static final ClusterList UNKNOWN = new ClusterList(List.of(), false);
    public static final String SECRET_TYPE = "argocd.argoproj.io/secret-type";

    private static final String VERSION_LABEL = "argocd.argoproj.io/kubernetes-version";
    private static final List<String> SHORT_FIELDS =
            List.of("name", "server", "project", "labels", "annotations", "kubernetes");

    /** It repeats the whole Secret, credentials and all. */
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

    private final List<RegisteredCluster> clusters;
    private final boolean complete;
    private final Map<String, RegisteredCluster> byDestination = new HashMap<>();

    private ClusterList(List<RegisteredCluster> listed, boolean complete) {
        this.complete = complete;
        List<RegisteredCluster> all = new ArrayList<>(listed);
        if ((complete || !all.isEmpty()) && all.stream().noneMatch(RegisteredCluster::isInCluster)) {
            all.add(new RegisteredCluster(
                    Destination.IN_CLUSTER,
                    Destination.IN_CLUSTER_SERVER,
                    "",
                    Mapping.EMPTY,
                    Mapping.EMPTY,
                    null,
                    false,
                    complete));
        }
        this.clusters = List.copyOf(all);
        for (RegisteredCluster cluster : all) {
            byDestination.putIfAbsent(cluster.name(), cluster);
            byDestination.putIfAbsent(new Destination(Mapping.of("server", cluster.server())).cluster(), cluster);
        }
    }

    /** From {@code kubectl get secrets}, {@code argocd cluster list}, or a short list. */
    public static ClusterList read(Path file) {
        String text = TextFile.read(file, Limits.MANIFESTS);
        try {
            // A short list is typed by hand, and there 1.30 is a version.
            return of(
                    Yaml.read(text, file.toString(), Limits.MANIFESTS.in(Limits.Dialect.PAYLOAD)),
                    Position.of(file.toString()));
        } catch (BadInput bad) {
            // A parser's message may quote the text, which may be a credential.
            throw new BadInput(bad.problems().stream()
                    .map(problem -> problem.cause() == Problem.Cause.SYNTAX
                            ? new Problem(problem.position(), "invalid YAML or JSON")
                            : problem)
                    .toList());
        }
    }

    /** The same forms, already parsed. They are taken to list every cluster. */
    public static ClusterList of(List<Node> documents, Position at) {
        Problems problems = new Problems();
        Map<String, RegisteredCluster> byName = new LinkedHashMap<>();
        for (Node item : documents.stream().flatMap(ClusterList::items).toList()) {
            RegisteredCluster cluster = item.get("kind").isSet() ? ofSecret(item, true) : listed(item, problems);
            if (cluster != null && byName.put(cluster.name(), cluster) != null) {
                problems.add(item.position(), "two clusters are named " + cluster.name());
            }
        }
        problems.throwIfAny();
        if (byName.isEmpty()) {
            throw new BadInput(
                    at,
                    "lists no cluster; give the output of kubectl get secrets -o yaml or of argocd cluster list -o json, or a list such as [{name: prod, labels: {env: prod}, kubernetes: '1.35'}]");
        }
        return new ClusterList(List.copyOf(byName.values()), true);
    }

    /** The clusters of a checkout. Two that differ under one name belong to different Argo CDs, and neither counts. */
    public static ClusterList found(List<RegisteredCluster> clusters) {
        return new ClusterList(
                clusters.stream()
                        .distinct()
                        .collect(
                                Collectors.groupingBy(RegisteredCluster::name, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .filter(namesakes -> namesakes.size() == 1)
                        .map(namesakes -> namesakes.get(0))
                        .toList(),
                false);
    }

    List<RegisteredCluster> clusters() {
        return clusters;
    }

    /** Whether there is no other cluster. */
    public boolean isComplete() {
        return complete;
    }

    /** @param destination as {@link Destination#cluster} gives it */
    public @Nullable RegisteredCluster at(String destination) {
        return byDestination.get(destination);
    }

    /**
     * The cluster of a Secret, or of an ExternalSecret that spells out its name and server; null for anything else.
     *
     * @param whole whether nothing changes the object before it is applied
     */
    public static @Nullable RegisteredCluster ofSecret(Node object, boolean whole) {
        boolean external = object.get("kind").text().equals("ExternalSecret");
        Node secret = external ? object.at("spec", "target", "template") : object;
        Node metadata = secret.get("metadata");
        if (!(external || object.get("kind").text().equals("Secret"))
                || !metadata.at("labels", SECRET_TYPE).text().equals("cluster")) {
            return null;
        }
        UnaryOperator<String> field = key -> external
                ? secret.at("data", key).text()
                : secret.at("stringData", key)
                        .textOr(decoded(secret.at("data", key).text()));
        String name = field.apply("name");
        String server = field.apply("server");
        if (name.isEmpty() || server.isEmpty() || Placeholders.in(name + server) || name.startsWith("ENC[")) {
            return null;
        }
        Node version = metadata.at("annotations", SwellMetadata.KUBERNETES);
        return new RegisteredCluster(
                name,
                server,
                field.apply("project"),
                texts(metadata.get("labels")),
                texts(metadata.get("annotations")),
                Version.tryKubernetes(
                        version.textOr(metadata.at("labels", VERSION_LABEL).text())),
                true,
                whole);
    }

    private static Stream<Node> items(Node document) {
        Node list = document instanceof Sequence
                ? document
                : document.get(document.get("kind").isSet() ? "items" : "clusters");
        return list instanceof Sequence ? list.items().stream() : Stream.of(document);
    }

    private static @Nullable RegisteredCluster listed(Node item, Problems problems) {
        boolean fromArgoCd = Stream.of("config", "connectionState", "info", "serverVersion")
                .anyMatch(key -> item.get(key).isPresent());
        String name = item.get("name")
                .textOr(
                        item instanceof Scalar
                                ? item.text()
                                : item.get("server").text());
        if (name.isEmpty() || (name.contains(" ") && item instanceof Scalar)) {
            problems.add(item.position(), "a cluster needs a name");
            return null;
        }
        item.entries().keySet().stream()
                .filter(key -> !fromArgoCd && !SHORT_FIELDS.contains(key))
                .forEach(key -> problems.add(
                        item.asMapping().keyPosition(key),
                        "unknown field '" + key + "'" + Suggestion.forName(key, SHORT_FIELDS)));
        Node stated = item.get("kubernetes");
        Version version = Version.tryKubernetes(stated.textOr(item.at("info", "serverVersion")
                .textOr(item.get("serverVersion").text())));
        if (stated.isSet() && version == null) {
            problems.add(stated.position(), stated.describe() + " is not a Kubernetes version, such as 1.32");
        }
        Stream.of(item.get("labels"), item.get("annotations"))
                .filter(marks -> marks.isSet() && !(marks instanceof Mapping))
                .forEach(marks ->
                        problems.add(marks.position(), "labels and annotations are mappings, such as {env: prod}"));
        boolean own = name.equals(Destination.IN_CLUSTER);
        boolean hasSecret =
                !own || item.get("labels").truthy() || item.get("annotations").truthy();
        return new RegisteredCluster(
                name,
                item.get("server").textOr(own ? Destination.IN_CLUSTER_SERVER : Unknown.of("server of " + name)),
                item.get("project").text(),
                texts(item.get("labels")).with(SECRET_TYPE, hasSecret ? "cluster" : null),
                texts(item.get("annotations")),
                version,
                hasSecret,
                // A short list that gives no annotations says nothing of them.
                fromArgoCd || item.get("annotations").isSet());
    }

    private static Mapping texts(Node marks) {
        return marks.asMapping()
                .with(LAST_APPLIED, null)
                .mapped((key, value) -> Placeholders.in(value.text())
                        ? Scalar.of(Unknown.of(key))
                        : new Scalar(value.text(), Scalar.Kind.STRING, value.position()));
    }

    private static String decoded(String base64) {
        try {
            return new String(Base64.getDecoder().decode(base64.strip()), StandardCharsets.UTF_8).strip();
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
    }
}
