package dev.swell.cluster.fleet;

import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.FurtherSource;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.input.Position;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The versions that one cluster runs, which is all that a rollout needs of its plan.
 *
 * @param pins by component, with Kubernetes as one; a chart inside a folder, or among further sources, is {@code COMPONENT/CHART}
 * @param external the components that are installed by other means
 */
public record ClusterVersions(String name, Path file, Stage stage, Map<String, Pin> pins, Set<String> external) {

    /**
     * One version, as it is written.
     *
     * @param waiver the reason given for allowing the rule {@code rollout}, or empty
     * @param inSpec false if a folder or a patch holds it
     */
    public record Pin(String component, String text, Position position, String waiver, boolean inSpec) {
        /** Null for a range or a branch. */
        public @Nullable Version version() {
            return isKubernetes() ? Version.tryKubernetes(text) : Version.exact(text);
        }

        private boolean isKubernetes() {
            return component.equals(Catalog.KUBERNETES);
        }

        /** Whether this is the other's version or a later one. Kubernetes 1.35 may be any patch of 1.35. */
        public boolean hasReached(Pin other) {
            Version own = version();
            Version wanted = other.version();
            if (own == null || wanted == null) {
                return text.equals(other.text);
            }
            boolean anyPatch = isKubernetes() && !text.matches("v?\\d+\\.\\d+\\.\\d.*");
            return !own.isBefore(wanted) || (anyPatch && own.sameLine(wanted));
        }
    }

    /** Whether it runs a component, or Kubernetes, at a version that the spec does not state. */
    boolean runsUnstated(String component) {
        return !pins.containsKey(component) && (component.equals(Catalog.KUBERNETES) || external.contains(component));
    }

    public static ClusterVersions of(Plan plan) {
        Spec spec = plan.cluster().spec();
        Map<String, PlannedComponent> parts = new HashMap<>();
        plan.parts().forEach(part -> parts.put(part.name(), part));
        Map<String, Pin> pins = new TreeMap<>();
        for (InventoryEntry entry : plan.inventory().all()) {
            InventoryEntry.Role role = entry.role();
            if (role == InventoryEntry.Role.COMPONENT
                    || role == InventoryEntry.Role.NESTED_CHART
                    || role == InventoryEntry.Role.KUBERNETES) {
                pins(spec, entry, parts.get(entry.label()), pins);
            }
        }
        Set<String> external = plan.inventory().all().stream()
                .filter(entry -> entry.origin() == InventoryEntry.Origin.EXTERNAL)
                .map(InventoryEntry::label)
                .collect(Collectors.toUnmodifiableSet());
        return new ClusterVersions(spec.name(), spec.file(), spec.stage(), pins, external);
    }

    private static void pins(Spec spec, InventoryEntry entry, @Nullable PlannedComponent part, Map<String, Pin> pins) {
        ComponentSpec choice = spec.componentAt(entry.position(), entry.label());
        String waiver = entry.waivers().getOrDefault(RuleId.ROLLOUT.id(), "");
        boolean rendered = part != null && part.application().truthy();
        String own = part != null && rendered
                ? part.version()
                : entry.installs().isEmpty()
                        ? choice.version()
                        : entry.installs().get(0).revision();
        Position at = choice.position("version");
        for (InstalledComponent install : entry.installs()) {
            if (choice.path().isEmpty() && install.revision().equals(own)) {
                at = install.position().or(at);
            } else if (choice.revision().isEmpty() && !install.revision().isEmpty()) {
                // Under a pinned revision, the folder in the checkout is not what the cluster runs.
                String name = entry.label() + "/" + install.component().name();
                pins.put(
                        name,
                        new Pin(name, install.revision(), install.position().or(at), waiver, false));
            }
        }
        for (FurtherSource source : choice.sources()) {
            ComponentSpec chart = source.fields();
            if (!chart.chartName().isEmpty()) {
                String name = entry.label() + "/" + choice.nameOf(source);
                pins.put(name, new Pin(name, chart.version(), chart.position("version"), waiver, false));
            }
        }
        if (!own.isEmpty() && choice.path().isEmpty()) {
            pins.put(
                    entry.label(),
                    new Pin(entry.label(), own, choice.revisionPosition(at), waiver, !choice.patchesRevision()));
        }
    }
}
