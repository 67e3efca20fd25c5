package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The real Renovate on its local platform, against repositories on loopback. {@code .ci/try-renovate} runs it. */
@EnabledIfEnvironmentVariable(named = "SWELL_RENOVATE", matches = ".+")
class RenovateLab {
    @TempDir
    Path root;

    @TempDir
    Path scratch;

    private final RenovateCharts charts = new RenovateCharts();

    @AfterEach
    void stop() {
        charts.close();
    }

    @Test
    void itFindsEveryPinAndProposesTheFirstStagesNextStop() {
        Fleet fleet = Fleet.in(root);
        fleet.layer(
                "base",
                Fleet.GITOPS
                        + """
                components:
                  cert-manager: {%s}
                  crossplane: {%s}
                  argo-cd: {%s}
                  reloader: {%s, version: 2.2.1}
                  ranged: {%s, version: ">=6.0.0"}
                  metrics-server: {external: true, version: 3.12.2}
                """
                                .formatted(
                                        charts.mirror("cert-manager"),
                                        charts.mirror("crossplane"),
                                        charts.mirror("argo-cd"),
                                        charts.mirror("reloader"),
                                        charts.mirror("podinfo")));
        fleet.file(
                "layers/dev (eu).yaml",
                "\uFEFF"
                        + (Fleet.LAYER
                                        + """
                  extends: [base.yaml]
                  stage: dev
                  components:
                    cert-manager: v1.19.1   # not the newest patch
                    crossplane:
                      version: "1.20.99"
                    argo-cd: 8.0.0
                """)
                                .replace("\n", "\r\n"));
        fleet.layer(
                "prod",
                "extends: [base.yaml]\nstage: {name: prod, after: dev}\ncomponents: {cert-manager: v1.19.1, crossplane: 1.20.99, argo-cd: 8.0.0}");
        fleet.layer("dev", "extends: [dev (eu).yaml]");
        fleet.cluster("dev-a", "", "dev", "");
        fleet.cluster(
                "dev-b",
                "",
                "dev",
                "components:\n  cert-manager: v1.19.6\n  web: {" + charts.oci() + ", version: 1.0.0}");
        fleet.cluster(
                "prod-a",
                "",
                "prod",
                "components:\n  shop: {" + charts.mirror("podinfo") + ", version: 6.0.0, sources: [{path: /extras}, {"
                        + charts.mirror("dashboards") + ", version: 1.0.0}]}");
        fleet.file("extras/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}");
        Specs.Result config = fleet.run("renovate");
        assertThat(config.code()).as(config.err()).isZero();
        fleet.file("renovate.json", config.out());
        fleet.commit();

        new RenovateProgram(root, scratch).run("renovate-config-validator", "--strict");
        assertThat(proposals())
                .containsExactlyInAnyOrder(
                        "layers/base.yaml reloader 2.2.1 disabled",
                        "layers/dev (eu).yaml cert-manager v1.19.1 [v1.19.6]",
                        "layers/dev (eu).yaml crossplane 1.20.99 [2.0.8]",
                        "layers/dev (eu).yaml argo-cd 8.0.0 [8.6.0]",
                        "layers/prod.yaml cert-manager v1.19.1 disabled",
                        "layers/prod.yaml crossplane 1.20.99 disabled",
                        "layers/prod.yaml argo-cd 8.0.0 disabled",
                        "clusters/dev-b/swell.yaml cert-manager v1.19.6 [v1.20.3]",
                        "clusters/dev-b/swell.yaml web 1.0.0 [1.4.0]",
                        "clusters/prod-a/swell.yaml shop 6.0.0 [6.7.1]",
                        "clusters/prod-a/swell.yaml shop/dashboards 1.0.0 [1.0.1]");
    }

    private List<String> proposals() {
        Path report = scratch.resolve("report.json");
        new RenovateProgram(root, scratch)
                .run("renovate", "--platform=local", "--report-type=file", "--report-path=" + report);
        List<String> found = new ArrayList<>();
        for (Node file : Json.read(Text.read(report), "report")
                .at("repositories", "local", "packageFiles", "jsonata")
                .items()) {
            for (Node pin : file.get("deps").items()) {
                assertThat(pin.get("warnings").items()).isEmpty();
                found.add(String.join(
                        " ",
                        file.get("packageFile").text(),
                        pin.get("depName").text(),
                        pin.get("currentValue").text(),
                        pin.get("skipReason")
                                .textOr(pin.get("updates").items().stream()
                                        .map(update -> update.get("newValue").text())
                                        .toList()
                                        .toString())));
            }
        }
        return found;
    }
}
