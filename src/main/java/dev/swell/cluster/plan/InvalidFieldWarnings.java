package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.catalog.ComponentSource;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds fields that Kubernetes, Argo CD or Helm will reject. It only warns: edition 1 accepts such a spec, and a refusal would stop
 * the rest of its cluster from rendering.
 */
final class InvalidFieldWarnings {
    private static final List<String> MAPPINGS = List.of(
            "metadata.labels",
            "metadata.annotations",
            "spec.source",
            "spec.sourceHydrator",
            "spec.destination",
            "spec.syncPolicy");
    private static final List<String> LISTS =
            List.of("metadata.finalizers", "spec.sources", "spec.ignoreDifferences", "spec.info");
    private static final Pattern LOOSE_DOT = Pattern.compile("[-.]\\.|\\.-");

    private final InventoryEntry entry;
    private final List<Finding> findings = new ArrayList<>();

    private InvalidFieldWarnings(InventoryEntry entry) {
        this.entry = entry;
    }

    static List<Finding> check(UnorderedComponent draft, InventoryEntry entry) {
        InvalidFieldWarnings check = new InvalidFieldWarnings(entry);
        ResolvedComponent member = draft.resolved();
        ComponentSpec choice = member.spec();
        if (member.external()) {
            return List.of();
        } else if (member.plain()) {
            if (!(member.content() instanceof ComponentSource.Manifests)) {
                check.add(
                        "is a plain row, but has no manifests for the root to render",
                        "remove plain from its row",
                        member.row().position());
            }
            return check.findings;
        }
        if (choice.patch().truthy()) {
            check.patch(choice.patch(), draft.application().at("spec", "destination"), choice.position("patch"));
        }
        check.name(entry.name(), choice.position("applicationName"));
        check.name(
                new Application(draft.application())
                        .source()
                        .helm()
                        .get("releaseName")
                        .text(),
                choice.position("releaseName"));
        return check.findings;
    }

    private void patch(Mapping patch, Node destination, Position at) {
        MAPPINGS.forEach(path -> field(patch, path, Mapping.class, "a mapping"));
        LISTS.forEach(path -> field(patch, path, Sequence.class, "a list"));
        if (destination.get("name").isSet() == destination.get("server").isSet()) {
            add(
                    "must have one of a name and a server in spec.destination",
                    "set one in the patch, and the other to null",
                    at);
        }
    }

    private void field(Mapping patch, String path, Class<? extends Node> type, String wanted) {
        Node value = patch.at(path.split("\\."));
        if (value.isSet() && !type.isInstance(value)) {
            add("has " + value.describe() + " as " + path, "make it " + wanted + " in the patch", value.position());
        }
    }

    private void name(String name, Position at) {
        if (name.indexOf('.') >= 0 && LOOSE_DOT.matcher(name).find()) {
            add("has the invalid name '" + name + "'", "put a letter or digit on each side of a '.'", at);
        }
    }

    private void add(String fault, String fix, Position at) {
        findings.add(Finding.of(RuleId.VALUES, entry, fault, entry.label() + " " + fault)
                .fix(fix)
                .at(at));
    }
}
