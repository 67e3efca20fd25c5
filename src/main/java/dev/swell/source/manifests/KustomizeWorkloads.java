package dev.swell.source.manifests;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.Set;

/** What a kustomization's labels and images do inside workloads, where they can change an immutable field. */
final class KustomizeWorkloads {
    private static final Set<String> SELECTING = Set.of("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet");
    private static final List<String> POD = List.of("spec", "template", "spec");

    private KustomizeWorkloads() {}

    static Mapping transformed(Mapping object, Node kustomization) {
        String kind = object.get("kind").text();
        if (!SELECTING.contains(kind) && !kind.equals("Job")) {
            return object;
        }
        Mapping result = labelled(object, kustomization.get("commonLabels"), true, true);
        for (Node labels : kustomization.get("labels").items()) {
            result = labelled(
                    result,
                    labels.get("pairs"),
                    labels.get("includeSelectors").truthy(),
                    labels.get("includeTemplates").truthy());
        }
        result = merged(result, kustomization.get("commonAnnotations"), "spec", "template", "metadata", "annotations");
        for (Node image : kustomization.get("images").items()) {
            for (String field : List.of("initContainers", "containers")) {
                Mapping pod = result.at(POD).asMapping();
                if (pod.get(field).truthy()) {
                    result = result.with(
                            POD,
                            pod.with(
                                    field,
                                    pod.get(field).items().stream()
                                            .map(container -> withImage(container, image))
                                            .toList()));
                }
            }
        }
        return result;
    }

    private static Mapping labelled(Mapping object, Node labels, boolean selectors, boolean templates) {
        if (!labels.truthy() || !(selectors || templates)) {
            return object;
        }
        Mapping result = merged(object, labels, "spec", "template", "metadata", "labels");
        Node claims = result.at("spec", "volumeClaimTemplates");
        if (claims.truthy()) {
            result = result.with(
                    List.of("spec", "volumeClaimTemplates"),
                    claims.items().stream()
                            .map(claim -> merged(claim.asMapping(), labels, "metadata", "labels"))
                            .toList());
        }
        return selectors && SELECTING.contains(object.get("kind").text())
                ? merged(result, labels, "spec", "selector", "matchLabels")
                : result;
    }

    private static Mapping merged(Mapping object, Node added, String... path) {
        return added.truthy()
                ? object.with(List.of(path), object.at(path).asMapping().mergePatch(added.asMapping()))
                : object;
    }

    /** @param change a kustomization's entry, or an Application's {@code NAME:TAG} or {@code NAME=IMAGE} */
    private static Node withImage(Node container, Node change) {
        String image = container.get("image").text();
        String[] written = change.text().split("=", 2);
        String replacement = written[written.length - 1];
        if (!repository(image).equals(change.get("name").textOr(repository(written[0])))) {
            return container;
        }
        String version = change.get("digest").truthy()
                ? "@" + change.get("digest").text()
                : change.get("newTag").isSet()
                        ? ":" + change.get("newTag").text()
                        : replacement.substring(repository(replacement).length());
        String name = change.get("newName").textOr(repository(replacement.isEmpty() ? image : replacement));
        return container
                .asMapping()
                .with(
                        "image",
                        name
                                + (version.isEmpty()
                                        ? image.substring(repository(image).length())
                                        : version));
    }

    /** An image without its tag or digest. A colon before the last slash starts a port. */
    private static String repository(String image) {
        String name = image.split("@", 2)[0];
        int colon = name.lastIndexOf(':');
        return colon > name.lastIndexOf('/') ? name.substring(0, colon) : name;
    }
}
