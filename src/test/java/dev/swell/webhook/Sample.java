package dev.swell.webhook;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.ParentTracking;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.cache.ApplicationCache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An Application for a test. */
record Sample(Mapping object) {
    static final Path TOYS = Path.of("src/test/resources/webhook/toys.yaml");

    /** With a source that Swell knows nothing about, and a destination named after its namespace. */
    static Sample of(String namespace, String name) {
        return new Sample(Yaml.parse(
                        """
                        {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: %s, name: %s},
                         spec: {project: default, destination: {name: %1$s},
                                source: {repoURL: "https://git.example/a.git", path: a, targetRevision: v1}}}"""
                                .formatted(namespace, name))
                .asMapping());
    }

    /** An AdmissionReview. Either side may be null. */
    static String review(Sample before, Sample after, boolean dryRun) {
        Mapping request = Mapping.builder()
                .put("uid", "u-1")
                .put("kind", Mapping.of("group", "argoproj.io", "version", "v1alpha1", "kind", "Application"))
                .put("operation", before == null ? "CREATE" : after == null ? "DELETE" : "UPDATE")
                .put("userInfo", Mapping.of("username", "ada"))
                .put("dryRun", dryRun)
                .put("oldObject", before == null ? null : before.object)
                .put("object", after == null ? null : after.object)
                .build();
        return Json.write(
                Mapping.of("apiVersion", AdmissionRequest.API_VERSION, "kind", "AdmissionReview", "request", request));
    }

    String id() {
        return ApplicationCache.id(object);
    }

    String name() {
        return object.at("metadata", "name").text();
    }

    /** A merge patch, in YAML. */
    Sample with(String patch) {
        return new Sample(object.mergePatch(Yaml.parse(patch).asMapping()));
    }

    /** One of {@link #TOYS}. */
    Sample chart(String name, String version) {
        return chart("https://charts.example", name, version);
    }

    Sample chart(String repository, String name, String version) {
        return with("{spec: {source: {repoURL: '%s', chart: %s, path: null}}}".formatted(repository, name))
                .version(version);
    }

    Sample version(String version) {
        return new Sample(object.with(List.of("spec", "source", "targetRevision"), version));
    }

    Sample values(String yaml) {
        return with("{spec: {source: {helm: {valuesObject: " + yaml + "}}}}");
    }

    Sample to(String destination) {
        return new Sample(object.with(List.of("spec", "destination"), Yaml.parse(destination)));
    }

    Sample marked(String annotation, String value) {
        return new Sample(object.with(List.of("metadata", "annotations", annotation), value));
    }

    Sample needs(String names) {
        return marked(SwellMetadata.DEPENDS_ON, names);
    }

    Sample under(String parent) {
        return marked(ParentTracking.TRACKING_ID, parent + ":argoproj.io/Application:" + id());
    }

    Sample under(String parent, int wave) {
        return under(parent).marked(SwellMetadata.SYNC_WAVE, Integer.toString(wave));
    }

    /** As if rendered from a spec, so that what is not listed is absent. */
    Sample rendered() {
        return with("{metadata: {labels: {%s: swell, %s: acme, %s: %s}}}"
                        .formatted(SwellMetadata.MANAGED_BY, SwellMetadata.CLUSTER, SwellMetadata.COMPONENT, name()))
                .marked(SwellMetadata.KUBERNETES, "1.34");
    }

    /** With the status that Argo CD writes after a sync of this spec. */
    Sample synced() {
        return syncedAt(ApplicationSource.revisions(new Application(object).sources()));
    }

    /** The same, where the revision came to this version or commit. */
    Sample syncedAt(String resolved) {
        Node spec = object.get("spec");
        Mapping sources = Mapping.of("source", spec.get("source"), "sources", spec.get("sources"));
        List<Node> history = new ArrayList<>(object.at("status", "history").items());
        history.add(sources.with("id", history.size())
                .with("deployedAt", "2026-01-01T00:00:00Z")
                .with("revision", resolved));
        Mapping sync = Mapping.of(
                "status",
                "Synced",
                "revision",
                resolved,
                "comparedTo",
                sources.with("destination", spec.get("destination")));
        return new Sample(object.with(
                "status", Mapping.of("sync", sync, "health", Mapping.of("status", "Healthy"), "history", history)));
    }

    /** With the status of a comparison that no successful sync followed. The history stays. */
    Sample compared(String sync, String health) {
        Mapping status = synced().object
                .get("status")
                .asMapping()
                .with("history", object.at("status", "history"))
                .with(List.of("sync", "status"), sync)
                .with(List.of("sync", "revision"), Node.ABSENT)
                .with(List.of("health", "status"), health);
        return new Sample(object.with("status", status));
    }

    /** As {@code argocd admin export} writes it. */
    Sample exported() {
        return with("{status: {reconciledAt: '2026-01-01T00:00:00Z'}}");
    }

    /** A new Application with the same spec and annotations. */
    Sample renamed(String name) {
        return new Sample(object.with(List.of("metadata", "name"), name).with("status", Node.ABSENT));
    }

    Sample from(String repository) {
        return new Sample(object.with(List.of("spec", "source", "repoURL"), repository));
    }

    Sample release(String name) {
        return with("{spec: {source: {helm: {releaseName: " + name + "}}}}");
    }

    /** As a parent whose next sync changes these children. */
    Sample outOfSync(Stream<Sample> children) {
        List<Mapping> resources = children.map(child -> Mapping.of(
                        "group", "argoproj.io",
                        "kind", "Application",
                        "namespace", child.object.at("metadata", "namespace"),
                        "name", child.name(),
                        "status", "OutOfSync"))
                .toList();
        return new Sample(object.with(List.of("status", "resources"), resources));
    }
}
