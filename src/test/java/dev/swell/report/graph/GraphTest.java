package dev.swell.report.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphTest {
    @TempDir
    Path folder;

    private String graph(String format) {
        Specs.Result result = Specs.run("graph", folder, "--format", format);
        assertThat(result.code()).as(result.err()).isZero();
        return result.out();
    }

    private static WaveDiagram.Edge edge(WaveDiagram graph, String from, String to) {
        return graph.edges().stream()
                .filter(edge ->
                        edge.from().label().equals(from) && edge.to().label().equals(to))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void hubAndTargetAreApartAndAnEdgeHasItsReason() {
        WaveDiagram graph = WaveDiagram.of(Specs.plan(Specs.AWS));
        WaveDiagram.Edge issuers = edge(graph, "cert-manager", "cert-issuers");

        assertThat(graph.lanes()).containsExactly("hub", "target acme");
        assertThat(graph.columns()).startsWith("already there", "wave 0", "wave 10");
        assertThat(issuers.sentence()).isEqualTo("cert-issuers needs cert-manager, which serves ClusterIssuer");
        assertThat(issuers.from().lane()).isEqualTo(1);
        assertThat(issuers.from().mark()).contains("warning: ", "end-of-life");
        assertThat(edge(graph, "provider-config", "infrastructure").to().lane()).isZero();
        assertThat(graph.findings()).extracting("component").containsExactly("kubernetes");
    }

    @Test
    void whatPlainObjectsNeedIsNotDrawnAgainForThoseThatFollowThem() {
        WaveDiagram graph = WaveDiagram.of(Specs.plan(Specs.AWS));

        assertThat(graph.edges())
                .filteredOn(edge -> edge.from().label().equals("infrastructure-bootstrap"))
                .extracting(edge -> edge.to().label())
                .containsExactly("argocd-connection");
        assertThat(edge(graph, "argocd-connection", "reloader").reason().text())
                .isEqualTo("which registers the target with Argo CD");
        assertThat(GraphHtml.of(List.of(graph))).contains(" 22 components ");
    }

    @Test
    void anEdgeIsImpliedExactlyIfALongerPathJoinsItsEnds() {
        WaveDiagram graph = WaveDiagram.of(Specs.plan(Samples.sixty(folder)));

        assertThat(graph.edges()).anyMatch(WaveDiagram.Edge::implied).allSatisfy(edge -> assertThat(edge.implied())
                .isEqualTo(graph.edges().stream()
                        .anyMatch(last -> last.to().equals(edge.to()) && leads(graph, edge.from(), last.from()))));
    }

    private static boolean leads(WaveDiagram graph, WaveDiagram.Vertex from, WaveDiagram.Vertex to) {
        List<Integer> reached = new ArrayList<>(List.of(from.index()));
        graph.edges().stream()
                .filter(edge -> reached.contains(edge.from().index()))
                .forEachOrdered(edge -> reached.add(edge.to().index()));
        return reached.lastIndexOf(to.index()) > 0;
    }

    @Test
    void whatTheRulesRefuseIsDrawnAndMarked() {
        Specs.write(
                folder,
                "kubernetes: '1.34'\ninputs: {email: a@acme.example}\n"
                        + "components: {cert-manager: {wave: 30}, cert-issuers: {wave: 20}}");

        assertThat(graph("text"))
                .containsSubsequence(
                        "wave 20\n  cert-issuers\n",
                        "needs cert-manager, which serves ClusterIssuer, but does not sync after it",
                        "error[order]: cert-issuers (wave 20) must sync after",
                        "wave 30\n  cert-manager v");
        assertThat(graph("mermaid")).contains(":::error", "==>|\"out of order");
        assertThat(graph("dot")).contains("error: order", "constraint=false");
        assertThat(graph("html")).contains("class=\"node error\"", "class=\"edge broken\"");
    }

    @Test
    void aLoopIsDrawn() {
        Specs.write(folder, "components: {reloader: {dependsOn: [keda]}, keda: {dependsOn: [reloader]}}");

        assertThat(graph("text")).contains("needs keda", "needs reloader", "error[cycle]");
    }

    @Test
    void aFleetHasAGraphForEachClusterEvenAnEmptyOne() {
        Specs.write(folder.resolve("a"), "components: {reloader: true}");
        Specs.file(folder.resolve("b.swell.yaml"), Specs.text("components: {}").replace("name: acme", "name: bare"));

        assertThat(graph("text")).containsSubsequence("acme\n", "reloader", "bare\n");
        assertThat(graph("html")).contains("<a href=\"#g1\">bare</a>", "<section id=\"g1\"");
    }

    @Test
    void handWrittenApplicationsHaveTheirOwnWaves() {
        String application =
                """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: %s, namespace: argocd, annotations: {argocd.argoproj.io/sync-wave: "%d"}}
                spec: {project: default, destination: {name: in-cluster, namespace: x}, source: %s}
                """;
        String local = "{repoURL: 'https://git.example/acme.git', path: %s, targetRevision: HEAD}";
        Specs.file(folder.resolve("root.yaml"), application.formatted("top", 0, local.formatted("apps")));
        Specs.file(
                folder.resolve("apps/issuers.yaml"), application.formatted("issuers", 5, local.formatted("issuers")));
        Specs.file(
                folder.resolve("apps/certs.yaml"),
                application.formatted(
                        "certs",
                        9,
                        "{repoURL: 'https://charts.jetstack.io', chart: cert-manager, targetRevision: v1.21.1,"
                                + " helm: {valuesObject: {crds: {enabled: true}}}}"));
        Specs.file(
                folder.resolve("issuers/issuer.yaml"),
                "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a}}");

        Specs.file(folder.resolve("apps/tools.yaml"), application.formatted("tools", 12, local.formatted("tools")));
        Specs.file(folder.resolve("tools/inner.yaml"), application.formatted("inner", 3, local.formatted("inner")));

        assertThat(graph("text"))
                .contains("wave 12\n  tools\n  inner (wave 3 inside)\n      needs tools, which applies it");
        assertThat(graph("text"))
                .containsSubsequence(
                        "root\n  top\n",
                        "wave 5\n  issuers\n      needs certs, which serves ClusterIssuer, but does not sync after it",
                        "error[order]",
                        "wave 9\n  certs v1.21.1");
    }

    @Test
    void usersTextStaysText() {
        Samples.awkward(folder);

        assertThat(graph("text")).contains(Samples.AWKWARD);
        assertThat(graph("html"))
                .contains("&lt;img src=x&gt; &quot;q&quot; &amp;amp;")
                .doesNotContain("<img");
        assertThat(graph("mermaid")).contains("#60;img src#61;x#62; #34;q#34;").doesNotContain("<img", "`", "*");
        assertThat(graph("dot")).contains("\\\"q\\\" &amp;amp; \\\\N");
        assertThat(WaveDiagram.line("a\u001b[2J\nb\u202ec")).isEqualTo("a [2J b c");
    }
}
