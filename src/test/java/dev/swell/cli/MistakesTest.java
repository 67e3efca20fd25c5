package dev.swell.cli;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.Specs.Result;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a newcomer gets wrong is answered with the way on, and alike by every command. */
class MistakesTest {
    private static final String APPLICATION =
            """
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata: {name: %s, namespace: argocd}
            spec:
              project: default
              destination: {name: in-cluster, namespace: x}
              source: {repoURL: 'https://git.example/acme.git', path: %s, targetRevision: HEAD}
            """;

    @TempDir
    Path dir;

    private static String refusal(Object... line) {
        Result result = run(line);
        assertThat(result.code()).as(result.err()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        return result.err();
    }

    private static Object[] on(String line, Object path) {
        return Stream.concat(Stream.of(line.split(" ")), Stream.of(path)).toArray();
    }

    private void handWritten() {
        Specs.file(dir.resolve("top.yaml"), APPLICATION.formatted("top", "apps"));
        Specs.file(dir.resolve("apps/web.yaml"), APPLICATION.formatted("web", "web"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "graph", "generate", "upgrade --latest", "diff HEAD"})
    void aFolderInsideAClustersPointsUpToItsSpec(String line) {
        Path cluster = new ExampleRepository(dir).init().cluster("acme", "components: {}");
        Path inner = Specs.file(cluster.resolve("a/b/notes.txt"), "").getParent();
        assertThat(refusal(on(line, inner))).endsWith("; did you mean " + cluster.resolve("swell.yaml") + "?\n");
        Path beside = Specs.file(dir.resolve("other/notes.txt"), "").getParent();
        assertThat(refusal(on(line, beside))).endsWith("; swell init writes a spec\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate", "lock"})
    void whatNeedsASpecPointsToImportAndReadsNoStdin(String line) {
        handWritten();
        assertThat(refusal(on(line, dir))).endsWith("; swell import writes one from the Applications here\n");
        assertThat(refusal(on(line, "-"))).startsWith("stdin: error: a spec cannot be piped in");
    }

    @Test
    void importSuggestsARootAndGuardsFilesAsInitDoes() {
        handWritten();
        assertThat(refusal("import", dir, "--root", "tpo")).contains("did you mean 'top'?");
        Path out = dir.resolve("acme");
        assertThat(run("import", dir, "--out", out).err())
                .startsWith("wrote " + out.resolve("swell.yaml") + " and " + out.resolve("root.yaml") + "\n");
        assertThat(refusal("import", dir, "--root", "top", "--out", out)).isEqualTo(refusal("init", out));
    }

    @Test
    void aDiffOfAPathWithItselfSaysSo() {
        ExampleRepository repo = new ExampleRepository(dir);
        Path cluster = repo.cluster("acme", "components: {}");
        assertThat(run("diff", cluster, dir).err()).contains("compared with itself", "swell diff HEAD " + cluster);
        assertThat(run("diff", repo.cluster("acme/old", "acme", "components: {}"), cluster)
                        .err())
                .isEmpty();
    }

    @Test
    void aDiffOfHandWrittenApplicationsWithThemselvesSaysSo() {
        handWritten();
        assertThat(run("diff", dir.resolve("apps"), dir).err()).contains("compared with itself");
    }

    @Test
    void aDiffSaysWhenItsFlagHidesAJumpOfKubernetes() {
        Path old = Specs.write(dir.resolve("old"), "kubernetes: '1.32'");
        Path next = Specs.write(dir.resolve("new"), "kubernetes: '1.35'");
        assertThat(run("diff", old, next))
                .matches(result -> result.code() == 1 && result.err().isEmpty());
        assertThat(run("diff", old, next, "--kubernetes", "1.35").err()).contains("a change to it is not judged");
    }

    @Test
    void aMissingRevisionIsBlamedOnTheCloneOnlyIfThatIsShallow() {
        ExampleRepository repo = new ExampleRepository(dir.resolve("full"));
        Path cluster = repo.cluster("acme", "components: {}");
        repo.init();
        assertThat(refusal("diff", "HEAD", cluster)).contains("has no commit yet");
        repo.commit();
        repo.commit();
        assertThat(refusal("diff", "mian", cluster)).contains("if it is on a remote, fetch it");
        repo.git("clone", "-q", "--depth=1", repo.root().toUri().toString(), "../shallow");
        assertThat(refusal("diff", "HEAD^", dir.resolve("shallow"))).contains("this is a shallow clone");
    }

    @Test
    void theFixForASkippedStopStartsByUndoingIt() {
        Path before = new ExampleRepository(dir.resolve("old")).cluster("acme", "components: {crossplane: 1.17.0}");
        Path after = new ExampleRepository(dir.resolve("new")).cluster("acme", "components: {crossplane: 2.0.8}");
        assertThat(run("diff", before, after).out())
                .contains("fix: set it back to 1.17.0, then run swell upgrade --to crossplane=2.0.8\n");
    }

    @Test
    void aConditionOnManyValuesIsNeitherQuotedNorBlamedOnOne() {
        Path cluster = new ExampleRepository(dir).cluster("acme", "components: {kargo: true}");
        assertThat(run("check", cluster).out())
                .contains("switch off what needs it, which swell catalog kargo lists")
                .doesNotContain("selfSignedCert is on");
        assertThat(run("catalog", "kargo").out()).contains("selfSignedCert");
    }

    @Test
    void aBlueprintListsTheInputsOfItsPayloadsToo() {
        assertThat(run("catalog", "aws-management").out()).contains("accountId", "nodeType", "stateBucket");
    }

    @Test
    void anEmptyTimeoutIsNone() {
        assertThat(refusal("status", "--timeout", "", "--kubeconfig", dir.resolve("none")))
                .contains("none")
                .doesNotContain("--timeout");
    }

    @Test
    void upgradeSaysWhatToRunNext() {
        Path cluster = new ExampleRepository(dir).cluster("acme", "components: {crossplane: 2.0.8}");
        assertThat(run("upgrade", dir, "--to", "crossplane=2.2.4").out())
                .endsWith("name its spec, such as " + cluster.resolve("swell.yaml") + "\n");
        assertThat(run("upgrade", cluster, "--to", "crossplane=2.2.4", "--write")
                        .out())
                .endsWith("for the last step\n");
    }

    @Test
    void notesFromOnePageCiteItOnce() {
        Specs.write(dir, "components: {kube-prometheus-stack: 68.3.0}");
        assertThat(run("upgrade", dir, "--to", "kube-prometheus-stack=88.5.3").out())
                .contains("operator v0.80.0", "operator v0.93.0")
                .containsOnlyOnce("UPGRADE.md");
    }

    @Test
    void initWarnsOfWhatItWritesAndCitesNoLineOfWhatItDoesNot() {
        assertThat(run("init", dir, "--component", "istiod").err()).startsWith("error[missing-dependency]: istiod");
        Result written = run("init", dir, "--component", "cert-manager=v9.9.9");
        assertThat(written.err()).contains("warning[unknown-version]: cert-manager v9.9.9");
        assertThat(written.out()).endsWith("Swell's plugin: kubectl apply -f " + dir.resolve("root.yaml") + "\n");
    }

    @Test
    void aKubeconfigsContextsAreOffered() {
        Path file = Specs.file(
                dir.resolve("config"),
                """
                apiVersion: v1
                kind: Config
                contexts: [{name: prod, context: {cluster: c, user: u}}]
                clusters: [{name: c, cluster: {server: "https://127.0.0.1:1"}}]
                users: [{name: u, user: {}}]
                """);
        assertThat(refusal("status", "--kubeconfig", file, "--context", "prd")).contains("did you mean 'prod'?");
    }
}
