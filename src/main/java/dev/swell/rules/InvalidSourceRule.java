package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Placeholders;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.MissingFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Argo CD cannot fetch or render a source as it is written. */
final class InvalidSourceRule implements Rule.OfEntry, Rule.OfInventory {
    private static final String INVALID = "Argo CD marks the Application invalid and does not sync it";
    private static final String NO_RENDER = "Argo CD cannot render the Application";
    private static final String FOLLOWED = "this holds if the checkout is the repository and branch that it follows";
    private static final Pattern REF = Pattern.compile("[a-zA-Z0-9_-]+");

    @Override
    public List<Finding> check(JudgedEntry judged) {
        InventoryEntry entry = judged.entry();
        Application application = entry.manifests().application();
        if (!application.node().truthy()) {
            return List.of();
        }
        List<Fault> faults = faults(application, judged.inventory().catalog());
        entry.manifests().missing().forEach(file -> faults.add(missing(file)));
        return Fault.findings(faults, RuleId.INVALID_SOURCE, entry);
    }

    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        judged.declarationsWithoutEntry()
                .forEach(declaration ->
                        findings.addAll(check(declaration, judged.inventory().catalog())));
        for (InventoryEntry entry : judged.entries()) {
            Position chart = entry.manifests().inflatedChart();
            if (chart.known()
                    && judged.settings().position().known()
                    && !judged.settings().enablesHelm()) {
                findings.add(Fault.warning(
                                chart,
                                "has helmCharts in a kustomization, and argocd-cm does not pass --enable-helm",
                                "Kustomize then refuses to build it",
                                "add --enable-helm to kustomize.buildOptions in argocd-cm")
                        .of(RuleId.INVALID_SOURCE, entry));
            }
        }
        return findings;
    }

    static List<Finding> check(Declaration declaration, Catalog catalog) {
        Mapping node = declaration.node();
        // A generator's own template, or a patch, may supply or replace any field of a set's template.
        if (declaration.isSet()
                && (declaration.generates()
                        || node.at("spec", "templatePatch").truthy()
                        || hasTemplate(node.at("spec", "generators")))) {
            return List.of();
        }
        return faults(Application.of(declaration.isSet() ? node.at("spec", "template") : node), catalog).stream()
                .map(fault -> declaration.finding(RuleId.INVALID_SOURCE, fault))
                .toList();
    }

    private static boolean hasTemplate(Node generators) {
        return generators.items().stream()
                .flatMap(generator -> generator.entries().values().stream())
                .anyMatch(generator -> generator.get("template").truthy() || hasTemplate(generator.get("generators")));
    }

    private static List<Fault> faults(Application application, Catalog catalog) {
        List<Fault> faults = new ArrayList<>();
        if (application.spec().get("sourceHydrator").isSet() || !(application.spec() instanceof Mapping)) {
            return faults;
        }
        List<ApplicationSource> sources = application.sources();
        if (sources.isEmpty()) {
            faults.add(Fault.error(application.spec().position(), "has no source", INVALID, "add spec.source")
                    .shownIn(Fault.VALIDATION));
        }
        Map<String, ApplicationSource> refs = refs(sources, faults);
        for (ApplicationSource source : sources) {
            if (!source.path().truthy()
                    && !source.chart().truthy()
                    && (source.ref().isEmpty() || !application.hasSourceList())) {
                faults.add(Fault.error(
                                source.node().position(),
                                "has a source with neither a path nor a chart",
                                INVALID,
                                "add one; the top of a repository or an OCI artifact is 'path: .'")
                        .shownIn(Fault.VALIDATION));
            }
            ChartAddressFaults.of(source, catalog).ifPresent(faults::add);
            tools(source, faults);
            for (Node file : source.helm().get("valueFiles").items()) {
                reference(file, source, application.hasSourceList(), refs, faults);
            }
            for (Node parameter : source.helm().get("fileParameters").items()) {
                reference(parameter.get("path"), source, application.hasSourceList(), refs, faults);
            }
        }
        return faults;
    }

    /** Argo CD drops a tool's options if they are all empty, and then allows one tool. */
    private static void tools(ApplicationSource source, List<Fault> faults) {
        List<String> tools = new ArrayList<>();
        for (String tool : List.of("helm", "kustomize", "directory", "plugin")) {
            if (hasContent(source.node().get(tool))) {
                tools.add(tool);
            }
        }
        if (tools.size() > 1) {
            faults.add(Fault.error(
                            source.node().asMapping().keyPosition(tools.get(1)),
                            "has both " + String.join(" and ", tools) + " in one source",
                            NO_RENDER + ", since each names another tool",
                            "keep the options of one")
                    .shownIn("pkg/apis/application/v1alpha1/types.go"));
        } else if (source.chart().truthy() && tools.contains("directory")) {
            faults.add(Fault.error(
                            source.directory().position(),
                            "has directory options on the chart "
                                    + source.chart().text(),
                            "Argo CD then reads the chart's files as plain manifests, and does not run Helm",
                            "remove directory")
                    .shownIn(Fault.REPO_SERVER));
        }
    }

    private static boolean hasContent(Node options) {
        Mapping fields = options.asMapping();
        for (int i = 0; i < fields.size(); i++) {
            if (hasContent(fields.value(i))) {
                return true;
            }
        }
        return !(options instanceof Mapping) && options.truthy();
    }

    private static Map<String, ApplicationSource> refs(List<ApplicationSource> sources, List<Fault> faults) {
        Map<String, ApplicationSource> refs = new HashMap<>();
        for (ApplicationSource source : sources) {
            String ref = source.ref();
            Position at = source.node().get("ref").position();
            if (!ref.isEmpty() && refs.put("$" + ref, source) != null) {
                faults.add(Fault.error(at, "has two sources with the ref " + ref, NO_RENDER, "rename one")
                        .shownIn(Fault.VALIDATION));
            } else if (!ref.isEmpty() && !REF.matcher(ref).matches() && !Placeholders.in(ref)) {
                faults.add(Fault.error(
                                at,
                                "has the invalid ref '" + ref + "'",
                                NO_RENDER,
                                "use only letters, digits, '-' and '_'")
                        .shownIn(Fault.VALIDATION));
            }
        }
        return refs;
    }

    private static void reference(
            Node file,
            ApplicationSource source,
            boolean listed,
            Map<String, ApplicationSource> refs,
            List<Fault> faults) {
        String name = file.text().split("/", 2)[0];
        if (!name.startsWith("$")
                || name.contains("{")
                || refs.keySet().stream().anyMatch(ref -> ref.contains("{"))) {
            return;
        }
        ApplicationSource lender = listed ? refs.get(name) : null;
        if (lender != null && lender.chart().truthy()) {
            faults.add(Fault.error(
                            file.position(),
                            "reads " + file.text() + " from a chart",
                            "only a git repository can lend files to another source",
                            "keep the file in git")
                    .shownIn(Fault.REPO_SERVER));
        } else if (lender == null && (listed || !Placeholders.in(name))) {
            // With one source, Argo CD takes the name for a variable, which is empty.
            faults.add(Fault.error(
                            file.position(),
                            "reads " + file.text() + ", but no source has the ref '" + name.substring(1) + "'"
                                    + Suggestion.forName(name, listed ? refs.keySet() : Set.of()),
                            NO_RENDER,
                            "list a source with that ref under spec.sources")
                    .shownIn(Fault.REPO_SERVER)
                    .doubtedIf(
                            !listed
                                    && source.helm()
                                            .get("ignoreMissingValueFiles")
                                            .truthy(),
                            "ignoreMissingValueFiles hides this, and the file is left out"));
        }
    }

    private static Fault missing(MissingFile file) {
        if (file.kind() == MissingFile.Kind.KUSTOMIZE_ENTRY) {
            return Fault.warning(
                            file.written().position(),
                            "has a kustomization that lists " + file.path() + ", which is not there",
                            "Kustomize fails, so " + NO_RENDER,
                            "correct the name, or commit the file")
                    .shownIn(Fault.REPO_SERVER);
        }
        if (file.kind() == MissingFile.Kind.LOCK_ENTRY) {
            return Fault.error(
                            file.written().position(),
                            "depends on " + file.path() + ", which its Chart.lock does not have",
                            "helm dependency build refuses, so " + NO_RENDER,
                            "run helm dependency update, and commit Chart.lock")
                    .shownIn(Fault.REPO_SERVER)
                    .doubtedIf(!file.certain(), FOLLOWED);
        }
        boolean folder = file.kind() == MissingFile.Kind.FOLDER;
        return Fault.error(
                        file.written().position(),
                        folder
                                ? "has the path " + file.path() + ", which is no folder of this repository"
                                : "reads the values file " + file.written().text() + ", but this repository has no "
                                        + file.path(),
                        NO_RENDER,
                        folder
                                ? "correct the path, or commit the folder"
                                : "correct the path, or commit the file; after a $ref, a path counts from the top of the repository")
                .shownIn(Fault.REPO_SERVER)
                .doubtedIf(!file.certain(), FOLLOWED);
    }
}
