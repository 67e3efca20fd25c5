package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Platform;
import dev.swell.catalog.UpgradeFact;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.UpgradePathRule;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which components may move for a goal, and by which hops, from each component's own facts. */
final class VersionTrackBuilder {
    private final PinnedVersions start;
    private final Goal goal;
    private final List<VersionTrack> tracks = new ArrayList<>();
    private final List<Finding> obstacles = new ArrayList<>();
    private final List<Finding> shortfalls = new ArrayList<>();

    VersionTrackBuilder(PinnedVersions start, Goal goal) {
        this.start = start;
        this.goal = goal;
        Map<String, Version> named = new HashMap<>();
        goal.versions().forEach((name, version) -> {
            List<String> labels = start.labels(name);
            if (labels.isEmpty()) {
                throw new BadInput(
                        start.position(),
                        "--to names '" + name + "', which this cluster does not have"
                                + Suggestion.forName(name, start.components().keySet()));
            }
            for (String label : labels) {
                Version other = named.put(label, version);
                if (other != null && !other.equals(version)) {
                    throw new BadInput(start.position(), "--to gives " + label + " two versions");
                }
            }
        });
        tracks.add(kubernetes());
        start.components().forEach((label, entry) -> component(entry, named.get(label)));
        obstacles.addAll(start.obstacles());
    }

    /** Kubernetes, then the components that have somewhere to go. */
    List<VersionTrack> all() {
        return List.copyOf(tracks);
    }

    /** The errors that rule the goal out, whichever components move. */
    List<Finding> obstacles() {
        return List.copyOf(obstacles);
    }

    /** Warnings of the components that are to go to their newest versions, and have no known way there. */
    List<Finding> shortfalls() {
        return List.copyOf(shortfalls);
    }

    private VersionTrack kubernetes() {
        Version to = goal.kubernetes();
        List<String> versions = new ArrayList<>(List.of(""));
        if (to != null) {
            InventoryEntry cluster = start.cluster();
            InstalledComponent install = cluster.installs().get(0);
            Version from = Version.kubernetes(install.revision());
            versions.set(0, from.text());
            if (to.line().isBefore(from.line())) {
                obstacles.add(Finding.of(
                                RuleId.UPGRADE_PATH,
                                cluster,
                                "way",
                                "kubernetes is on " + from + ", which is past " + to)
                        .errorIf(true)
                        .because("Swell plans no downgrade of a cluster", Citation.NONE)
                        .fix("name " + from.line() + " or later"));
            } else if (from.isBefore(to)) {
                Version at = from.line();
                List<Version> known = install.facts().latest();
                while (next(at).isBefore(to.line())
                        && !known.isEmpty()
                        && at.isBefore(known.get(known.size() - 1).line())) {
                    at = next(at);
                    versions.add(Platform.keptIn(at.text(), from.text()));
                }
                obstacles.addAll(obstaclesBetween(cluster, install, at, to.line()));
                versions.add(Platform.keptIn(to.text(), from.text()));
            }
        }
        return new VersionTrack(
                Catalog.KUBERNETES, List.of("spec", "kubernetes"), Position.NONE, versions, List.of(), true, true);
    }

    private static Version next(Version line) {
        return Version.of(line.major(), line.minor() + 1, 0).line();
    }

    private void component(InventoryEntry entry, @Nullable Version named) {
        PinnedVersions.Pin pin = start.pin(entry);
        boolean external = entry.origin() == InventoryEntry.Origin.EXTERNAL;
        InstalledComponent install =
                entry.installs().isEmpty() ? null : entry.installs().get(0);
        String present = pin.present();
        String fixed = pin.whyFixed();
        if (!fixed.isEmpty()) {
            if (named != null) {
                throw new BadInput(
                        pin.position().or(entry.position()),
                        "--to cannot set the version of " + entry.label() + ": " + fixed);
            }
            return;
        }
        Version from = Version.exact(present);
        List<Version> ahead = List.of();
        if (named != null && !named.equals(from)) {
            ahead = towards(entry, install, from, named);
        } else if (named == null && install != null && from != null && !external) {
            ahead = proposable(install)
                    .filter(version -> goal.fresh() ? !pin.chosen() : from.isBefore(version))
                    .toList();
        }
        if (ahead.isEmpty()) {
            return;
        }
        List<String> versions = Stream.concat(Stream.of(present), ahead.stream().map(Version::text))
                .toList();
        List<List<Integer>> hops = hops(entry, install, from, ahead);
        tracks.add(
                new VersionTrack(entry.label(), pin.path(), pin.position(), versions, hops, named != null, external));
        if ((named != null || goal.others() == Goal.Others.LATEST) && install != null) {
            TreeSet<Integer> reached = new TreeSet<>(List.of(0));
            IntStream.range(0, hops.size()).filter(reached::contains).forEach(i -> reached.addAll(hops.get(i)));
            Version furthest = Version.exact(versions.get(reached.last()));
            if (reached.last() < ahead.size() && furthest != null) {
                if (named != null) {
                    obstacles.addAll(obstaclesBetween(entry, install, furthest, ahead.get(ahead.size() - 1)));
                } else {
                    Version beyond = ahead.get(reached.last());
                    obstaclesBetween(entry, install, furthest, beyond).stream()
                            .limit(1)
                            .map(gap -> Finding.of(
                                            RuleId.UPGRADE_PATH,
                                            entry,
                                            "gap",
                                            entry.label() + " goes no further than " + furthest)
                                    .errorIf(false)
                                    .because(
                                            "the catalog has no release to stop at before " + beyond + ", and "
                                                    + gap.why(),
                                            gap.source())
                                    .fix("take it to the next stop with --to, or add the releases in a catalog file")
                                    .at(install.position()))
                            .forEach(shortfalls::add);
                }
            }
        }
    }

    private static Stream<Version> proposable(InstalledComponent install) {
        List<UpgradeFact.Avoid> avoided = install.facts().upgrade(UpgradeFact.Avoid.class);
        return install.facts().latest().stream().filter(version -> avoided.stream()
                .noneMatch(avoid -> avoid.versions().covers(version)));
    }

    private List<Version> towards(
            InventoryEntry entry, @Nullable InstalledComponent install, @Nullable Version from, Version to) {
        if (install == null) {
            return List.of(to);
        }
        for (UpgradeFact.Avoid avoid : install.facts().upgrade(UpgradeFact.Avoid.class)) {
            if (avoid.versions().covers(to)) {
                obstacles.add(Finding.of(
                                RuleId.UPGRADE_PATH,
                                entry,
                                "avoid",
                                entry.label() + " " + to + " is a release to avoid")
                        .errorIf(true)
                        .because(avoid.reason(), avoid.source())
                        .fix("name the newest patch of " + to.line())
                        .at(install.position()));
                return List.of();
            }
        }
        Comparator<Version> travel =
                from != null && to.isBefore(from) ? Comparator.reverseOrder() : Comparator.naturalOrder();
        Stream<Version> stops = proposable(install)
                .filter(stop -> from != null && travel.compare(from, stop) < 0 && travel.compare(stop, to) < 0)
                .sorted(travel);
        return Stream.concat(stops, Stream.of(asPublished(install, to))).toList();
    }

    /** With or without its {@code v} as upstream has it, since a git tag or an OCI tag is matched exactly. */
    private static Version asPublished(InstalledComponent install, Version version) {
        String bare = version.text().replaceFirst("^v", "");
        List<Version> listed = install.facts().releases().stream()
                .flatMap(release -> Stream.of(release.from(), release.latest()))
                .sorted()
                .toList();
        return listed.stream()
                .filter(other -> !version.isBefore(other))
                .reduce((earlier, later) -> later)
                .map(nearest -> nearest.equals(version)
                        ? nearest
                        : Version.exact((nearest.text().startsWith("v") ? "v" : "") + bare))
                .orElse(version);
    }

    private List<List<Integer>> hops(
            InventoryEntry entry,
            @Nullable InstalledComponent install,
            @Nullable Version present,
            List<Version> ahead) {
        List<List<Integer>> hops = new ArrayList<>();
        for (int i = 0; i <= ahead.size(); i++) {
            Version from = i == 0 ? present : ahead.get(i - 1);
            boolean first = i == 0;
            hops.add(IntStream.rangeClosed(i + 1, ahead.size())
                    .filter(to -> goal.fresh()
                            ? first
                            : install == null
                                    || from == null
                                    || obstaclesBetween(entry, install, from, ahead.get(to - 1))
                                            .isEmpty())
                    .boxed()
                    .toList());
        }
        return hops;
    }

    /** A recommended stop counts as a required one, and no waiver lifts either. A downgrade was asked for by name. */
    private static List<Finding> obstaclesBetween(
            InventoryEntry entry, InstalledComponent install, Version from, Version to) {
        return UpgradePathRule.check(entry, install.at(to), from).stream()
                .filter(finding -> finding.is(FindingId.Kind.ROUTE))
                .filter(finding -> finding.error() || from.isBefore(to))
                .map(finding -> to.isBefore(from)
                        ? finding
                        : finding.errorIf(true)
                                .fix("the catalog has no release to stop at on the way: name a nearer version,"
                                        + " or add the releases in a catalog file"))
                .toList();
    }
}
