package dev.swell.tools.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.testing.Output;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diff --render} with the real helm and kustomize. It needs no cluster. */
class RenderDiffLab {
    private static final String AUTOMATED = "spec: {syncPolicy: {automated: {prune: true}}}";
    private static final String DEPLOYMENT =
            """
            apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: web
              labels: {helm.sh/chart: "web-{{ .Chart.Version }}"}
            spec:
              selector: {matchLabels: {LABEL: web}}
              template:
                metadata:
                  labels: {LABEL: web}
                  annotations: {rolled: "{{ randAlphaNum 8 }}"}
                spec:
                  containers:
                    - name: web
                      image: "web:{{ .Chart.Version }}"
                      args: ["--login={{ .Values.password }}"]
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: web}
            stringData: {greeting: "plain-{{ .Chart.Version }}-text", made: "{{ randAlphaNum 12 }}"}
            ---
            apiVersion: v1
            kind: ServiceAccount
            metadata:
              name: web
              labels: {app.kubernetes.io/version: "{{ .Chart.Version }}"}
            """;

    private RenderBench bench;
    private Repo repo;

    @BeforeEach
    void start(@TempDir Path dir) {
        bench = new RenderBench(dir);
        repo = bench.repo().app("root", null, Repo.path("apps"));
        bench.chart(
                "web",
                "1.0.0",
                "values.yaml",
                "tracing: {enabled: false}\npassword: ''",
                "templates/d.yaml",
                DEPLOYMENT.replace("LABEL", "app"),
                "templates/t.yaml",
                "{{ if .Values.tracing.enabled }}\n" + RenderBench.configMap("tracing", "a: b") + "{{ end }}");
        bench.chart(
                "web", "2.0.0", "values.yaml", "password: ''", "templates/d.yaml", DEPLOYMENT.replace("LABEL", "name"));
    }

    @Test
    void aBumpShowsItsObjectsAndIsRefusedForItsSelector() {
        repo.app(
                        "apps/web",
                        1,
                        RenderBench.source(
                                "web", "1.0.0", "valuesObject: {tracing: {enabled: true}, password: first-hunter}"))
                .app("apps/unchanged", 2, RenderBench.source("never-fetched", "1.0.0", ""));
        bench.commit();
        repo.app(
                "apps/web",
                1,
                RenderBench.source(
                        "web", "2.0.0", "valuesObject: {tracing: {enabled: true}, password: second-hunter}"));

        Output text = bench.rendered("diff HEAD");
        assertThat(text.exit()).as(text.err()).isEqualTo(1);
        assertThat(text.out())
                .containsIgnoringWhitespaces(
                        """
                        wave 1 ~ web: 1.0.0 → 2.0.0
                          values.password: (hidden) → (hidden)
                          - ConfigMap tracing
                          ~ Deployment web
                              spec.selector.matchLabels.app: - web
                              spec.selector.matchLabels.name: + web
                        """)
                .contains(
                        "containers[web].image: web:1.0.0 → web:2.0.0",
                        "stringData.greeting: (hidden) → (hidden)",
                        "1 object changes only in version labels",
                        "error[immutable-field]",
                        "This change would fail in Argo CD.")
                .doesNotContain("rolled", "made", "helm.sh/chart", "unchanged");
        assertThat(bench.findings("diff HEAD"))
                .anyMatch(f -> f.contains(
                        "tracing.enabled has no effect any more: it had one in 1.0.0, and was dropped by web 2.0.0"));
        for (String format : List.of("text", "json", "markdown")) {
            assertThat(bench.rendered("diff HEAD --verbose --format " + format).out())
                    .contains("helm.sh/chart", "web:2.0.0")
                    .doesNotContain("hunter", "plain-");
        }
    }

    @Test
    void aSpecsBumpIsJudgedAlike() {
        String spec = Specs.GITOPS
                + "components:\n  web: {chart: {repoURL: 'https://charts.example', name: web}, version: 1.0.0, values: {tracing: {enabled: true}}}";
        Specs.write(repo.root().resolve("acme"), spec);
        bench.commit();
        Specs.write(repo.root().resolve("acme"), spec.replace("1.0.0", "2.0.0"));

        assertThat(bench.findings("diff HEAD acme"))
                .satisfiesExactlyInAnyOrder(
                        f -> assertThat(f).startsWith("error[immutable-field] acme/swell.yaml:7"), f -> assertThat(f)
                                .startsWith("warning[unused-value] acme/swell.yaml:7")
                                .contains("dropped by web 2.0.0"));
        assertThat(bench.rendered("diff HEAD acme").out())
                .contains("- ConfigMap tracing")
                .endsWith("This change would fail in Argo CD.\n");
    }

    @Test
    void aVersionThatGoesIsJudgedAgainstChartsThatDidNotChange() {
        bench.chart("operator", "1.0.0", "templates/w.yaml", RenderBench.crd("Widget", "v2", "v1"));
        bench.chart("operator", "2.0.0", "templates/w.yaml", RenderBench.crd("Widget", "v2"));
        bench.chart("user", "1.0.0", "templates/w.yaml", RenderCheckLab.WIDGET);
        repo.app("apps/operator", 1, RenderBench.source("operator", "1.0.0", ""), AUTOMATED)
                .app("apps/user", 2, RenderBench.source("user", "1.0.0", ""));
        bench.commit();
        repo.app("apps/operator", 1, RenderBench.source("operator", "2.0.0", ""), AUTOMATED);

        assertThat(bench.findings("diff HEAD")).anyMatch(f -> f.startsWith("error[crd-removed]") && f.contains("user"));
    }

    @Test
    void anEditInABaseReachesTheOverlaysThatUseIt() {
        repo.file(
                        "base/kustomization.yaml",
                        "configMapGenerator: [{name: c, files: [app.ini], options: {disableNameSuffixHash: true}}]")
                .file("base/app.ini", "size = 1\ncolour = red\ndb_password = first-hunter\n")
                .file("prod/kustomization.yaml", "resources: [../base]\nnamePrefix: prod-")
                .file("other/kustomization.yaml", "configMapGenerator: [{name: d, literals: [a=b]}]")
                .app("apps/prod", null, Repo.path("prod"))
                .app("apps/other", null, Repo.path("other"));
        bench.commit();
        assertThat(bench.rendered("diff HEAD").orThrow()).contains("No changes.");
        assertThat(bench.calls()).isEmpty();
        repo.file("base/app.ini", "size = 2\ncolour = red\ndb_password = second-hunter\n");

        assertThat(bench.rendered("diff HEAD").orThrow())
                .contains("~ ConfigMap prod-c", "data[app.ini]: size = 1 → size = 2")
                .doesNotContain("hunter", "other");
        assertThat(bench.calls()).containsExactly("kustomize build", "kustomize build");
    }

    @Test
    void aLargeChangeStillFitsAComment() {
        bench.chart(
                "big",
                "1.0.0",
                "templates/a.yaml",
                "{{ range $i := until 40 }}\n---\n"
                        + RenderBench.configMap(
                                "{{ $.Release.Name }}-{{ $i }}",
                                "{{ range $k := until 15 }}\nk{{ $k }}: \"``` @all {{ repeat 40 $.Values.v }}\"\n{{ end }}")
                        + "{{ end }}");
        for (String value : List.of("a", "b")) {
            bench.commit();
            IntStream.range(0, 6)
                    .forEach(i -> repo.app(
                            "apps/big" + i,
                            null,
                            RenderBench.source("big", "1.0.0", "valuesObject: {v: " + value + "}")));
        }

        assertThat(bench.rendered("diff HEAD --format markdown").orThrow())
                .hasSizeLessThan(65_536)
                .contains("<details>", "````text", "do not fit a comment");
    }
}
