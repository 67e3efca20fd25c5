package dev.swell.tools.refresh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Facts;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.render.RenderBench;
import dev.swell.version.Version;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a run of releases says of a chart, in the shapes that published charts have. */
class LearntFactsTest {
    private static final String WIDGET = RenderBench.crd("Widget", "v1");

    private static Facts known(String spec) {
        return Specs.catalog(Catalog.EMPTY, "op: {" + spec + "}")
                .component("op")
                .facts();
    }

    private static OpenedRelease release(String version, String... objects) {
        return withFile("", version, objects);
    }

    private static OpenedRelease withFile(String text, String version, String... objects) {
        return OpenedRelease.of(
                Version.parse(version),
                ChartFiles.of(new TreeMap<>(Map.of(
                        "charts/crds/Chart.yaml", new byte[0], "charts/crds/templates/a.yaml", text.getBytes(UTF_8)))),
                Stream.of(objects).map(object -> Yaml.parse(object).asMapping()).toList());
    }

    private static String deployment(String label) {
        return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {selector: {matchLabels: {app: "
                + label + "}}}}";
    }

    private static Node provides(String spec, String unopened, OpenedRelease... releases) {
        LearntApis apis = new LearntApis(
                known(spec),
                Stream.concat(
                                Stream.of(releases).map(OpenedRelease::version),
                                Stream.ofNullable(Version.tryParse(unopened)))
                        .sorted()
                        .toList());
        Stream.of(releases).forEach(apis::add);
        return Node.of(apis.facts());
    }

    private static List<Mapping> breaks(String spec, OpenedRelease... releases) {
        LearntBreaks breaks = new LearntBreaks(known(spec));
        Stream.of(releases).forEach(breaks::add);
        return breaks.facts();
    }

    @Test
    void whatTheFirstReleaseServesMayBeOlder() {
        assertThat(provides("", "", release("1.0.0", WIDGET), release("1.1.0", WIDGET, RenderBench.crd("Relic", "v1"))))
                .isEqualTo(
                        Yaml.parse(
                                """
                        - {api: acme.example/v1, kinds: [Relic], versions: ">=1.1.0"}
                        - {api: acme.example/v1, kinds: [Widget]}
                        """));
    }

    @Test
    void aReleaseThatWasNotOpenedMayServeIt() {
        assertThat(provides("", "1.1.0", release("1.0.0"), release("1.2.0", WIDGET)))
                .isEqualTo(Yaml.parse("[{api: acme.example/v1, kinds: [Widget], versions: '>=1.1.0'}]"));
    }

    @Test
    void aCrdBehindAValueIsNamedAndCountsOnceItIsSeen() {
        OpenedRelease off =
                withFile("kind: CustomResourceDefinition\nmetadata:\n  name: widgets.acme.example", "1.1.0");
        assertThat(off.crds().switchedOff()).containsExactly("widgets.acme.example");
        assertThat(provides("", "", release("1.0.0"), off, release("1.2.0", WIDGET)))
                .isEqualTo(Yaml.parse("[{api: acme.example/v1, kinds: [Widget], versions: '>=1.1.0'}]"));
    }

    @Test
    void aBackportedVersionHasTwoRangesAndAGoneCrdEndsNone() {
        String both = RenderBench.crd("Widget", "v1", "v2");
        assertThat(provides(
                        "provides: [{api: acme.example/v1}]",
                        "",
                        release("1.0.0", WIDGET),
                        release("1.0.9", both),
                        release("1.1.0", WIDGET),
                        release("1.1.2", both),
                        release("2.0.0")))
                .isEqualTo(
                        Yaml.parse("[{api: acme.example/v2, kinds: [Widget], versions: '>=1.0.9 <1.1.0 || >=1.1.2'}]"));
    }

    @Test
    void aDroppedVersionOutweighsTheCatalogOnlyWhereThatIsWrong() {
        OpenedRelease[] releases = {release("1.0.0", WIDGET), release("2.0.0", RenderBench.crd("Widget", "v2"))};
        String second = "provides: [{api: acme.example/v2}, {api: acme.example/v1";
        assertThat(provides(second + ", versions: '<2.0.0'}]", "", releases).items())
                .isEmpty();
        assertThat(provides(second + ", kinds: [Widget]}]", "", releases).items())
                .map(fact -> fact.get("versions").text())
                .containsExactly(">=2.0.0");
        // With a range, this fact would take Widget from the older releases too.
        assertThat(provides(second + "}]", "", releases).items())
                .singleElement()
                .satisfies(fact -> {
                    assertThat(fact.get("versions").isSet()).isFalse();
                    assertThat(fact.at("inactive", "when", "version").text()).isEqualTo(">=2.0.0");
                });
    }

    @Test
    void aBreakNamesItsObjectAndIsNotWrittenTwice() {
        OpenedRelease[] releases = {release("1.0.0", deployment("a")), release("1.1.0", deployment("b"))};
        List<Mapping> found = breaks("", releases);
        assertThat(found).singleElement().satisfies(fact -> {
            assertThat(fact.get("at").text()).isEqualTo("1.1.0");
            assertThat(fact.get("change").text()).endsWith("spec.selector of the Deployment a");
        });
        String change = found.get(0).get("change").text();
        assertThat(breaks("upgrade: [{at: 1.1.0, change: \"" + change + "\"}]", releases))
                .isEmpty();
    }

    @Test
    void aSlipThatAPatchMendsIsOnlyToBeAvoided() {
        assertThat(breaks(
                        "",
                        release("1.0.0", deployment("a")),
                        release("1.0.1", deployment("b")),
                        release("1.0.2", deployment("b")),
                        release("1.0.3", deployment("a"))))
                .map(fact -> fact.get("avoid").text())
                .containsExactly(">=1.0.1 <1.0.3");
    }

    @Test
    void aBreakThatIsTakenBackDoesNotHoldPastThat() {
        assertThat(breaks("", release("1.0.0", WIDGET), release("1.1.0", Repo.ISSUER), release("1.2.0", WIDGET)))
                .map(fact ->
                        fact.get("at").text() + " " + fact.at("when", "version").text())
                .containsExactly("1.1.0 <1.2.0", "1.1.0 <1.2.0");
    }

    @Test
    void whatArgoCdRecreatesIsNoBreak() {
        for (String mark : List.of("helm.sh/hook: pre-upgrade", "argocd.argoproj.io/sync-options: Force=true")) {
            String marked = deployment("b").replace("name: a", "name: a, annotations: {" + mark + "}");
            assertThat(breaks("", release("1.0.0", deployment("a")), release("1.1.0", marked)))
                    .as(mark)
                    .isEmpty();
        }
    }

    @Test
    void manyCrdsThatGoAreOneShortSentence() {
        String[] crds = "ABCDEFGH"
                .chars()
                .mapToObj(c -> RenderBench.crd("Kind" + (char) c, "v1"))
                .toArray(String[]::new);
        assertThat(breaks("", release("1.0.0", crds), release("2.0.0")))
                .singleElement()
                .satisfies(fact -> assertThat(fact.get("change").text()).contains("KindE and 3 more"));
    }
}
