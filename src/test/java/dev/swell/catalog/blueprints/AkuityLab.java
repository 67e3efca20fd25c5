package dev.swell.catalog.blueprints;

import static dev.swell.catalog.blueprints.AkuityPlatform.CLUSTER;
import static dev.swell.testing.Await.await;
import static dev.swell.testing.Await.during;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.lab.App;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Recorder;
import dev.swell.lab.Recorder.Event;
import dev.swell.lab.Webhook;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The life of a fleet, one commit a test. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AkuityLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withCrds("crossplane", "provider-akuity");

    private static final String SPEC = "akuity/swell.yaml";
    private static final String DEMO2 = "      demo2: {kubeconfigSecret: demo2, labels: {fleet: 'true'}}\n";
    private static final String REMOTE_ARGOCD = "/spec/forProvider/kargoAgentSpec/data/remoteArgocd";

    private static GitRepository gitops;
    private static AkuityPlatform platform;
    private static Recorder recorder;

    @BeforeAll
    static void prepare() {
        lab.run("kubectl", "patch", "cm", "argocd-cm", "--patch-file", health()).orThrow();
        Webhook.install(lab);
        gitops = lab.repository("https://github.com/acme/gitops.git")
                .write(
                        SPEC,
                        Edition.of(
                                """
                apiVersion: swell.dev/v1alpha1
                kind: Cluster
                metadata: {name: acme}
                spec:
                  blueprint: akuity
                  kubernetes: "1.34"
                  gitops: {repoURL: "https://github.com/acme/gitops.git", path: akuity}
                  inputs:
                    organizationId: abc123
                    defaultShard: demo1
                    clusters:
                      demo1: {kubeconfigSecret: demo1, tuneAgentResources: true, labels: {fleet: "true"}}
                """));
        lab.charts()
                .publishFor(lab.swell("generate", gitops.folder() + "/akuity").orThrow());
        platform = new AkuityPlatform(lab);
        recorder = lab.record(Stream.concat(Stream.of("Application", "Provider"), AkuityPlatform.KINDS.stream())
                .toArray(String[]::new));
    }

    @Test
    @Order(1)
    void oneCommitBuildsEveryStageAfterTheOneBeforeIsReady() {
        platform.kargoAgentDown("demo1");
        String commit = gitops.commit("Add the fleet");
        lab.argo().createRoot("root", gitops, "akuity");

        recorder.first("KargoAgent", "acme-agent-demo1", event -> ready(event).equals("False"));
        during(Duration.ofSeconds(6), () -> {
            assertThat(lab.hub().list("KargoDefaultShardAgent")).isEmpty();
            assertThat(lab.hub().list(CLUSTER)).isNotEmpty().allMatch(cluster -> labels(cluster)
                    .isMissingNode());
        });
        platform.kargoAgentUp("demo1");
        lab.argo().awaitSettled("root", commit);

        assertThat(recorder.created("Application"))
                .containsExactly(
                        "root",
                        "acme-crossplane",
                        "acme-provider-crossplane-akuity",
                        "acme-provider-config",
                        "acme-argocd-instance",
                        "acme-kargo-instance",
                        "acme-kargo-registration",
                        "acme-argocd-agent-demo1",
                        "acme-kargo-agent-demo1",
                        "acme-default-shard",
                        "acme-fleet-labels-demo1");
        assertThat(List.of(
                        recorder.first("Provider", "acme-provider-akuity", event -> event.object()
                                .has("status")),
                        created("Application", "acme-provider-config"),
                        created("Instance", "acme-argocd"),
                        healthy("Instance", "acme-argocd"),
                        created("KargoInstance", "acme-kargo"),
                        healthy("KargoInstance", "acme-kargo"),
                        created("Cluster", "acme-kargo"),
                        healthy("Cluster", "acme-kargo"),
                        created("Cluster", "acme-agent-demo1"),
                        healthy("Cluster", "acme-agent-demo1"),
                        created("KargoAgent", "acme-agent-demo1"),
                        healthy("KargoAgent", "acme-agent-demo1"),
                        created("KargoDefaultShardAgent", "acme-default-shard"),
                        created("Cluster", "acme-labels-demo1")))
                .isSorted();
        assertThat(labels(lab.hub().get(CLUSTER, "acme-labels-demo1"))).isEqualTo(Text.yaml("fleet: 'true'"));
        assertThat(lab.hub()
                        .get(CLUSTER, "acme-kargo")
                        .at("/spec/forProvider/clusterSpec/data/directClusterSpec/kargoInstanceId")
                        .asText())
                .isEqualTo("id-of-acme-kargo");
        assertAllSettled();
    }

    @Test
    @Order(2)
    void aClusterAddedLaterWaitsForItsOwnAgentsAndDisturbsNoOther() {
        Map<String, String> before = versions();
        platform.kargoAgentDown("demo2");
        String commit =
                gitops.edit(SPEC, "    clusters:\n", "    clusters:\n" + DEMO2).commit("Add demo2");

        recorder.first("KargoAgent", "acme-agent-demo2", event -> ready(event).equals("False"));
        during(Duration.ofSeconds(6), () -> assertThat(lab.hub().has(CLUSTER, "acme-labels-demo2"))
                .isFalse());
        platform.kargoAgentUp("demo2");
        lab.argo().awaitSettled("root", commit);

        assertThat(healthy("KargoAgent", "acme-agent-demo2")).isLessThan(created("Cluster", "acme-labels-demo2"));
        assertAllSettled();
        assertThat(versions()).containsAllEntriesOf(before);
    }

    @Test
    @Order(3)
    void aLaterSyncKeepsTheLinkAndTheLabelsAndRemovalWaitsForConfirmation() {
        long labelled = created("Cluster", "acme-labels-demo1");
        String commit = gitops.edit(SPEC, DEMO2, "")
                .edit(SPEC, "tuneAgentResources: true", "size: medium")
                .commit("Resize demo1 and remove demo2");

        lab.argo().awaitMessage("root", "confirm");
        assertThat(lab.hub().has("KargoAgent", "acme-agent-demo2")).isTrue();
        lab.argo().confirmDeletion("root");
        lab.argo().awaitSettled("root", commit);

        JsonNode agent = lab.hub().get("KargoAgent", "acme-agent-demo1");
        assertThat(agent.at("/spec/forProvider/kargoAgentSpec/data/size").asText())
                .isEqualTo("medium");
        assertThat(states("KargoAgent", "acme-agent-demo1").dropWhile(AkuityPlatform::paused))
                .isNotEmpty()
                .noneMatch(AkuityPlatform::paused)
                .allMatch(state -> state.at(REMOTE_ARGOCD).asText().equals("id-of-acme-argocd"));
        assertThat(states("Cluster", "acme-agent-demo1")).isNotEmpty().allMatch(state -> labels(state)
                .isMissingNode());
        assertThat(states("Cluster", "acme-labels-demo1")).hasSizeGreaterThan(2).allMatch(state -> labels(state)
                .has("fleet"));
        await(() -> assertThat(recorder.events())
                .filteredOn(event -> event.order() > labelled && event.type().equals("DELETED"))
                .filteredOn(event -> !event.kind().equals("Application"))
                .extracting(event -> event.kind() + " " + event.name() + " "
                        + event.object().at("/spec/deletionPolicy").asText())
                .containsExactly(
                        "Cluster acme-labels-demo2 Orphan",
                        "KargoAgent acme-agent-demo2 Orphan",
                        "Cluster acme-agent-demo2 Orphan"));
        assertAllSettled();
        assertThat(recorder.events())
                .filteredOn(event -> event.kind().equals("Application"))
                .noneMatch(event -> event.app().messages().contains("SharedResourceWarning"));
    }

    private static String health() {
        return Path.of("plugin/health/akuity/argocd-cm.yaml").toAbsolutePath().toString();
    }

    private static void assertAllSettled() {
        await(() -> assertThat(lab.argo().apps()).allMatch(App::settled));
    }

    /** Changes when a resource is written, or a child Application is edited or synced. */
    private static Map<String, String> versions() {
        Map<String, String> versions = new TreeMap<>();
        for (String kind : AkuityPlatform.KINDS) {
            lab.hub()
                    .list(kind)
                    .forEach(object -> versions.put(
                            kind + " " + Kube.nameOf(object),
                            object.at("/metadata/resourceVersion").asText()));
        }
        lab.argo().apps().stream()
                .filter(app -> !app.name().equals("root"))
                .forEach(app -> versions.put(
                        app.name(),
                        app.json().path("spec") + " " + app.json().at("/metadata/annotations/swell.dev~1depends-on")
                                + " " + app.wave() + " " + app.at("/status/operationState/startedAt")));
        return versions;
    }

    private static Stream<JsonNode> states(String kind, String name) {
        return recorder.events().stream()
                .filter(event -> event.kind().equals(kind) && event.name().equals(name))
                .map(Event::object);
    }

    private static JsonNode labels(JsonNode cluster) {
        return cluster.at("/spec/forProvider/labels");
    }

    private static long created(String kind, String name) {
        return recorder.first(kind, name, event -> true);
    }

    private static long healthy(String kind, String name) {
        return recorder.first(kind, name, event -> ready(event).equals("True"));
    }

    private static String ready(Event event) {
        JsonNode first = event.object().at("/status/conditions/0");
        return first.path("type").asText().equals("Ready")
                ? first.path("status").asText()
                : "";
    }
}
