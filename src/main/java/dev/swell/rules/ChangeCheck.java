package dev.swell.rules;

import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges one change to an inventory. The webhook calls this, and so does the simulated sync in {@code diff}.
 *
 * @param inventory the state before the change; what it holds under the changed entry's id does not matter
 * @param changesLater whether the sync under way will also change or delete an entry
 * @param departed the entries that are gone from the inventory, and from which an entry may take a release over
 */
public record ChangeCheck(
        Inventory inventory,
        Predicate<InventoryEntry> changesLater,
        Function<InventoryEntry, List<Predecessor>> departed) {
    public ChangeCheck(Inventory inventory, Predicate<InventoryEntry> changesLater) {
        this(inventory, changesLater, entry -> List.of());
    }

    /** The findings for a creation (no {@code before}), an update, or a deletion (no {@code written}); errors first. */
    public List<Finding> judge(@Nullable InventoryEntry before, @Nullable InventoryEntry written) {
        List<Finding> findings = new ArrayList<>();
        InventoryEntry after = before == null || written == null ? written : written.followingMirrorsOf(before);
        if (after != null) {
            Inventory next = inventory.with(after.id(), after);
            List<Finding> waiting = NotReadyRule.check(next, before, after);
            boolean absent = after.links().dependsOn().stream()
                    .anyMatch(name -> next.named(after, name).isEmpty());
            if (before != null) {
                findings.addAll(InUseRule.moved(inventory, before, after, changesLater));
            }
            findings.addAll(introduced(before, after, next));
            // A second install is first of all a duplicate, and only then an upgrade.
            findings.addAll(before == null ? findings.size() : 0, upgrades(before, after));
            // A dependency that does not exist yet explains the other findings, so it is reported first.
            findings.addAll(absent ? 0 : findings.size(), waiting);
            findings.replaceAll(finding -> finding.waivedBy(after));
        } else if (before != null) {
            InUseRule.deleted(inventory.with(before.id(), before), before, changesLater)
                    .forEach(finding -> findings.add(finding.waivedBy(before)));
        }
        findings.replaceAll(finding -> finding.rule().has(RuleTrait.NEWER_THAN_EDITION_1)
                ? finding.downgraded("the webhook does not enforce this rule")
                : finding);
        return StateCheck.distinct(findings).stream()
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    /** The same findings for a dry run, which Argo CD sends for every wave before it applies the first. */
    public static List<Finding> asDryRun(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.rule().has(RuleTrait.SELF_CONTAINED)
                        ? finding
                        : finding.downgraded("an earlier wave may put this right"))
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    private List<Finding> upgrades(@Nullable InventoryEntry before, InventoryEntry after) {
        List<Finding> findings = new ArrayList<>();
        VersionChange.of(before, after, component -> predecessors(after, component))
                .forEach(change -> findings.addAll(change.findings()));
        if (before != null) {
            VersionChange.ofKubernetes(inventory, before, after)
                    .ifPresent(change -> findings.addAll(change.findings()));
        }
        return findings;
    }

    private List<Predecessor> predecessors(InventoryEntry after, String component) {
        List<Predecessor> others = new ArrayList<>(departed.apply(after));
        inventory
                .installingOrMirroring(after.destination(), component)
                .filter(other -> !other.id().equals(after.id()))
                .forEach(other -> others.add(new Predecessor(
                        other,
                        other.live().terminating() || changesLater.test(other)
                                ? Predecessor.Fate.LEAVES_NOW
                                : Predecessor.Fate.STAYS)));
        return others;
    }

    /** The ratchet: an error that was there before the change only warns. */
    private List<Finding> introduced(@Nullable InventoryEntry before, InventoryEntry after, Inventory next) {
        boolean offersTheSame = before != null
                && before.destination().equals(after.destination())
                && before.installs().equals(after.installs())
                && before.contents().defines().equals(after.contents().defines());
        Collection<InventoryEntry> concerned = new ArrayList<>();
        if (!offersTheSame) {
            concerned.addAll(inventory.concernedWith(after));
            concerned.addAll(before == null ? List.of() : inventory.concernedWith(before));
        }
        List<Finding> findings = state(next, after, concerned, before == null);
        if (!Finding.refuses(findings)) {
            return findings;
        }
        List<Finding> old = new ArrayList<>();
        for (InventoryEntry was :
                before == null ? Collections.<InventoryEntry>singletonList(null) : List.of(before, asItRan(before))) {
            old.addAll(state(inventory.with(after.id(), was), was, concerned, false));
        }
        findings.replaceAll(new EarlierFindings(old)::ratchet);
        return findings;
    }

    private static InventoryEntry asItRan(InventoryEntry entry) {
        Map<String, Version> ran = entry.live().ran();
        return entry.toBuilder()
                .installs(entry.installs().stream()
                        .map(install -> Optional.ofNullable(
                                        ran.get(install.component().name()))
                                .map(install::at)
                                .orElse(install))
                        .toList())
                .build();
    }

    /** An entry's own findings, and its dependants' errors. Their waves may be out of date, so their order is not judged. */
    private List<Finding> state(
            Inventory view, @Nullable InventoryEntry entry, Collection<InventoryEntry> concerned, boolean created) {
        List<Finding> findings = new ArrayList<>();
        if (entry != null) {
            List<Need> needs = Need.of(view, entry);
            findings.addAll(CycleRule.through(view, entry, needs));
            findings.addAll(StateCheck.check(view, entry, needs, changesLater));
        }
        for (InventoryEntry other : concerned) {
            for (Finding finding : other.live().terminating() ? List.<Finding>of() : StateCheck.check(view, other)) {
                // Creating an Application cannot remove another's dependency, so only version conflicts count.
                boolean counts = created
                        ? finding.rule() == RuleId.COMPONENT_VERSION
                        : finding.rule().has(RuleTrait.CAUSED_BY_OTHERS);
                boolean passing = finding.is(FindingId.Kind.TIED_VERSIONS)
                        || (!finding.is(FindingId.Kind.CONFLICT) && changesLater.test(other));
                if (finding.error() && counts) {
                    findings.add(passing ? finding.downgraded(other.label() + " must follow in this sync") : finding);
                }
            }
        }
        return findings;
    }
}
