package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.live.kube.Kubeconfig;
import dev.swell.testing.Text;
import dev.swell.webhook.cache.AdmissionPolicy;
import io.fabric8.kubernetes.client.Config;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebhookCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            --mode audit                                   | --mode must be one of enforce, warn
            --tls-cert a.crt                               | --tls-cert and --tls-key go together
            --port 70000                                   | --port must be
            --port 9000 --metrics-port 9000                | differ from --port
            --tls-validity 90                              | needs a unit
            --tls-validity 5s                              | at least 30s
            --tls-secret a/b/c                             | NAME or NAMESPACE/NAME
            --cluster prod=prod.example                    | NAME=https://SERVER
            --cluster a=https://x --cluster b=https://x    | two names
            """)
    void badUsageEndsBeforeAnythingStarts(String arguments, String cause) {
        Specs.Result result = Specs.run((Object[]) ("webhook " + arguments).split(" "));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    @Test
    void aNameForTheClusterItRunsInIsInCluster() {
        assertThat(AdmissionPolicy.aliases(
                        Map.of("hub", "https://kubernetes.default.svc", "prod", "https://prod.example/")))
                .isEqualTo(Map.of("hub", "in-cluster", "https://prod.example", "prod"));
    }

    @Test
    void aFlowStyleKubeconfigIsReadWithItsFilesBesideIt(@TempDir Path folder) {
        Config config = Kubeconfig.load(
                Text.write(
                        folder.resolve("config"),
                        """
                {apiVersion: v1, kind: Config, current-context: c,
                 clusters: [{name: c, cluster: {server: "https://127.0.0.1:1", certificate-authority: ca.crt}}],
                 users: [{name: u, user: {token: t}}],
                 contexts: [{name: c, context: {cluster: c, user: u, namespace: ns}}]}"""),
                null);
        assertThat(config.getMasterUrl()).startsWith("https://127.0.0.1:1");
        assertThat(config.getNamespace()).isEqualTo("ns");
        assertThat(config.getCaCertFile()).isEqualTo(folder.resolve("ca.crt").toString());
    }
}
