package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.version.Version;
import dev.swell.yaml.Position;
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
public record Admission(Inventory inventory, Predicate<Entry> changesLater) {
    /** The rules that look at nothing but the Application, so that no earlier wave can put them right. */
    private static final Set<Rule> SELF_CONTAINED = Set.of(Rule.VALUES, Rule.KUBERNETES_VERSION, Rule.UPGRADE_PATH);

    private static final Set<Rule> STRANDING =
            Set.of(Rule.MISSING_API, Rule.MISSING_DEPENDENCY, Rule.COMPONENT_VERSION);

    /** The findings for a creation (no {@code before}), an update, or a deletion (no {@code after}); errors first. */
    public List<Finding> judge(@Nullable Entry before, @Nullable Entry after) {
        List<Finding> findings = new ArrayList<>();
        if (after != null) {
            Inventory next = inventory.with(after.id(), after);
            List<Finding> waiting = NotReady.check(next, before, after);
            boolean absent = after.links().dependsOn().stream()
                    .anyMatch(name -> next.named(after, name).isEmpty());
            findings.addAll(upgrades(before, after));
            findings.addAll(introduced(before, after, next));
            // When what it waits for does not exist yet, that is the cause of whatever else is missing.
            findings.addAll(absent ? 0 : findings.size(), waiting);
            findings.replaceAll(finding -> finding.waivedBy(after));
        } else if (before != null) {
            InUse.check(inventory.with(before.id(), before), before, changesLater)
                    .forEach(finding -> findings.add(finding.waivedBy(before)));
        }
        return Rules.distinct(findings).stream()
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    /** The same findings for a dry run, which Argo CD sends for every wave before it applies the first. */
    public static List<Finding> asDryRun(List<Finding> findings) {
        return findings.stream()
                .map(finding -> SELF_CONTAINED.contains(finding.rule())
                        ? finding
                        : finding.excused("an earlier wave may put this right"))
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    private List<Finding> upgrades(@Nullable Entry before, Entry after) {
        List<Finding> findings = new ArrayList<>();
        if (before == null || !before.destination().equals(after.destination())) {
            return findings;
        }
        for (Install install : after.installs()) {
            Install was = before.install(install.component().name());
            if (was != null && !was.revision().equals(install.revision())) {
                Version ran = before.live().ran().get(install.component().name());
                findings.addAll(UpgradePath.check(after, install, ran == null ? was.version() : ran));
            }
        }
        Component kubernetes = inventory.catalog().component(Catalog.KUBERNETES);
        Version stated = after.kubernetes();
        Version running = inventory.destination(after.destination()).kubernetes();
        if (kubernetes != null
                && before.kubernetes() != null
                && stated != null
                && (running == null || !running.sameLine(stated))) {
            Entry cluster = after.toBuilder()
                    .id(Catalog.KUBERNETES)
                    .label(Catalog.KUBERNETES)
                    .build();
            Install install = Install.of(kubernetes, stated.text(), stated.line(), Position.NONE);
            findings.addAll(
                    UpgradePath.check(cluster, install, before.kubernetes().line()));
        }
        return findings;
    }

    /** The ratchet: an error that was there before the change only warns. */
    private List<Finding> introduced(@Nullable Entry before, Entry after, Inventory next) {
        boolean offersTheSame = before != null
                && before.destination().equals(after.destination())
                && before.installs().equals(after.installs())
                && before.contents().defines().equals(after.contents().defines());
        Collection<Entry> concerned = new ArrayList<>();
        if (!offersTheSame) {
            concerned.addAll(inventory.concernedWith(after));
            concerned.addAll(before == null ? List.of() : inventory.concernedWith(before));
        }
        List<Finding> findings = state(next, after, concerned, before == null);
        if (!Finding.refuses(findings)) {
            return findings;
        }
        Set<String> old = new HashSet<>();
        for (Entry was : before == null ? Collections.<Entry>singletonList(null) : List.of(before, asItRan(before))) {
            state(inventory.with(after.id(), was), was, concerned, false).stream()
                    .filter(Finding::error)
                    .forEach(finding -> old.add(finding.key()));
        }
        findings.replaceAll(
                finding -> old.contains(finding.key()) ? finding.excused("it was so before this change") : finding);
        return findings;
    }

    private static Entry asItRan(Entry entry) {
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
    private List<Finding> state(Inventory view, @Nullable Entry entry, Collection<Entry> concerned, boolean created) {
        List<Finding> findings = new ArrayList<>();
        if (entry != null) {
            findings.addAll(Cycle.through(view, entry));
            findings.addAll(Rules.check(view, entry, Need.of(view, entry), changesLater));
        }
        for (Entry other : concerned) {
            for (Finding finding : other.live().terminating() ? List.<Finding>of() : Rules.check(view, other)) {
                // What is new takes nothing away from anyone, but it can clash.
                boolean counts =
                        created ? finding.rule() == Rule.COMPONENT_VERSION : STRANDING.contains(finding.rule());
                boolean passing = ComponentVersion.isTie(finding)
                        || (!ComponentVersion.isConflict(finding) && changesLater.test(other));
                if (finding.error() && counts) {
                    findings.add(passing ? finding.excused(other.label() + " must follow in this sync") : finding);
                }
            }
        }
        return findings;
    }
}
