package dev.swell.report.graph;

import dev.swell.report.graph.WaveDiagram.Edge;
import dev.swell.report.graph.WaveDiagram.Vertex;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Graphs as one Graphviz digraph. Reasons are tooltips, which its SVG shows, and implied edges are left out. */
public final class GraphDot {
    private final StringBuilder out = new StringBuilder();

    private GraphDot() {}

    public static String of(List<WaveDiagram> graphs) {
        GraphDot dot = new GraphDot();
        dot.line(0, "digraph swell {");
        dot.line(1, "graph [rankdir=LR, newrank=true, fontname=Helvetica, labeljust=l, nodesep=0.2, ranksep=0.6];");
        dot.line(1, "node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica, fontsize=11];");
        dot.line(1, "edge [color=\"#64748b\", arrowsize=0.7];");
        for (int i = 0; i < graphs.size(); i++) {
            dot.graph(graphs.get(i), "g" + i);
        }
        dot.line(0, "}");
        return dot.out.toString();
    }

    private void graph(WaveDiagram graph, String id) {
        int columns = graph.columns().size();
        for (int lane = 0; lane < graph.lanes().size(); lane++) {
            line(1, "subgraph cluster_" + id + "l" + lane + " {");
            line(
                    2,
                    "label="
                            + quoted(Stream.of(
                                    graph.name() + ": " + graph.lanes().get(lane))) + ";");
            line(2, "style=filled; color=\"#f1f5f9\";");
            for (Vertex vertex : graph.vertices()) {
                if (vertex.lane() == lane) {
                    line(2, vertex(id, vertex));
                }
            }
            line(1, "}");
        }
        for (int column = 0; column < columns; column++) {
            int wave = column;
            line(
                    1,
                    id + "w" + column + " [shape=plaintext, label="
                            + quoted(Stream.of(graph.columns().get(column))) + "];");
            line(
                    1,
                    graph.vertices().stream()
                            .filter(vertex -> vertex.column() == wave)
                            .map(vertex -> id + "n" + vertex.index())
                            .collect(Collectors.joining("; ", "{rank=same; " + id + "w" + column + "; ", "}")));
        }
        if (columns > 1) {
            line(
                    1,
                    IntStream.range(0, columns)
                            .mapToObj(column -> id + "w" + column)
                            .collect(Collectors.joining(" -> ", "", " [style=invis];")));
        }
        graph.edges().stream().filter(edge -> !edge.implied()).forEach(edge -> line(1, edge(id, edge)));
    }

    private static String vertex(String id, Vertex vertex) {
        String look =
                switch (vertex.severity()) {
                    case "error" -> ", color=\"#dc2626\", fillcolor=\"#fef2f2\", penwidth=2";
                    case "warning" -> ", color=\"#b45309\", fillcolor=\"#fffbeb\"";
                    default -> "";
                };
        return id + "n" + vertex.index() + " [label="
                + quoted(Stream.of(vertex.label(), vertex.detail(), vertex.mark()))
                + ", tooltip="
                + quoted(Stream.concat(
                        Stream.of(vertex.label()), vertex.findings().stream().map(GraphText::finding)))
                + look + (vertex.external() ? ", style=\"rounded,filled,dashed\"" : "") + "];";
    }

    private static String edge(String id, Edge edge) {
        String look =
                switch (edge.kind()) {
                    case NEEDS -> "";
                    case FOLLOWS -> ", style=dashed";
                    case BROKEN -> ", color=\"#dc2626\", penwidth=2";
                };
        return id + "n" + edge.from().index() + " -> " + id + "n" + edge.to().index() + " [tooltip="
                + quoted(Stream.of(edge.sentence())) + look
                + (edge.from().column() < edge.to().column() ? "" : ", constraint=false") + "];";
    }

    /** Graphviz reads entities and backslash codes even between quotes. */
    private static String quoted(Stream<String> lines) {
        return lines.filter(line -> !line.isEmpty())
                .map(line -> WaveDiagram.line(line)
                        .replace("&", "&amp;")
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\""))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }

    private void line(int depth, String text) {
        out.append("  ".repeat(depth)).append(text).append('\n');
    }
}
