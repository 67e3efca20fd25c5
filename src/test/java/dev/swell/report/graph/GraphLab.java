package dev.swell.report.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.lab.ResidentSwell;
import dev.swell.testing.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real Chromium, and the DOT in a real Graphviz. */
class GraphLab {
    private static final Path EXAMPLE = Path.of("examples/aws-management");
    private static final String FIND =
            """
            const all = selector => [...document.querySelectorAll(selector)];
            const node = label => all('.node').find(n => n.firstChild.textContent === label);
            """;

    @TempDir
    static Path shared;

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser(shared);
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void nothingFailedOrWasBlocked() {
        assertThat(browser.console()).isEmpty();
    }

    private Path run(String name, Object... command) throws Exception {
        Path out = folder.resolve(name);
        Path err = folder.resolve(name + ".err");
        int code = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        assertThat(code).as(Files.readString(err)).isZero();
        return out;
    }

    private void open(Path spec) throws Exception {
        browser.open(run("graph.html", ResidentSwell.command(), "graph", spec, "--format", "html"));
    }

    private Node dot(Path spec) throws Exception {
        Path source = run("graph.dot", ResidentSwell.command(), "graph", spec, "--format", "dot");
        Path laidOut = run("graph.json", "dot", "-Tjson", source);
        assertThat(folder.resolve("graph.json.err")).isEmptyFile();
        return Json.read(Files.readString(laidOut), "dot");
    }

    private static Node ask(String expression) {
        return browser.script(FIND + "return " + expression);
    }

    private static String panel() {
        return ask("document.getElementById('panel').innerText").text();
    }

    @Test
    void theMouseShowsWhyAComponentOrAnEdgeIsThere() throws Exception {
        open(EXAMPLE);
        assertThat(panel()).doesNotContain("ClusterIssuer");
        assertThat(ask("performance.getEntriesByType('resource')").items()).isEmpty();

        browser.point(
                FIND + "const box = node('cert-issuers').getBoundingClientRect(); return [box.x + 20, box.y + 20]");
        assertThat(panel()).contains("cert-manager, which serves ClusterIssuer");
        assertThat(ask("all('.node.lit').map(n => n.firstChild.textContent)").texts())
                .contains("cert-manager", "cert-issuers")
                .doesNotContain("reloader");

        browser.point(
                FIND
                        + """
                        const path = document.querySelector(`[data-to="${node('infrastructure').id}"]:not(.implied) .line`);
                        const middle = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
                        return [middle.x, middle.y]""");
        assertThat(panel()).startsWith("infrastructure needs provider-config");
    }

    @Test
    void theKeyboardReachesEverything() throws Exception {
        open(Specs.write(
                folder,
                "kubernetes: '1.32'\ninputs: {email: a@acme.example}\n"
                        + "components: {cert-manager: v1.14.4, cert-issuers: true, reloader: true}"));

        browser.press(Browser.TAB, Browser.TAB, Browser.TAB);
        assertThat(panel()).startsWith("cert-manager v1.14.4").contains("is not supported on Kubernetes 1.32");
        browser.press(Browser.DOWN);
        assertThat(panel()).startsWith("reloader");
        browser.press(Browser.RIGHT, Browser.TAB);
        assertThat(panel()).startsWith("cert-issuers needs cert-manager, which serves ClusterIssuer");

        browser.script(FIND + "node('reloader').focus()");
        browser.press(Browser.ENTER, Browser.TAB);
        assertThat(panel()).startsWith("reloader");
        browser.press(Browser.ESCAPE);
        assertThat(panel()).startsWith("Point at");
    }

    @Test
    void atSixtyComponentsNoLabelIsCutAndNoEdgeCrossesABox() throws Exception {
        open(Samples.sixty(folder));

        assertThat(ask("all('.node').length").text()).isEqualTo("60");
        assertThat(ask("all('.node span').filter(s => s.scrollHeight > s.clientHeight + 2).map(s => s.textContent)")
                        .texts())
                .isEmpty();
        String shown = "all('.edge').filter(e => getComputedStyle(e).display !== 'none').length";
        int direct = Integer.parseInt(ask(shown).text());
        browser.press(Browser.TAB, " ");
        assertThat(Integer.parseInt(ask(shown).text())).isGreaterThan(direct);
        assertThat(browser.script(
                                FIND
                                        + """
                                        const boxes = all('.node').map(n => [n.offsetLeft, n.offsetTop, n.offsetWidth, n.offsetHeight]);
                                        const inside = (x, y) => boxes.filter(([l, t, w, h]) => x > l + 1 && x < l + w - 1 && y > t && y < t + h);
                                        const faults = boxes.filter(([l, t]) => inside(l + 9, t + 9).length > 1).map(String);
                                        for (const path of all('.line')) {
                                          for (let at = 0, end = path.getTotalLength(); at < end; at += 20) {
                                            const point = path.getPointAtLength(at);
                                            if (inside(point.x, point.y).length) faults.push(path.parentNode.textContent);
                                          }
                                        }
                                        return faults""")
                        .texts())
                .isEmpty();
    }

    @Test
    void usersTextIsShownAsItWasTyped() throws Exception {
        Path spec = Samples.awkward(folder);
        open(spec);
        browser.point(FIND + "const box = node('b').getBoundingClientRect(); return [box.x + 20, box.y + 20]");

        assertThat(ask("all('img, script').length").text()).isEqualTo("1");
        assertThat(panel()).contains("which it requires; " + Samples.AWKWARD, "Fix: " + Samples.AWKWARD);
        assertThat(dot(spec).get("objects").items().stream()
                        .flatMap(object -> object.get("_ldraw_").items().stream())
                        .map(drawn -> drawn.get("text").text()))
                .contains("acme: target " + Samples.AWKWARD);
    }

    @Test
    void graphvizPutsEachWaveInAColumnOfItsOwn() throws Exception {
        WaveDiagram graph = WaveDiagram.of(Specs.plan(EXAMPLE.resolve("swell.yaml")));
        List<Node> objects = dot(EXAMPLE).get("objects").items();
        Map<Double, Integer> columns = new TreeMap<>();
        for (WaveDiagram.Vertex vertex : graph.vertices()) {
            String position = objects.stream()
                    .filter(object -> object.get("name").text().equals("g0n" + vertex.index()))
                    .findFirst()
                    .orElseThrow()
                    .get("pos")
                    .text();
            assertThat(columns.computeIfAbsent(Double.valueOf(position.split(",")[0]), x -> vertex.column()))
                    .isEqualTo(vertex.column());
        }
        assertThat(List.copyOf(columns.values())).isSorted().hasSameSizeAs(graph.columns());
    }
}
