package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two components' versions exclude each other. */
final class ComponentVersionRule implements Rule.OfInstall {

    @Override
    public List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        Inventory inventory = judged.inventory();
        InventoryEntry entry = judged.entry();

        List<Finding> findings = new ArrayList<>();
        Variables scope = install.scope(entry, inventory.kubernetes(entry));
        for (Requirement requirement : install.facts().requires()) {
            if ((requirement.range() != null || requirement.skew() != null)
                    && requirement.when().holds(scope)) {
                required(inventory, entry, install, requirement).ifPresent(findings::add);
            }
        }
        for (Facts.Conflict conflict : install.facts().conflicts()) {
            if (conflict.when().holds(scope)) {
                for (InventoryEntry other : inventory.installing(entry.destination(), conflict.component())) {
                    conflicting(inventory, entry, install, conflict, other).ifPresent(findings::add);
                }
            }
        }
        return findings;
    }

    /** If the required component is installed several times, as two revisions of a control plane are, one must fit. */
    private static Optional<Finding> required(
            Inventory inventory, InventoryEntry entry, InstalledComponent install, Requirement requirement) {
        Finding finding = null;
        for (InventoryEntry other : inventory.installing(entry.destination(), requirement.component())) {
            InstalledComponent needed = Objects.requireNonNull(other.install(requirement.component()));
            String wanted = wanted(requirement, install.version(), needed.version());
            if (wanted.isEmpty()) {
                return Optional.empty();
            }

            String message =
                    install.describe(entry) + " needs " + other.label() + " " + wanted + ", not " + needed.revision();
            finding = Finding.of(RuleId.COMPONENT_VERSION, entry, requirement.component(), message)
                    .ofKind(requirement.skew() == null ? FindingId.Kind.GENERAL : FindingId.Kind.TIED_VERSIONS)
                    .naming(other)
                    .errorIf(requirement.refuses())
                    .because(requirement.reason(), requirement.source())
                    .fix(
                            requirement.fix().isEmpty()
                                    ? "move " + other.label() + " to " + wanted + ", or choose another version of "
                                            + entry.label()
                                    : requirement.fix())
                    .at(install.position().or(needed.position()))
                    .waivedBy(other);
        }
        return Optional.ofNullable(finding);
    }

    /** The versions that would do, or empty if this one does or is unknown. */
    private static String wanted(Requirement requirement, @Nullable Version own, @Nullable Version needed) {
        Requirement.Skew skew = requirement.skew();
        if (needed == null) {
            return "";
        } else if (requirement.range() != null && !requirement.range().covers(needed)) {
            return requirement.range().toString();
        } else if (skew == null || own == null || skew.admits(own, needed)) {
            return "";
        }
        String lowest = own.major() + "." + Math.max(0, own.minor() - skew.behind());
        String highest = own.major() + "." + (own.minor() + skew.ahead());
        return skew.samePatch() ? own.text() : lowest.equals(highest) ? lowest + ".x" : lowest + " to " + highest;
    }

    private static Optional<Finding> conflicting(
            Inventory inventory,
            InventoryEntry entry,
            InstalledComponent install,
            Facts.Conflict conflict,
            InventoryEntry other) {
        InstalledComponent theirs = Objects.requireNonNull(other.install(conflict.component()));
        Truth inRange = conflict.range().equals(Range.ANY)
                ? Truth.YES
                : theirs.version() == null
                        ? Truth.NO
                        : Truth.of(conflict.range().covers(theirs.version()));
        Truth applies = inRange.and(conflict.otherWhen().test(theirs.scope(other, inventory.kubernetes(other))));
        if (applies == Truth.NO || other.id().equals(entry.id())) {
            return Optional.empty();
        }
        String message = install.describe(entry) + " does not work with " + theirs.describe(other);
        String fix = "choose a version of " + other.label() + " outside " + conflict.range();
        return Optional.of(Finding.between(RuleId.COMPONENT_VERSION, entry, other, "", message)
                .ofKind(FindingId.Kind.CONFLICT)
                .errorIf(conflict.refuses() && applies == Truth.YES)
                .because(conflict.reason(), conflict.source())
                .fix(conflict.fix().isEmpty() ? fix : conflict.fix())
                .at(install.position())
                .waivedBy(other));
    }
}
