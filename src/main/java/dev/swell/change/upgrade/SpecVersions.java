package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The versions of a cluster that a spec describes. */
record SpecVersions(Plan plan, Map<String, InventoryEntry> components) implements PinnedVersions {
    /** Of a nested component's two entries, the one that installs the chart counts. */
    static SpecVersions of(Plan plan) {
        Map<String, InventoryEntry> components = new TreeMap<>();
        for (InventoryEntry entry : plan.inventory().all()) {
            if (entry.role() == InventoryEntry.Role.COMPONENT || entry.role() == InventoryEntry.Role.NESTED_CHART) {
                components.put(entry.label(), entry);
            }
        }
        return new SpecVersions(plan, components);
    }

    @Override
    public String name() {
        return plan.cluster().name();
    }

    @Override
    public Catalog catalog() {
        return plan.cluster().catalog();
    }

    @Override
    public Position position() {
        return Position.of(plan.cluster().spec().file().toString());
    }

    @Override
    public List<String> labels(String name) {
        Component known = catalog().component(name);
        if (components.containsKey(name)) {
            return List.of(name);
        }
        List<String> holding = components.values().stream()
                .filter(entry -> known != null && entry.install(known.name()) != null)
                .map(InventoryEntry::label)
                .toList();
        return known != null && holding.contains(known.name())
                ? List.of(known.name())
                : holding.size() == 1 ? holding : List.of();
    }

    @Override
    public Pin pin(InventoryEntry entry) {
        Spec spec = plan.cluster().spec();
        ComponentSpec choice = spec.componentAt(entry.position(), entry.label());
        boolean external = entry.origin() == InventoryEntry.Origin.EXTERNAL;
        String present = !entry.installs().isEmpty()
                ? entry.installs().get(0).revision()
                : external || !choice.sources().isEmpty() ? choice.version() : entry.revision();
        List<String> path = new ArrayList<>(List.of("spec", "components", choice.name()));
        if (spec.origin().own().at("components", choice.name()) instanceof Mapping) {
            path.add("version");
        }
        String whyFixed = whyFixed(choice, present.isEmpty() && !external);
        return new Pin(
                present,
                whyFixed,
                !choice.version().isEmpty(),
                List.copyOf(path),
                whyFixed.isEmpty()
                        ? Position.NONE
                        : choice.position(choice.path().isEmpty() ? "patch" : "path"));
    }

    private static String whyFixed(ComponentSpec choice, boolean versionless) {
        if (!choice.path().isEmpty()) {
            return "it is a folder, whose own files hold its versions";
        } else if (choice.patchesRevision()) {
            return "its patch sets the revision";
        }
        return versionless ? "it has no versions" : "";
    }

    @Override
    public InventoryEntry cluster() {
        return plan.inventory().all().stream()
                .filter(entry -> entry.install(Catalog.KUBERNETES) != null)
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        plan.cluster().spec().namePosition(),
                        plan.cluster().kubernetes() == null
                                ? "the spec does not say which Kubernetes it is on now; set spec.kubernetes"
                                : "the catalog has no facts about Kubernetes"));
    }

    /** A written wave or a loop. */
    @Override
    public List<Finding> obstacles() {
        return plan.findings().stream()
                .filter(finding ->
                        finding.error() && (finding.rule() == RuleId.ORDER || finding.rule() == RuleId.CYCLE))
                .toList();
    }
}
