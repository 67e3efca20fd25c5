package dev.swell.catalog.blueprints;

import static dev.swell.testing.Await.await;
import static dev.swell.testing.Await.during;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.lab.App;
import dev.swell.lab.Charts;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.lab.Recorder;
import dev.swell.lab.ResidentSwell;
import dev.swell.lab.StandInCrds;
import dev.swell.lab.Webhook;
import dev.swell.testing.Await;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A management cluster from nothing, then a member of its fleet. The lab has one Argo CD and two API servers, so the
 * hub's Argo CD also plays the management cluster's, and the hub's API server also plays the workload cluster.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AwsBlueprintsLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd()
            .withSpoke()
            .withControllerArgs("--app-resync 900")
            .withCrds("external-secrets", "crossplane");

    private static final String RUNNERS = "https://actions-runner-controller.github.io/actions-runner-controller";

    /** As the real chart's CRDs are written. Unless the field is ignored, wave 50 never ends. */
    private static final String DRIFTING_CRD =
            """
            ---
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: drifts.actions.example}
            spec:
              group: actions.example
              names: {kind: Drift, plural: drifts}
              scope: Namespaced
              preserveUnknownFields: false
              versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
            """;

    private static final String CONNECTION = "argocd-connection";
    private static final String START =
            "provider-config > infrastructure > infrastructure-bootstrap > argocd-connection > ";
    private static final String RUNNERS_AND_ATLANTIS =
            "actions-runner-controller actions-runner-controller-components atlantis atlantis-components";
    private static final List<List<String>> MANAGEMENT = waves(
            Edition.SECOND
                    ? "envoy-gateway-crds > argocd cert-manager crossplane envoy-gateway external-dns external-secrets-operator reloader"
                            + " > cert-issuers cluster-secret-store kube-prometheus-stack > crossplane-components secrets shared-gateway"
                            + " > argocd-route environment > " + RUNNERS_AND_ATLANTIS + " > atlantis-route > registry"
                    : "argocd cert-manager crossplane external-dns external-secrets-operator ingress-nginx reloader"
                            + " > cluster-secret-store kube-prometheus-stack > cert-issuers crossplane-components secrets"
                            + " > environment > " + RUNNERS_AND_ATLANTIS + " > registry");
    private static final List<List<String>> WORKLOAD = waves(
            Edition.SECOND
                    ? "envoy-gateway-crds > cert-manager envoy-gateway external-dns external-secrets-operator reloader"
                            + " > cert-issuers cluster-secret-store kube-prometheus-stack > shared-gateway"
                    : "cert-manager external-dns external-secrets-operator ingress-nginx reloader"
                            + " > cluster-secret-store kube-prometheus-stack > cert-issuers");
    private static final String SHOP = "clusters/acme/fleet/shop/swell.yaml";
    private static final Map<String, String> ENDPOINTS =
            Map.of("acme", "https://127.0.0.1:6444", "shop", "https://127.0.0.1:6443");

    private static final Set<String> done = ConcurrentHashMap.newKeySet();
    private static GitRepository repository;
    private static Readiness hub;
    private static Recorder recorder;

    @BeforeAll
    static void standInForEverythingButArgoCd() {
        Webhook.install(lab);
        lab.hub().loadCrds("provider-terraform");
        if (!Charts.areReal()) {
            List.of(lab.hub(), lab.spoke()).forEach(cluster -> cluster.loadCrds("cert-manager"));
            for (String version : List.of("0.20.2", "0.23.7")) {
                lab.charts()
                        .publishTemplate(RUNNERS, "actions-runner-controller", version, Charts.WORKLOAD + DRIFTING_CRD);
            }
            lab.charts().publishTemplate("docker.io/envoyproxy", "gateway-crds-helm", "v1.9.0", StandInCrds.GATEWAYS);
        }
        lab.hub()
                .patch("ConfigMap", "argocd-cm", Text.read(Path.of("plugin/workspace-health.yaml")))
                .orThrow();
        String suffix = Edition.SECOND ? "-2" : "";
        lab.charts().publishFor(generate("examples/aws-management" + suffix));
        lab.charts().publishFor(generate("examples/aws-management" + suffix, "--component", "argocd"));
        lab.charts().publishFor(generate("examples/aws-workload" + suffix));

        hub = StandInCrds.markGateways(lab.readiness(lab.hub()))
                .mark("Workspace", AwsBlueprintsLab::applied)
                .mark("ExternalSecret", AwsBlueprintsLab::connected)
                .mark("ClusterSecretStore", Readiness.READY)
                .mark("ClusterIssuer", Readiness.READY);
        // These two sets of CRDs come as late as they do on a real cluster.
        StandInCrds.markGateways(lab.readiness(lab.spoke()))
                .mark("Provider", provider -> {
                    once("provider", () -> lab.spoke().loadCrds("provider-terraform"));
                    return conditions("Installed", "Healthy");
                })
                .mark("ExternalSecret", secret -> {
                    if (!Charts.areReal() && Kube.nameOf(secret).equals("github-runner/controller-manager")) {
                        once("runners", () -> lab.spoke().loadCrds("actions-runner-controller"));
                    }
                    return secretSynced();
                })
                .mark("Function", conditions("Installed", "Healthy"))
                .mark("CompositeResourceDefinition", conditions("Established"))
                .mark("ClusterSecretStore", Readiness.READY)
                .mark("ClusterIssuer", Readiness.READY)
                .mark("Application", AwsBlueprintsLab::runOnTheHub);
        recorder = lab.record("Application", "ExternalSecret");
        repository = lab.repository("https://github.com/acme/gitops.git");
    }

    @Test
    @Order(1)
    void aManagementClusterComesUpInOrder() {
        hub.hold("acme-infrastructure");
        repository.write("clusters/acme/swell.yaml", example("aws-management")).commit("Add a management cluster");
        lab.argo().createRoot("acme", repository, "clusters/acme");

        awaitHeldByTerraform("acme-infrastructure");
        assertThat(lab.argo().app("acme-infrastructure-bootstrap").exists()).isFalse();
        hub.release("acme-infrastructure");
        awaitInOrder("acme", MANAGEMENT);
        lab.argo().awaitSettled("acme");

        assertThat(MANAGEMENT.stream().flatMap(List::stream)).hasSize(Edition.SECOND ? 26 : 22);
        assertThat(lab.argo().app("acme-argocd-chart").settled()).isTrue();
        assertThat(lab.spoke().list("Deployment")).map(Kube::nameOf).anyMatch(name -> name.startsWith("argocd/argocd"));
        assertThat(lab.spoke().has("ProviderConfig", "aws.swell.dev")).isTrue();
        assertThat(lab.spoke().has("RunnerDeployment", "github-runner/acme-runners"))
                .isTrue();
        assertThat(lab.spoke().list("Workspace")).isEmpty();
        assertThat(lab.hub().list("Deployment")).map(Kube::nameOf).containsExactly("swell-system/swell-webhook");
        assertThat(lab.argo().apps()).allMatch(App::settled);
        // The webhook is enforcing, and has understood what it admitted.
        String bothSwitches = "spec: {source: {helm: {valuesObject: {installCRDs: true}}}}";
        Kube.Answer refusal = Edition.SECOND
                ? lab.hub().patch("Application", "acme-cert-manager", bothSwitches)
                : lab.hub().patch("Application", "acme-crossplane", "spec: {source: {targetRevision: 2.0.8}}");
        assertThat(refusal.message()).contains(Edition.SECOND ? "does not render with both" : "upgrade-path");
    }

    @Test
    @Order(2)
    void oneSpecInTheFleetFolderAddsAWorkloadCluster() {
        repository.write(SHOP, example("aws-workload"));
        commitFor("acme-registry");

        awaitInOrder("shop", WORKLOAD);
        List<JsonNode> roots = lab.spoke().list("Application");
        assertThat(roots).hasSize(1);
        lab.argo().awaitSettled(new App(roots.get(0)).name());
        lab.argo().awaitSettled("acme-registry");
        assertThat(lab.hub().has("ClusterIssuer", "letsencrypt-production")).isTrue();
    }

    @Test
    @Order(3)
    void laterWavesWaitForTerraformOnAnEditToo() {
        hub.hold("acme-infrastructure");
        repository.edit("clusters/acme/swell.yaml", "email: ops@", "nodeCount: 4\n    email: platform@");
        commitFor("acme");

        await(() -> assertThat(lab.hub()
                        .get("Workspace", "acme-infrastructure")
                        .at("/spec/forProvider/varmap/node_count")
                        .asInt())
                .isEqualTo(4));
        awaitHeldByTerraform("acme-infrastructure");
        assertThat(issuerEmail()).isEqualTo("ops@acme.example");
        hub.release("acme-infrastructure");
        await(() -> assertThat(issuerEmail()).isEqualTo("platform@acme.example"));
        lab.argo().awaitSettled("acme");
    }

    @Test
    @Order(4)
    void tearingDownWaitsForConfirmationAndEndsWithTerraform() {
        lab.hub().delete("Application", "acme").orThrow();
        during(Duration.ofSeconds(3), () -> assertThat(recorder.deleted("Application"))
                .isEmpty());

        confirmOnceDeleting("acme");
        confirmOnceDeleting("acme-registry");
        // The finalizer of a fleet's root is for the management cluster's Argo CD to remove.
        await(() -> assertThat(lab.spoke()
                        .get("Application", "shop")
                        .at("/metadata/deletionTimestamp")
                        .isMissingNode())
                .isFalse());
        lab.spoke().patch("Application", "shop", "metadata: {finalizers: null}").orThrow();
        confirmOnceDeleting("acme-argocd");
        lab.argo().awaitGone("acme");

        await(() -> assertThat(recorder.deleted("Application"))
                .startsWith("shop", "acme-registry")
                .endsWith("acme-infrastructure-bootstrap", "acme-infrastructure", "acme-provider-config", "acme"));
        assertThat(lab.spoke().list("Deployment")).isEmpty();
        assertThat(lab.hub().list("Workspace"))
                .map(Kube::nameOf)
                .containsExactlyInAnyOrder("shop-infrastructure", "shop-infrastructure-bootstrap");
    }

    /** The steps of docs/gateway.md, on the cluster that the management cluster left behind. */
    @Test
    @Order(5)
    @DisabledIfEnvironmentVariable(named = "SWELL_EDITION", matches = "2")
    void aClusterMovesToEditionTwoAndThenDropsItsIngressController() {
        String spec = repository.folder().resolve(SHOP).toString();
        lab.swell("upgrade", spec, "--edition", "2", "--write").orThrow();
        lab.charts().publishFor(generate(spec));
        commitFor("shop");

        recorder.first(
                "Application", "shop-shared-gateway", event -> event.app().settled());
        assertThat(lab.argo().app("shop-ingress-nginx").settled()).isTrue();
        assertThat(shopSolvers()).contains("route53", "nginx");

        repository.edit(SHOP, "ingress-nginx: 4.15.1", "ingress-nginx: false");
        commitFor("shop");
        lab.argo().awaitGone("shop-ingress-nginx");
        await(() -> assertThat(shopSolvers())
                .contains("route53", "gatewayHTTPRoute")
                .doesNotContain("nginx"));
        lab.argo().awaitSettled("shop", repository.git("rev-parse", "HEAD").strip());
    }

    private static String shopSolvers() {
        return lab.hub()
                .get("ClusterIssuer", "letsencrypt-production")
                .at("/spec/acme/solvers")
                .toString();
    }

    private static List<List<String>> waves(String afterTheConnection) {
        return Stream.of((START + afterTheConnection).split(" > "))
                .map(wave -> List.of(wave.split(" ")))
                .toList();
    }

    private static String example(String name) {
        String spec = Edition.of(Text.read(Path.of("examples", name, "swell.yaml")));
        return Edition.SECOND ? spec.replaceFirst("kubernetes: .*", "kubernetes: '1.36'") : spec;
    }

    /** A confirmation that is older than the deletion does not count. */
    private static void confirmOnceDeleting(String parent) {
        lab.argo().awaitApp(parent, "began to go", app -> !app.at("/metadata/deletionTimestamp")
                .isEmpty());
        Await.sleep(Duration.ofSeconds(1));
        lab.argo().confirmDeletion(parent);
    }

    /** Tells only that Application of the commit: comparing twenty unchanged payloads again would only take time. */
    private static void commitFor(String application) {
        repository.git("add", "-A");
        repository.git("commit", "-qm", "Change " + application);
        lab.argo().refresh(application);
    }

    private static void awaitHeldByTerraform(String name) {
        lab.argo()
                .awaitApp(
                        name,
                        "waited for its Workspace",
                        app -> app.sync().equals("Synced") && app.health().equals("Progressing"));
        during(Duration.ofSeconds(4), () -> assertThat(lab.argo().app(name).health())
                .isEqualTo("Progressing"));
    }

    /** Every row was made only after each row of the wave before it had become healthy. */
    private static void awaitInOrder(String cluster, List<List<String>> waves) {
        long healthy = 0;
        for (List<String> wave : waves) {
            long before = healthy;
            for (String row : wave) {
                String name = cluster + "-" + row;
                boolean plain = row.equals(CONNECTION);
                String kind = plain ? "ExternalSecret" : "Application";
                assertThat(recorder.first(kind, name, event -> true)).as(name).isGreaterThan(before);
                healthy = Math.max(
                        healthy,
                        recorder.first(
                                kind,
                                name,
                                event -> plain
                                        ? event.object().has("status")
                                        : event.app().settled()));
            }
        }
        assertThat(lab.argo().apps())
                .map(App::name)
                .filteredOn(name -> name.startsWith(cluster + "-") && !name.endsWith("-chart"))
                .containsExactlyInAnyOrderElementsOf(waves.stream()
                        .flatMap(List::stream)
                        .filter(row -> !row.equals(CONNECTION))
                        .map(row -> cluster + "-" + row)
                        .toList());
    }

    /** provider-terraform, once an apply has ended. */
    private static String applied(JsonNode workspace) {
        JsonNode requested = workspace.at("/spec/forProvider/varmap/requested");
        return Readiness.READY
                + (requested.isMissingNode() ? "" : "atProvider: {outputs: {requested: " + requested + "}}");
    }

    /** External Secrets, filling in the connection. A token takes the place of {@code awsAuthConfig}. */
    private static String connected(JsonNode externalSecret) {
        JsonNode template = externalSecret.at("/spec/target/template");
        String name = template.at("/data/name").asText();
        once(name, () -> {
            String authority = Base64.getEncoder()
                    .encodeToString(Text.read(lab.folder().resolve("tls.crt")).getBytes(StandardCharsets.UTF_8));
            ObjectNode data = (ObjectNode) Text.yaml(template.path("data")
                    .toString()
                    .replace("{{ .endpoint }}", ENDPOINTS.get(name))
                    .replace("{{ .ca }}", authority));
            ObjectNode config = (ObjectNode) Text.yaml(data.path("config").asText());
            assertThat(config.remove("awsAuthConfig").path("clusterName").asText())
                    .isEqualTo(name);
            config.put("bearerToken", Text.read(lab.folder().resolve("token")).strip());
            lab.hub()
                    .apply("{apiVersion: v1, kind: Secret, metadata: {name: %s, labels: %s}, stringData: %s}"
                            .formatted(
                                    externalSecret.at("/spec/target/name"),
                                    template.at("/metadata/labels"),
                                    data.put("config", config.toString())));
        });
        return secretSynced();
    }

    /** The schema of External Secrets 2.9 takes no other type of condition. */
    private static String secretSynced() {
        return conditions("Ready").replace("reason: Ready", "reason: SecretSynced, message: synced");
    }

    /** The management cluster's Argo CD: its root Applications run on the hub, and get their status from there. */
    private static String runOnTheHub(JsonNode root) {
        String name = new App(root).name();
        once("root " + name, () -> {
            ObjectNode copy = root.deepCopy();
            copy.withObject("/metadata").retain("name", "namespace", "labels", "annotations");
            copy.withObject("/metadata/annotations").remove("argocd.argoproj.io/tracking-id");
            lab.hub().tryApply(copy).orThrow();
        });
        App running = lab.argo().app(name);
        return running.settled()
                ? "{sync: %s, health: {status: Healthy}}"
                        .formatted(running.json().at("/status/sync"))
                : "{health: {status: Progressing}}";
    }

    private static String conditions(String... types) {
        return "conditions: "
                + List.of(types).stream()
                        .map(type ->
                                "{type: %s, status: 'True', reason: %1$s, lastTransitionTime: '2026-01-01T00:00:00Z'}"
                                        .formatted(type))
                        .toList();
    }

    private static void once(String what, Runnable work) {
        if (!done.contains(what)) {
            work.run();
            done.add(what);
        }
    }

    private static String issuerEmail() {
        return lab.spoke()
                .get("ClusterIssuer", "letsencrypt-production")
                .at("/spec/acme/email")
                .asText();
    }

    private static String generate(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(ResidentSwell.command().toString(), "generate");
        builder.command().addAll(List.of(arguments));
        return Output.of(builder).orThrow();
    }
}
