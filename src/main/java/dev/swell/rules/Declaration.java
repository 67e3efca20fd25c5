package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.catalog.Api;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.AppliedObjects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * An Application or ApplicationSet that has no entry of its own.
 *
 * @param owner the entry that applies it or that it generates, on which its findings are reported
 * @param generates whether it is an ApplicationSet whose Applications have entries
 */
record Declaration(InventoryEntry owner, Mapping node, boolean generates) {
    static final String SET = "ApplicationSet";

    static List<Declaration> withoutEntry(List<InventoryEntry> entries, AppliedObjects objects) {
        List<Declaration> found = new ArrayList<>();
        Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (InventoryEntry entry : entries) {
            seen.add(entry.manifests().application().node());
            if (entry.manifests().set() instanceof Mapping set && seen.add(set)) {
                found.add(new Declaration(entry, set, true));
            }
        }
        for (AppliedObject object : objects.all()) {
            if (isDeclaration(object.api()) && seen.add(object.node())) {
                found.add(new Declaration(object.owner(), object.node(), false));
            }
        }
        return found;
    }

    static boolean isDeclaration(Api api) {
        return api.group().equals("argoproj.io")
                && (api.kind().equals(Application.KIND) || api.kind().equals(SET));
    }

    boolean isSet() {
        return node.get("kind").text().equals(SET);
    }

    /** A waiver counts on the declaration itself, and on its owner. */
    Finding finding(RuleId rule, Fault fault) {
        Application declared = new Application(node);
        InventoryEntry itself =
                owner.toBuilder().waivers(declared.swell().waivers()).build();
        return fault.of(rule, owner, (isSet() ? "the ApplicationSet " : "") + declared.name())
                .waivedBy(itself);
    }
}
