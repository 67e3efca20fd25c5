package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.YamlEdit;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shortest safe sequence of commits that takes a cluster to a goal.
 *
 * @param components as they are at the start, by label
 * @param findings the facts that conflict if there is no way, and otherwise the warnings that the last state adds
 *     and those of components that stop short of their newest versions
 */
public record UpgradePlan(
        String cluster, Map<String, InventoryEntry> components, List<Commit> steps, List<Finding> findings) {

    /** One commit. Its warnings are about the state that it leaves, or passes through while it syncs. */
    public record Commit(List<VersionEdit> changes, List<ManualWork> work, List<Finding> warnings) {

        /** The spec's text after this step, with nothing else changed. */
        public String applyTo(Path file, String text) {
            Map<List<String>, String> values = new LinkedHashMap<>();
            changes.forEach(change -> values.put(change.path(), change.to()));
            return YamlEdit.set(text, file.toString(), values);
        }

        /** Refuses if these versions in the cluster's own file would change more of what its layers give it. */
        public void requireRoomIn(Planner planner, Path file) {
            Spec spec = planner.spec(file);
            changes.forEach(change -> new PinTrial(planner, change.field()).requireRoomIn(spec, change.to()));
        }
    }

    /**
     * A change of version.
     *
     * @param external whether something other than Argo CD installs it
     * @param path where a spec holds the version
     * @param position where a hand-written file holds it
     */
    public record VersionEdit(
            String component, String from, String to, boolean external, List<String> path, Position position) {

        /** {@code [kubernetes]} or {@code [components, NAME]}. */
        List<String> field() {
            return path.subList(1, Math.min(3, path.size()));
        }
    }

    /** Something that a person must do, or know, before the commit is merged. */
    public record ManualWork(String component, String text, Citation source) {}

    public static UpgradePlan of(Planner planner, Path file, String text, Goal goal) {
        return of(planner, planner.plan(file, text), text, goal, new KnownRoutes(PlanDepth.EVERY_COMMIT));
    }

    static UpgradePlan of(Planner planner, Plan written, String text, Goal goal, KnownRoutes routes) {
        SpecVersions start = SpecVersions.of(written.withNewRulesAsWarnings());
        return of(
                start,
                goal,
                tracks -> routes.solve(start, new CandidatePlans(planner, start.plan(), text, tracks), goal));
    }

    static UpgradePlan of(PinnedVersions start, Goal goal, Function<List<VersionTrack>, UpgradePlan> search) {
        VersionTrackBuilder tracks = new VersionTrackBuilder(start, goal);
        if (!tracks.obstacles().isEmpty()) {
            return new UpgradePlan(start.name(), start.components(), List.of(), tracks.obstacles());
        }
        UpgradePlan solved = search.apply(tracks.all());
        return solved.possible()
                ? new UpgradePlan(
                        start.name(),
                        start.components(),
                        solved.steps(),
                        Stream.concat(tracks.shortfalls().stream(), solved.findings().stream())
                                .toList())
                : solved;
    }

    /** A new cluster's spec with the newest versions that fit together written in; as it was if there are none. */
    public static String pinNewest(Planner planner, Path file, String text) {
        List<Commit> steps = of(planner, file, text, new Goal(null, Map.of(), Goal.Others.START_AT_LATEST))
                .steps();
        return steps.isEmpty() ? text : steps.get(0).applyTo(file, text);
    }

    /** With the errors that keep its first step from being written. */
    public UpgradePlan stoppedBy(List<Finding> errors) {
        return new UpgradePlan(
                cluster,
                components,
                steps,
                Stream.concat(errors.stream(), findings.stream()).toList());
    }

    public boolean possible() {
        return !Finding.refuses(findings);
    }

    /** The add-ons that end up unsupported because every release of theirs is known not to support that Kubernetes. */
    public Set<String> withNoSupportedRelease() {
        Version last = steps.stream()
                .flatMap(step -> step.changes().stream())
                .filter(change -> change.component().equals(Catalog.KUBERNETES))
                .map(change -> Version.kubernetes(change.to()))
                .reduce((earlier, later) -> later)
                .orElse(null);

        Set<String> found = new TreeSet<>();
        for (Finding finding : findings) {
            InventoryEntry entry = components.get(finding.component());
            if (last != null
                    && entry != null
                    && finding.rule() == RuleId.KUBERNETES_VERSION
                    && entry.installs().stream().anyMatch(install -> noneSupports(install, last))) {
                found.add(finding.component());
            }
        }
        return found;
    }

    /** A release that states no range counts only if it is the one that is installed, or a later one. */
    private static boolean noneSupports(InstalledComponent install, Version kubernetes) {
        Version from = install.version();
        Predicate<@Nullable Range> admits = range -> range == null
                || range.covers(kubernetes)
                || range.covers(Version.of(kubernetes.major(), kubernetes.minor(), 999));
        return install.facts().latest().stream()
                .map(version -> Objects.requireNonNull(install.facts().release(version)))
                .filter(release -> release.supported() != null
                        || from == null
                        || !release.latest().isBefore(from))
                .noneMatch(release -> admits.test(release.supported()) && admits.test(release.kubeVersion()));
    }
}
