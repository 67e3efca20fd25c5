package dev.swell.catalog.blueprints;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for Crossplane, the Akuity provider and the kubelet that would run the blueprint's Jobs. */
final class AkuityPlatform {
    static final String CLUSTER = "Cluster.core.akuity.crossplane.io";
    static final List<String> KINDS =
            List.of("Instance", "KargoInstance", CLUSTER, "KargoAgent", "KargoDefaultShardAgent");

    private final Lab lab;
    private final Set<String> downKargoAgents = ConcurrentHashMap.newKeySet();
    private final Set<String> finishedJobs = ConcurrentHashMap.newKeySet();

    AkuityPlatform(Lab lab) {
        this.lab = lab;
        Readiness readiness = lab.readiness(lab.hub())
                .mark("Provider", provider -> "{currentIdentifier: %s, conditions: [%s, %s]}"
                        .formatted(
                                provider.at("/spec/package"),
                                condition("Installed", "True", "ActivePackageRevision"),
                                condition("Healthy", "True", "HealthyPackageRevision")))
                .mark("Job", this::run);
        KINDS.forEach(kind -> readiness.mark(kind, object -> observe(kind, object)));
    }

    void kargoAgentDown(String cluster) {
        downKargoAgents.add(cluster);
    }

    void kargoAgentUp(String cluster) {
        downKargoAgents.remove(cluster);
    }

    static boolean paused(JsonNode object) {
        return object.at("/metadata/annotations/crossplane.io~1paused").asText().equals("true");
    }

    private String observe(String kind, JsonNode object) {
        if (paused(object)) {
            return "conditions: [" + condition("Synced", "False", "ReconcilePaused") + "]";
        }
        String name = object.at("/spec/forProvider/name").asText();
        String observed =
                switch (kind) {
                    case "KargoDefaultShardAgent" -> "";
                    case "Instance" ->
                        "id: id-of-%s, argocd: %s".formatted(name, object.at("/spec/forProvider/argocd"));
                    default -> "id: id-of-%1$s, name: %1$s".formatted(name);
                };
        boolean down = kind.equals("KargoAgent") && downKargoAgents.contains(name);
        return "{observedGeneration: %s, atProvider: {%s}, conditions: [%s, %s]}"
                .formatted(
                        object.at("/metadata/generation"),
                        observed,
                        down ? condition("Ready", "False", "Unavailable") : condition("Ready", "True", "Available"),
                        condition("Synced", "True", "ReconcileSuccess"));
    }

    /** Runs the Job's command with no rights but its service account's, and again at the next pass if it fails. */
    private String run(JsonNode job) {
        String uid = job.at("/metadata/uid").asText();
        if (!finishedJobs.contains(uid)) {
            JsonNode pod = job.at("/spec/template/spec");
            List<String> command = new ArrayList<>(List.of("env", "KUBECONFIG=" + kubeconfig(job)));
            pod.at("/containers/0/env")
                    .forEach(variable -> command.add(variable.path("name").asText() + "="
                            + variable.path("value").asText()));
            pod.at("/containers/0/command").forEach(word -> command.add(word.asText()));
            Output output = lab.run(command.toArray(String[]::new));
            if (output.exit() != 0) {
                System.out.print("Job " + Kube.nameOf(job) + " will be retried: " + output.err());
                return "active: 1";
            }
            finishedJobs.add(uid);
        }
        return "{active: 0, succeeded: 1}";
    }

    private Path kubeconfig(JsonNode job) {
        String account = job.at("/spec/template/spec/serviceAccountName").asText();
        String path = "/api/v1/namespaces/%s/serviceaccounts/%s/token"
                .formatted(job.at("/metadata/namespace").asText(), account);
        JsonNode token = lab.hub()
                .request("POST", path, "application/json", "{}")
                .orThrow()
                .at("/status/token");
        return Text.write(
                lab.folder().resolve(account + ".kubeconfig"),
                """
                apiVersion: v1
                kind: Config
                current-context: job
                clusters: [{name: hub, cluster: {server: "https://127.0.0.1:6443", certificate-authority: tls.crt}}]
                users: [{name: job, user: {token: %s}}]
                contexts: [{name: job, context: {cluster: hub, user: job}}]
                """
                        .formatted(token));
    }

    private static String condition(String type, String status, String reason) {
        return "{type: %s, status: '%s', reason: %s, lastTransitionTime: '2026-01-01T00:00:00Z'}"
                .formatted(type, status, reason);
    }
}
