package dev.swell.source.appset;

import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.LabelSelector;
import dev.swell.argocd.Unknown;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.gotemplate.GoMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code clusters} generator. Where no cluster is known to match, a stand-in has the labels that its selector asks for. */
record ClusterGenerator(ClusterList known, ApplicationSetTemplate template) {

    List<GeneratorElement> elements(Node generator, @Nullable GeneratorElement outer) {
        LabelSelector selector = LabelSelector.of(generator.get("selector"));
        boolean decidable = !Unknown.in(generator.get("selector"));
        List<GeneratorElement> elements = new ArrayList<>();
        for (RegisteredCluster cluster : decidable ? known.clusters() : List.<RegisteredCluster>of()) {
            if (cluster.hasSecret()
                    ? selector.test(cluster.labels())
                    : selector.terms().isEmpty()) {
                elements.add(element(cluster));
            }
        }
        if (elements.isEmpty() && !(known.isComplete() && decidable)) {
            elements.add(standIn(selector));
        }
        elements.replaceAll(element -> template.withValues(element, generator.get("values"), outer));
        if (!generator.get("flatList").truthy()) {
            return elements;
        }
        Object clusters = known.isComplete()
                ? elements.stream().map(GeneratorElement::parameters).toList()
                : Unknown.of("clusters");
        return List.of(
                new GeneratorElement(GoMap.ofAny().put("clusters", clusters), "the list of clusters", List.of(), null));
    }

    private GeneratorElement element(RegisteredCluster cluster) {
        GoMap parameters = GoMap.ofAny()
                .put("name", cluster.name())
                .put("nameNormalized", KubernetesNames.normalized(cluster.name()))
                .put("server", cluster.server())
                .put("project", cluster.project());
        if (cluster.hasSecret() || !cluster.whole()) {
            GoMap metadata = GoMap.ofAny();
            marks(metadata, "labels", cluster.labels(), !cluster.whole() && !known.isComplete());
            marks(metadata, "annotations", cluster.annotations(), !cluster.whole());
            parameters.put("metadata", metadata);
        }
        return new GeneratorElement(
                template.shaped(parameters),
                "the cluster " + cluster.name(),
                List.of(cluster.labels(), cluster.annotations()),
                null);
    }

    private GeneratorElement standIn(LabelSelector selector) {
        Mapping.Builder labels = Mapping.builder();
        selector.terms().stream()
                .filter(term -> term.wanted() && term.values().size() == 1)
                .forEach(term -> labels.put(term.key(), term.values().get(0)));
        GoMap metadata = GoMap.ofAny();
        marks(metadata, "labels", labels.build(), true);
        marks(metadata, "annotations", Mapping.EMPTY, true);
        GoMap parameters = GoMap.ofAny()
                .put("name", Unknown.of("cluster"))
                .put("nameNormalized", Unknown.of("cluster"))
                .put("server", Unknown.of("server"))
                .put("project", Unknown.of("project"))
                .put("metadata", metadata);
        return new GeneratorElement(
                template.shaped(parameters),
                "any cluster",
                List.of(),
                selector.terms().isEmpty() ? "" : "[" + selector + "]");
    }

    private static void marks(GoMap metadata, String key, Mapping written, boolean open) {
        GoMap marks = GoMap.ofStrings();
        written.entries().forEach((name, value) -> marks.put(name, value.text()));
        if (open || written.truthy()) {
            metadata.put(key, open ? marks.open("") : marks);
        }
    }
}
