package dev.swell.live.kube;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.swell.io.yaml.Json;
import dev.swell.lab.Lab;
import dev.swell.testing.Text;
import io.fabric8.kubernetes.client.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The real API server answers 403 for several reasons, and only one of them is mended by a Role. */
class ForbiddenWritesLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    private static final String POD = "{metadata: {name: p}, spec: {containers: [{name: hunter2, image: pause}]}}";

    private static void refused(Config config, String namespace, String reason) {
        String path = "/api/v1/namespaces/" + namespace + "/pods";
        try (ApiClient api = ApiClient.open(() -> config, "the lab")) {
            assertThatIOException()
                    .isThrownBy(() ->
                            api.write("POST", path, Json.read(Text.yaml(POD).toString(), "pod")))
                    .withMessage("POST " + path + ": HTTP 403, " + reason);
        }
    }

    private static Config admin() {
        Config config = Kubeconfig.load(lab.folder().resolve("hub.kubeconfig"), null);
        config.setMasterUrl("https://127.0.0.1:" + lab.forward(6443));
        return config;
    }

    @Test
    void withoutTheRight() {
        Config nobody = admin();
        nobody.getRequestConfig().setImpersonateUsername("nobody");
        refused(nobody, "default", "forbidden by RBAC");
    }

    @Test
    void inANamespaceThatIsBeingDeleted() {
        lab.hub().apply("{apiVersion: v1, kind: Namespace, metadata: {name: leaving, finalizers: [example.com/hold]}}");
        lab.hub().delete("Namespace", "leaving").orThrow();
        await(() -> refused(admin(), "leaving", "the namespace is being deleted"));
    }

    @Test
    void byAdmissionWhoseWordsQuoteTheObject() {
        lab.hub()
                .apply(
                        """
                {apiVersion: v1, kind: Namespace,
                 metadata: {name: strict, labels: {pod-security.kubernetes.io/enforce: restricted}}}
                """);
        refused(admin(), "strict", "forbidden by admission control");
    }
}
