package dev.swell.report.graph;

import dev.swell.report.graph.WaveDiagram.Edge;
import dev.swell.report.graph.WaveDiagram.Vertex;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a graph's boxes and lines go, in pixels. Boxes keep to a grid, so a long edge can run between the rows. */
final class DiagramLayout {
    static final int WIDTH = 156;
    static final int HEIGHT = 54;
    private static final int GAP = 52;
    private static final int GUTTER = 18;
    private static final int MARGIN = 20;
    private static final int LANE_TITLE = 36;
    private static final int LANE_GAP = 12;
    private static final int ARROW = 2;

    private final WaveDiagram graph;
    private final int[] top;
    private final int[] laneTop;
    private final Set<List<Integer>> taken = new HashSet<>();

    DiagramLayout(WaveDiagram graph) {
        this.graph = graph;
        this.top = new int[graph.vertices().size()];
        this.laneTop = new int[graph.lanes().size() + 1];
        Map<Integer, List<Edge>> incoming = graph.edges().stream()
                .filter(edge -> !edge.implied())
                .collect(Collectors.groupingBy(edge -> edge.to().index()));
        Map<Integer, List<Edge>> held = graph.edges().stream()
                .filter(DiagramLayout::holds)
                .collect(Collectors.groupingBy(edge -> edge.from().index()));
        for (int lane = 0; lane < graph.lanes().size(); lane++) {
            int rows = 0;
            for (int column = 0; column < graph.columns().size(); column++) {
                List<Vertex> cell = graph.cell(lane, column).stream()
                        .filter(vertex -> incoming.getOrDefault(vertex.index(), List.of()).stream()
                                .noneMatch(DiagramLayout::holds))
                        .sorted(Comparator.comparingDouble(v -> pull(incoming.getOrDefault(v.index(), List.of()))))
                        .flatMap(vertex -> withThoseItHolds(vertex, held))
                        .toList();
                for (int row = 0; row < cell.size(); row++) {
                    int y = laneTop[lane] + LANE_TITLE + row * (HEIGHT + GUTTER);
                    top[cell.get(row).index()] = y;
                    taken.add(List.of(column, y));
                }
                rows = Math.max(rows, cell.size());
            }
            laneTop[lane + 1] = laneTop[lane] + LANE_TITLE + rows * (HEIGHT + GUTTER) + LANE_GAP;
        }
    }

    private static boolean holds(Edge edge) {
        return edge.reason().basis() == EdgeReason.Basis.APPLIES
                && edge.from().lane() == edge.to().lane()
                && edge.from().column() == edge.to().column();
    }

    private static Stream<Vertex> withThoseItHolds(Vertex vertex, Map<Integer, List<Edge>> held) {
        return Stream.concat(
                Stream.of(vertex),
                held.getOrDefault(vertex.index(), List.of()).stream()
                        .flatMap(edge -> withThoseItHolds(edge.to(), held)));
    }

    /** A box goes near what it needs, among the boxes that have their place already. */
    private double pull(List<Edge> edges) {
        return edges.stream()
                .mapToInt(edge -> top[edge.from().index()])
                .filter(y -> y > 0)
                .average()
                .orElse(Double.MAX_VALUE);
    }

    int width() {
        return left(graph.columns().size()) - GAP + MARGIN + GAP / 2;
    }

    int height() {
        return laneTop[graph.lanes().size()];
    }

    int left(int column) {
        return MARGIN + column * (WIDTH + GAP);
    }

    int top(Vertex vertex) {
        return top[vertex.index()];
    }

    int laneTop(int lane) {
        return laneTop[lane];
    }

    int laneHeight(int lane) {
        return laneTop[lane + 1] - laneTop[lane] - LANE_GAP;
    }

    /** An SVG path from one box's side to the other's that passes through no box. */
    String path(Edge edge) {
        int from = edge.from().column();
        int to = edge.to().column();
        int y1 = top(edge.from()) + HEIGHT / 2;
        int y2 = top(edge.to()) + HEIGHT / 2;
        if (from == to) {
            int x = left(from) + WIDTH;
            int bulge = x + GAP / 2 + 4;
            int lean = y1 < y2 ? 12 : -12;
            return "M" + x + " " + (y1 + lean) + "C" + bulge + " " + (y1 + lean) + " " + bulge + " " + (y2 - lean) + " "
                    + (x + ARROW) + " " + (y2 - lean);
        }
        int way = from < to ? 1 : -1;
        int x1 = left(from) + (way > 0 ? WIDTH : 0);
        int x2 = left(to) + (way > 0 ? 0 : WIDTH) - way * ARROW;
        if (Math.abs(to - from) == 1) {
            return "M" + x1 + " " + y1 + bend(x1, y1, x2, y2);
        }
        int y = passage(edge);
        int out = x1 + way * GAP;
        int in = x2 - way * (GAP - ARROW);
        return "M" + x1 + " " + y1 + bend(x1, y1, out, y) + "H" + in + bend(in, y, x2, y2);
    }

    /** Along the row of either end if that is empty, else in the gutter beside the box that it leads to. */
    private int passage(Edge edge) {
        int low = Math.min(edge.from().column(), edge.to().column());
        int high = Math.max(edge.from().column(), edge.to().column());
        for (int y : List.of(top(edge.from()), top(edge.to()))) {
            if (IntStream.range(low + 1, high).noneMatch(column -> taken.contains(List.of(column, y)))) {
                return y + HEIGHT / 2;
            }
        }
        int side = top(edge.from()) < top(edge.to()) ? -GUTTER / 2 : HEIGHT + GUTTER / 2;
        return top(edge.to()) + side + (edge.from().index() % 3 - 1) * 4;
    }

    private static String bend(int x1, int y1, int x2, int y2) {
        int middle = (x1 + x2) / 2;
        int straight = x2 + (x1 < x2 ? -6 : 6);
        return "C" + middle + " " + y1 + " " + middle + " " + y2 + " " + straight + " " + y2 + "H" + x2;
    }
}
