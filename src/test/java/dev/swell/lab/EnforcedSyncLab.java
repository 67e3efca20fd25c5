package dev.swell.lab;

import static dev.swell.testing.Await.await;
import static dev.swell.testing.Await.during;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A cluster from nothing to nothing, with a real Argo CD syncing and the webhook enforcing. */
class EnforcedSyncLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withCrds("cert-manager");

    private static final Duration A_WHILE = Duration.ofSeconds(3);
    private static final String DATABASE =
            """
                database:
                  chart: {repoURL: "https://charts.acme.example", name: database}
                  version: 1.0.0
                  dependsOn: [crossplane]
            """;
    private static final String SPEC =
            """
            apiVersion: swell.dev/v1alpha1
            kind: Cluster
            metadata: {name: acme}
            spec:
              kubernetes: "1.34"
              inputs: {email: ops@acme.example}
              components:
                cert-manager: v1.20.3
                cert-issuers: true
                crossplane: {version: 1.17.0}
                web:
                  chart: {repoURL: "https://charts.acme.example", name: web}
                  version: 2.0.0
                  dependsOn: [database, cert-issuers]
            """
                    + DATABASE;

    private static final ArgoCd argo = lab.argo();
    private static Readiness readiness;

    enum Setup {
        HEALTH_CHECK,
        NO_HEALTH_CHECK,
        SERVER_SIDE_DIFF
    }

    @BeforeAll
    static void standIns() {
        Webhook.install(lab);
        lab.charts().publish("https://charts.jetstack.io", "cert-manager", "v1.20.3");
        lab.charts().publish("https://charts.crossplane.io/stable", "crossplane", "1.17.0", "1.18.5", "1.19.2");
        lab.charts().publish("https://charts.acme.example", "database", "1.0.0", "1.1.0");
        lab.charts().publish("https://charts.acme.example", "web", "2.0.0");
        readiness = lab.readiness(lab.hub()).mark("ClusterIssuer", Readiness.READY);
    }

    @ParameterizedTest
    @EnumSource
    void aClusterIsBuiltChangedAndDeleted(Setup setup) {
        assertThat(argo.apps()).as("left by an earlier failure").isEmpty();
        argo.healthCheck(setup != Setup.NO_HEALTH_CHECK);
        GitRepository git = lab.repository("https://github.com/acme/" + setup.ordinal() + ".git");

        syncsFromNothing(git, setup);
        aSkippedMinorIsRefused(git, setup);
        theCorrectedCommitRecoversInOrder(git, setup);
        renumberingWavesGoesThrough(git);
        aComponentGoesTogetherWithTheDependsOnIt(git);
        deletingTheRootRemovesEverythingInReverse();
    }

    private static void syncsFromNothing(GitRepository git, Setup setup) {
        readiness.hold("crossplane");
        String commit = git.write("swell.yaml", SPEC).commit("Add the cluster");
        ObjectNode root = argo.root("root", git, ".");
        if (setup == Setup.SERVER_SIDE_DIFF) {
            root.withObject("/metadata/annotations").put("argocd.argoproj.io/compare-options", "ServerSideDiff=true");
        }
        lab.hub().tryApply(root).orThrow();

        argo.awaitApp("acme-crossplane", "synced", app -> app.sync().equals("Synced"));
        awaitTheGate(setup);
        during(A_WHILE, () -> assertThat(argo.app("acme-database").exists()).isFalse());
        readiness.release("crossplane");

        awaitAllSettled(commit, 5);
    }

    private static void aSkippedMinorIsRefused(GitRepository git, Setup setup) {
        git.edit("swell.yaml", "1.17.0", "1.19.2").commit("Skip a minor");

        // A dry run meets the refusal while Argo CD compares, before any sync.
        String shown =
                setup == Setup.SERVER_SIDE_DIFF ? "/status/conditions/0/message" : "/status/operationState/message";
        await(() -> {
            App root = argo.app("root");
            // A routine comparison can reuse the last good diff, and so hide the refusal until the next refresh.
            if (setup == Setup.SERVER_SIDE_DIFF && root.sync().equals("Synced")) {
                argo.refresh("root");
            }
            assertThat(root.at(shown)).contains("denied the request: upgrade-path", "1.17.0", "1.19.2", "1.18");
        });
        assertThat(argo.app("acme-crossplane").targetRevision()).isEqualTo("1.17.0");
    }

    private static void theCorrectedCommitRecoversInOrder(GitRepository git, Setup setup) {
        readiness.hold("crossplane");
        String commit = git.edit("swell.yaml", "1.19.2", "1.18.5")
                .edit("swell.yaml", "version: 1.0.0", "version: 1.1.0")
                .commit("Take one minor, and upgrade what depends on it");

        argo.awaitApp(
                "acme-crossplane", "began its upgrade", app -> app.revision().equals("1.18.5"));
        awaitTheGate(setup);
        during(A_WHILE, () -> assertThat(argo.app("acme-database").targetRevision())
                .isEqualTo("1.0.0"));
        readiness.release("crossplane");

        awaitAllSettled(commit, 5);
        assertThat(argo.app("acme-database").revision()).isEqualTo("1.1.0");
        assertThat(argo.app("root").messages()).doesNotContain("upgrade-path");
    }

    private static void renumberingWavesGoesThrough(GitRepository git) {
        List<Integer> before = chain();

        awaitAllSettled(git.edit("swell.yaml", "1.18.5}", "1.18.5, wave: 40}").commit("Move past its dependants"), 5);
        assertThat(chain()).containsExactly(40, 45, 50);

        awaitAllSettled(git.edit("swell.yaml", ", wave: 40}", "}").commit("Move back"), 5);
        assertThat(chain()).isEqualTo(before);
    }

    private static void aComponentGoesTogetherWithTheDependsOnIt(GitRepository git) {
        String commit = git.edit("swell.yaml", DATABASE.replace("1.0.0", "1.1.0"), "")
                .edit("swell.yaml", "[database, cert-issuers]", "[cert-issuers]")
                .commit("Do without the database");

        awaitAllSettled(commit, 4);
        assertThat(lab.hub().has("Deployment", "database/database")).isFalse();
    }

    private static void deletingTheRootRemovesEverythingInReverse() {
        Recorder recorder = lab.record("Application", "AppProject");

        lab.hub().delete("Application", "root").orThrow();
        during(A_WHILE, () -> assertThat(workloads()).hasSize(3));
        argo.confirmDeletion("root");

        await(() -> assertThat(recorder.deleted("Application")).hasSize(5));
        assertThat(recorder.deleted("Application"))
                .startsWith("acme-web", "acme-cert-issuers")
                .contains("acme-cert-manager", "acme-crossplane")
                .endsWith("root");
        assertThat(recorder.first("Application", "acme-cert-issuers", change -> change.type()
                        .equals("DELETED")))
                .isLessThan(recorder.first("Application", "acme-cert-manager", change -> change.app()
                        .deleting()));
        await(() -> assertThat(recorder.deleted("AppProject")).hasSize(1));
        assertThat(workloads()).isEmpty();
        assertThat(lab.hub().list("ClusterIssuer")).isEmpty();
    }

    /** Argo CD holds the next wave back if it can tell a child's health, and otherwise the webhook does. */
    private static void awaitTheGate(Setup setup) {
        argo.awaitMessage(
                "root",
                setup == Setup.NO_HEALTH_CHECK
                        ? "acme-database waits for acme-crossplane"
                        : "waiting for healthy state of argoproj.io/Application/acme-");
    }

    private static void awaitAllSettled(String commit, int children) {
        argo.awaitSettled("root", commit);
        await(() -> assertThat(argo.apps()).hasSize(children + 1).allMatch(App::settled));
    }

    private static List<String> workloads() {
        return lab.hub().list("Deployment").stream()
                .map(Kube::nameOf)
                .filter(name -> !name.startsWith("swell-system/"))
                .toList();
    }

    private static List<Integer> chain() {
        return List.of(
                argo.app("acme-crossplane").wave(),
                argo.app("acme-database").wave(),
                argo.app("acme-web").wave());
    }
}
