package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
import dev.swell.rules.ClassReferences.ClassName;
import dev.swell.rules.ClassReferences.ClassUse;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An Ingress, a solver, a route or a claim names a class, or a Gateway, that nothing installs. */
final class MissingClassRule implements Rule.OfInventory, Rule.OfChange {
    /** A cluster may bring classes of its own, so a state alone is judged only for a class that a known component makes. */
    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        if (judged.entries().stream().noneMatch(InventoryEntry::destinationFullyKnown)) {
            return findings;
        }
        Map<ClassName, InventoryEntry> installed = installed(judged);
        for (InventoryEntry entry : judged.entries()) {
            for (ClassUse use : entry.destinationFullyKnown() ? uses(judged, entry) : List.<ClassUse>of()) {
                if (!installed.containsKey(use.named())) {
                    maker(judged.inventory().catalog(), use.named())
                            .filter(maker -> judged.inventory().installing(entry.destination(), maker.name()).stream()
                                    .allMatch(MissingClassRule::isSeenWhole))
                            .filter(maker -> judged.entries().stream().noneMatch(other -> mayHide(other, entry, maker)))
                            .ifPresent(maker -> findings.add(finding(entry, use, "nothing here installs")
                                    .fix("name a class that the cluster has, or add " + maker.name()
                                            + ", as {external: true} if it is installed by other means")));
                }
            }
        }
        return findings;
    }

    @Override
    public List<Finding> check(JudgedChange change) {
        Map<ClassName, InventoryEntry> gone = installed(change.old());
        gone.keySet()
                .removeAll(gone.isEmpty() ? Set.of() : installed(change.next()).keySet());
        gone.values()
                .removeIf(provider -> provider.origin() == InventoryEntry.Origin.EXTERNAL
                        || (change.successor(provider) == null && !provider.inSpec() && !change.deletes(provider)));
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry :
                gone.isEmpty() ? List.<InventoryEntry>of() : change.next().entries()) {
            for (ClassUse use : uses(change.next(), entry)) {
                InventoryEntry provider = gone.get(use.named());
                if (provider != null) {
                    findings.add(finding(entry, use, provider.label() + " no longer installs")
                            .errorIf(isCertain(change, provider))
                            .fix("move it to another class first, and remove this one in a later commit")
                            .waivedBy(entry));
                }
            }
        }
        return findings;
    }

    /** Not if the class may only have moved out of sight: into the provider's new form, or into a new Application. */
    private static boolean isCertain(JudgedChange change, InventoryEntry provider) {
        InventoryEntry successor = change.successor(provider);
        Set<String> known =
                change.old().entries().stream().map(InventoryEntry::name).collect(Collectors.toSet());
        return isSeenWhole(provider)
                && (successor == null || isSeenWhole(successor))
                && change.next().entries().stream()
                        .filter(entry -> entry.destination().equals(provider.destination()))
                        .allMatch(entry -> known.contains(entry.name()) || isSeenWhole(entry));
    }

    private static boolean isSeenWhole(InventoryEntry entry) {
        return entry.manifests().complete()
                || (!entry.installs().isEmpty() && entry.installs().stream().allMatch(InstalledComponent::valuesKnown));
    }

    /** Whether an entry is a chart that cannot be seen into, and whose name suggests that it is the class's maker. */
    private static boolean mayHide(InventoryEntry other, InventoryEntry user, Component maker) {
        String name =
                other.label() + " " + other.manifests().application().source().chartOrPath();
        return other.destination().equals(user.destination())
                && !isSeenWhole(other)
                && maker.facts().classes().stream().anyMatch(made -> name.contains(made.name()));
    }

    private static Optional<Component> maker(Catalog catalog, ClassName named) {
        return catalog.components().stream()
                .filter(component -> component.facts().classes().stream()
                        .anyMatch(made ->
                                made.kind().equals(named.kind()) && made.name().equals(named.name())))
                .findFirst();
    }

    private static Map<ClassName, InventoryEntry> installed(JudgedInventory judged) {
        Map<ClassName, InventoryEntry> installed = new HashMap<>();
        for (InventoryEntry entry : judged.entries()) {
            ClassReferences.installedBy(entry, judged.objects().of(entry))
                    .forEach(name -> installed.putIfAbsent(name, entry));
        }
        return installed;
    }

    /** The first use of each class. */
    private static Collection<ClassUse> uses(JudgedInventory judged, InventoryEntry entry) {
        Map<ClassName, ClassUse> first = new LinkedHashMap<>();
        ClassReferences.usedBy(entry, judged.objects().of(entry)).forEach(use -> first.putIfAbsent(use.named(), use));
        return first.values();
    }

    private static Finding finding(InventoryEntry entry, ClassUse use, String absence) {
        boolean claim = use.named().kind().equals(ClassReferences.STORAGE);
        boolean editable = !use.position().file().startsWith("catalog/");
        return Finding.of(
                        RuleId.MISSING_CLASS,
                        entry,
                        use.named().toString(),
                        use.user() + " in " + entry.label() + " names " + use.named() + ", which " + absence)
                .because(claim ? "no volume is made for a claim of that class" : "no traffic reaches it", Citation.NONE)
                .at(editable ? Fault.editable(use.position(), entry) : Position.NONE);
    }
}
