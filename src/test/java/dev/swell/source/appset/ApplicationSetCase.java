package dev.swell.source.appset;

import dev.swell.Repo;
import dev.swell.argocd.Application;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Mirrors;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.repository.RepositoryReader;
import dev.swell.repository.ScannedRepository;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One case of sets.yaml, which explains the fields. */
record ApplicationSetCase(String name, Node fields) {
    static final Map<String, String> FILES = Map.of(
            "addons/My_Web/a.yaml", "",
            "addons/old/a.yaml", "",
            "envs/eu/config.yaml", "{stage: {name: prod}, apps: [{id: a, replicas: 2}, {id: b, replicas: 3}]}");

    /** Nothing syncs to them, so nothing connects to their servers. */
    static final String CLUSTERS =
            """
            apiVersion: v1
            kind: Secret
            metadata: {name: dev, namespace: argocd, labels: {argocd.argoproj.io/secret-type: cluster, env: dev}}
            stringData: {name: dev, server: 'https://dev.example'}
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: prod, namespace: argocd, labels: {argocd.argoproj.io/secret-type: cluster, env: prod}, annotations: {owner: ops}}
            stringData: {name: Prod_EU, server: 'https://prod.example'}
            """;

    static List<ApplicationSetCase> all() {
        return Yaml.parse(Text.read(Path.of("src/test/resources/appset/sets.yaml"))).entries().entrySet().stream()
                .map(one -> new ApplicationSetCase(one.getKey(), one.getValue()))
                .toList();
    }

    Mapping set() {
        Mapping spec = Yaml.parse(
                        "template: {spec: {project: default, destination: {name: in-cluster}, source: {repoURL: $GIT, path: addons/old}}}")
                .asMapping()
                .mergePatch(fields.get("spec").asMapping())
                .with(
                        List.of("template", "metadata"),
                        Mapping.of(
                                "name",
                                name + "-" + fields.get("name").text(),
                                "annotations",
                                Mapping.of("said", fields.get("say").text())));
        Mapping set = Mapping.of(
                "apiVersion",
                Application.API_VERSION,
                "kind",
                "ApplicationSet",
                "metadata",
                Mapping.of("name", name, "namespace", "argocd"),
                "spec",
                spec);
        return Yaml.parse(Json.write(set).replace("$GIT", Repo.URL)).asMapping();
    }

    ScannedRepository read(Path folder) {
        Repo repo = new Repo(folder).file("set.yaml", Yaml.write(set()));
        FILES.forEach(repo::file);
        ClusterList clusters = ClusterList.of(Yaml.read(CLUSTERS, "clusters", Limits.MANIFESTS), Position.NONE);
        return new RepositoryReader(Catalog.builtIn(), StaticRenderer.INSTANCE, clusters, Mirrors.NONE).read(folder);
    }

    @Override
    public String toString() {
        return name;
    }
}
