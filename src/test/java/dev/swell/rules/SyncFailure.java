package dev.swell.rules;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One state of a case in sync-failures.yaml, which explains the fields. */
record SyncFailure(String name, Mapping fields, Mapping start) {
    private static final String APPLICATION =
            """
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata: {name: $N, namespace: argocd}
            spec:
              project: $N
              source: {repoURL: $GIT, path: $N, targetRevision: main}
              destination: {server: "https://kubernetes.default.svc", namespace: $N}
              syncPolicy: {automated: {prune: true}, retry: {limit: 0}, syncOptions: [CreateNamespace=true]}
            """;
    private static final String PROJECT =
            """
            apiVersion: argoproj.io/v1alpha1
            kind: AppProject
            metadata: {name: $N, namespace: argocd}
            spec:
              sourceRepos: ["*"]
              destinations: [{server: "*", namespace: "*"}]
              clusterResourceWhitelist: [{group: "*", kind: "*"}]
            """;

    static List<SyncFailure> all() {
        Node cases = Yaml.parse(Text.read(Path.of("src/test/resources/rules/sync-failures.yaml")));
        return cases.entries().entrySet().stream()
                .map(one -> new SyncFailure(
                        one.getKey(),
                        one.getValue().asMapping(),
                        one.getValue()
                                .asMapping()
                                .mergePatch(one.getValue().get("before").asMapping())))
                .toList();
    }

    /** Changes have a repository of their own, so that their second commit does not refresh all the others. */
    String repository() {
        return "https://git.example/acme/" + (isChange() ? "changes" : "states") + ".git";
    }

    boolean isChange() {
        return fields.get("before").isSet();
    }

    /** The folder as it was in the commit before, under the same Application. */
    SyncFailure before() {
        return new SyncFailure(
                name, fields.with("objects", start.get("objects")).with("files", start.get("files")), start);
    }

    /** Under a name of its own, so that both can sync at once. Nothing is expected to be found or to fail. */
    Stream<SyncFailure> mended() {
        Mapping repaired = patched(fields.get("mended")).with("finds", null).with("fails", null);
        return fields.get("mended").isSet()
                ? Stream.of(new SyncFailure(name + "-mended", repaired, start))
                : Stream.empty();
    }

    /** The patch for the Application keeps its nulls, unless it is dropped whole. */
    private Mapping patched(Node patch) {
        Mapping merged = fields.mergePatch(patch.asMapping());
        return patch.get("app").isSet()
                ? merged.with(
                        "app",
                        fields.get("app")
                                .asMapping()
                                .mergeKeepingNulls(patch.get("app").asMapping()))
                : merged;
    }

    String text(String field) {
        return filled(fields.get(field).text());
    }

    boolean is(String field) {
        return fields.get(field).truthy();
    }

    /** The project and the Application, and its twin if it has one. */
    String declarations() {
        Mapping application =
                Yaml.parse(APPLICATION).asMapping().mergePatch(fields.get("app").asMapping());
        List<Node> documents = new ArrayList<>(List.of(appProject(), application));
        if (is("twin")) {
            documents.add(application.with(List.of("metadata", "name"), "$N-twin"));
        }
        return yaml(documents);
    }

    /** An Application that applies the {@link #declarations}. */
    String parent() {
        return yaml(List.of(Yaml.parse(APPLICATION)
                .asMapping()
                .mergePatch(Yaml.parse(
                                "{metadata: {name: $N-parent}, spec: {project: default, source: {path: apps/$N}, destination: {namespace: argocd}}}")
                        .asMapping())));
    }

    /** By path in the repository. */
    Map<String, String> files() {
        Map<String, String> files = new TreeMap<>(Map.of("apps/" + name + "/all.yaml", declarations()));
        List<Node> objects = fields.get("objects").isSet()
                ? fields.get("objects").items()
                : List.of(Yaml.parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"));
        files.put(name + "/objects.yaml", yaml(objects));
        fields.get("files").entries().forEach((file, content) -> files.put(name + "/" + file, yaml(List.of(content))));
        return files;
    }

    private String yaml(List<Node> documents) {
        return filled(documents.stream().map(Json::write).collect(Collectors.joining("\n---\n", "---\n", "\n")));
    }

    private String filled(String text) {
        return text.replace("$N", name).replace("$GIT", repository()).replace("$LARGE", "x".repeat(262_144));
    }

    @Override
    public String toString() {
        return name;
    }

    String project() {
        return yaml(List.of(appProject()));
    }

    private Mapping appProject() {
        return Yaml.parse(PROJECT).asMapping().mergePatch(Mapping.of("spec", fields.get("project")));
    }

    /** Its name, after its namespace if it has one of its own. */
    String id() {
        String namespace = fields.at("app", "metadata", "namespace").text();
        return namespace.isEmpty() ? name : namespace + "/" + name;
    }
}
