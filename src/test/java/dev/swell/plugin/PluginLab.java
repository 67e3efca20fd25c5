package dev.swell.plugin;

import static dev.swell.lab.Charts.deployed;
import static dev.swell.testing.Await.await;
import static dev.swell.testing.Await.during;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.lab.App;
import dev.swell.lab.ArgoCd;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.lab.Recorder;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The life of one cluster, whose repository holds only a spec, under a real Argo CD. Each test is the next commit. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PluginLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withSpoke().withCrds("cert-manager").withoutResidentSwell();

    /** Well over Argo CD's pause between waves, after which a wave that is not held back would have gone. */
    private static final Duration A_WHILE = Duration.ofSeconds(4);

    private static final List<String> CHILDREN = List.of("edge-cert-manager", "edge-cert-issuers", "edge-podinfo");
    private static final String PODINFO =
            """
                podinfo:
                  chart: {repoURL: "https://stefanprodan.github.io/podinfo", name: podinfo}
                  version: 6.7.0
                  namespace: podinfo
                  dependsOn: [cert-issuers]
            """;
    private static final String SPEC =
            """
            apiVersion: swell.dev/v1alpha1
            kind: Cluster
            metadata:
              name: edge
            spec:
              kubernetes: "1.32"
              destination: {name: edge}
              inputs: {email: ops@acme.example}
              components:
                cert-manager: v1.17.4
                cert-issuers: true
            """
                    + PODINFO;

    private static final ArgoCd argo = lab.argo();
    private static GitRepository git;
    private static Readiness readiness;

    @BeforeAll
    static void standIns() {
        argo.registerSpoke("edge");
        lab.charts().publish("https://charts.jetstack.io", "cert-manager", "v1.17.4", "v1.18.6");
        lab.charts().publish("https://stefanprodan.github.io/podinfo", "podinfo", "6.7.0", "6.7.1");
        readiness = lab.readiness(lab.spoke()).mark("ClusterIssuer", Readiness.READY);
        git = lab.repository("https://github.com/acme/edge.git");
    }

    @Test
    @Order(1)
    void eachWaveIsCreatedOnceTheOneBeforeIsHealthy() {
        Recorder recorder = lab.record("Application");
        readiness.hold("cert-manager").hold("letsencrypt-production");
        String commit = git.write("swell.yaml", SPEC).commit("Add the cluster");
        argo.createRoot("root", git, ".");

        await("cert-manager's workload", () -> lab.spoke().has("Deployment", "cert-manager/cert-manager"));
        during(A_WHILE, () -> assertThat(argo.app("edge-cert-issuers").exists()).isFalse());
        readiness.release("cert-manager");
        await("the issuer", () -> lab.spoke().has("ClusterIssuer", "letsencrypt-production"));
        during(A_WHILE, () -> assertThat(argo.app("edge-podinfo").exists()).isFalse());
        readiness.release("letsencrypt-production");

        argo.awaitSettled("root", commit);
        assertThat(recorder.created("Application")).startsWith("root").endsWith(CHILDREN.toArray(String[]::new));
    }

    @Test
    @Order(2)
    void aPayloadRendersThroughThePluginOntoTheNamedCluster() {
        App issuers = argo.app("edge-cert-issuers");

        assertThat(issuers.at("/status/sourceType")).isEqualTo("Plugin");
        assertThat(issuers.at("/spec/source/repoURL")).isEqualTo(git.url());
        assertThat(issuerEmail()).isEqualTo("ops@acme.example");
        assertThat(lab.hub().list("ClusterIssuer")).isEmpty();
    }

    @Test
    @Order(3)
    void aWarningShowsOnTheApplicationThatItConcerns() {
        assertThat(argo.app("edge-cert-manager").json().at("/spec/info").toString())
                .contains("end-of-life");
    }

    @Test
    @Order(4)
    void anUpdateWaitsWaveByWaveAndNoPayloadChangesAheadOfIt() {
        Recorder recorder = lab.record("Application", "ClusterIssuer");
        readiness.hold("cert-manager");
        String commit = git.edit("swell.yaml", "v1.17.4", "v1.18.6")
                .edit("swell.yaml", "ops@", "security@")
                .edit("swell.yaml", "6.7.0", "6.7.1")
                .commit("Change all three");

        await(() -> assertThat(deployed(lab.spoke(), "cert-manager")).isEqualTo("v1.18.6"));
        argo.awaitSettled("edge-cert-issuers", commit);
        during(A_WHILE, () -> {
            assertThat(issuerEmail()).isEqualTo("ops@acme.example");
            assertThat(argo.app("edge-podinfo").targetRevision()).isEqualTo("6.7.0");
        });
        readiness.release("cert-manager");

        argo.awaitSettled("root", commit);
        assertThat(issuerEmail()).isEqualTo("security@acme.example");
        assertThat(deployed(lab.spoke(), "podinfo")).isEqualTo("6.7.1");
        long issuer = recorder.first(
                "ClusterIssuer",
                "letsencrypt-production",
                change -> change.object().at("/spec/acme/email").asText().startsWith("security@"));
        long podinfo = recorder.first("Application", "edge-podinfo", change -> change.app()
                .targetRevision()
                .equals("6.7.1"));
        assertThat(issuer).isLessThan(podinfo);
    }

    @Test
    @Order(5)
    void anUnrelatedCommitChangesNoChild() {
        List<JsonNode> before = children();
        String lastSync = argo.app("root").at("/status/operationState/startedAt");
        Recorder recorder = lab.record("Deployment", "ClusterIssuer");

        String commit = git.write("README.md", "The edge cluster\n")
                .edit("swell.yaml", "apiVersion:", "# Every line moves down.\napiVersion:")
                .commit("Explain");

        argo.awaitSettled("root", commit);
        argo.awaitSettled("edge-cert-issuers", commit);
        during(A_WHILE, () -> assertThat(argo.app("root").settled()).isTrue());
        assertThat(argo.app("root").at("/status/operationState/startedAt")).isEqualTo(lastSync);
        assertThat(children()).isEqualTo(before);
        assertThat(recorder.events()).isEmpty();
    }

    @Test
    @Order(6)
    void aBrokenSpecShowsWhyAndPrunesNothingUntilTheFix() {
        List<JsonNode> before = children();
        Recorder recorder = lab.record("Deployment", "ClusterIssuer");

        git.edit("swell.yaml", "components:", "componets:").commit("Misspell a field");
        assertThat(argo.awaitMessage("root", "componets").messages())
                .contains("ComparisonError", "swell.yaml:10", "components");
        git.edit("swell.yaml", "componets:", "components:")
                .edit("swell.yaml", "cert-manager: v1.18.6", "cert-manager: false")
                .commit("Drop what the issuers need");
        assertThat(argo.awaitMessage("root", "error[missing-").messages()).contains("cert-issuers", "cert-manager");

        during(A_WHILE, () -> assertThat(children()).isEqualTo(before));
        assertThat(recorder.events()).isEmpty();
        assertThat(argo.app("edge-cert-issuers").messages()).doesNotContain("ComparisonError");

        String fix = git.edit("swell.yaml", "cert-manager: false", "cert-manager: v1.18.6")
                .edit("swell.yaml", "6.7.1", "6.7.0")
                .commit("Fix it");
        assertThat(argo.awaitSettled("root", fix).messages()).doesNotContain("ComparisonError");
        assertThat(deployed(lab.spoke(), "podinfo")).isEqualTo("6.7.0");
    }

    @Test
    @Order(7)
    void droppingComponentsLeavesNoneOfTheirObjects() {
        Recorder recorder = lab.record("Application");

        String commit = git.edit("swell.yaml", PODINFO, "")
                .edit("swell.yaml", "    cert-issuers: true\n", "")
                .edit("swell.yaml", "  inputs: {email: security@acme.example}\n", "")
                .commit("Drop a chart and a payload");

        argo.awaitSettled("root", commit);
        await(() -> assertThat(recorder.deleted("Application")).containsExactly("edge-podinfo", "edge-cert-issuers"));
        assertThat(lab.spoke().list("ClusterIssuer")).isEmpty();
        assertThat(lab.spoke().list("Deployment")).map(Kube::nameOf).containsExactly("cert-manager/cert-manager");
    }

    @Test
    @Order(8)
    void aComponentThatOwnsCrdsGoesOnlyOnceConfirmed() {
        String commit = git.edit("swell.yaml", "cert-manager: v1.18.6", "cert-manager: false")
                .commit("Drop the last one");

        argo.awaitMessage("root", "confirmation");
        assertThat(deployed(lab.spoke(), "cert-manager")).isEqualTo("v1.18.6");
        argo.confirmDeletion("root");

        argo.awaitSettled("root", commit);
        argo.awaitGone("edge-cert-manager");
        assertThat(lab.spoke().list("Deployment")).isEmpty();
    }

    private static String issuerEmail() {
        return lab.spoke()
                .get("ClusterIssuer", "letsencrypt-production")
                .at("/spec/acme/email")
                .asText();
    }

    /** Without what Argo CD writes each time it looks. */
    private static List<JsonNode> children() {
        return CHILDREN.stream()
                .<JsonNode>map(name -> {
                    ObjectNode child = (ObjectNode) argo.app(name).json();
                    child.withObject("/metadata").remove(List.of("generation", "resourceVersion", "managedFields"));
                    child.withObject("/metadata/annotations").remove("argocd.argoproj.io/refresh");
                    child.withObject("/status").retain("history");
                    return child;
                })
                .toList();
    }
}
