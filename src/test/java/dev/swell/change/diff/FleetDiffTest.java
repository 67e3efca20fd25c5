package dev.swell.change.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commits that change a cluster, and neither a component's Application nor its own folder. */
class FleetDiffTest {
    private static final String OWN = "repoURL: 'https://git.example/acme.git', targetRevision: HEAD";

    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void twoClusters() {
        fleet = Fleet.in(root);
        fleet.layer("base", Fleet.GITOPS);
        fleet.cluster("other", "", "base", "components: {reloader: true}");
        fleet.cluster("acme", "", "base own", "");
        fleet.file("overlay/kustomization.yaml", "resources: [../base]");
        fleet.file("base/kustomization.yaml", "configMapGenerator: [{name: a, files: [a.conf]}]");
        fleet.file("base/a.conf", "a: 1");
        fleet.file(
                "chart/Chart.yaml", "{name: a, dependencies: [{name: b, version: 1.0.0, repository: 'file://../b'}]}");
        fleet.file("b/values.yaml", "a: 1");
        fleet.file("values.yaml", "a: 1");
    }

    private List<String> changes() {
        return fleet.json("diff", "HEAD").get("changes").items().stream()
                .map(change -> String.join(
                                " ",
                                change.get("cluster").text(),
                                change.get("component").text(),
                                String.join(" ", change.get("files").texts()))
                        .strip())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "path: /overlay | base/a.conf | true",
                "path: /overlay, revision: v1 | base/a.conf | false",
                "path: /overlay | values.yaml | false",
                "path: /chart, sources: [{path: /overlay}] | base/a.conf | true",
                "path: /chart | b/values.yaml | true",
                "path: /chart, patch: {spec: {source: {helm: {valueFiles: [/values.yaml]}}}} | values.yaml | true",
                "component: reloader, patch: {spec: {sources: [{" + OWN + ", path: base}]}} | base/a.conf | true",
                "component: reloader, patch: {spec: {sources: [{" + OWN + ", ref: v}, {repoURL: 'https://c.example',"
                        + " chart: c, targetRevision: 1.0.0, helm: {valueFiles: [$v/values.yaml]}}]}} | values.yaml | true"
            })
    void anEditIsFollowedFromOutsideTheComponentsFolder(String fields, String file, boolean read) {
        fleet.layer("own", "components: {app: {" + fields + "}}");
        fleet.commit();
        fleet.file(file, "a: 2");
        assertThat(changes()).isEqualTo(read ? List.of("acme app " + file) : List.of());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gitops: {revision: v2} | spec.gitops.revision",
                "gitops: {repoURL: https://git.example/new.git} | spec.gitops.repoURL",
                "destination: {name: edge} | AppProject",
                "argocd: {project: team} | AppProject"
            })
    void aChangeToTheRootOrTheProjectAloneIsNamed(String body, String named) {
        fleet.layer("own", "components: {}");
        fleet.commit();
        fleet.layer("own", body);
        assertThat(changes()).containsExactly("acme " + named);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "revision: VERSION | spec.source.targetRevision",
                "sources: [{chart: {repoURL: 'https://c.example', name: db}, version: VERSION}] | spec.sources[db].targetRevision",
                "sources: [{repoURL: 'https://git.example/b.git', path: alerts, revision: VERSION}] | spec.sources[alerts].targetRevision"
            })
    void clustersWhoseSourcesGoToDifferentRevisionsShareNoGroup(String fields, String field) {
        String body = "components: {app: {path: /overlay, " + fields + "}}";
        fleet.layer("own", body.replace("VERSION", "2.0.0"));
        List.of("other", "third").forEach(name -> fleet.cluster(name, "", "base own", ""));
        fleet.commit();
        fleet.layer("own", body.replace("VERSION", "3.0.0"));
        fleet.cluster("other", "", "base own", body.replace("VERSION", "1.0.0"));
        assertThat(fleet.run("diff", "HEAD").out())
                .containsSubsequence(
                        "acme, third\n", field + ": 2.0.0 → 3.0.0\n", "other\n", field + ": 2.0.0 → 1.0.0\n")
                .doesNotContain(field + "\n");
    }
}
