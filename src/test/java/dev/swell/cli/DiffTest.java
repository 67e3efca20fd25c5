package dev.swell.cli;

import static dev.swell.Specs.run;
import static dev.swell.cli.ExampleRepository.CHART;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.Specs.Result;
import dev.swell.io.files.FileTrees;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code swell diff} on specs, against a real git repository. */
class DiffTest {
    private static final String CONFIG_MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: %s}}\n";

    private ExampleRepository repo;

    @BeforeEach
    void repository(@TempDir Path dir) {
        repo = new ExampleRepository(dir).init();
    }

    private static String app(String fields) {
        return "components: {app: {" + CHART + ", " + fields + "}}";
    }

    private Result diff(String before, String after, String... more) {
        repo.cluster("acme", before);
        repo.commit();
        Path acme = repo.cluster("acme", after);
        return more.length == 0 ? run("diff", "HEAD", acme) : run("diff", "HEAD", acme, more[0]);
    }

    @Test
    void changesAreShownWaveByWave() {
        Result result = diff(
                """
                kubernetes: "1.34"
                components:
                  a: {%1$s, version: 1.0.0, values: {x: {y: 1, z: 1}}}
                  b: {%1$s, version: 1.0.0, wave: 10}
                  c: {%1$s, version: 1.0.0, wave: 15, protect: true}
                  same: {%1$s, version: 1.0.0}
                  theirs: {component: reloader, external: true, version: 2.1.0}
                """
                        .formatted(CHART),
                """
                kubernetes: "1.35"
                components:
                  a: {%1$s, version: 1.1.0, values: {x: {y: 2, z: 1}}, namespace: other}
                  b: {%1$s, version: 1.0.0, wave: 20}
                  d: {%1$s, version: 2.0.0, wave: 20}
                  same: {%1$s, version: 1.0.0}
                  theirs: {component: reloader, external: true, version: 2.2.0}
                """
                        .formatted(CHART));
        assertThat(result.out())
                .isEqualTo(
                        """
                acme
                  outside   ~ kubernetes: 1.34 → 1.35
                            ~ theirs: 2.1.0 → 2.2.0
                  wave 0    ~ a: 1.0.0 → 1.1.0
                                spec.destination.namespace
                                values.x.y: 1 → 2
                  wave 15   - c: removed 1.0.0, pruning needs confirmation
                  wave 20   ~ b: moves from wave 10
                            + d: added 2.0.0

                --render would also compare the objects of 3 Applications.
                The webhook would admit this change.
                """);
    }

    @Test
    void oldWarningsAreCountedUnlessTheyFailTheRun() {
        Result result = diff(Specs.AWS, Specs.AWS.replace("ops@", "new@"));
        assertThat(result.code()).isZero();
        assertThat(result.out())
                .contains("ClusterIssuer letsencrypt-staging: spec.acme.email", "from before this change are not shown")
                .doesNotContain("warning[", "parameters");
        assertThat(run("diff", "HEAD", repo.root(), "--strict"))
                .matches(r -> r.code() == 1 && r.out().contains("warning["));
        assertThat(run("diff", "HEAD", repo.root(), "--format", "json").out()).contains("\"warning\"");
    }

    @Test
    void jsonHasFindingsAndChanges() {
        Result result = diff("components: {crossplane: 1.17.0}", "components: {crossplane: 1.19.0}", "--format=json");
        Node json = Json.read(result.out(), "stdout");
        assertThat(result.code()).isEqualTo(1);
        assertThat(json.get("admitted")).isEqualTo(Node.of(false));
        assertThat(json.get("findings").items().get(0).get("rule").text()).isEqualTo("upgrade-path");
        assertThat(json.get("changes").toString())
                .isEqualTo(
                        "[{\"cluster\":\"acme\",\"component\":\"crossplane\",\"action\":\"changed\",\"wave\":0,"
                                + "\"from\":\"1.17.0\",\"to\":\"1.19.0\",\"needsConfirmation\":false,\"fields\":[],\"payload\":[],\"files\":[]}]");
        assertThat(run("diff", "HEAD", repo.root()).out())
                .endsWith("The webhook would deny this change, and the sync would stop there.\n");
    }

    @Test
    void markdownKeepsUsersTextAsText() {
        String after = "allow: {order: '``` @team <b>'}\ncomponents:\n  z: {" + CHART + ", version: 1.0.0}\n  app: {"
                + CHART + ", version: 1.0.0, wave: 0, dependsOn: [z], values: {'a|`<i>': 1}}";
        assertThat(diff(app("version: 1.0.0"), after, "--format=markdown").out())
                .contains("| 0 | `z` | `added 1.0.0` |", "<code>values&#46;a&#124;&#96;&#60;i&#62;&#58; &#43; 1</code>")
                .containsSubsequence("\n````text\n", "``` @team <b>", "\n````\n")
                .doesNotContain("<i>");
    }

    @Test
    void aRevisionBringsItsOwnCatalogsAndFolders() throws IOException {
        String component = "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: own}, spec: {" + CHART
                + ", version: %s}}";
        repo.file(".gitattributes", "shared/** export-ignore\n");
        repo.file("shared/catalog/own.yaml", component.formatted("1.0.0"));
        repo.file("shared/policies/a.yaml", CONFIG_MAP.formatted("one"));
        Path acme = repo.cluster(
                "acme",
                "catalogs: [../shared/catalog]\ncomponents: {own: true, policies: {path: link, dependsOn: [own]}}");
        Files.createSymbolicLink(acme.resolve("link"), Path.of("../shared/policies"));
        repo.commit();
        assertThat(run("diff", "main", acme).out()).isEqualTo("No changes.\n");
        repo.file("shared/catalog/own.yaml", component.formatted("1.1.0"));
        repo.file("shared/policies/a.yaml", CONFIG_MAP.formatted("two"));
        Map<String, String> before = ExampleRepository.contents(repo.root());
        assertThat(run("diff", "main", acme).out()).contains("own: 1.0.0 → 1.1.0", "file a.yaml", "warning[order]");
        assertThat(ExampleRepository.contents(repo.root())).isEqualTo(before);
    }

    @Test
    void aBadRevisionIsNamed() {
        Path acme = repo.cluster("acme", "components: {}");
        repo.commit();
        for (String revision : new String[] {"nope", "HEAD~9", "--all", "HEAD:gone", "HEAD:../up", ""}) {
            Result result = run("diff", "--", revision, acme);
            assertThat(result.code()).as(revision).isEqualTo(2);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains(revision.replace("HEAD:", "")).hasLineCount(1);
        }
    }

    @Test
    void pathsNeedNoRepository(@TempDir Path dir) {
        Path old = Specs.write(dir.resolve("old"), app("version: 1.0.0"));
        Path next = Specs.write(dir.resolve("new"), app("version: 2.0.0"));
        assertThat(run("diff", old, next.getParent()).out()).contains("app: 1.0.0 → 2.0.0");
        assertThat(run("diff", "main", next).err()).contains("is not in a git repository");
    }

    @Test
    void theCommitThatRepairsASpecPasses() {
        Result result = diff("componets: {}", app("version: 1.0.0"));
        assertThat(result.code()).isZero();
        assertThat(result.out())
                .contains("HEAD:acme/swell.yaml:5: unknown field 'componets'")
                .doesNotContain("would admit");
        assertThat(diff(app("version: 1.0.0"), "componets: {}").code()).isEqualTo(2);
    }

    @Test
    void takingBackARefusedCommitIsNoDowngrade() {
        String before = "components: {longhorn: 1.9.2}";
        String after = "components: {longhorn: 1.8.2}";
        assertThat(diff(before, after).code()).isEqualTo(1);
        assertThat(diff("kubernetes: '1.24'\n" + before, after))
                .matches(r -> r.code() == 0 && r.out().contains("may never have synced"));
    }

    @Test
    void aSpecThatDidNotExistIsANewCluster() {
        repo.commit();
        Path acme = repo.cluster("acme", app("version: 1.0.0"));
        assertThat(run("diff", "HEAD", acme.resolve("swell.yaml")).out())
                .contains("acme: new cluster", "+ app: added 1.0.0");
    }

    @Test
    void aFleetIsPairedByName() throws IOException {
        for (String name : new String[] {"a", "b", "moved", "leaves", "renamed", "still"}) {
            repo.cluster(name, app("version: 1.0.0"));
        }
        repo.commit();
        repo.cluster("a", app("version: 1.1.0"));
        repo.cluster("b", app("version: 1.1.0"));
        repo.cluster("eu/moved", "moved", app("version: 1.0.0"));
        repo.cluster("renamed", "fresh", app("version: 1.0.0"));
        repo.cluster("joins", app("version: 1.0.0"));
        FileTrees.delete(repo.root().resolve("moved"));
        FileTrees.delete(repo.root().resolve("leaves"));
        assertThat(run("diff", "HEAD", repo.root()).out())
                .contains("a, b\n", "joins: new cluster", "fresh: renamed from renamed")
                .contains("leaves: removed; deleting its root Application, and all beneath it, needs confirmation")
                .doesNotContain("still", "\nmoved");
        assertThat(run("diff", "HEAD:moved", repo.root().resolve("eu/moved")).out())
                .isEqualTo("No changes.\n");
    }

    @Test
    void aRegistrysMembersAreComparedEvenIfTheHubWasUnreadable() {
        repo.cluster("hub", "componets: {}");
        repo.cluster("hub/fleet/shop", "shop", "components: {crossplane: 1.17.0}");
        repo.commit();
        repo.cluster("hub", "components: {fleet-registry: true, argocd: {external: true}}");
        repo.cluster("hub/fleet/shop", "shop", "components: {crossplane: 1.19.0}");
        assertThat(run("diff", "HEAD", repo.root()).out()).contains("shop/swell.yaml:5: error[upgrade-path]");
    }
}
