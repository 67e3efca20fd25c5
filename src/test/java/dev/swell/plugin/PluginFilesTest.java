package dev.swell.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.testing.Text;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What the install files under {@code plugin/} must keep. */
class PluginFilesTest {
    @Test
    void thePluginIsUsedOnlyByTheNameSwell() {
        JsonNode plugin = file("plugin.yaml");

        assertThat(plugin.at("/metadata/name").asText()).isEqualTo("swell");
        assertThat(plugin.path("spec").fieldNames()).toIterable().doesNotContain("version", "discover");
    }

    @Test
    void theSidecarIsLockedDownAndHasItsOwnTmp() {
        JsonNode sidecar = file("repo-server.yaml").at("/spec/template/spec/containers/1");

        assertThat(sidecar.at("/securityContext/runAsUser").asInt()).isEqualTo(999);
        assertThat(sidecar.at("/securityContext/readOnlyRootFilesystem").asBoolean())
                .isTrue();
        assertThat(sidecar.path("volumeMounts")).contains(Text.yaml("{name: swell-tmp, mountPath: /tmp}"));
    }

    private static JsonNode file(String name) {
        return Text.yaml(Text.read(Path.of("plugin", name)));
    }
}
