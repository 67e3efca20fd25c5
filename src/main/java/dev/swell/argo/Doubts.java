package dev.swell.argo;

import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Inventory;
import dev.swell.rules.Need;
import dev.swell.rules.Place;
import dev.swell.rules.Rule;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a repository shows that the rules cannot see, and that keeps a finding from being certain. */
final class Doubts {
    private static final Set<String> COMMON_WORDS =
            Set.of("kube", "stack", "operator", "controller", "external", "manager", "crds", "base", "system");

    private final Installation installation;
    private final Inventory inventory;
    private final Map<String, Placed> byId = new HashMap<>();
    private final List<Placed> unread;
    private final boolean exact;

    Doubts(Installation installation, Inventory inventory) {
        this.installation = installation;
        this.inventory = inventory;
        installation.applications().forEach(placed -> byId.put(placed.entry().id(), placed));
        unread = installation.applications().stream()
                .filter(placed -> unseen(placed).findAny().isPresent())
                .toList();
        exact = installation.applications().stream().allMatch(Placed::exact);
    }

    /** The finding as it should be told; empty if it is no fault here. */
    Optional<Finding> review(Finding finding) {
        // A key is the rule and then the ids of those concerned, which hold no spaces.
        List<Placed> concerned = Arrays.stream(finding.key().split(" "))
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .toList();
        Finding told = finding;
        if (!exact && (finding.rule() != Rule.VALUES || !concerned.stream().allMatch(Placed::exact))) {
            told = told.excused("a Kustomize replacement or transformer that was not run may change this");
        }
        if (concerned.size() == 2 && finding.rule() == Rule.ORDER) {
            return order(told, concerned.get(0), concerned.get(1));
        } else if (concerned.size() == 2 && finding.rule() == Rule.DUPLICATE) {
            return Optional.of(duplicate(told, concerned.get(0), concerned.get(1)));
        }
        return Optional.of(told);
    }

    private Finding duplicate(Finding finding, Placed one, Placed other) {
        if (installation.presumed() && !same(top(one), top(other))) {
            return finding.excused("this holds if both are applied to one Argo CD");
        }
        boolean namesakes = one.entry().name().equals(other.entry().name());
        if (!namesakes
                && one.entry().name().contains("crd") != other.entry().name().contains("crd")) {
            return finding.excused("by its name, one of them installs only the CRDs");
        }
        return namesakes || automated(one) == automated(other)
                ? finding
                : finding.excused("one of them syncs only by hand");
    }

    private Optional<Finding> order(Finding finding, Placed user, Placed provider) {
        if (user.set().isSet() && user.set().equals(provider.set())) {
            return user.set().at("spec", "strategy", "type").text().equals("RollingSync")
                    ? Optional.empty()
                    : Optional.of(finding.excused(
                                    "an ApplicationSet creates its Applications all at once, whatever their waves")
                            .fix("give the template a retry policy, or move "
                                    + provider.entry().label() + " out of the set to an earlier wave"));
        }
        Place theirs = provider.entry().place();
        Place own = Need.of(inventory, user.entry()).stream()
                .filter(need -> need.providers().stream()
                        .anyMatch(p -> p.id().equals(provider.entry().id())))
                .map(Need::place)
                .filter(place -> theirs.relationTo(place) != Place.Relation.BEFORE)
                .findFirst()
                .orElse(user.entry().place());
        int level = theirs.sharedParents(own) - 1;
        Placed mover = ancestor(user, level);
        Placed blocker = ancestor(provider, level);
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
        boolean noWaves = theirs.relationTo(own) == Place.Relation.SAME
                && own.steps().get(level).wave() == 0
                && !blocker.entry().wavePosition().known()
                && (level >= user.entry().place().steps().size()
                        || !mover.entry().wavePosition().known());
        if (level == 0 && own.steps().get(0).parent().equals(installation.name()) && installation.presumed()) {
            return Optional.of(told.excused("this holds if one parent applies both, and none is in the repository"));
        } else if (noWaves) {
            return Optional.of(told.excused("neither has a wave, and "
                    + (automated(user) ? "an automated sync is tried five more times" : "it is synced by hand")));
        }
        Finding result = told;
        return Optional.of(unread.stream()
                .filter(other -> mayProvide(other, provider.entry(), user.entry(), own))
                .findFirst()
                .map(other -> result.excused(
                        other.entry().label() + " may install the CRDs in time, from a source that was not read"))
                .orElse(told));
    }

    /** Phases come before waves. Of a hook that runs in several, the first counts. */
    private static int phase(Placed placed) {
        List<String> hooks = Marks.hooks(placed.set().isSet() ? placed.set() : placed.object());
        if (hooks.contains("PreSync")) {
            return -1;
        }
        return hooks.contains("PostSync") && !hooks.contains("Sync") ? 1 : 0;
    }

    /** CRDs often come ahead of their operator, from a URL or a chart that is named after it. */
    private static boolean mayProvide(Placed other, Entry provider, Entry user, Place needed) {
        Entry entry = other.entry();
        if (entry.id().equals(provider.id())
                || !entry.destination().equals(user.destination())
                || (!entry.id().equals(user.id()) && entry.place().relationTo(needed) != Place.Relation.BEFORE)) {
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

    private static Stream<Skipped> unseen(Placed placed) {
        return placed.skipped().stream().filter(item -> item.kind() != Skipped.Kind.API_GROUP);
    }

    /** The Application, this one or one above it, whose wave is the step at a level. */
    private Placed ancestor(Placed placed, int level) {
        List<Place.Step> steps = placed.entry().place().steps();
        return level + 1 < steps.size() ? byId.getOrDefault(steps.get(level + 1).parent(), placed) : placed;
    }

    private Placed top(Placed placed) {
        Placed parent = byId.get(placed.parent());
        return parent == null ? placed : top(parent);
    }

    private static boolean same(Placed one, Placed other) {
        return one.entry().id().equals(other.entry().id());
    }

    private static boolean automated(Placed placed) {
        var automated = placed.object().at("spec", "syncPolicy", "automated");
        return automated.isSet()
                && (!automated.get("enabled").isSet()
                        || automated.get("enabled").truthy());
    }
}
