package dev.swell.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The Helm values and the operator's resource say what the Kustomize component says. */
class OtherInstallsTest {
    private static final String HEALTH = "resource.customizations.health.argoproj.io_Application";
    private static final String TIMEOUT = "controller.sync.timeout.seconds";

    private final Node plugin = read("plugin/plugin.yaml", 0);
    private final Node sidecar = read("plugin/repo-server.yaml", 0)
            .at("spec", "template", "spec", "containers")
            .items()
            .get(1);
    private final Node health = read("plugin/argocd-cm.yaml", 0).at("data", HEALTH);
    private final Node timeout = read("plugin/argocd-cmd-params-cm.yaml", 0).at("data", TIMEOUT);

    private static Node read(String file, int document) {
        return Yaml.read(Path.of(file), Limits.SPEC).get(document);
    }

    @Test
    void helm() {
        Node values = read("manifests/helm/argo-cd-values.yaml", 0);
        assertThat(values.at("configs", "cm", HEALTH)).isEqualTo(health);
        assertThat(values.at("configs", "params", TIMEOUT)).isEqualTo(timeout);
        assertThat(values.at("configs", "cmp", "plugins", "swell")).isEqualTo(plugin.get("spec"));
        // The chart files each plugin under its own name.
        Node renamed = Json.read(sidecar.toString().replace("\"plugin.yaml\"", "\"swell.yaml\""), "sidecar");
        assertThat(values.at("repoServer", "extraContainers").items()).containsExactly(renamed);
    }

    @Test
    void operator() {
        Node spec = read("manifests/operator/argocd.yaml", 0).get("spec");
        assertThat(spec.get("resourceHealthChecks").items().get(0).get("check")).isEqualTo(health);
        assertThat(spec.at("controller", "env").items().get(0).get("value")).isEqualTo(timeout);
        assertThat(spec.at("repo", "sidecarContainers").items()).containsExactly(sidecar);
        assertThat(Yaml.parse(read("manifests/operator/argocd.yaml", 1)
                        .at("data", "plugin.yaml")
                        .text()))
                .isEqualTo(plugin);
    }
}
