package dev.swell.report.graph;

import dev.swell.argocd.Destination;
import dev.swell.catalog.Catalog;
import dev.swell.report.graph.WaveDiagram.Edge;
import dev.swell.report.graph.WaveDiagram.Kind;
import dev.swell.report.graph.WaveDiagram.Vertex;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns an inventory into a graph. Its edges are the needs that the planner and the rules use. */
final class WaveDiagramBuilder {

    private static final Comparator<InventoryEntry> SYNC_ORDER =
            Comparator.comparing(WaveDiagramBuilder::waves, Arrays::compare).thenComparing(InventoryEntry::label);

    private final IndexedInventory inventory;
    private final String connection;
    private final List<Finding> unplaced;
    private final List<InventoryEntry> entries;
    private final Map<EntryId, Vertex> vertices = new HashMap<>();

    /** @param connection the component that registers the target with Argo CD, or empty */
    WaveDiagramBuilder(IndexedInventory inventory, List<Finding> findings, String connection) {
        this.connection = connection;
        this.inventory = inventory;
        this.unplaced = new ArrayList<>(findings);
        this.entries = inventory.all().stream()
                .filter(entry ->
                        entry.install(Catalog.KUBERNETES) == null && entry.role() != InventoryEntry.Role.PROJECT)
                .sorted(SYNC_ORDER)
                .toList();
    }

    WaveDiagram graph(String name, String about) {
        List<String> columns =
                entries.stream().map(WaveDiagramBuilder::column).distinct().toList();
        List<String> destinations = entries.stream()
                .map(InventoryEntry::destination)
                .distinct()
                .sorted(Comparator.comparing((String key) -> !key.equals(Destination.IN_CLUSTER))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        List<Vertex> all = new ArrayList<>();
        for (InventoryEntry entry : entries) {
            Vertex vertex = new Vertex(
                    all.size(),
                    label(entry),
                    (detail(entry) + innerWave(entry)).strip(),
                    columns.indexOf(column(entry)),
                    destinations.indexOf(entry.destination()),
                    entry.origin() == InventoryEntry.Origin.EXTERNAL,
                    entry.role() != InventoryEntry.Role.PREREQUISITE && !isNestedChart(entry),
                    take(entry));
            all.add(vertex);
            vertices.put(entry.id(), vertex);
        }
        List<String> lanes = destinations.stream()
                .map(key -> !key.equals(Destination.IN_CLUSTER)
                        ? "target " + key
                        : destinations.size() > 1 ? "hub" : "in-cluster")
                .toList();
        return new WaveDiagram(name, about, columns, lanes, List.copyOf(all), edges(), List.copyOf(unplaced));
    }

    private static String label(InventoryEntry entry) {
        if (entry.role() == InventoryEntry.Role.PREREQUISITE) {
            return entry.installs().isEmpty()
                    ? String.join("", entry.contents().secrets())
                    : entry.installs().get(0).component().name();
        }
        return entry.label() + (isNestedChart(entry) ? " (chart)" : "");
    }

    private static boolean isNestedChart(InventoryEntry entry) {
        return entry.inSpec() && isNested(entry);
    }

    private static boolean isNested(InventoryEntry entry) {
        return entry.syncPosition().steps().size() > 1;
    }

    private static int[] waves(InventoryEntry entry) {
        return entry.syncPosition().steps().stream()
                .mapToInt(SyncPosition.WaveUnderParent::wave)
                .toArray();
    }

    /** An Application that another applies syncs within that one's wave. */
    private static String column(InventoryEntry entry) {
        if (entry.syncPosition().steps().isEmpty()) {
            return entry.inSpec() ? "already there" : "root";
        }
        return "wave " + entry.syncPosition().wave();
    }

    private static String innerWave(InventoryEntry entry) {
        int[] waves = waves(entry);
        return entry.inSpec() || waves.length < 2 ? "" : " (wave " + waves[waves.length - 1] + " inside)";
    }

    private static String detail(InventoryEntry entry) {
        String versions = entry.installs().stream()
                .map(InstalledComponent::revision)
                .filter(revision -> !revision.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
        return switch (entry.origin()) {
            case EXTERNAL ->
                entry.role() == InventoryEntry.Role.PREREQUISITE ? "prerequisite" : (versions + " external").strip();
            case PLAIN -> "plain objects";
            case SWELL, HAND_WRITTEN ->
                versions.isEmpty() && !entry.revision().equals("HEAD") ? revision(entry.revision()) : versions;
        };
    }

    /** A bare branch would read as part of the name. */
    private static String revision(String text) {
        return text.isEmpty() || Version.exact(text) != null ? text : "at " + text;
    }

    /** Takes the findings that belong on an entry's vertex. Two entries may have one label, so the id decides. */
    private List<Finding> take(InventoryEntry entry) {
        List<Finding> own = unplaced.stream()
                .filter(finding -> finding.component().equals(entry.label())
                        && !finding.id().about().isEmpty()
                        && (isAbout(finding, entry) || entries.stream().noneMatch(other -> isAbout(finding, other))))
                .toList();
        unplaced.removeAll(own);
        return own;
    }

    private static boolean isAbout(Finding finding, InventoryEntry entry) {
        return finding.component().equals(entry.label()) && finding.id().isChieflyAbout(entry.id());
    }

    /** In sync order, so that all that lies before a provider is known when its dependants come. */
    private List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        List<BitSet> before = new ArrayList<>();
        for (InventoryEntry entry : entries) {
            Vertex to = Objects.requireNonNull(vertices.get(entry.id()));
            Map<Integer, List<Need>> byProvider = new TreeMap<>();
            for (Need need : to.external() ? List.<Need>of() : Need.of(inventory, entry)) {
                need.providers().stream()
                        .flatMap(provider -> Stream.ofNullable(vertices.get(provider.id())))
                        .filter(from -> from.index() != to.index())
                        .forEach(from -> byProvider
                                .computeIfAbsent(from.index(), key -> new ArrayList<>())
                                .add(need));
            }
            dropStandIns(entry, byProvider);
            List<Integer> earlier = byProvider.keySet().stream()
                    .filter(index -> vertex(index).column() < to.column())
                    .toList();
            BitSet reach = new BitSet();
            earlier.forEach(index -> reach.or(before.get(index)));
            byProvider.forEach((index, needs) -> {
                Kind kind = kind(entry, entries.get(index), needs);
                String source = needs.stream()
                        .map(need -> need.source().url())
                        .filter(url -> !url.isEmpty())
                        .findFirst()
                        .orElse("");
                edges.add(new Edge(
                        vertex(index),
                        to,
                        kind,
                        reason(entries.get(index), needs),
                        source,
                        reach.get(index) && kind != Kind.BROKEN));
            });
            List<SyncPosition.WaveUnderParent> steps = entry.syncPosition().steps();
            Vertex holder = isNested(entry)
                    ? vertices.get(new EntryId(steps.get(steps.size() - 1).parent()))
                    : null;
            if (holder != null) {
                edges.add(new Edge(
                        holder, to, Kind.NEEDS, new EdgeReason(EdgeReason.Basis.APPLIES, List.of()), "", false));
            }
            earlier.forEach(reach::set);
            before.add(reach);
        }
        return List.copyOf(edges);
    }

    /**
     * The webhook cannot wait for plain objects, so depends-on also names what they need. Nobody declared those edges,
     * and the path through the plain objects says the same.
     */
    private void dropStandIns(InventoryEntry entry, Map<Integer, List<Need>> byProvider) {
        Set<EntryId> behind = new HashSet<>();
        byProvider.keySet().forEach(index -> behindPlainObjects(entries.get(index), behind));
        byProvider
                .entrySet()
                .removeIf(edge -> behind.contains(entries.get(edge.getKey()).id())
                        && edge.getValue().stream().allMatch(need -> need.kind() == Need.Kind.APPLICATION)
                        && kind(entry, entries.get(edge.getKey()), edge.getValue()) != Kind.BROKEN);
    }

    private void behindPlainObjects(InventoryEntry entry, Set<EntryId> found) {
        if (entry.origin() == InventoryEntry.Origin.PLAIN) {
            Need.of(inventory, entry).stream()
                    .flatMap(need -> need.providers().stream())
                    .filter(provider -> found.add(provider.id()))
                    .forEachOrdered(provider -> behindPlainObjects(provider, found));
        }
    }

    private Vertex vertex(int index) {
        return Objects.requireNonNull(vertices.get(entries.get(index).id()));
    }

    private Kind kind(InventoryEntry entry, InventoryEntry provider, List<Need> needs) {
        FindingId fault = new FindingId(RuleId.ORDER, List.of(entry.id(), provider.id()), FindingId.Kind.GENERAL, "");
        if (Objects.requireNonNull(vertices.get(entry.id())).findings().stream()
                .anyMatch(finding -> finding.id().equals(fault))) {
            return Kind.BROKEN;
        }
        return needs.stream().anyMatch(Need::hard) ? Kind.NEEDS : Kind.FOLLOWS;
    }

    /** A declared dependency is mentioned only where there is no better reason. */
    private EdgeReason reason(InventoryEntry provider, List<Need> needs) {
        List<Need> provided = needs.stream()
                .filter(need -> need.kind() != Need.Kind.APPLICATION)
                .toList();
        if (!provided.isEmpty()) {
            return new EdgeReason(EdgeReason.Basis.PROVIDES, provided);
        }
        return new EdgeReason(
                provider.label().equals(connection) ? EdgeReason.Basis.CONNECTS : EdgeReason.Basis.DECLARED, List.of());
    }
}
