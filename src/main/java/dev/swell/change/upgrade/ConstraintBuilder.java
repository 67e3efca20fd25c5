package dev.swell.change.upgrade;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.RuleTrait;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.Need;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Splits the rules' judgement of a cluster into constraints that each look at as few tracks as they can. */
final class ConstraintBuilder {

    private static final int FURTHEST = 30;

    private final EntriesByVersion variants;
    private final List<VersionTrack> tracks;
    private final Goal goal;
    private final Predicate<Finding> stops;
    private final Set<FindingId> warningsAtStart;
    private final Map<String, Boolean> varying = new HashMap<>();

    private ConstraintBuilder(Candidates candidates, Goal goal) {
        this.variants = new EntriesByVersion(candidates);
        this.tracks = candidates.tracks();
        this.goal = goal;
        this.stops = candidates::stops;
        this.warningsAtStart = candidates.start().findings().stream()
                .filter(finding -> !finding.error() && !goal.fresh())
                .map(Finding::id)
                .collect(Collectors.toSet());
    }

    static List<Constraint> of(Candidates candidates, Goal goal) {
        return new ConstraintBuilder(candidates, goal).all();
    }

    private List<Constraint> all() {
        List<Constraint> constraints = new ArrayList<>();
        for (InventoryEntry entry : variants.entries()) {
            if (entry.install(Catalog.KUBERNETES) != null || variants.followsOthers(entry)) {
                continue;
            }
            Integer track = variants.track(entry);
            Set<Integer> own = track == null ? Set.of() : Set.of(track);
            Set<Integer> related = related(entry, own);
            if (related.equals(own)) {
                constraints.add(constraint(entry, own, rule -> true));
            } else {
                constraints.add(constraint(entry, own, rule -> rule.has(RuleTrait.SELF_CONTAINED)));
                constraints.add(constraint(entry, related, rule -> !rule.has(RuleTrait.SELF_CONTAINED)));
            }
        }
        return constraints;
    }

    private Constraint constraint(InventoryEntry entry, Set<Integer> scope, Predicate<RuleId> asked) {
        return new Constraint(scope, state -> {
            InventoryEntry variant = variants.at(entry, state);
            List<Finding> errors = new ArrayList<>();
            List<Finding> softViolations = new ArrayList<>();
            for (Finding finding : StateCheck.check(variants.view(scope, state), variant)) {
                // Waves are derived anew for each state, so those of the samples say nothing.
                if (asked.test(finding.rule()) && finding.rule() != RuleId.ORDER) {
                    if (finding.error() && stops.test(finding)) {
                        errors.add(finding);
                    } else if (isSoftViolation(finding)) {
                        softViolations.add(finding);
                    }
                }
            }
            boolean untouched = goal.others() == Goal.Others.STAY
                    && state[VersionTrack.KUBERNETES] == 0
                    && scope.stream().allMatch(track -> state[track] == 0);
            int lasting = softViolations.stream()
                    .mapToInt(violation -> violation.rule() == RuleId.KUBERNETES_VERSION ? minorsOutside(variant) : 1)
                    .sum();
            int early = asked.test(RuleId.KUBERNETES_VERSION) && lasting == 0 ? minorsEarly(variant) : 0;
            if (early > 0) {
                softViolations.add(Finding.of(
                        RuleId.UNKNOWN_VERSION,
                        variant,
                        "support",
                        variant.label() + " " + variant.revision() + " is not known to support Kubernetes "
                                + variant.kubernetes()));
            }
            return new Constraint.Verdict(errors, softViolations, untouched ? 0 : lasting + early);
        });
    }

    private boolean isSoftViolation(Finding warning) {
        return warning.rule() == RuleId.KUBERNETES_VERSION
                || ((warning.rule() == RuleId.COMPONENT_VERSION
                                || !warning.waiver().isEmpty())
                        && !warningsAtStart.contains(warning.id()));
    }

    /**
     * For a release with no known Kubernetes range: by how many minors the cluster is too old for the last earlier
     * release that has one. Otherwise a plan would escape a release that is too new by moving to a still newer one.
     */
    private static int minorsEarly(InventoryEntry entry) {
        Version kubernetes = entry.kubernetes();
        InstalledComponent install =
                entry.installs().isEmpty() ? null : entry.installs().get(0);
        Release release = install == null ? null : install.release();
        if (kubernetes == null || install == null || release == null || release.supported() != null) {
            return 0;
        }
        return install.facts().releases().stream()
                .filter(earlier -> earlier.supported() != null && earlier.from().isBefore(release.from()))
                .max(Comparator.comparing(Release::from))
                .map(Release::supported)
                .map(supported -> IntStream.range(0, FURTHEST)
                        .filter(ahead ->
                                supported.covers(Version.of(kubernetes.major(), kubernetes.minor() + ahead, 999)))
                        .findFirst()
                        .orElse(0))
                .orElse(0);
    }

    /** So that where no release supports the cluster, the one that comes nearest is chosen. */
    private static int minorsOutside(InventoryEntry entry) {
        Version kubernetes = entry.kubernetes();
        Release release = entry.installs().get(0).release();
        Range supported = release == null ? null : release.supported();
        if (kubernetes == null || supported == null) {
            return 1;
        }
        return IntStream.range(1, FURTHEST)
                .filter(distance -> IntStream.of(-distance, 0, distance)
                        .anyMatch(offset ->
                                supported.covers(Version.of(kubernetes.major(), kubernetes.minor() + offset, 0))))
                .findFirst()
                .orElse(FURTHEST);
    }

    /** The tracks that an entry's findings depend on: its own, those of components whose version it restricts, and
     * those that serve one of its APIs at some versions only. */
    private Set<Integer> related(InventoryEntry entry, Set<Integer> own) {
        Set<String> components = new HashSet<>();
        Set<Api> apis = new HashSet<>();
        Integer track = variants.track(entry);
        for (int version = 0; version < (track == null ? 1 : tracks.get(track).size()); version++) {
            int[] state = new int[tracks.size()];
            state[track == null ? VersionTrack.KUBERNETES : track] = version;
            wants(variants.at(entry, state), components, apis);
        }
        Set<Integer> related = new TreeSet<>(own);
        for (int other = 1; other < tracks.size(); other++) {
            int candidate = other;
            boolean matters = !own.contains(other)
                    && variants.entries(other).stream()
                            .filter(provider -> provider.destination().equals(entry.destination()))
                            .flatMap(provider -> provider.installs().stream())
                            .anyMatch(install ->
                                    components.contains(install.component().name())
                                            || apis.stream().anyMatch(api -> varies(candidate, install, api, entry)));
            if (matters) {
                related.add(other);
            }
        }
        return related;
    }

    private static void wants(InventoryEntry entry, Set<String> components, Set<Api> apis) {
        entry.contents().uses().forEach(use -> apis.add(use.api()));
        for (InstalledComponent install : entry.installs()) {
            // With Kubernetes unknown, a condition is false only if it is on every version.
            Variables scope = install.scope(entry, null);
            for (Requirement requirement : install.facts().requires()) {
                if (requirement.when().test(scope) != Truth.NO) {
                    apis.addAll(requirement.apis());
                    if (requirement.range() != null || requirement.skew() != null) {
                        components.add(requirement.component());
                    }
                }
            }
            for (Facts.Conflict conflict : install.facts().conflicts()) {
                if (conflict.when().test(scope) != Truth.NO) {
                    components.add(conflict.component());
                }
            }
        }
    }

    private boolean varies(int track, InstalledComponent install, Api api, InventoryEntry user) {
        if (install.facts().provides().stream().noneMatch(p -> p.api().group().equals(api.group()))) {
            return false;
        }
        return varying.computeIfAbsent(track + " " + api.id(), key -> {
            InventoryEntry probe = InventoryEntry.builder("", "")
                    .destination(user.destination())
                    .contents(new ManifestSummary(
                            List.of(new ManifestSummary.Use(api, 0, Position.NONE)), List.of(), List.of()))
                    .build();
            Set<List<EntryId>> providers = new HashSet<>();
            for (int version = 0; version < tracks.get(track).size(); version++) {
                int[] state = new int[tracks.size()];
                state[track] = version;
                providers.add(Need.of(variants.view(Set.of(track), state), probe).get(0).providers().stream()
                        .map(InventoryEntry::id)
                        .toList());
            }
            return providers.size() > 1;
        });
    }
}
