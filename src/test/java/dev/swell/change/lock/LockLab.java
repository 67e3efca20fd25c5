package dev.swell.change.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.testing.Manual;
import dev.swell.testing.Output;
import dev.swell.tools.render.RenderBench;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code swell lock} with the real helm. It needs no cluster. */
class LockLab {
    private static final String WIDGET = "apiVersion: acme.example/v1\nkind: Widget\nmetadata: {name: w}\n";
    private static final String SPEC = Specs.GITOPS
            + """
            kubernetes: "1.35"
            components:
              operator: {chart: {repoURL: "https://charts.example", name: operator}, version: 1.0.0}
              app: {chart: {repoURL: "https://charts.example", name: app}, version: 1.0.0, values: {password: hunter-two}}
              optional: {chart: {repoURL: "https://charts.example", name: optional}, version: 1.0.0}
              own: {path: own, namespace: app}
            """;

    private RenderBench bench;
    private Path acme;

    @BeforeEach
    void start(@TempDir Path dir) {
        bench = new RenderBench(dir);
        acme = bench.repo().root().resolve("acme");
        bench.chart(
                "operator",
                "1.0.0",
                "Chart.yaml",
                "kubeVersion: '>=1.33.0-0'",
                "crds/w.yaml",
                RenderBench.crd("Widget", "v1"));
        bench.chart(
                "app",
                "1.0.0",
                "values.yaml",
                "password: ''",
                "templates/w.yaml",
                WIDGET
                        + "---\napiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {a: '{{ .Values.password }}', b: '{{ randAlpha 9 }}'}\n");
        bench.chart(
                "optional",
                "1.0.0",
                "templates/w.yaml",
                "{{ if .Capabilities.APIVersions.Has \"acme.example/v1\" }}\n" + WIDGET + "{{ end }}");
        RenderBench.write(
                acme.resolve("own"),
                "own",
                "1.0.0",
                "templates/p.yaml",
                "apiVersion: v1\nkind: Pod\nmetadata: {name: '{{ .Release.Name }}'}\nspec: {volumes: [{name: v, secret: {secretName: login}}]}\n");
        Specs.write(acme, SPEC);
    }

    private Output lock(String more) {
        return bench.swell("lock --offline --charts ../charts" + more);
    }

    private Map<String, Integer> waves() {
        return Specs.plan(acme.resolve("swell.yaml")).parts().stream()
                .collect(Collectors.toMap(PlannedComponent::name, PlannedComponent::wave));
    }

    @Test
    void theLockOrdersChartsThatTheCatalogLacks() {
        assertThat(waves().values()).containsOnly(0);
        assertThat(bench.findings("check"))
                .singleElement()
                .asString()
                .startsWith("warning[order]")
                .contains("app (wave 0) must sync after operator");
        assertThat(lock(" --check").exit()).isEqualTo(1);

        assertThat(lock("").orThrow()).contains("+ app 1.0.0", "+ acme/own", "wrote swell.lock");
        String text = bench.repo().text("swell.lock");
        assertThat(text)
                .contains("usesIfServed", "makesSecrets: app/login", "usesSecrets: app/login")
                .doesNotContain("hunter")
                .hasSizeLessThan(1_300);
        assertThat(waves()).isEqualTo(Map.of("operator", 0, "app", 5, "optional", 5, "own", 10));
        assertThat(bench.findings("check")).isEmpty();
        assertThat(lock(" --check").orThrow()).isEqualTo("swell.lock is up to date\n");

        bench.repo().file("swell.lock", "<<<<<<< ours\n" + text);
        assertThat(bench.swell("generate acme").err()).contains("swell.lock:", "swell lock writes the file anew");
        lock("").orThrow();
        assertThat(bench.repo().text("swell.lock")).isEqualTo(text);

        // What a chart uses only where it is served is not missed where it is not.
        Specs.write(acme, SPEC.replaceAll("  (operator|app|own):.*\n", ""));
        assertThat(bench.swell("check").orThrow()).contains("no findings");
    }

    @Test
    void checkSaysWhatIsOutOfDate() {
        lock("").orThrow();
        String text = bench.repo().text("swell.lock");
        Specs.write(acme, SPEC.replace("hunter-two", "hunter-three"));
        bench.chart("operator", "1.0.0", "Chart.yaml", "kubeVersion: '>=1.34.0-0'");

        Output check = lock(" --check");
        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out())
                .contains(
                        "~ app 1.0.0: other values",
                        "! operator 1.0.0: the published chart has changed",
                        "is out of date");
        assertThat(bench.repo().text("swell.lock")).isEqualTo(text);
        assertThat(bench.findings("check"))
                .anyMatch(f -> f.startsWith("warning[stale-lock]")
                        && f.contains(Manual.quoted("stale-lock").get(0)));
    }

    @Test
    void nothingIsWrittenUnlessEveryChartRenders() {
        bench.chart("app", "1.0.0", "templates/w.yaml", "{{ fail \"no\" }}");
        assertThat(lock("")).matches(run -> run.exit() == 1 && run.out().contains("error[render]"));
        Specs.write(acme, SPEC.replace("name: app}, version: 1.0.0", "name: app}, version: 9.0.0"));
        assertThat(lock("")).matches(run -> run.exit() == 2 && run.err().contains("app 9.0.0"));
        assertThat(bench.repo().root().resolve("swell.lock")).doesNotExist();
    }
}
