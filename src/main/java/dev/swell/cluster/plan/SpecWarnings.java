package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.RepoUrl;
import dev.swell.catalog.CatalogWarning;
import dev.swell.catalog.Citation;
import dev.swell.catalog.template.Variables;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.EmptyKey;
import dev.swell.cluster.spec.FurtherSource;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Mistakes in a spec and in its own catalog that no Application shows by itself. They only warn, because edition 1
 * accepts such a spec.
 */
final class SpecWarnings {
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\$\\{\\s*([^}|\\s]+)[^}]*}");

    private final ResolvedSpec cluster;
    private final InventoryEntry wholeSpec;
    private final List<Finding> findings = new ArrayList<>();

    private SpecWarnings(ResolvedSpec cluster) {
        this.cluster = cluster;
        this.wholeSpec = InventoryEntry.builder(cluster.spec().argocdNamespace(), cluster.name())
                .label("the spec")
                .cluster(cluster.name())
                .position(cluster.spec().namePosition())
                .build();
    }

    static List<Finding> check(
            ResolvedSpec cluster,
            ComponentResolver resolver,
            List<UnorderedComponent> drafts,
            Function<UnorderedComponent, InventoryEntry> entries) {
        SpecWarnings warnings = new SpecWarnings(cluster);
        warnings.ownCatalog(resolver);
        for (Problem problem : resolver.problemsOfUnusedInputs()) {
            warnings.add(
                    RuleId.IGNORED_SETTING,
                    problem.position(),
                    problem.message(),
                    "correct or remove it; only a component that is switched off reads this input");
        }
        warnings.passwords();
        warnings.unfilledVariables(resolver);
        cluster.spec().components().forEach(warnings::unmatchedFiles);
        cluster.spec().origin().emptyKeysThatRemove().forEach(warnings::emptyKey);
        cluster.spec().components().forEach(warnings::nullsOfFurtherSources);
        warnings.releaseNames(drafts, entries);
        return warnings.findings;
    }

    private void ownCatalog(ComponentResolver resolver) {
        for (CatalogWarning warning : cluster.catalog().warnings(cluster.blueprint())) {
            if (warning.kind() == CatalogWarning.Kind.PASSWORD) {
                password(warning.position(), warning.message());
            } else if (!resolver.declares(warning.input())) {
                add(RuleId.IGNORED_SETTING, warning.position(), warning.message(), warning.fix());
            }
        }
    }

    /** Only the warnings about a component's own values and patch go into the rendered objects. */
    private void unfilledVariables(ComponentResolver resolver) {
        Mapping own = cluster.spec().origin().own();
        Consumer<Finding> notRendered = finding -> findings.add(finding.sinceEdition(Finding.ONLY_IN_GIT));
        unfilledIn(own.with("components", null), resolver, notRendered);
        for (Node component : own.get("components").entries().values()) {
            unfilledIn(component.get("values"), resolver, findings::add);
            unfilledIn(component.get("patch"), resolver, findings::add);
            unfilledIn(without(component, "values", "patch", "valueFiles", "sources"), resolver, notRendered);
            component
                    .get("sources")
                    .items()
                    .forEach(further -> unfilledIn(without(further, "valueFiles"), resolver, notRendered));
        }
    }

    private static Node without(Node entry, String... fields) {
        return entry instanceof Mapping mapping
                ? mapping.mapped((field, value) -> List.of(fields).contains(field) ? Node.ABSENT : value)
                : entry;
    }

    /** Only names that a layer would fill in for this cluster: a chart may have a {@code ${...}} syntax of its own. */
    private void unfilledIn(Node node, ComponentResolver resolver, Consumer<Finding> found) {
        node.items().forEach(item -> unfilledIn(item, resolver, found));
        node.entries().values().forEach(value -> unfilledIn(value, resolver, found));
        if (node.text().contains("${")) {
            VARIABLE.matcher(node.text())
                    .results()
                    .filter(variable -> isKnown(Variables.path(variable.group(1)), resolver))
                    .map(MatchResult::group)
                    .distinct()
                    .forEach(variable -> found.accept(finding(
                            RuleId.IGNORED_SETTING,
                            node.position(),
                            variable
                                    + " stays text here: variables are filled in only in layers and in the paths of values files",
                            "write the value out, or move this setting to a layer")));
        }
    }

    private boolean isKnown(List<String> path, ComponentResolver resolver) {
        String rest = String.join(".", path.subList(1, path.size()));
        String input = path.get(path.get(0).equals("inputs") && path.size() > 1 ? 1 : 0);
        return switch (path.get(0)) {
            case "cluster" -> Spec.CLUSTER_VARIABLES.contains(rest);
            case "labels" -> cluster.spec().labels().get(rest).isSet();
            default ->
                resolver.declares(input) || cluster.spec().inputs().get(input).isSet();
        };
    }

    /** Without {@code optional} such a path is a missing file. The warning stays out of the rendered objects. */
    private void unmatchedFiles(ComponentSpec component) {
        component.sources().forEach(source -> unmatchedFiles(source.fields()));
        for (Node entry : component.written().get("valueFiles").items()) {
            Node path = entry.get("path");
            if (path.text().contains("*") || path.text().contains("?")) {
                findings.add(finding(
                                RuleId.IGNORED_SETTING,
                                path.position(),
                                "this entry of valueFiles matches nothing: a path names one file, without wildcards",
                                "list each file")
                        .sinceEdition(Finding.ONLY_IN_GIT));
            } else if (path.text().contains("\\")) {
                findings.add(finding(
                                RuleId.IGNORED_SETTING,
                                path.position(),
                                "this entry of valueFiles has a backslash, which separates folders only on Windows",
                                "write / between folders")
                        .sinceEdition(Finding.ONLY_IN_GIT));
            }
        }
    }

    private void emptyKey(EmptyKey key) {
        String field = "spec." + String.join(".", key.path());
        findings.add(finding(
                        RuleId.EMPTY_KEY,
                        key.position(),
                        field + " has nothing under it, so it removes all that earlier layers set there",
                        "delete this line to keep those settings, or write null to remove them")
                .sinceEdition(Finding.ONLY_IN_GIT));
    }

    private void nullsOfFurtherSources(ComponentSpec component) {
        for (FurtherSource source : component.sources()) {
            if (source.repoUrl().isEmpty()) {
                Mapping spent = cluster.spec().origin().valuesRemoved(source.fields());
                spentNulls(component.name(), spent, source.fields().values());
            }
        }
    }

    private void spentNulls(String component, Node spent, Mapping values) {
        spent.entries().forEach((key, inner) -> {
            if (inner instanceof Mapping) {
                spentNulls(component, inner, values.get(key).asMapping());
            } else {
                findings.add(finding(
                                RuleId.IGNORED_SETTING,
                                values.keyPosition(key),
                                "the null for '" + key
                                        + "' leaves the chart's default in place, since a layer sets that key"
                                        + " in the values of " + component + " itself",
                                "make this source a component of its own")
                        .sinceEdition(Finding.ONLY_IN_GIT));
            }
        });
    }

    private void passwords() {
        Node written = cluster.spec().written();
        urlsIn(written.get("gitops"), "spec.gitops");
        urlsIn(written.get("destination"), "spec.destination");
        for (ComponentSpec component : cluster.spec().components()) {
            urlsIn(component.written().get("chart"), component.name());
            urlsIn(component.written().at("patch", "spec"), component.name());
        }
    }

    /** Helm values are left out: a chart may give any key any meaning. */
    private void urlsIn(Node node, String owner) {
        node.items().forEach(item -> urlsIn(item, owner));
        node.entries().forEach((key, value) -> {
            if ((key.equals("repoURL") || key.equals("server")) && RepoUrl.holdsPassword(value.text())) {
                password(value.position(), "the " + key + " of " + owner);
            } else if (!key.equals("helm")) {
                urlsIn(value, owner);
            }
        });
    }

    private void password(Position at, String field) {
        add(
                RuleId.PASSWORD_IN_URL,
                at,
                field + " holds a password, which anyone who can read the repository or the Application sees",
                "change the password, take it out of the URL, and give it to Argo CD in a Secret");
    }

    private void releaseNames(List<UnorderedComponent> drafts, Function<UnorderedComponent, InventoryEntry> entries) {
        Map<List<String>, UnorderedComponent> releases = new HashMap<>();
        for (UnorderedComponent draft : drafts) {
            Application application = new Application(draft.inner().truthy() ? draft.inner() : draft.application());
            ApplicationSource source = application.source();
            if (!source.helm().isSet() || (application.hasSourceList() && !application.hasFurtherSources())) {
                continue;
            }
            String release = source.helm().get("releaseName").textOr(application.name());
            String namespace = application.spec().at("destination", "namespace").text();
            UnorderedComponent other =
                    releases.putIfAbsent(List.of(application.destination().cluster(), namespace, release), draft);
            if (other != null) {
                // The finding belongs on the line that gives the name.
                boolean swap = other.resolved().spec().releaseName().equals(release)
                        && draft.resolved().spec().releaseName().isEmpty();
                UnorderedComponent named = swap ? other : draft;
                InventoryEntry entry = entries.apply(named);
                InventoryEntry second = entries.apply(swap ? draft : other);
                findings.add(Finding.between(
                                RuleId.DUPLICATE,
                                entry,
                                second,
                                "release",
                                entry.label() + " and " + second.label() + " both have the release name '" + release
                                        + "' in the namespace " + namespace)
                        .because("charts name and select their objects by it, so the two can clash", Citation.NONE)
                        .fix("give one of them another releaseName or namespace")
                        .sinceEdition(2)
                        .at(named.resolved().spec().position("releaseName")));
            }
        }
    }

    private void add(RuleId rule, Position at, String message, String fix) {
        findings.add(finding(rule, at, message, fix));
    }

    private Finding finding(RuleId rule, Position at, String message, String fix) {
        return Finding.of(rule, wholeSpec, message, message)
                .sharedBy(List.of())
                .fix(fix)
                .at(at);
    }
}
