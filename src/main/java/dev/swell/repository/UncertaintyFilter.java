package dev.swell.repository;

import dev.swell.argocd.SwellMetadata;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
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

/** What a repository shows that the rules cannot see, and that keeps a finding from being certain. */
final class UncertaintyFilter {
    private static final Set<String> COMMON_WORDS =
            Set.of("kube", "stack", "operator", "controller", "external", "manager", "crds", "base", "system");

    private final AppTree installation;
    private final Inventory inventory;
    private final Map<String, FoundApplication> byId = new HashMap<>();
    private final List<FoundApplication> unread;
    private final boolean exact;

    UncertaintyFilter(AppTree installation, Inventory inventory) {
        this.installation = installation;
        this.inventory = inventory;
        installation.applications().forEach(placed -> byId.put(placed.entry().id(), placed));
        unread = installation.applications().stream()
                .filter(placed -> unseen(placed).findAny().isPresent())
                .toList();
        exact = installation.applications().stream().allMatch(FoundApplication::exact);
    }

    /** The finding as it should be told; empty if it is no fault here. */
    Optional<Finding> review(Finding finding) {
        // A key is the rule and then the ids of those concerned, which hold no spaces.
        List<FoundApplication> concerned = Arrays.stream(finding.key().split(" "))
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .toList();
        Finding told = finding;
        if (!exact && (finding.rule() != RuleId.VALUES || !concerned.stream().allMatch(FoundApplication::exact))) {
            told = told.downgraded("a Kustomize replacement or transformer that was not run may change this");
        }
        if (concerned.size() == 2 && finding.rule() == RuleId.ORDER) {
            return order(told, concerned.get(0), concerned.get(1));
        } else if (concerned.size() == 2 && finding.rule() == RuleId.DUPLICATE) {
            return Optional.of(duplicate(told, concerned.get(0), concerned.get(1)));
        }
        return Optional.of(told);
    }

    private Finding duplicate(Finding finding, FoundApplication one, FoundApplication other) {
        if (installation.presumed() && !same(top(one), top(other))) {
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
        if (!same(mover, blocker) && phase(blocker) < phase(mover)) {
            return Optional.empty();
        }
        Finding told = finding;
        if (!same(mover, user) || !same(blocker, provider)) {
            told = told.fix("move " + (same(mover, user) ? "it" : mover.entry().label()) + " to a sync-wave above "
                    + theirs.steps().get(level).wave() + ", or "
                    + blocker.entry().label() + " to one below "
                    + own.steps().get(level).wave());
            told = same(mover, user)
                    ? told
                    : told.at(mover.entry().wavePosition().or(mover.entry().position()));
        }
        boolean noWaves = theirs.relationTo(own) == SyncPosition.Relation.SAME
                && own.steps().get(level).wave() == 0
                && !blocker.entry().wavePosition().known()
                && (level >= user.entry().syncPosition().steps().size()
                        || !mover.entry().wavePosition().known());
        if (level == 0 && own.steps().get(0).parent().equals(installation.name()) && installation.presumed()) {
            return Optional.of(told.downgraded("this holds if one parent applies both, and none is in the repository"));
        } else if (noWaves) {
            return Optional.of(told.downgraded("neither has a wave, and "
                    + (automated(user) ? "an automated sync is tried five more times" : "it is synced by hand")));
        }
        Finding result = told;
        return Optional.of(unread.stream()
                .filter(other -> mayProvide(other, provider.entry(), user.entry(), own))
                .findFirst()
                .map(other -> result.downgraded(
                        other.entry().label() + " may install the CRDs in time, from a source that was not read"))
                .orElse(told));
    }

    /** Phases come before waves. Of a hook that runs in several, the first counts. */
    private static int phase(FoundApplication placed) {
        List<String> hooks = SwellMetadata.hooks(placed.set().isSet() ? placed.set() : placed.object());
        if (hooks.contains("PreSync")) {
            return -1;
        }
        return hooks.contains("PostSync") && !hooks.contains("Sync") ? 1 : 0;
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

    private static Stream<Skipped> unseen(FoundApplication placed) {
        return placed.skipped().stream().filter(item -> item.kind() != Skipped.Kind.API_GROUP);
    }

    /** The Application, this one or one above it, whose wave is the step at a level. */
    private FoundApplication ancestor(FoundApplication placed, int level) {
        List<SyncPosition.WaveUnderParent> steps = placed.entry().syncPosition().steps();
        return level + 1 < steps.size() ? byId.getOrDefault(steps.get(level + 1).parent(), placed) : placed;
    }

    private FoundApplication top(FoundApplication placed) {
        FoundApplication parent = byId.get(placed.parent());
        return parent == null ? placed : top(parent);
    }

    private static boolean same(FoundApplication one, FoundApplication other) {
        return one.entry().id().equals(other.entry().id());
    }

    private static boolean automated(FoundApplication placed) {
        var automated = placed.object().at("spec", "syncPolicy", "automated");
        return automated.isSet()
                && (!automated.get("enabled").isSet()
                        || automated.get("enabled").truthy());
    }
}
