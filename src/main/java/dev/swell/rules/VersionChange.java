package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveState.SpecState;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A component that goes from one version to another. Either may be a range. */
public final class VersionChange {
    private final InventoryEntry entry;
    private final InstalledComponent install;
    private final VersionBefore from;

    private VersionChange(InventoryEntry entry, InstalledComponent install, VersionBefore from) {
        this.entry = entry;
        this.install = install;
        this.from = from;
    }

    public InventoryEntry entry() {
        return entry;
    }

    /** The findings of {@code upgrade-path}, before any waiver. If the version before is in doubt, none refuses. */
    public List<Finding> findings() {
        List<Finding> findings =
                RangeVerdict.of(install, to -> RangeVerdict.of(from.install(), was -> between(was, to)));
        return from.certain()
                ? findings
                : findings.stream()
                        .map(finding -> finding.errorIf(false).noting(from.doubt()))
                        .toList();
    }

    /** What would only be a warning is not worth one if the version before is in doubt. */
    private List<Finding> between(InstalledComponent was, InstalledComponent to) {
        return UpgradePathRule.check(entry, to, was.version()).stream()
                .filter(finding -> finding.error() || from.certain())
                .toList();
    }

    /**
     * The components that a creation or an update moves, also where it takes a release over from another Application.
     *
     * @param others the other entries that have or had a component, by its name, on the destination of {@code after}
     */
    public static List<VersionChange> of(
            @Nullable InventoryEntry before, InventoryEntry after, Function<String, List<Predecessor>> others) {
        List<VersionChange> changes = new ArrayList<>();
        for (InstalledComponent install : after.installsAndMirrors()) {
            VersionBefore.of(
                            before,
                            after,
                            install,
                            () -> others.apply(install.component().name()))
                    .ifPresent(from -> changes.add(new VersionChange(after, install, from)));
        }
        return changes;
    }

    /** The same for an entry of a repository, whose whole state before and after the commit is known. */
    public static List<VersionChange> acrossRenames(IndexedInventory old, IndexedInventory next, InventoryEntry after) {
        return of(old.get(after.id()), after, component -> old.installingOrMirroring(after.destination(), component)
                .filter(other -> next.installingOrMirroring(after.destination(), component)
                        .noneMatch(still -> still.id().equals(other.id())))
                .map(other -> new Predecessor(other, Predecessor.Fate.LEAVES_NOW))
                .toList());
    }

    /** The same for an external component of a spec, or for Kubernetes itself. */
    public static List<VersionChange> ofExternal(InventoryEntry before, InventoryEntry after) {
        InventoryEntry subject = after.role() == InventoryEntry.Role.KUBERNETES ? asCluster(after) : after;
        return of(before, subject, component -> List.of());
    }

    /** The same for the templates of ApplicationSets that share a name and a file. */
    public static List<VersionChange> ofTemplates(List<InventoryEntry> before, List<InventoryEntry> after) {
        List<VersionChange> changes = new ArrayList<>();
        for (InventoryEntry entry : after) {
            for (InstalledComponent install : entry.installsAndMirrors()) {
                // Overlays give one file several versions, and then the old version of each is unknown.
                Map<String, InventoryEntry> byRevision = new HashMap<>();
                for (InventoryEntry was : before) {
                    was.installsAndMirrors().stream()
                            .filter(old -> old.component()
                                    .name()
                                    .equals(install.component().name()))
                            .filter(old -> old.version() != null || old.range() != null)
                            .forEach(old -> byRevision.put(old.revision(), was));
                }
                if (byRevision.size() == 1 && after.size() <= before.size()) {
                    InventoryEntry was = byRevision.values().iterator().next().toBuilder()
                            .destination(entry.destination())
                            .build();
                    VersionBefore.of(was, entry, install, List::of)
                            .ifPresent(from -> changes.add(new VersionChange(entry, install, from)));
                }
            }
        }
        return changes;
    }

    /** The change of the Kubernetes version that an Application states, unless the cluster runs the new one already. */
    public static Optional<VersionChange> ofKubernetes(
            Inventory inventory, InventoryEntry before, InventoryEntry after) {
        Component kubernetes = inventory.catalog().component(Catalog.KUBERNETES);
        Version from = before.kubernetes();
        Version to = after.kubernetes();
        Version running = inventory.destination(after.destination()).kubernetes();
        if (kubernetes == null
                || from == null
                || to == null
                || !before.destination().equals(after.destination())
                || (running != null && running.sameLine(to))) {
            return Optional.empty();
        }
        InstalledComponent install = InstalledComponent.of(kubernetes, to.text(), to.line(), Position.NONE);
        return Optional.of(new VersionChange(
                asCluster(after), install, new VersionBefore(install.at(from.line()), SpecState.DECLARED, "")));
    }

    /** Every Application of a cluster states its version, and one id makes their findings one. */
    private static InventoryEntry asCluster(InventoryEntry entry) {
        return entry.toBuilder()
                .id(new EntryId(Catalog.KUBERNETES))
                .label(Catalog.KUBERNETES)
                .build();
    }
}
