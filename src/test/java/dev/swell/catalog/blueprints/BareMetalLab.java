package dev.swell.catalog.blueprints;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.lab.App;
import dev.swell.lab.Charts;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.lab.Recorder;
import dev.swell.lab.StandInCrds;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The example cluster from nothing. */
class BareMetalLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withControllerArgs("--app-resync 900");

    private static final List<String> WITH_PODS = List.of("cert-manager", "envoy-gateway", "longhorn", "metallb");

    @Test
    void theNetworkComesFirstAndEveryWaveEndsSynced() {
        GitRepository git = lab.repository("https://github.com/acme/gitops.git")
                .write("clusters/rack/swell.yaml", Text.read(Path.of("examples/bare-metal/swell.yaml")));
        if (!Charts.areReal()) {
            lab.hub().loadCrds("cert-manager");
            lab.charts().publishTemplate("docker.io/envoyproxy", "gateway-crds-helm", "v1.9.0", StandInCrds.GATEWAYS);
            lab.charts()
                    .publishTemplate(
                            "https://metallb.github.io/metallb",
                            "metallb",
                            "0.16.1",
                            Charts.WORKLOAD + StandInCrds.METALLB);
        }
        lab.charts()
                .publishFor(
                        lab.swell("generate", git.folder() + "/clusters/rack").orThrow());
        StandInCrds.markGateways(lab.readiness(lab.hub()))
                .mark("Issuer", Readiness.READY)
                .mark("ClusterIssuer", Readiness.READY);
        Recorder recorder = lab.record("Application");
        String commit = git.commit("Add the rack");
        lab.argo().createRoot("rack", git, "clusters/rack");

        long network = recorder.first(
                "Application", "rack-cilium", event -> event.app().settled());
        for (String name : WITH_PODS) {
            assertThat(recorder.first("Application", "rack-" + name, event -> true))
                    .isGreaterThan(network);
        }
        recorder.first("Application", "rack-shared-gateway", event -> true);
        lab.argo().awaitSettled("rack", commit);
        await(() -> assertThat(lab.argo().apps()).hasSize(11).allMatch(App::settled));
        assertThat(lab.hub()
                        .get("Certificate", "envoy-gateway-system/shared-gateway")
                        .at("/spec/issuerRef/name")
                        .asText())
                .isEqualTo("private-ca");
    }
}
