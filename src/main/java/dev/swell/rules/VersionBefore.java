package dev.swell.rules;

import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveState.SpecState;
import dev.swell.version.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The version from which a component is upgraded, and the one place that decides it.
 *
 * @param install the component at that version, which may be a range
 * @param evidence how well the status shows that the version ran
 * @param doubt why the version may not be running, or empty if it is certain
 */
record VersionBefore(InstalledComponent install, SpecState evidence, String doubt) {
    private static final String OTHER_REPOSITORY =
            "this holds if the chart is a copy of the catalog's; the annotation swell.dev/catalog can say so";

    /** Of several, a certain one counts, then the best evidence, then the newest. */
    private static final Comparator<VersionBefore> BEST = Comparator.comparing(VersionBefore::certain)
            .thenComparing(VersionBefore::evidence, Comparator.reverseOrder())
            .thenComparing(before -> before.install.version(), Comparator.nullsFirst(Comparator.naturalOrder()));

    boolean certain() {
        return doubt.isEmpty();
    }

    /**
     * In order: the version that last synced; the old spec if it is known to run; the version of the Application from
     * which the release is taken over; the old spec.
     *
     * @param before null for a creation, which may still bring a history along
     * @param target the component as {@code after} installs it, perhaps from a mirror
     */
    static Optional<VersionBefore> of(
            @Nullable InventoryEntry before,
            InventoryEntry after,
            InstalledComponent target,
            Supplier<List<Predecessor>> others) {
        InventoryEntry own = before != null && before.destination().equals(after.destination()) ? before : null;
        InstalledComponent was = own == null ? null : installOrMirror(own, target);
        if (was != null && was.revision().equals(target.revision())) {
            return Optional.empty();
        }
        Optional<VersionBefore> found = Optional.empty();
        if (own != null) {
            found = in(own, target);
        } else if (before == null) {
            found = lastSynced(after, target);
        } else if (before.mayShareClusterWith(after)) {
            found = in(before, target)
                    .map(version -> version.doubted("this holds if " + before.destination() + " and "
                            + after.destination() + " are one cluster"));
        }
        // A fleet's hub may hold thousands of a component that has no rules of upgrade, and they need not be searched.
        boolean followed =
                target.component().singleton() || !target.facts().upgrade().isEmpty();
        if (followed && (found.isEmpty() || (own != null && !runs(own, target)))) {
            Optional<VersionBefore> inherited = others.get().stream()
                    .filter(other -> !after.syncPosition().isUnder(other.entry().id()))
                    .flatMap(other -> takenOver(other, after, target).stream())
                    .max(BEST);
            found = found.isEmpty() || inherited.filter(VersionBefore::certain).isPresent() ? inherited : found;
        }
        boolean mirrored = after.install(target.component().name()) == null;
        boolean inDoubt = mirrored && (!target.isCatalogued() || (was != null && isOnlyMirrored(own, target)));
        return found.map(version -> inDoubt ? version.doubted(OTHER_REPOSITORY) : version);
    }

    private static boolean isOnlyMirrored(@Nullable InventoryEntry entry, InstalledComponent target) {
        return entry != null && !entry.installsOrRan(target.component().name());
    }

    private static boolean runs(InventoryEntry entry, InstalledComponent target) {
        return switch (entry.live().spec()) {
            case DECLARED, SYNCED -> true;
            case DRIFTED, UNSEEN, NEVER_SYNCED -> lastSynced(entry, target).isPresent();
        };
    }

    private static Optional<VersionBefore> lastSynced(InventoryEntry entry, InstalledComponent target) {
        return Optional.ofNullable(entry.live().ran().get(target.component().name()))
                .map(ran -> new VersionBefore(target.at(ran), SpecState.SYNCED, ""));
    }

    /** The version that an entry runs, as far as its status tells. */
    private static Optional<VersionBefore> in(InventoryEntry entry, InstalledComponent target) {
        Optional<VersionBefore> synced = lastSynced(entry, target);
        InstalledComponent was = installOrMirror(entry, target);
        Version copy = entry.live().ranAsCopy().get(target.component().name());
        if (synced.isEmpty() && copy != null) {
            InstalledComponent install = target.at(copy);
            return Optional.of(
                    new VersionBefore(install, SpecState.SYNCED, install.isCatalogued() ? "" : OTHER_REPOSITORY));
        } else if (synced.isPresent() || was == null) {
            return synced;
        }
        Version from = was.version();
        Version to = target.version();
        boolean back = from != null && to != null && to.isBefore(from);
        boolean ran =
                switch (entry.live().spec()) {
                    case DECLARED, SYNCED -> true;
                    // A version that the catalog lacks may be a typo.
                    case UNSEEN -> was.isCatalogued();
                    // An older version may be the one that runs, so going back to it proves nothing.
                    case DRIFTED -> was.isCatalogued() && !back;
                    case NEVER_SYNCED -> false;
                };
        VersionBefore version = new VersionBefore(
                was, entry.live().spec(), ran ? "" : "nothing shows that " + was.revision() + " ever synced");
        return Optional.of(
                isOnlyMirrored(entry, target) && !was.isCatalogued() ? version.doubted(OTHER_REPOSITORY) : version);
    }

    private static Optional<VersionBefore> takenOver(
            Predecessor predecessor, InventoryEntry after, InstalledComponent target) {
        InventoryEntry other = predecessor.entry();
        boolean mirrored = after.install(target.component().name()) == null;
        boolean leaves = predecessor.fate() == Predecessor.Fate.LEAVES_NOW;
        // A cluster holds a singleton only once, whatever its release is called.
        boolean same = other.isSameReleaseAs(after) || (target.component().singleton() && (leaves || !mirrored));
        if (!same && !(leaves && other.destinationNamespace().equals(after.destinationNamespace()))) {
            return Optional.empty();
        }
        String doubt = !same
                ? "this holds if it replaces " + other.name()
                : predecessor.fate() == Predecessor.Fate.LEFT_WORKLOADS
                        ? "this holds if the workloads that " + other.name() + " left there still run"
                        : mirrored && isOnlyMirrored(other, target) ? OTHER_REPOSITORY : "";
        // Two doubts on top of each other are not worth a warning.
        return in(other, target)
                .filter(version -> version.certain() || doubt.isEmpty())
                .map(version -> version.doubted(doubt));
    }

    private static @Nullable InstalledComponent installOrMirror(InventoryEntry entry, InstalledComponent target) {
        for (InstalledComponent install : entry.installsAndMirrors()) {
            if (install.component().name().equals(target.component().name()) && install.isNumberedLike(target)) {
                return install;
            }
        }
        return null;
    }

    private VersionBefore doubted(String reason) {
        return certain() ? new VersionBefore(install, evidence, reason) : this;
    }
}
