package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** What the real Renovate commits to its pull requests on a Gitea. {@code .ci/try-renovate} runs it. */
@EnabledIfEnvironmentVariable(named = "SWELL_RENOVATE", matches = ".+")
@EnabledIfEnvironmentVariable(named = "SWELL_GITEA", matches = ".+")
class RenovateEditLab {
    private static RenovateHost host;

    private final RenovateCharts charts = new RenovateCharts();

    @TempDir
    Path scratch;

    private Fleet fleet;
    private String repository;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        host = new RenovateHost(home);
    }

    @AfterAll
    static void stop() {
        if (host != null) {
            host.stop();
        }
    }

    @BeforeEach
    void create(@TempDir Path root, TestInfo test) {
        repository = test.getTestMethod().orElseThrow().getName();
        fleet = Fleet.in(root);
        fleet.git("remote", "add", "origin", host.create(repository));
    }

    @AfterEach
    void close() {
        charts.close();
    }

    @Test
    void inEveryFormOnlyThePinChanges() {
        fleet.layer(
                "base",
                Fleet.GITOPS
                        + "components: {shop: {%s}, blog: {%s}, reloader: true}"
                                .formatted(charts.mirror("podinfo"), charts.mirror("journal")));
        Map<String, String> forms = forms();
        forms.forEach((file, form) -> fleet.file(file, pinned(form, "6.0.0", "6.0.0")));
        configure("renovate.json");

        assertThat(renovate()).containsExactlyInAnyOrder("renovate/shop-6.x", "renovate/blog-6.x");
        for (String name : List.of("shop", "blog")) {
            String shop = name.equals("shop") ? "6.7.1" : "6.0.0";
            String blog = name.equals("blog") ? "6.0.10" : "6.0.0";
            String moved = " " + name + ".version 6.0.0 " + (name.equals("shop") ? shop : blog);
            assertThat(readBack("renovate/" + name + "-6.x"))
                    .containsExactlyInAnyOrderElementsOf(
                            clusters().stream().map(cluster -> cluster + moved).toList());
            assertThat(edited()).containsExactlyInAnyOrderElementsOf(forms.keySet());
            forms.forEach((file, form) -> assertThat(fleet.read(file)).as(file).isEqualTo(pinned(form, shop, blog)));
        }
    }

    /** By file. Each form stands in a spec, and in a layer with a byte order mark, CRLF and no last line end. */
    private Map<String, String> forms() {
        Map<String, String> forms = new TreeMap<>();
        String[] entries =
                Text.read(Path.of("src/test/resources/renovate/forms.txt")).split("\n== ");
        for (String entry : List.of(entries).subList(1, entries.length)) {
            String name = entry.substring(0, entry.indexOf('\n'));
            String body = entry.substring(name.length() + 1).replace("PODINFO", charts.mirror("podinfo"));
            forms.put("clusters/" + name + "/swell.yaml", Text.read(fleet.cluster(name, "", "base", body)));
            forms.put(
                    "layers/" + name + ".yaml",
                    "\uFEFF" + ("---\n" + Fleet.LAYER + body.indent(2)).strip().replace("\n", "\r\n"));
            fleet.cluster(name + "-layer", "", "base " + name, "");
        }
        return forms;
    }

    private static String pinned(String form, String shop, String blog) {
        return form.replace("SHOP", shop).replace("BLOG", blog);
    }

    @Test
    void aLaterStageStaysAndTiedVersionsMoveTogether() {
        fleet.layer(
                "base",
                Fleet.GITOPS
                        + """
                components:
                  cert-manager: {%s}
                  reloader: {%s, version: 2.2.1}
                """
                                .formatted(charts.mirror("cert-manager"), charts.mirror("reloader")));
        fleet.file("layers/dev (eu).yaml", Fleet.LAYER + "  components: {cert-manager: v1.19.1}\n");
        fleet.layer(
                "dev",
                """
                extends: [base.yaml, dev (eu).yaml]
                stage: dev
                components:
                  blog: {%s, version: 6.0.0}
                  karpenter-crd: {%s, version: 1.8.0}
                  karpenter: {%s, version: 1.8.0}
                """
                        .formatted(
                                charts.mirror("journal"), charts.mirror("karpenter-crd"), charts.mirror("karpenter")));
        fleet.layer(
                "prod",
                """
                extends: [base.yaml]
                stage: {name: prod, after: dev}
                components:
                  cert-manager: v1.19.1
                  blog: {%s, version: 6.0.0}
                  shop: {%s, version: 6.0.0}
                """
                        .formatted(charts.mirror("journal"), charts.mirror("podinfo")));
        fleet.cluster("dev-a", "", "dev", "");
        fleet.cluster("dev-b", "", "dev", "components: {cert-manager: v1.19.6}");
        fleet.cluster("prod-a", "", "prod", "");
        configure("renovate.json");

        assertThat(renovate())
                .containsExactlyInAnyOrder(
                        "renovate/cert-manager-1.x",
                        "renovate/blog-6.x",
                        "renovate/shop-6.x",
                        "renovate/karpenter-and-karpenter-crd");
        assertThat(readBack("renovate/cert-manager-1.x"))
                .containsExactly(
                        "dev-a cert-manager.version v1.19.1 v1.19.6", "dev-b cert-manager.version v1.19.6 v1.20.3");
        assertThat(readBack("renovate/blog-6.x"))
                .containsExactly("dev-a blog.version 6.0.0 6.0.10", "dev-b blog.version 6.0.0 6.0.10");
        assertThat(readBack("renovate/shop-6.x")).containsExactly("prod-a shop.version 6.0.0 6.7.1");
        assertThat(readBack("renovate/karpenter-and-karpenter-crd"))
                .containsExactly(
                        "dev-a karpenter-crd.version 1.8.0 1.8.1",
                        "dev-a karpenter.version 1.8.0 1.8.1",
                        "dev-b karpenter-crd.version 1.8.0 1.8.1",
                        "dev-b karpenter.version 1.8.0 1.8.1");
    }

    @Test
    void sourcesAndRegistriesAreEditedUnderAPresetThatPinsDigests() {
        fleet.layer("base", Fleet.GITOPS);
        fleet.cluster(
                "a",
                "",
                "base",
                """
                components:
                  web: {%s, version: 1.0.0}
                  shop:
                    %s
                    version: 6.0.0-rc.1
                    sources:
                      - {repoURL: 'https://git.example/alerts.git', path: shop, revision: 1.0.0}
                      - &boards {%s, version: 1.0.0}
                      - {<<: *boards, releaseName: more-boards, version: 1.0.0}
                """
                        .formatted(charts.oci(), charts.mirror("podinfo"), charts.mirror("dashboards")));
        configure(".github/swell.json");
        fleet.file(
                "renovate.json",
                "{\"extends\": [\"config:recommended\", \"docker:pinDigests\", \"local>%s/%s//.github/swell\"]}"
                        .formatted(RenovateHost.OWNER, repository));

        assertThat(renovate())
                .containsExactlyInAnyOrder("renovate/web-1.x", "renovate/shop-6.x", "renovate/shop-dashboards-1.x");
        assertThat(readBack("renovate/web-1.x")).containsExactly("a web.version 1.0.0 1.4.0");
        assertThat(readBack("renovate/shop-6.x")).containsExactly("a shop.version 6.0.0-rc.1 6.7.1");
        assertThat(readBack("renovate/shop-dashboards-1.x"))
                .containsExactly("a shop.sources.1.version 1.0.0 1.0.1", "a shop.sources.2.version 1.0.0 1.0.1");
    }

    @Test
    void whatSharesAPinsAnchorMovesWithIt() {
        fleet.layer("base", Fleet.GITOPS);
        fleet.cluster(
                "a",
                "",
                "base",
                "components:\n  shop: {" + charts.mirror("podinfo") + ", values: {tag: &pin 6.0.0}, version: *pin}");
        configure("renovate.json");

        assertThat(renovate()).containsExactly("renovate/shop-6.x");
        assertThat(readBack("renovate/shop-6.x"))
                .containsExactly("a shop.values.tag 6.0.0 6.7.1", "a shop.version 6.0.0 6.7.1");
    }

    @Test
    void pinsThatShareAnAnchorMoveOnlyIfTheyBelongTogether() {
        fleet.layer("base", Fleet.GITOPS);
        fleet.cluster(
                "a",
                "",
                "base",
                """
                components:
                  shop: {%1$s, version: &apart 6.0.0}
                  blog: {%2$s, version: *apart}
                  left: &twin {%3$s, version: 1.0.0, namespace: left}
                  right: {<<: *twin, namespace: right}
                  karpenter-crd: {%4$s, version: &tied 1.8.0}
                  karpenter: {%5$s, version: *tied}
                """
                        .formatted(
                                charts.mirror("podinfo"),
                                charts.mirror("journal"),
                                charts.mirror("dashboards"),
                                charts.mirror("karpenter-crd"),
                                charts.mirror("karpenter")));
        configure("renovate.json");

        List<String> twins = List.of("a left.version 1.0.0 1.0.1", "a right.version 1.0.0 1.0.1");
        assertThat(renovate().stream().collect(Collectors.toMap(branch -> branch, this::readBack)))
                .isEqualTo(Map.of(
                        "renovate/left-1.x",
                        twins,
                        "renovate/right-1.x",
                        twins,
                        "renovate/karpenter-and-karpenter-crd",
                        List.of("a karpenter-crd.version 1.8.0 1.8.1", "a karpenter.version 1.8.0 1.8.1")));
    }

    private void configure(String file) {
        Specs.Result config = fleet.run("renovate");
        assertThat(config.code()).as(config.err()).isZero();
        fleet.file(file, config.out());
    }

    /** Pushes the fleet, runs Renovate, and gives the branches of its pull requests. */
    private List<String> renovate() {
        fleet.commit();
        fleet.git("push", "-q", "origin", "main");
        host.awaitMain(repository);
        new RenovateProgram(scratch, scratch)
                .run(
                        "renovate",
                        "--platform=gitea",
                        "--endpoint=" + host.url(),
                        "--token=" + host.token(),
                        "--git-author=Renovate <bot@example.com>",
                        "--pr-hourly-limit=0",
                        RenovateHost.OWNER + "/" + repository);
        fleet.git("fetch", "-q", "origin");
        return host.pullRequests(repository);
    }

    /** Checks the branch out, and gives each value of a merged spec that is not as on main, with the old and the new. */
    private List<String> readBack(String branch) {
        fleet.git("checkout", "-q", "main");
        Map<String, String> before = merged();
        String config = fleet.run("renovate").out();
        fleet.git("checkout", "-q", "--detach", "origin/" + branch);
        assertThat(fleet.run("renovate").out()).isEqualTo(config);
        Map<String, String> after = merged();
        assertThat(after.keySet()).isEqualTo(before.keySet());
        return before.keySet().stream()
                .filter(path -> !before.get(path).equals(after.get(path)))
                .map(path -> path.replace(".spec.components.", " ") + " " + before.get(path) + " " + after.get(path))
                .toList();
    }

    private List<String> edited() {
        return fleet.git("diff", "--name-only", "main").lines().toList();
    }

    private List<String> clusters() {
        return List.of(fleet.root().resolve("clusters").toFile().list());
    }

    private Map<String, String> merged() {
        Map<String, String> values = new TreeMap<>();
        for (String cluster : clusters()) {
            Specs.Result result =
                    Specs.run("explain", "--format", "json", fleet.root().resolve("clusters/" + cluster));
            assertThat(result.code()).as(result.err()).isZero();
            flatten(cluster, Json.read(result.out(), "stdout").get("merged"), values);
        }
        return values;
    }

    private static void flatten(String path, Node node, Map<String, String> values) {
        if (node instanceof Scalar) {
            values.put(path, node.text());
        }
        node.entries().forEach((key, value) -> flatten(path + "." + key, value, values));
        for (int i = 0; i < node.items().size(); i++) {
            flatten(path + "." + i, node.items().get(i), values);
        }
    }
}
