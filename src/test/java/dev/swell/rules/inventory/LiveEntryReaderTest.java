package dev.swell.rules.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.ParentTracking;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.render.RenderResult;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveEntryReaderTest {
    private static final Catalog CATALOG = Specs.catalog(
            Catalog.builtIn(),
            """
            op: {chart: {repoURL: r, name: op}, version: 1.0.0}
            pack:
              version: 1.0.0
              releases: [{from: 1.0.0, latest: 1.0.0}, {from: 2.0.0, latest: 2.0.0}]
              manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {v: "${component.version}"}}]
            """);
    private static final String OLD = "{repoURL: r, chart: op, targetRevision: 1.0.0}";
    private static final String NEW = "{repoURL: r, chart: op, targetRevision: 2.0.0}";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {}                                                                                   |
            {status: {sync: {comparedTo: null}}}                                                 |
            {spec: {source: {helm: {parameters: [], skipCrds: false}, path: ""}}}                |
            {spec: {source: null, sources: [NEW]}, status: {sync: {comparedTo: {source: {repoURL: ""}, sources: [NEW]}}}} |
            {status: null}                                                                       | has not been compared
            {status: {sync: {comparedTo: {source: OLD}}}}                                        | has not been compared
            {status: {sync: {comparedTo: null, revision: 1.0.0}}}                                | has not been compared
            {spec: {destination: {name: other}}}                                                 | has not been compared
            {spec: {source: {helm: {valuesObject: {a: false}}}}}                                 | has not been compared
            {spec: {source: {helm: {valuesObject: {a: {}}}}}}                                    | has not been compared
            {operation: {sync: {}}}                                                              | is syncing
            {status: {operationState: {phase: Running}}}                                         | is syncing
            {status: {sync: {status: OutOfSync}}}                                                | is not synced
            {status: {sync: {status: OutOfSync}, operationState: {phase: Failed, syncResult: {source: NEW}}}} | failed to sync
            {status: {health: {status: Degraded}}}                                               | is Degraded
            {status: {health: null}}                                                             | is of unknown health
            {status: {conditions: [{type: ComparisonError, message: x}]}}                        | has a ComparisonError
            {status: {conditions: [{type: OrphanedResourceWarning}]}}                            |
            """)
    void isReadyOnlyAtItsCurrentSpec(String patch, String state) {
        String waiting = read(patch).entry().live().waitingFor();
        assertThat(waiting.replace(" at its current spec", "")).isEqualTo(Objects.toString(state, ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {sync: {status: OutOfSync}}                                                                     |
            {sync: {status: OutOfSync}, history: [{id: 10, source: OLD}, {id: 9, source: NEW}]}             | 1.0.0
            {sync: {status: OutOfSync}, history: [{id: 1, sources: [{repoURL: git}, OLD]}]}                 | 1.0.0
            {sync: {status: OutOfSync}, history: [{revision: 1.4.0, source: {repoURL: r, chart: op, targetRevision: 1.x}}]} | 1.4.0
            {sync: {status: OutOfSync}, operationState: {phase: Succeeded, syncResult: {source: OLD}}}      | 1.0.0
            {sync: {status: OutOfSync}, operationState: {phase: Failed, syncResult: {source: NEW}}}         |
            {sync: {status: OutOfSync}, operationState: {phase: Succeeded, operation: {sync: {dryRun: true}}, syncResult: {source: NEW}}} |
            {history: [{id: 1, source: OLD}]}                                                               | 2.0.0
            """)
    void knowsTheVersionThatRan(String status, String version) {
        assertThat(Objects.toString(
                        read("{status: " + status + "}").entry().live().ran().get("op"), null))
                .isEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            >=1.0.0, <2,main     | true
            1.0.3,main           | true
            v1.0.3,0123456789ab  | true
            =1.0.3,0123456       | true
            1.0.4,main           | false
            1.0.3,012345         | false
            1.0.3                | false
            """)
    void eachSourceMayGoBackToItsRevisionAsWrittenOrAsResolved(String revision, boolean restores) {
        String history =
                "{status: {history: [{revisions: [1.0.3, 0123456789ab], sources: [{targetRevision: '>=1.0.0, <2'}, {targetRevision: main}]}]}}";
        assertThat(read(history).entry().live().history().get(0).isRestoredBy(revision))
                .isEqualTo(restores);
    }

    @Test
    void aPayloadsHistoryIsOfItsOwnVersions() {
        LiveState pack = afterUpgrade("components: {pack: %s}", "acme-pack", "1.0.0", "2.0.0");
        assertThat(pack.history()).flatMap(SyncedRevisions::written).containsExactly("1.0.0");
        assertThat(pack.ran().get("pack")).hasToString("1.0.0");
        assertThat(afterUpgrade(Specs.AWS + "components: {argocd: %s}", "acme-argocd", "10.1.0", "10.1.1")
                        .history())
                .flatMap(SyncedRevisions::written)
                .containsExactly("10.1.0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {}                                                                                        |                     |
            {annotations: {TRACK: "root:argoproj.io/Application:argocd/a"}, labels: {INSTANCE: x}}    | argocd/root         | argocd/root
            {annotations: {TRACK: "team_root:argoproj.io/Application:argocd/a"}}                      | team/root           | team/root
            {annotations: {TRACK: "root:argoproj.io/Application:argocd/copied"}}                      |                     |
            {labels: {INSTANCE: root}}                                                                | argocd/root         | argocd/root
            {labels: {INSTANCE: root}, ownerReferences: [{kind: ApplicationSet}]}                     |                     |
            {labels: {app.kubernetes.io/managed-by: swell, swell.dev/cluster: acme}}                  | argocd/cluster acme |
            """)
    void findsItsPlace(String metadata, String group, String parent) {
        LiveEntry application = read("{metadata: "
                + metadata.replace("TRACK", ParentTracking.TRACKING_ID)
                        .replace("INSTANCE", ParentTracking.INSTANCE_LABEL)
                + "}");
        assertThat(application.entry().syncPosition())
                .isEqualTo(group == null ? SyncPosition.NONE : SyncPosition.of(group, 5));
        assertThat(application.parent()).isEqualTo(Objects.toString(parent, ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {status: {resources: [{kind: Application, name: a, status: Synced}]}}                      | false
            {status: {resources: [{kind: Application, name: a, namespace: argocd, status: OutOfSync}]}} | true
            {status: {resources: [{kind: Application, name: a, requiresPruning: true}]}}               | true
            {status: {resources: [{kind: Application, name: a, namespace: other, status: OutOfSync}]}} | false
            {status: {resources: [{kind: Deployment, name: a, status: OutOfSync}]}}                    | false
            {metadata: {deletionTimestamp: now}}                                                       | true
            """)
    void aParentSaysWhatChangesLater(String parent, boolean later) {
        assertThat(LiveEntry.changesLater(read("{}").entry(), read(parent))).isEqualTo(later);
    }

    private static LiveState afterUpgrade(String spec, String name, String from, String to) {
        Node ran = rendered(spec.formatted(from), name).at("spec", "source");
        Mapping now = rendered(spec.formatted(to), name)
                .with(List.of("status", "history"), List.of(Mapping.of("id", 0, "source", ran)));
        return new LiveEntryReader(CATALOG).read(now).entry().live();
    }

    private static Mapping rendered(String spec, String name) {
        return RenderResult.of(Specs.plan(CATALOG, spec), "").objects().stream()
                .filter(object -> object.at("metadata", "name").text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static LiveEntry read(String patch) {
        Mapping healthy = parse(
                """
                {metadata: {name: a, namespace: argocd, annotations: {argocd.argoproj.io/sync-wave: "5"}},
                 spec: {source: NEW, destination: {name: prod}},
                 status: {health: {status: Healthy},
                          sync: {status: Synced, comparedTo: {source: NEW, destination: {name: prod}}}}}""");
        return new LiveEntryReader(CATALOG).read(healthy.mergePatch(parse(patch)));
    }

    private static Mapping parse(String yaml) {
        return Yaml.parse(yaml.replace("OLD", OLD).replace("NEW", NEW)).asMapping();
    }
}
