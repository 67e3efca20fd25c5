package dev.swell.report.graph;

import dev.swell.cluster.plan.Plan;
import dev.swell.repository.AppTree;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What syncs when and where, and why.
 *
 * @param about a line under its name
 * @param columns the waves' titles, in sync order
 * @param lanes the destinations' titles, the hub first
 * @param findings those that concern no one vertex
 */
public record WaveDiagram(
        String name,
        String about,
        List<String> columns,
        List<String> lanes,
        List<Vertex> vertices,
        List<Edge> edges,
        List<Finding> findings) {

    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]+");

    /**
     * A component, or an Application.
     *
     * @param index its place in {@link #vertices}
     * @param detail its version, or what it is instead of an Application
     * @param counts whether it is one of the cluster's components, and not a prerequisite or a nested chart
     */
    public record Vertex(
            int index,
            String label,
            String detail,
            int column,
            int lane,
            boolean external,
            boolean counts,
            List<Finding> findings) {

        /** "error", "warning" or empty. */
        public String severity() {
            return findings.isEmpty() ? "" : Finding.refuses(findings) ? "error" : "warning";
        }

        /** "error: order", with the rules of its worst findings; or empty. */
        public String mark() {
            return findings.isEmpty()
                    ? ""
                    : findings.stream()
                            .filter(finding -> finding.severity().equals(severity()))
                            .map(finding -> finding.rule().id())
                            .distinct()
                            .collect(Collectors.joining(", ", severity() + ": ", ""));
        }
    }

    /** How firmly an edge orders its ends. */
    public enum Kind {
        /** It cannot work without the other. */
        NEEDS,
        /** It follows the other where both are there, or converges with it by retry. */
        FOLLOWS,
        /** It needs the other, which does not sync in time. */
        BROKEN
    }

    /**
     * From what is needed to what needs it.
     *
     *  @param source the URL of the fact, or empty
     * @param implied whether a longer path orders the two as well
     */
    public record Edge(Vertex from, Vertex to, Kind kind, EdgeReason reason, String source, boolean implied) {

        /** Whether its reason is worth reading where a longer path orders the two anyway. */
        boolean telling() {
            return reason.basis() == EdgeReason.Basis.PROVIDES || reason.basis() == EdgeReason.Basis.APPLIES;
        }

        public String verb() {
            return kind == Kind.FOLLOWS ? "follows" : "needs";
        }

        /** "cert-manager, which serves ClusterIssuer". */
        public String object() {
            return from.label() + ", " + reason.text() + (kind == Kind.BROKEN ? ", but does not sync after it" : "");
        }

        public String sentence() {
            return to.label() + " " + verb() + " " + object();
        }
    }

    public static WaveDiagram of(Plan plan) {
        Version kubernetes = plan.cluster().kubernetes();
        String about = Stream.of(
                        plan.cluster().spec().blueprint(), kubernetes == null ? "" : "Kubernetes " + kubernetes)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new WaveDiagramBuilder(
                        plan.inventory(),
                        plan.findings(),
                        plan.cluster().blueprint().connection())
                .graph(plan.cluster().name(), about);
    }

    /** One for each root, but for those that only point at a spec or at nothing, if {@code besideSpecs}. */
    public static List<WaveDiagram> of(
            ScannedRepository repository, @Nullable Version kubernetes, boolean besideSpecs) {
        List<WaveDiagram> graphs = new ArrayList<>();
        List<List<Finding>> findings = repository.checkEach(kubernetes);
        List<Finding> general = repository.check(kubernetes).stream()
                .filter(finding -> finding.rule() == RuleId.WAVES_IGNORED)
                .toList();
        List<AppTree> installations = repository.installations();
        for (int i = 0; i < installations.size(); i++) {
            AppTree installation = installations.get(i);
            boolean bare = installation.entries().size() == 1
                    && installation.entries().get(0).installs().isEmpty()
                    && findings.get(i).isEmpty();
            if (!(besideSpecs && bare)) {
                IndexedInventory inventory =
                        new IndexedInventory(repository.catalog(), key -> ClusterFacts.at(kubernetes));
                installation.entries().forEach(inventory::put);
                List<Finding> all = new ArrayList<>(findings.get(i));
                Set<String> labels = installation.entries().stream()
                        .map(InventoryEntry::label)
                        .collect(Collectors.toSet());
                general.stream().filter(f -> labels.contains(f.component())).forEach(all::add);
                graphs.add(new WaveDiagramBuilder(inventory, all, "")
                        .graph(installation.name(), "hand-written Applications"));
            }
        }
        return graphs;
    }

    /** The vertices of one wave on one destination. */
    List<Vertex> cell(int lane, int column) {
        return vertices.stream()
                .filter(vertex -> vertex.lane() == lane && vertex.column() == column)
                .toList();
    }

    /** Users' text as one line that cannot steer a terminal or reorder what is around it. */
    static String line(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }
}
