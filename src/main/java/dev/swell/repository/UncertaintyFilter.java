package dev.swell.repository;

import dev.swell.argocd.Hooks;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.rules.inventory.SyncPosition;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Downgrades or drops the findings that a repository alone cannot prove. */
final class UncertaintyFilter {
    private static final Set<String> COMMON_WORDS =
            Set.of("kube", "stack", "operator", "controller", "external", "manager", "crds", "base", "system");

    private final AppTree tree;
    private final Inventory inventory;
    private final Map<EntryId, FoundApplication> byId = new HashMap<>();
    private final List<FoundApplication> unread;
    private final boolean exact;

    UncertaintyFilter(AppTree tree, Inventory inventory) {
        this.tree = tree;
        this.inventory = inventory;
        tree.applications().forEach(found -> byId.put(found.entry().id(), found));
        unread = tree.applications().stream()
                .filter(found -> unseen(found).findAny().isPresent())
                .toList();
        exact = tree.applications().stream().allMatch(FoundApplication::exact);
    }

    /** The finding as it should be reported; empty if it is no fault here. */
    Optional<Finding> review(Finding finding) {

        List<FoundApplication> concerned = finding.id().about().stream()
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .toList();
        Finding reported = finding;
        if (!exact && (finding.rule() != RuleId.VALUES || !concerned.stream().allMatch(FoundApplication::exact))) {
            reported = reported.downgraded("a Kustomize replacement or transformer that was not run may change this");
        }
        if (concerned.size() == 2 && finding.rule() == RuleId.ORDER) {
            return order(reported, concerned.get(0), concerned.get(1));
        } else if (concerned.size() == 2 && finding.rule() == RuleId.SHARED_RESOURCE) {
            // A folder of Applications with no parent often holds alternatives, of which a cluster gets one.
            boolean apart = tree.presumed() && !same(top(concerned.get(0)), top(concerned.get(1)));
            return Optional.of(
                    apart
                            ? reported.errorIf(false)
                                    .because("this holds if both are applied to one Argo CD", reported.source())
                            : reported);
        } else if (concerned.size() == 2 && finding.rule() == RuleId.DUPLICATE) {
            return Optional.of(duplicate(reported, concerned.get(0), concerned.get(1)));
        }
        return Optional.of(reported);
    }

    private Finding duplicate(Finding finding, FoundApplication one, FoundApplication other) {
        if (tree.presumed() && !same(top(one), top(other))) {
            return finding.downgraded("this holds if both are applied to one Argo CD");
        }
        boolean namesakes = one.entry().name().equals(other.entry().name());
        if (!namesakes
                && one.entry().name().contains("crd") != other.entry().name().contains("crd")) {
            return finding.downgraded("by its name, one of them installs only the CRDs");
        }
        return namesakes || automated(one) == automated(other)
                ? finding
                : finding.downgraded("one of them syncs only by hand");
    }

    private Optional<Finding> order(Finding finding, FoundApplication user, FoundApplication provider) {
        if (user.set().isSet() && user.set().equals(provider.set())) {
            return user.set().at("spec", "strategy", "type").text().equals("RollingSync")
                    ? Optional.empty()
                    : Optional.of(finding.downgraded(
                                    "an ApplicationSet creates its Applications all at once, whatever their waves")
                            .fix("give the template a retry policy, or move "
                                    + provider.entry().label() + " out of the set to an earlier wave"));
        }
        SyncPosition theirs = provider.entry().syncPosition();
        SyncPosition own = Need.of(inventory, user.entry()).stream()
                .filter(need -> need.providers().stream()
                        .anyMatch(p -> p.id().equals(provider.entry().id())))
                .map(Need::place)
                .filter(place -> theirs.relationTo(place) != SyncPosition.Relation.BEFORE)
                .findFirst()
                .orElse(user.entry().syncPosition());
        int level = theirs.sharedParents(own) - 1;
        FoundApplication mover = ancestor(user, level);
        FoundApplication blocker = ancestor(provider, level);
        if (!same(mover, blocker) && phase(blocker).compareTo(phase(mover)) < 0) {
            return Optional.empty();
        }
        Finding reported = finding;
        if (!same(mover, user) || !same(blocker, provider)) {
            reported = reported.fix(
                    "move " + (same(mover, user) ? "it" : mover.entry().label()) + " to a sync-wave above "
                            + theirs.steps().get(level).wave() + ", or "
                            + blocker.entry().label() + " to one below "
                            + own.steps().get(level).wave());
            reported = same(mover, user)
                    ? reported
                    : reported.at(mover.entry().wavePosition().or(mover.entry().position()));
        }
        boolean noWaves = theirs.relationTo(own) == SyncPosition.Relation.SAME
                && own.steps().get(level).wave() == 0
                && !blocker.entry().wavePosition().known()
                && (level >= user.entry().syncPosition().steps().size()
                        || !mover.entry().wavePosition().known());
        if (level == 0 && own.steps().get(0).parent().equals(tree.name()) && tree.presumed()) {
            return Optional.of(
                    reported.downgraded("this holds if one parent applies both, and none is in the repository"));
        } else if (noWaves) {
            return Optional.of(reported.downgraded("neither has a wave, and "
                    + (automated(user) ? "an automated sync is tried five more times" : "it is synced by hand")));
        }
        Finding result = reported;
        return Optional.of(unread.stream()
                .filter(other -> mayProvide(other, provider.entry(), user.entry(), own))
                .findFirst()
                .map(other -> result.downgraded(
                        other.entry().label() + " may install the CRDs in time, from a source that was not read"))
                .orElse(reported));
    }

    /** Phases come before waves. Of a hook that runs in several, the first counts. */
    private static Hooks.Phase phase(FoundApplication found) {
        return Hooks.of(found.set().isSet() ? found.set() : found.object()).phase();
    }

    /** CRDs often come ahead of their operator, from a URL or a chart that is named after it. */
    private static boolean mayProvide(
            FoundApplication other, InventoryEntry provider, InventoryEntry user, SyncPosition needed) {
        InventoryEntry entry = other.entry();
        if (entry.id().equals(provider.id())
                || !entry.destination().equals(user.destination())
                || (!entry.id().equals(user.id())
                        && entry.syncPosition().relationTo(needed) != SyncPosition.Relation.BEFORE)) {
            return false;
        }
        List<String> words = provider.installs().stream()
                .flatMap(install -> Arrays.stream(install.component().name().split("-")))
                .filter(word -> word.length() > 3 && !COMMON_WORDS.contains(word))
                .toList();
        return unseen(other)
                .map(item -> (entry.name() + " " + item.name() + " " + item.detail()).toLowerCase(Locale.ROOT))
                .anyMatch(text -> text.matches("(?s).*(crd|releases/).*")
                        && words.stream().anyMatch(text::contains));
    }

    private static Stream<Skipped> unseen(FoundApplication found) {
        return found.skipped().stream().filter(item -> item.kind() != Skipped.Kind.API_GROUP);
    }

    /** The Application, this one or one above it, whose wave is the step at a level. */
    private FoundApplication ancestor(FoundApplication found, int level) {
        List<SyncPosition.WaveUnderParent> steps = found.entry().syncPosition().steps();
        return level + 1 < steps.size()
                ? byId.getOrDefault(new EntryId(steps.get(level + 1).parent()), found)
                : found;
    }

    private FoundApplication top(FoundApplication found) {
        FoundApplication parent = byId.get(new EntryId(found.parent()));
        return parent == null ? found : top(parent);
    }

    private static boolean same(FoundApplication one, FoundApplication other) {
        return one.entry().id().equals(other.entry().id());
    }

    private static boolean automated(FoundApplication found) {
        return found.application().syncPolicy().automated();
    }
}
