package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A component that goes from one version to another. The factories here decide which version counts as the one before.
 *
 * @param install the component at its new version
 * @param from null if the version before is a range or a branch
 */
public record VersionChange(InventoryEntry entry, InstalledComponent install, @Nullable Version from) {
    /** The findings of {@code upgrade-path}, before any waiver. */
    public List<Finding> findings() {
        return UpgradePathRule.check(entry, install, from);
    }

    /** The components that an update of one Application moves. In a cluster they start from the last synced version. */
    public static List<VersionChange> between(InventoryEntry before, InventoryEntry after) {
        List<VersionChange> changes = new ArrayList<>();
        if (before.destination().equals(after.destination())) {
            after.installs().forEach(install -> of(before, after, install).ifPresent(changes::add));
        }
        return changes;
    }

    /** The same for an entry of a repository, which may have had another name before. */
    public static List<VersionChange> acrossRenames(IndexedInventory old, IndexedInventory next, InventoryEntry after) {
        List<VersionChange> changes = new ArrayList<>();
        InventoryEntry namesake = old.get(after.id());
        for (InstalledComponent install : after.installs()) {
            Component component = install.component();
            boolean kept = namesake != null
                    && namesake.destination().equals(after.destination())
                    && namesake.install(component.name()) != null;
            // A cluster holds a singleton only once, so the Application that takes it over upgrades it.
            Stream<InventoryEntry> before = kept
                    ? Stream.of(namesake)
                    : old.installing(after.destination(), component.name()).stream()
                            .filter(other -> component.singleton() && next.get(other.id()) == null);
            before.findFirst().flatMap(was -> of(was, after, install)).ifPresent(changes::add);
        }
        return changes;
    }

    /** The same for an external component of a spec, or for Kubernetes itself. */
    public static List<VersionChange> ofExternal(InventoryEntry before, InventoryEntry after) {
        InventoryEntry subject = after.role() == InventoryEntry.Role.KUBERNETES ? asCluster(after) : after;
        return after.installs().stream()
                .flatMap(install -> of(before, subject, install).stream())
                .toList();
    }

    /** The same for the templates of ApplicationSets that share a name and a file. */
    public static List<VersionChange> ofTemplates(List<InventoryEntry> before, List<InventoryEntry> after) {
        List<VersionChange> changes = new ArrayList<>();
        for (InventoryEntry entry : after) {
            for (InstalledComponent install : entry.installs()) {
                // Overlays give one file several versions, and then the old version of each is unknown.
                List<Version> versions = before.stream()
                        .flatMap(was -> Stream.ofNullable(
                                was.install(install.component().name())))
                        .flatMap(was -> Stream.ofNullable(was.version()))
                        .distinct()
                        .toList();
                if (versions.size() == 1 && after.size() <= before.size()) {
                    changes.add(new VersionChange(entry, install, versions.get(0)));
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
        return Optional.of(new VersionChange(asCluster(after), install, from.line()));
    }

    /** Every Application of a cluster states its version, and one id makes their findings one. */
    private static InventoryEntry asCluster(InventoryEntry entry) {
        return entry.toBuilder()
                .id(new EntryId(Catalog.KUBERNETES))
                .label(Catalog.KUBERNETES)
                .build();
    }

    private static Optional<VersionChange> of(InventoryEntry before, InventoryEntry after, InstalledComponent install) {
        String component = install.component().name();
        InstalledComponent was = before.install(component);
        if (was == null || was.revision().equals(install.revision())) {
            return Optional.empty();
        }
        Version ran = before.live().ran().get(component);
        return Optional.of(new VersionChange(after, install, ran == null ? was.version() : ran));
    }
}
