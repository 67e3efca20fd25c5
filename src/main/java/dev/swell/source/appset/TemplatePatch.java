package dev.swell.source.appset;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Unknown;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.SkippedInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An ApplicationSet's {@code templatePatch}. */
record TemplatePatch(Node text, ApplicationSetTemplate template) {
    private static final List<String> PROJECT = List.of("spec", "project");

    /** Where the patch has several outcomes, the fields on which they differ are unknown. */
    Mapping apply(Mapping application, GeneratorElement element) {
        if (!text.truthy()) {
            return application;
        }
        List<Node> results = new ArrayList<>();
        List<String> outcomes = template.outcomes(text, element);
        for (String outcome : outcomes) {
            ManifestReader reader = new ManifestReader();
            // Blank lines put each line near where it is in its file.
            List<Node> documents = reader.parse(
                    "\n".repeat(text.position().line()) + outcome,
                    text.position().file());
            if (documents != null && documents.stream().allMatch(Mapping.class::isInstance)) {
                results.add(
                        documents.isEmpty()
                                ? application
                                : application
                                        .mergePatch(documents.get(0).asMapping())
                                        .with(PROJECT, application.at(PROJECT)));
                continue;
            }
            if (outcomes.size() == 1 && !Unknown.in(outcome) && !text.text().contains("toYaml")) {
                reader.skipped().stream()
                        .filter(SkippedInput::fatal)
                        .forEach(broken -> template.reportFailure(
                                text.position(),
                                "has a templatePatch that for " + element.origin() + " gives " + broken.message(),
                                "correct the patch"));
            }
            results.add(withUnknownFields(application));
        }
        return common(results).asMapping();
    }

    /** A patch that cannot be worked out may set any field that it names. */
    private Mapping withUnknownFields(Mapping object) {
        Application application = new Application(object);
        UnaryOperator<ApplicationSource> doubted = source -> {
            ApplicationSource valued = text.text().contains("helm") ? source.with("helm", Unknown.VALUE) : source;
            return ApplicationSource.mentionsRevision(text.text()) ? valued.withTargetRevision(Unknown.VALUE) : valued;
        };
        application = application.hasSourceList()
                ? application.withSourceList(
                        application.sources().stream().map(doubted).toList())
                : application.withSource(doubted.apply(application.source()));
        return application
                .withSyncPolicy(application.syncPolicy().withSyncOptions(List.of(Unknown.VALUE)))
                .node();
    }

    private static Node common(List<Node> nodes) {
        Node first = nodes.get(0);
        if (nodes.stream().allMatch(first::equals)) {
            return first;
        } else if (nodes.stream().allMatch(node -> node instanceof Mapping || !node.isSet())) {
            Mapping.Builder merged = Mapping.builder(first.position());
            nodes.stream()
                    .flatMap(node -> node.entries().keySet().stream())
                    .distinct()
                    .forEach(key -> merged.put(
                            key,
                            common(nodes.stream().map(node -> node.get(key)).toList()),
                            first.asMapping().keyPosition(key)));
            return merged.build();
        } else if (nodes.stream()
                .allMatch(node -> node instanceof Sequence
                        && node.items().size() == first.items().size())) {
            return new Sequence(
                    IntStream.range(0, first.items().size())
                            .mapToObj(i -> common(nodes.stream()
                                    .map(node -> node.items().get(i))
                                    .toList()))
                            .toList(),
                    first.position());
        }
        Scalar unknown = Scalar.of(Unknown.VALUE);
        return nodes.stream().anyMatch(Sequence.class::isInstance) ? Node.of(List.of(unknown)) : unknown;
    }
}
