package dev.swell.live;

import dev.swell.argocd.Application;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncPolicy;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.rules.WavesIgnoredRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether Argo CD's own settings let waves work. */
record ArgoCdChecks(ClusterApi hub, String namespace) {
    private static final String HEALTH = "resource.customizations.health.argoproj.io_Application";
    private static final String TIMEOUT = "controller.sync.timeout.seconds";
    private static final Pattern TAG = Pattern.compile(":v?(\\d+\\.\\d+\\.\\d+)[^/:@]*(@.*)?$");

    private Node configMap(String name) {
        return hub.get("/api/v1" + ClusterApi.in(namespace) + "/configmaps/" + name);
    }

    private Stream<Node> containers(String workloads, String component) {
        return hub.get("/apis/apps/v1" + ClusterApi.in(namespace) + "/" + workloads).get("items").items().stream()
                .filter(workload -> workload.at("metadata", "name").text().endsWith(component))
                .map(workload -> workload.at("spec", "template", "spec"))
                .flatMap(pod -> Stream.concat(
                        pod.get("containers").items().stream(),
                        pod.get("initContainers").items().stream()
                                .filter(sidecar ->
                                        sidecar.get("restartPolicy").text().equals("Always"))));
    }

    Diagnosis healthCheck() {
        Node settings = configMap("argocd-cm");
        if (!settings.isSet()) {
            throw new BadInput(
                    Position.NONE, "there is no argocd-cm in the namespace " + namespace + "; name Argo CD's with -n");
        }
        String legacy = settings.at("data", "resource.customizations").text();
        String script = settings.at("data", HEALTH)
                .textOr(WavesIgnoredRule.healthCheckIn("customizations " + legacy) ? legacy : "");
        String fix = "patch argocd-cm with Swell's plugin/argocd-cm.yaml";
        if (script.isBlank()) {
            return Diagnosis.failed(
                    "health-check", "there is no health check for Applications, so waves do not wait", fix);
        } else if (!script.contains("comparedTo")) {
            return Diagnosis.failed(
                    "health-check",
                    "the health check for Applications trusts a stale Healthy, so waves wait on creation but not on updates",
                    fix);
        }
        if (script.contains("same(obj.spec.sources, x.sources)")) {
            return Diagnosis.warning(
                    "health-check",
                    "this is an earlier health check of Swell's, which holds an Application with sourceHydrator,"
                            + " or with both source and sources, at Progressing for ever",
                    fix);
        }
        return Diagnosis.ok("health-check", "an Application is Healthy only at its current spec");
    }

    Diagnosis syncTimeout() {
        Stream<String> direct = containers("statefulsets", "application-controller")
                .flatMap(container -> Stream.concat(
                        container.get("env").items().stream()
                                .filter(variable -> variable.get("name")
                                        .text()
                                        .equals("ARGOCD_APPLICATION_CONTROLLER_SYNC_TIMEOUT"))
                                .map(variable -> variable.get("value").text()),
                        Pattern.compile("--sync-timeout[= ](\\d+)")
                                .matcher(String.join(
                                                " ", container.get("command").texts()) + " "
                                        + String.join(" ", container.get("args").texts()))
                                .results()
                                .map(found -> found.group(1))));
        return Stream.concat(
                        direct,
                        Stream.of(configMap("argocd-cmd-params-cm")
                                .at("data", TIMEOUT)
                                .text()))
                .filter(seconds -> seconds.matches("0*[1-9][0-9]*"))
                .findFirst()
                .map(seconds -> Diagnosis.ok("sync-timeout", "a sync ends after " + seconds + " s"))
                .orElse(Diagnosis.failed(
                        "sync-timeout",
                        "there is no sync timeout, so a sync that waits on a stuck wave never sees the commit that fixes it",
                        "set " + TIMEOUT + " in argocd-cmd-params-cm, and restart the application controller"));
    }

    /** @param needed whether an Application names the plugin */
    Diagnosis sidecar(boolean needed, String ownVersion) {
        String image = containers("deployments", "repo-server")
                .filter(container -> container.get("name").text().equals(SwellMetadata.SWELL)
                        || container.get("image").text().matches("(.*/)?swell([:@].*)?"))
                .map(container -> container.get("image").text())
                .findFirst()
                .orElse("");
        Matcher tag = TAG.matcher(image);
        if (image.isEmpty()) {
            return new Diagnosis(
                    "sidecar",
                    needed ? Diagnosis.Result.FAILED : Diagnosis.Result.WARNING,
                    "the repo server has no Swell sidecar, so it cannot render a spec",
                    "add Swell's plugin/ to Argo CD's install");
        } else if (!tag.find()) {
            return Diagnosis.warning(
                    "sidecar", "the sidecar's image, " + image + ", names no version", "pin it to a release's tag");
        } else if (!tag.group(1).equals(ownVersion)) {
            return Diagnosis.warning(
                    "sidecar",
                    "the sidecar is Swell " + tag.group(1) + " and this is " + ownVersion
                            + ", so they may know different facts",
                    "use one version in CI and in the cluster");
        }
        return Diagnosis.ok("sidecar", "the repo server runs Swell " + ownVersion);
    }

    static List<Diagnosis> rootOptions(List<Node> roots) {
        List<Diagnosis> found = new ArrayList<>();
        for (Node root : roots) {
            String name = root.at("metadata", "name").text();
            SyncPolicy policy = Application.of(root).syncPolicy();
            new TreeMap<>(Map.of(
                            "ApplyOutOfSyncOnly=true",
                            "a retry skips the wave that it should wait for",
                            "PruneLast=true",
                            "all waves are deleted at once"))
                    .forEach((option, effect) -> {
                        if (policy.syncOptions().contains(option)) {
                            found.add(Diagnosis.failed(
                                    "root-options",
                                    name + " has " + option + ", so " + effect,
                                    "take it out of spec.syncPolicy.syncOptions"));
                        }
                    });
            if (!policy.retriesUntilFixed()) {
                found.add(Diagnosis.warning(
                        "root-options",
                        name + " gives up on a failed wave, or retries at the old commit",
                        "set spec.syncPolicy.retry to {limit: -1, refresh: true}"));
            }
        }
        return found.isEmpty()
                ? List.of(Diagnosis.ok("root-options", "no root has a sync option that defeats ordering"))
                : found;
    }
}
