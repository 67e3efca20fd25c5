package dev.swell.report.graph;

import dev.swell.report.graph.WaveDiagram.Edge;
import dev.swell.report.graph.WaveDiagram.Vertex;
import dev.swell.rules.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Graphs as text: wave by wave, with what each component waits for. */
public final class GraphText {
    private GraphText() {}

    public static String of(List<WaveDiagram> graphs) {
        return graphs.stream().map(GraphText::of).collect(Collectors.joining("\n"));
    }

    private static String of(WaveDiagram graph) {
        List<String> lines = new ArrayList<>();
        lines.add(graph.name() + (graph.about().isEmpty() ? "" : " (" + graph.about() + ")"));
        graph.findings().forEach(finding -> lines.add("  " + finding(finding)));
        Map<Integer, List<Edge>> incoming = graph.edges().stream()
                .collect(Collectors.groupingBy(edge -> edge.to().index()));
        for (int column = 0; column < graph.columns().size(); column++) {
            lines.add("");
            for (int lane = 0; lane < graph.lanes().size(); lane++) {
                List<Vertex> cell = graph.cell(lane, column);
                if (!cell.isEmpty()) {
                    lines.add(graph.columns().get(column)
                            + (graph.lanes().size() > 1
                                    ? ", on " + graph.lanes().get(lane)
                                    : ""));
                }
                cell.forEach(vertex -> vertex(vertex, incoming.getOrDefault(vertex.index(), List.of()), lines));
            }
        }
        return lines.stream().map(line -> WaveDiagram.line(line) + "\n").collect(Collectors.joining());
    }

    private static void vertex(Vertex vertex, List<Edge> edges, List<String> lines) {
        lines.add(("  " + vertex.label() + " " + vertex.detail()).stripTrailing());
        edges.stream()
                .filter(edge -> edge.telling() || !edge.implied())
                .forEach(edge -> lines.add("      " + edge.verb() + " " + edge.object()));
        vertex.findings().forEach(finding -> lines.add("      " + finding(finding)));
    }

    static String finding(Finding finding) {
        return finding.severity() + "[" + finding.rule().id() + "]: " + finding.message();
    }
}
