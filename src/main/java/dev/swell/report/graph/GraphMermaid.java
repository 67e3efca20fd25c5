package dev.swell.report.graph;

import dev.swell.report.graph.WaveDiagram.Edge;
import dev.swell.report.graph.WaveDiagram.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Graphs as one Mermaid flowchart. It has no hover, so reasons are labels, and implied edges are left out. */
public final class GraphMermaid {
    private final StringBuilder out = new StringBuilder("flowchart LR\n");

    private GraphMermaid() {}

    public static String of(List<WaveDiagram> graphs) {
        GraphMermaid mermaid = new GraphMermaid();
        for (int i = 0; i < graphs.size(); i++) {
            mermaid.graph(graphs.get(i), "g" + i, graphs.size() > 1);
        }
        mermaid.line(1, "classDef warning stroke:#b45309,stroke-width:2px");
        mermaid.line(1, "classDef error stroke:#dc2626,stroke-width:3px");
        mermaid.line(1, "classDef external stroke-dasharray:4 3");
        return mermaid.out.toString();
    }

    private void graph(WaveDiagram graph, String id, boolean named) {
        for (int lane = 0; lane < graph.lanes().size(); lane++) {
            String title = (named ? graph.name() + ": " : "") + graph.lanes().get(lane);
            line(1, "subgraph " + id + "l" + lane + "[\"" + text(title) + "\"]");
            line(2, "direction LR");
            List<String> waves = new ArrayList<>();
            for (int column = 0; column < graph.columns().size(); column++) {
                List<Vertex> cell = graph.cell(lane, column);
                if (!cell.isEmpty()) {
                    line(
                            2,
                            "subgraph " + id + "l" + lane + "w" + column + "[\""
                                    + text(graph.columns().get(column)) + "\"]");
                    cell.forEach(vertex -> line(3, vertex(id, vertex)));
                    line(2, "end");
                    waves.add(id + "l" + lane + "w" + column);
                }
            }
            if (waves.size() > 1) {
                // Invisible links, which put the waves from left to right.
                line(2, String.join(" ~~~ ", waves));
            }
            line(1, "end");
        }
        graph.edges().stream().filter(edge -> !edge.implied()).forEach(edge -> line(1, edge(id, edge)));
    }

    private static String vertex(String id, Vertex vertex) {
        String label = Stream.of(vertex.label(), vertex.detail(), vertex.mark())
                .filter(part -> !part.isEmpty())
                .map(GraphMermaid::text)
                .collect(Collectors.joining("<br>"));
        String style = vertex.findings().isEmpty() && vertex.external() ? "external" : vertex.severity();
        return id + "n" + vertex.index() + "[\"" + label + "\"]" + (style.isEmpty() ? "" : ":::" + style);
    }

    private static String edge(String id, Edge edge) {
        String arrow =
                switch (edge.kind()) {
                    case NEEDS -> "-->";
                    case FOLLOWS -> "-.->";
                    case BROKEN -> "==>";
                };
        String reason = (edge.kind() == WaveDiagram.Kind.BROKEN ? "out of order: " : "")
                + edge.reason().label();
        boolean telling = edge.telling() || edge.kind() == WaveDiagram.Kind.BROKEN;
        return id + "n" + edge.from().index() + " " + arrow + (telling ? "|\"" + text(reason) + "\"| " : " ") + id + "n"
                + edge.to().index();
    }

    /** A label is HTML and Markdown at once, so all that is not plainly a word becomes an entity. */
    private static String text(String text) {
        return WaveDiagram.line(text)
                .codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || " -.,/()".indexOf(c) >= 0
                        ? Character.toString(c)
                        : "#" + c + ";")
                .collect(Collectors.joining())
                .replace("#58; ", ": ");
    }

    private void line(int depth, String text) {
        out.append("  ".repeat(depth)).append(text).append('\n');
    }
}
