package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.ParentTracking;
import dev.swell.argocd.StoredForm;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncPolicy;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** One spelling for Applications that make Argo CD do the same, so that they can be compared. */
final class CanonicalApplication {
    static final List<String> VALUES = List.of("spec", "source", "helm", "valuesObject");

    private static final List<String> OPTIONS = List.of("spec", SyncPolicy.FIELD, "syncOptions");
    private static final Set<String> BOOKKEEPING = Set.of(
            SwellMetadata.MANAGED_BY,
            SwellMetadata.SYNC_WAVE,
            ParentTracking.TRACKING_ID,
            "kubectl.kubernetes.io/last-applied-configuration");

    private static final int REPLACEMENT_CHARACTER = 0xFFFD;
    private static final int LONGEST_NUMBER = 30;

    private CanonicalApplication() {}

    /**
     * Without its wave, and without the labels and annotations that Swell and Argo CD write for their own use.
     *
     * @param helm whether its source is a chart, whose release is named after the Application by default
     */
    static Mapping of(Mapping application, boolean helm) {
        Mapping tidy = written(application);
        Mapping metadata = tidy.get("metadata").asMapping();
        Mapping result = tidy.with(
                        "metadata",
                        metadata.with("labels", own(metadata.get("labels")))
                                .with("annotations", own(metadata.get("annotations"))))
                .with(
                        OPTIONS,
                        tidy.at(OPTIONS).texts().stream().sorted().distinct().toList())
                .with(
                        List.of("spec", "info"),
                        tidy.at("spec", "info").items().stream()
                                .filter(item -> !item.get("name").text().startsWith("Swell warning"))
                                .toList());
        if (new Application(tidy).hasSourceList()) {
            return StoredForm.of(result).asMapping();
        }
        ApplicationSource source = new Application(tidy).source();
        source = source.withTargetRevision(source.targetRevision().textOr("HEAD"));
        if (source.path().isSet()) {
            source = source.with("path", path(source.path().text()));
        }
        if (helm) {
            source = source.with(
                    "helm", helm(source.helm().asMapping(), metadata.get("name").text()));
        }
        return StoredForm.of(new Application(result).withSource(source).node()).asMapping();
    }

    /** The fields that its author wrote, as Argo CD stores them. */
    static Mapping written(Mapping application) {
        Node metadata = application.get("metadata");
        Mapping.Builder kept = Mapping.builder();
        List.of("name", "namespace", "labels", "annotations", "finalizers")
                .forEach(key -> kept.put(key, metadata.get(key)));
        return StoredForm.of(Mapping.of("metadata", kept.build(), "spec", application.get("spec")))
                .asMapping();
    }

    static String path(String path) {
        String bare = path.replaceAll("^(\\./+)+|/+$", "");
        return bare.isEmpty() ? "." : bare;
    }

    private static Mapping own(Node marks) {
        Mapping.Builder own = Mapping.builder();
        marks.entries().forEach((key, value) -> {
            boolean protection =
                    key.equals(SwellMetadata.SYNC_OPTIONS) && value.text().equals(SwellMetadata.CONFIRM);
            if (!key.startsWith("swell.dev/") && !BOOKKEEPING.contains(key) && !protection) {
                own.put(key, value.text());
            }
        });
        return own.build();
    }

    /** Values become an object, unless they hold something that only their text form carries to Helm. */
    private static Mapping helm(Mapping helm, String name) {
        Mapping named = helm.with("releaseName", helm.get("releaseName").textOr(name));
        if (helm.get("valuesObject").isSet() || !(helm.get("values") instanceof Scalar text)) {
            return named.with("values", helm.get("valuesObject").isSet() ? Node.ABSENT : helm.get("values"))
                    .with("valuesObject", shortNumbers(helm.get("valuesObject")));
        }
        try {
            List<Node> documents = Yaml.read(text.text(), "values", Limits.MANIFESTS);
            Node values = documents.isEmpty() ? Mapping.EMPTY : shortNumbers(documents.get(0));
            return documents.size() > 1 || !(values instanceof Mapping) || needsText(values)
                    ? named
                    : named.with("values", null).with("valuesObject", values);
        } catch (BadInput unreadable) {
            return named;
        }
    }

    /** To Helm, {@code 1.0} is {@code 1}. */
    private static Node shortNumbers(Node node) {
        if (node instanceof Scalar scalar && scalar.kind() == Scalar.Kind.NUMBER) {
            return new Scalar(
                    new BigDecimal(scalar.text()).stripTrailingZeros().toPlainString(),
                    scalar.kind(),
                    scalar.position());
        } else if (node instanceof Sequence list) {
            return list.mapped(CanonicalApplication::shortNumbers);
        }
        return node instanceof Mapping mapping ? mapping.mapped((key, value) -> shortNumbers(value)) : node;
    }

    /** A null, bytes that are not UTF-8, or a number that is too long for a spec. */
    private static boolean needsText(Node node) {
        return !node.isSet()
                || node.text().indexOf(REPLACEMENT_CHARACTER) >= 0
                || (node instanceof Scalar scalar
                        && scalar.kind() == Scalar.Kind.NUMBER
                        && node.text().length() > LONGEST_NUMBER)
                || node.items().stream().anyMatch(CanonicalApplication::needsText)
                || node.entries().values().stream().anyMatch(CanonicalApplication::needsText);
    }

    /** The JSON merge patch that turns one mapping into another. */
    static Mapping patch(Mapping from, Mapping to) {
        Mapping.Builder patch = Mapping.builder();
        to.entries().forEach((key, value) -> {
            if (!value.equals(from.get(key))) {
                patch.put(
                        key,
                        value instanceof Mapping inner && from.get(key) instanceof Mapping was
                                ? patch(was, inner)
                                : value);
            }
        });
        from.entries().keySet().stream()
                .filter(key -> !to.entries().containsKey(key))
                .forEach(key -> patch.put(key, Scalar.NULL));
        return patch.build();
    }
}
