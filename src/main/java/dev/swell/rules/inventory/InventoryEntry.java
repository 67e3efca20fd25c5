package dev.swell.rules.inventory;

import dev.swell.argocd.Destination;
import dev.swell.io.input.Position;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One Application, or something else that a cluster holds.
 *
 * @param id unique in its inventory
 * @param namespace the namespace of the Application object, within which names are unique
 * @param label what findings call it: its component in a spec, else its name
 * @param destination {@link ClusterFacts#IN_CLUSTER}, or a cluster's name or server
 * @param destinationFullyKnown whether the inventory lists everything on that destination
 * @param destinationNamespace the namespace that it installs to
 * @param kubernetes the destination's version, if the entry states it
 * @param revision the versions that its sources name, comma-separated; a change here counts as a change of version
 * @param waivers reasons, by rule id
 * @param wavePosition where its wave is written, if it is
 */
public record InventoryEntry(
        EntryId id,
        String namespace,
        String name,
        String label,
        String cluster,
        Origin origin,
        Role role,
        String destination,
        boolean destinationFullyKnown,
        String destinationNamespace,
        @Nullable Version kubernetes,
        SyncPosition syncPosition,
        String revision,
        List<InstalledComponent> installs,
        HelmRelease helmRelease,
        List<String> syncOptions,
        boolean retries,
        ManifestSummary contents,
        Manifests manifests,
        DeclaredDependencies links,
        Map<String, String> waivers,
        LiveState live,
        Position position,
        Position wavePosition) {

    public static final Comparator<InventoryEntry> BY_ID = (a, b) -> a.id.compareTo(b.id);

    /** Who made the entry. */
    public enum Origin {
        /** An Application that Swell rendered. */
        SWELL,
        /** Objects that Swell renders with no Application of their own. */
        PLAIN,
        /** Any other Application. */
        HAND_WRITTEN,
        /** Said to be installed by other means. */
        EXTERNAL
    }

    /** What the entry stands for. */
    public enum Role {
        /** An Application, or a component of a spec. */
        COMPONENT,
        /** The Application that a nested component holds, which installs the chart. */
        NESTED_CHART,
        /** The Application that renders a spec. */
        ROOT,
        /** The AppProject that a spec renders. */
        PROJECT,
        /** The cluster itself. */
        KUBERNETES,
        /** A component or Secret that a blueprint expects to be there already. */
        PREREQUISITE
    }

    public static Builder builder(String namespace, String name) {
        return new Builder(new InventoryEntry(
                EntryId.of(namespace, name),
                namespace,
                name,
                name,
                "",
                Origin.HAND_WRITTEN,
                Role.COMPONENT,
                Destination.IN_CLUSTER,
                false,
                "",
                null,
                SyncPosition.NONE,
                "",
                List.of(),
                HelmRelease.DEFAULT,
                List.of(),
                false,
                ManifestSummary.NONE,
                Manifests.NONE,
                DeclaredDependencies.NONE,
                Map.of(),
                LiveState.READY,
                Position.NONE,
                Position.NONE));
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    public @Nullable InstalledComponent install(String component) {
        for (InstalledComponent install : installs) {
            if (install.component().name().equals(component)) {
                return install;
            }
        }
        return null;
    }

    public boolean installsOrRan(String component) {
        return install(component) != null || live.ran().containsKey(component);
    }

    /** Its components, and the charts that may be copies of components. */
    public List<InstalledComponent> installsAndMirrors() {
        if (helmRelease.mirrored().isEmpty()) {
            return installs;
        }
        List<InstalledComponent> all = new ArrayList<>(installs);
        all.addAll(helmRelease.mirrored());
        return all;
    }

    /** With each mirrored chart counted as its component, if {@code earlier} had that component and the version fits. */
    public InventoryEntry followingMirrorsOf(InventoryEntry earlier) {
        if (helmRelease.mirrored().isEmpty()) {
            return this;
        }
        List<InstalledComponent> known = new ArrayList<>(installs);
        List<InstalledComponent> unknown = new ArrayList<>();
        for (InstalledComponent chart : helmRelease.mirrored()) {
            (earlier.installsOrRan(chart.component().name()) && chart.isCatalogued() ? known : unknown).add(chart);
        }
        return toBuilder()
                .installs(List.copyOf(known))
                .helmRelease(new HelmRelease(helmRelease.name(), List.copyOf(unknown)))
                .build();
    }

    /** Whether the two have one Helm release name in one namespace. Their clusters are not compared. */
    public boolean isSameReleaseAs(InventoryEntry other) {
        return destinationNamespace.equals(other.destinationNamespace)
                && releaseName().equals(other.releaseName());
    }

    private String releaseName() {
        return helmRelease.name().isEmpty() ? name : helmRelease.name();
    }

    /** Whether one destination is a name and the other a server, which only Argo CD's cluster Secrets could compare. */
    public boolean mayShareClusterWith(InventoryEntry other) {
        return destination.contains("://") != other.destination.contains("://")
                && !destination.equals(Destination.IN_CLUSTER)
                && !other.destination.equals(Destination.IN_CLUSTER);
    }

    /** {@code namespace/name} for a name in its links. */
    public String qualify(String link) {
        return link.contains("/") ? link : namespace + "/" + link;
    }

    public boolean isCompanionOf(InventoryEntry other) {
        return namespace.equals(other.namespace)
                && (links.companions().contains(other.name)
                        || other.links.companions().contains(name));
    }

    /** Whether the user edits the entry in a spec, and not in an Application's own file. */
    public boolean inSpec() {
        return origin != Origin.HAND_WRITTEN;
    }

    @Override
    public String toString() {
        return id.text();
    }

    /** A changed copy of an entry. */
    public static final class Builder {
        private EntryId id;
        private String namespace;
        private final String name;
        private String label;
        private String cluster;
        private Origin origin;
        private Role role;
        private String destination;
        private boolean destinationFullyKnown;
        private String destinationNamespace;
        private @Nullable Version kubernetes;
        private SyncPosition syncPosition;
        private String revision;
        private List<InstalledComponent> installs;
        private HelmRelease helmRelease;
        private List<String> syncOptions;
        private boolean retries;
        private ManifestSummary contents;
        private Manifests manifests;
        private DeclaredDependencies links;
        private Map<String, String> waivers;
        private LiveState live;
        private Position position;
        private Position wavePosition;

        private Builder(InventoryEntry from) {
            id = from.id;
            namespace = from.namespace;
            name = from.name;
            label = from.label;
            cluster = from.cluster;
            origin = from.origin;
            role = from.role;
            destination = from.destination;
            destinationFullyKnown = from.destinationFullyKnown;
            destinationNamespace = from.destinationNamespace;
            kubernetes = from.kubernetes;
            syncPosition = from.syncPosition;
            revision = from.revision;
            installs = from.installs;
            helmRelease = from.helmRelease;
            syncOptions = from.syncOptions;
            retries = from.retries;
            contents = from.contents;
            manifests = from.manifests;
            links = from.links;
            waivers = from.waivers;
            live = from.live;
            position = from.position;
            wavePosition = from.wavePosition;
        }

        public Builder id(EntryId value) {
            id = value;
            return this;
        }

        public Builder namespace(String value) {
            namespace = value;
            return this;
        }

        public Builder label(String value) {
            label = value;
            return this;
        }

        public Builder cluster(String value) {
            cluster = value;
            return this;
        }

        public Builder origin(Origin value) {
            origin = value;
            return this;
        }

        public Builder role(Role value) {
            role = value;
            return this;
        }

        public Builder destination(String value) {
            destination = value;
            return this;
        }

        public Builder destinationFullyKnown(boolean value) {
            destinationFullyKnown = value;
            return this;
        }

        public Builder destinationNamespace(String value) {
            destinationNamespace = value;
            return this;
        }

        public Builder kubernetes(@Nullable Version value) {
            kubernetes = value;
            return this;
        }

        public Builder syncPosition(SyncPosition value) {
            syncPosition = value;
            return this;
        }

        public Builder revision(String value) {
            revision = value;
            return this;
        }

        public List<InstalledComponent> installs() {
            return installs;
        }

        public Builder installs(List<InstalledComponent> value) {
            installs = value;
            return this;
        }

        public Builder syncOptions(List<String> value) {
            syncOptions = value;
            return this;
        }

        public Builder retries(boolean value) {
            retries = value;
            return this;
        }

        public Builder helmRelease(HelmRelease value) {
            helmRelease = value;
            return this;
        }

        public Builder contents(ManifestSummary value) {
            contents = value;
            return this;
        }

        public Builder manifests(Manifests value) {
            manifests = value;
            return this;
        }

        public DeclaredDependencies links() {
            return links;
        }

        public Builder links(DeclaredDependencies value) {
            links = value;
            return this;
        }

        public Builder waivers(Map<String, String> value) {
            waivers = value;
            return this;
        }

        public Builder live(LiveState value) {
            live = value;
            return this;
        }

        public Builder position(Position value) {
            position = value;
            return this;
        }

        public Builder wavePosition(Position value) {
            wavePosition = value;
            return this;
        }

        public InventoryEntry build() {
            return new InventoryEntry(
                    id,
                    namespace,
                    name,
                    label,
                    cluster,
                    origin,
                    role,
                    destination,
                    destinationFullyKnown,
                    destinationNamespace,
                    kubernetes,
                    syncPosition,
                    revision,
                    installs,
                    helmRelease,
                    syncOptions,
                    retries,
                    contents,
                    manifests,
                    links,
                    waivers,
                    live,
                    position,
                    wavePosition);
        }
    }

    /** Whether other pods on its cluster cannot start without it. */
    public boolean installsPodNetwork() {
        for (InstalledComponent install : installs) {
            if (install.component().podNetwork()) {
                return true;
            }
        }
        return false;
    }
}
