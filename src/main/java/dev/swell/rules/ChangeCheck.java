package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges one change to an inventory. The webhook and the replay in {@code diff} both ask here, so they cannot disagree.
 *
 * @param inventory the state before the change; what it holds under the changed entry's id does not matter
 * @param changesLater whether the sync under way will also change or delete an entry
 */
public record ChangeCheck(Inventory inventory, Predicate<InventoryEntry> changesLater) {
    /** The rules that look at nothing but the Application, so that no earlier wave can put them right. */
    private static final Set<RuleId> SELF_CONTAINED =
            Set.of(RuleId.VALUES, RuleId.KUBERNETES_VERSION, RuleId.UPGRADE_PATH);

    private static final Set<RuleId> STRANDING =
            Set.of(RuleId.MISSING_API, RuleId.MISSING_DEPENDENCY, RuleId.COMPONENT_VERSION);

    /** The findings for a creation (no {@code before}), an update, or a deletion (no {@code after}); errors first. */
    public List<Finding> judge(@Nullable InventoryEntry before, @Nullable InventoryEntry after) {
        List<Finding> findings = new ArrayList<>();
        if (after != null) {
            Inventory next = inventory.with(after.id(), after);
            List<Finding> waiting = NotReadyRule.check(next, before, after);
            boolean absent = after.links().dependsOn().stream()
                    .anyMatch(name -> next.named(after, name).isEmpty());
            findings.addAll(upgrades(before, after));
            findings.addAll(introduced(before, after, next));
            // When what it waits for does not exist yet, that is the cause of whatever else is missing.
            findings.addAll(absent ? 0 : findings.size(), waiting);
            findings.replaceAll(finding -> finding.waivedBy(after));
        } else if (before != null) {
            InUseRule.check(inventory.with(before.id(), before), before, changesLater)
                    .forEach(finding -> findings.add(finding.waivedBy(before)));
        }
        return StateCheck.distinct(findings).stream()
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    /** The same findings for a dry run, which Argo CD sends for every wave before it applies the first. */
    public static List<Finding> asDryRun(List<Finding> findings) {
        return findings.stream()
                .map(finding -> SELF_CONTAINED.contains(finding.rule())
                        ? finding
                        : finding.downgraded("an earlier wave may put this right"))
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    private List<Finding> upgrades(@Nullable InventoryEntry before, InventoryEntry after) {
        List<Finding> findings = new ArrayList<>();
        if (before == null || !before.destination().equals(after.destination())) {
            return findings;
        }
        for (InstalledComponent install : after.installs()) {
            InstalledComponent was = before.install(install.component().name());
            if (was != null && !was.revision().equals(install.revision())) {
                Version ran = before.live().ran().get(install.component().name());
                findings.addAll(UpgradePathRule.check(after, install, ran == null ? was.version() : ran));
            }
        }
        Component kubernetes = inventory.catalog().component(Catalog.KUBERNETES);
        Version stated = after.kubernetes();
        Version running = inventory.destination(after.destination()).kubernetes();
        if (kubernetes != null
                && before.kubernetes() != null
                && stated != null
                && (running == null || !running.sameLine(stated))) {
            InventoryEntry cluster = after.toBuilder()
                    .id(Catalog.KUBERNETES)
                    .label(Catalog.KUBERNETES)
                    .build();
            InstalledComponent install = InstalledComponent.of(kubernetes, stated.text(), stated.line(), Position.NONE);
            findings.addAll(
                    UpgradePathRule.check(cluster, install, before.kubernetes().line()));
        }
        return findings;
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
        Set<String> old = new HashSet<>();
        for (InventoryEntry was :
                before == null ? Collections.<InventoryEntry>singletonList(null) : List.of(before, asItRan(before))) {
            state(inventory.with(after.id(), was), was, concerned, false).stream()
                    .filter(Finding::error)
                    .forEach(finding -> old.add(finding.key()));
        }
        findings.replaceAll(
                finding -> old.contains(finding.key()) ? finding.downgraded("it was so before this change") : finding);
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

    /** An entry's own findings, and the errors of those that it concerns. Their waves are old, so order is not asked. */
    private List<Finding> state(
            Inventory view, @Nullable InventoryEntry entry, Collection<InventoryEntry> concerned, boolean created) {
        List<Finding> findings = new ArrayList<>();
        if (entry != null) {
            findings.addAll(CycleRule.through(view, entry));
            findings.addAll(StateCheck.check(view, entry, Need.of(view, entry), changesLater));
        }
        for (InventoryEntry other : concerned) {
            for (Finding finding : other.live().terminating() ? List.<Finding>of() : StateCheck.check(view, other)) {
                // What is new takes nothing away from anyone, but it can clash.
                boolean counts =
                        created ? finding.rule() == RuleId.COMPONENT_VERSION : STRANDING.contains(finding.rule());
                boolean passing = ComponentVersionRule.isTie(finding)
                        || (!ComponentVersionRule.isConflict(finding) && changesLater.test(other));
                if (finding.error() && counts) {
                    findings.add(passing ? finding.downgraded(other.label() + " must follow in this sync") : finding);
                }
            }
        }
        return findings;
    }
}
