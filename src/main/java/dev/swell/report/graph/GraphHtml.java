package dev.swell.report.graph;

import dev.swell.io.files.TextFile;
import dev.swell.report.Html;
import dev.swell.report.TerminalStyle;
import dev.swell.report.graph.WaveDiagram.Edge;
import dev.swell.report.graph.WaveDiagram.Vertex;
import dev.swell.rules.Finding;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Graphs as one HTML page that loads nothing, and whose policy lets no script run but its own. */
public final class GraphHtml {
    private static final String PAGE = TextFile.resource("graph/graph.html");
    private static final String STYLE = ":root { --width: " + DiagramLayout.WIDTH + "px; --height: "
            + DiagramLayout.HEIGHT + "px }\n" + TextFile.resource("graph/graph.css");

    /** It only marks and copies what the page holds, so no text of a user's passes through it. */
    private static final String SCRIPT = TextFile.resource("graph/graph.js");

    private final StringBuilder out = new StringBuilder();

    private GraphHtml() {}

    public static String of(List<WaveDiagram> graphs) {
        GraphHtml page = new GraphHtml();
        String title =
                "Sync waves" + (graphs.size() == 1 ? " of " + text(graphs.get(0).name()) : "");

        if (graphs.size() > 1) {
            page.add("<nav aria-label=\"Graphs\">");
            for (int i = 0; i < graphs.size(); i++) {
                page.add("<a href=\"#g%d\">%s</a>", i, text(graphs.get(i).name()));
            }
            page.add("</nav>\n");
        }
        for (int i = 0; i < graphs.size(); i++) {
            page.graph(graphs.get(i), "g" + i);
        }
        return String.format(Locale.ROOT, PAGE, Html.hash(SCRIPT), title, STYLE, title, page.out, SCRIPT);
    }

    private void graph(WaveDiagram graph, String id) {
        DiagramLayout layout = new DiagramLayout(graph);
        add("<section id=\"%s\" style=\"width:%dpx\">\n", id, layout.width());
        add("<h2>%s <small>%s</small></h2>\n", text(graph.name()), text(summary(graph)));
        add("<ul class=\"general\">%s</ul>\n<div class=\"waves\" aria-hidden=\"true\">", findings(graph.findings()));
        for (int column = 0; column < graph.columns().size(); column++) {
            add(
                    "<span style=\"left:%dpx\">%s</span>",
                    layout.left(column), text(graph.columns().get(column)));
        }
        add("</div>\n<div class=\"canvas\" style=\"height:%dpx\">\n", layout.height());
        for (int lane = 0; lane < graph.lanes().size(); lane++) {
            add(
                    "<div class=\"lane\" style=\"top:%dpx;height:%dpx\"><h3>%s</h3></div>\n",
                    layout.laneTop(lane),
                    layout.laneHeight(lane),
                    text(graph.lanes().get(lane)));
        }
        graph.vertices().stream()
                .sorted(Comparator.comparingInt(Vertex::column).thenComparingInt(layout::top))
                .forEach(vertex -> vertex(id + "n", vertex, layout));
        add("<svg width=\"%d\" height=\"%d\">\n", layout.width(), layout.height());
        graph.edges().forEach(edge -> edge(id + "n", edge, layout));
        add("</svg>\n</div>\n<div hidden>\n");
        graph.vertices().forEach(vertex -> details(id + "n", vertex, graph));
        add("</div>\n</section>\n");
    }

    private static String summary(WaveDiagram graph) {
        List<Finding> findings = Stream.concat(
                        graph.findings().stream(), graph.vertices().stream().flatMap(v -> v.findings().stream()))
                .toList();
        long errors = findings.stream().filter(Finding::error).count();
        return Stream.of(
                        graph.about(),
                        count(graph.vertices().stream().filter(Vertex::counts).count(), "component"),
                        count(errors, "error"),
                        count(findings.size() - errors, "warning"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" \u00b7 "));
    }

    private static String count(long number, String noun) {
        return number == 0 ? "no " + noun + "s" : TerminalStyle.count(number, noun);
    }

    private void vertex(String prefix, Vertex vertex, DiagramLayout layout) {
        String id = prefix + vertex.index();
        add(
                "<button class=\"node %s%s\" id=\"%s\" aria-describedby=\"%sd\" aria-pressed=\"false\""
                        + " style=\"left:%dpx;top:%dpx\"><span>%s</span><small>%s</small>%s</button>\n",
                vertex.severity(),
                vertex.external() ? " external" : "",
                id,
                id,
                layout.left(vertex.column()),
                layout.top(vertex),
                text(vertex.label()),
                text(vertex.detail()),
                vertex.findings().isEmpty() ? "" : badge(vertex.severity(), vertex.mark()));
    }

    private static String badge(String severity, String label) {
        return "<b class=\"badge " + severity + "\" role=\"img\" aria-label=\"" + text(label) + "\">"
                + (severity.equals("error") ? "&times;" : "!") + "</b>";
    }

    private void edge(String prefix, Edge edge, DiagramLayout layout) {
        String path = layout.path(edge);
        add(
                "<g class=\"edge %s%s\" data-from=\"%s\" data-to=\"%s\" tabindex=\"0\" role=\"img\"><title>%s</title>"
                        + "<path class=\"reach\" d=\"%s\"/><path class=\"line\" d=\"%s\"/></g>\n",
                edge.kind().name().toLowerCase(Locale.ROOT),
                edge.implied() ? " implied" : "",
                prefix + edge.from().index(),
                prefix + edge.to().index(),
                text(edge.sentence()),
                path,
                path);
    }

    private void details(String prefix, Vertex vertex, WaveDiagram graph) {
        String needs = graph.edges().stream()
                .filter(edge -> edge.to().index() == vertex.index())
                .sorted(Comparator.comparing(edge -> !edge.telling()))
                .map(edge -> "<li><strong>" + text(edge.from().label()) + "</strong>"
                        + text(edge.object().substring(edge.from().label().length())) + link(edge.source()) + "</li>")
                .collect(Collectors.joining());
        String dependants = graph.edges().stream()
                .filter(edge -> edge.from().index() == vertex.index())
                .map(edge -> text(edge.to().label()))
                .collect(Collectors.joining(", "));
        add(
                "<div class=\"details\" id=\"%s%dd\"><div><h3>%s <small>%s</small></h3><p class=\"hint\">%s, on %s</p>%s</div>"
                        + "<div><h4>Waits for</h4><ul>%s</ul></div><div><h4>Findings</h4><ul>%s</ul></div></div>\n",
                prefix,
                vertex.index(),
                text(vertex.label()),
                text(vertex.detail()),
                text(graph.columns().get(vertex.column())),
                text(graph.lanes().get(vertex.lane())),
                dependants.isEmpty() ? "" : "<h4>Comes before</h4><p>" + dependants + "</p>",
                needs.isEmpty() ? "<li class=\"hint\">nothing</li>" : needs,
                vertex.findings().isEmpty() ? "<li class=\"hint\">none</li>" : findings(vertex.findings()));
    }

    private static String findings(List<Finding> findings) {
        return findings.stream()
                .map(finding -> "<li>" + badge(finding.severity(), finding.severity()) + "<strong>"
                        + finding.rule().id() + "</strong> " + text(finding.text())
                        + link(finding.source().url())
                        + (finding.fix().isEmpty()
                                ? ""
                                : " <span class=\"hint\">Fix: " + text(finding.fix()) + "</span>")
                        + "</li>")
                .collect(Collectors.joining());
    }

    private static String link(String url) {
        return Html.isWebPage(url) ? " <a href=\"" + text(url) + "\" rel=\"noreferrer\">source</a>" : "";
    }

    private static String text(String text) {
        return Html.escaped(WaveDiagram.line(text));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String template, Object... values) {
        out.append(String.format(Locale.ROOT, template, values));
    }
}
