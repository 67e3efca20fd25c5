package dev.swell.change.scaffold;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.InputDeclaration;
import dev.swell.change.upgrade.UpgradePlan;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.render.RootApplications;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A first spec, from what its author asks for.
 *
 * @param blueprint empty for none
 * @param kubernetes null to have one chosen
 * @param gitops its URL is empty if nobody knows it
 * @param components a version for each, or empty to have one chosen
 * @param inputs as they were typed
 */
public record SpecScaffold(
        Catalog catalog,
        String name,
        String blueprint,
        @Nullable Version kubernetes,
        GitLocation gitops,
        Map<String, String> components,
        Map<String, String> inputs) {

    /** Under a reserved domain, so that Argo CD can never reach anyone's repository by it. */
    public static final String NO_REPOSITORY = "https://git.example.com/you/gitops.git";

    /**
     * The two files, and the spec's plan, which the rules may refuse.
     *
     * @param guessed the fields that hold an example or a guess
     */
    public record ScaffoldOptions(String spec, String root, Plan plan, List<String> guessed) {
        /** Without their lines, which are those of a file that is then never written. */
        public List<Finding> errors() {
            return plan.findings().stream()
                    .filter(Finding::error)
                    .map(finding -> finding.movedTo(Position.NONE))
                    .toList();
        }
    }

    /** @param file where the spec will be */
    public ScaffoldOptions start(Planner planner, Path file) {
        try {
            Version version = kubernetes != null ? kubernetes : newestFitting(planner, file);
            Map<String, String> pinned = new LinkedHashMap<>(versions(newest(planner, file, version)));
            CommentedYaml text = text(version, pinned);
            Plan plan = planner.plan(file, text.text());
            Mapping root = RootApplications.of(
                    plan.cluster().spec(), plan.cluster().gitops(), RootApplications.DEFAULT_PROJECT);
            return new ScaffoldOptions(text.text(), CommentedYaml.root(root), plan, text.guessed());
        } catch (BadInput bad) {
            // Its lines are those of a file that was never written.
            throw new BadInput(bad.problems().stream()
                    .map(problem -> new Problem(Position.NONE, problem.message()))
                    .toList());
        }
    }

    /** The version to write for each component, in wave order; empty for one that was asked for and has none. */
    private Map<String, String> versions(Plan plan) {
        Map<String, String> versions = new LinkedHashMap<>();
        for (PlannedComponent part : plan.parts()) {
            boolean asked = components.keySet().stream()
                    .anyMatch(given -> canonical(given).equals(part.name()));
            if (asked || !part.version().isEmpty()) {
                versions.put(part.name(), part.version());
            }
        }
        return versions;
    }

    private String canonical(String given) {
        Component component = catalog.component(given);
        return component == null ? given : component.name();
    }

    /** With the newest versions that fit this Kubernetes and each other, wherever the author named none. */
    private Plan newest(Planner planner, Path file, Version version) {
        return planner.plan(
                file,
                UpgradePlan.pinNewest(planner, file, text(version, components).text()));
    }

    /** The newest line that every component supports, or else the one that leaves the fewest out. */
    private Version newestFitting(Planner planner, Path file) {
        Map<Version, Long> faults = new TreeMap<>(Comparator.reverseOrder());
        List<Version> releases = Objects.requireNonNull(catalog.component(Catalog.KUBERNETES))
                .facts()
                .latest();
        for (int i = releases.size() - 1; i >= 0 && !faults.containsValue(0L); i--) {
            Version line = releases.get(i).line();
            faults.put(
                    line,
                    newest(planner, file, line).findings().stream()
                            .filter(finding -> finding.error()
                                    || finding.rule() == RuleId.KUBERNETES_VERSION
                                    || finding.rule() == RuleId.END_OF_LIFE)
                            .mapToLong(finding -> finding.error() ? Integer.MAX_VALUE : 1)
                            .sum());
        }
        return faults.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private CommentedYaml text(Version version, Map<String, String> versions) {
        CommentedYaml text = new CommentedYaml();
        text.comment(0, "One cluster. After an edit, run 'swell check'. 'swell schema' gives an editor completion.");
        text.field(0, "apiVersion", Spec.API_VERSION);
        text.field(0, "kind", "Cluster");
        text.field(0, "metadata", Mapping.of("name", name));
        text.open(0, "spec");
        text.comment(1, "A newer Swell renders this edition as this one does.");
        text.field(1, "edition", Catalog.EDITION);
        if (!blueprint.isEmpty()) {
            text.comment(1, chosen().description());
            text.field(1, "blueprint", blueprint);
        }
        text.comment(1, "The cluster's version, against which every component is checked.");
        text.guess(kubernetes == null, 1, "spec.kubernetes");
        text.field(1, "kubernetes", version.text());
        text.comment(1, "Where this file is in git.");
        text.open(1, "gitops");
        text.guess(!gitops.known(), 2, "spec.gitops.repoURL");
        text.field(2, "repoURL", gitops.known() ? gitops.repoUrl() : NO_REPOSITORY);
        text.field(2, "path", gitops.path());
        if (!gitops.revision().isEmpty()) {
            text.field(2, "revision", gitops.revision());
        }
        inputs(text);
        text.comment(1, "A version, true for the default one, false to drop it, or a mapping such as");
        text.comment(1, "{version: 1.2.3, values: {replicaCount: 2}}. 'swell catalog' lists what Swell knows.");
        text.open(1, "components");
        versions.forEach((component, pin) -> text.field(2, component, pin.isEmpty() ? Node.of(true) : Scalar.of(pin)));
        return text;
    }

    private void inputs(CommentedYaml text) {
        Map<String, InputDeclaration> declared = declared();
        Map<String, Node> values = new LinkedHashMap<>();
        declared.forEach((key, input) -> {
            if (input.required() && input.example().isSet()) {
                values.put(key, input.example());
            }
        });
        inputs.forEach((key, typed) -> values.put(key, value(key, declared.get(key), typed)));
        if (!values.isEmpty()) {
            text.open(1, "inputs");
        }
        values.forEach((key, value) -> {
            InputDeclaration input = declared.get(key);
            text.comment(2, input == null ? "" : input.description());
            text.guess(!inputs.containsKey(key), 2, "spec.inputs." + key);
            text.field(2, key, value);
        });
    }

    /** Only an input that takes a list or a mapping has its text read as YAML. */
    private static Node value(String key, @Nullable InputDeclaration input, String typed) {
        return switch (input == null ? InputDeclaration.Type.STRING : input.type()) {
            case STRING -> Scalar.of(typed);
            case INTEGER, BOOLEAN -> typed.isEmpty() ? Scalar.of(typed) : Scalar.plain(typed, Position.NONE);
            case LIST, MAP, OBJECT -> {
                try {
                    yield typed.isBlank() ? Scalar.of(typed) : Yaml.parse(typed);
                } catch (BadInput bad) {
                    throw new BadInput(
                            Position.NONE,
                            "the input '" + key + "' takes YAML, such as [a, b] or {a: b}: "
                                    + bad.problems().get(0).message());
                }
            }
        };
    }

    private Blueprint chosen() {
        return Objects.requireNonNullElse(catalog.blueprint(blueprint), Blueprint.NONE);
    }

    private Map<String, InputDeclaration> declared() {
        Map<String, InputDeclaration> declared = new LinkedHashMap<>(catalog.inputs(chosen()));
        for (String given : components.keySet()) {
            Component component = catalog.component(given);
            if (component != null
                    && chosen().rows().stream().noneMatch(row -> row.component().equals(component.name()))) {
                new TreeMap<>(component.inputs()).forEach(declared::putIfAbsent);
            }
        }
        return declared;
    }
}
