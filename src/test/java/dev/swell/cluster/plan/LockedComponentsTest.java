package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.Application;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.charts.LockFile;
import dev.swell.rules.RuleId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a lock does to a spec. No program runs. */
class LockedComponentsTest {
    private static final String SPEC = Specs.GITOPS
            + """
            kubernetes: "1.35"
            components:
              operator: {chart: {repoURL: "https://charts.example", name: operator}, version: 1.0.0}
              app: {chart: {repoURL: "https://charts.example", name: app}, version: 1.0.0, values: {size: 1}}
            """;
    /** As the first release of the format wrote it. The digests of the inputs are part of the format. */
    private static final String LOCK =
            """
            # Written by swell lock. Commit it, and do not edit it.
            apiVersion: swell.dev/v1alpha1
            kind: Lock
            sources:
              - name: app
                repository: https://charts.example
                version: "1.0.0"
                digest: sha256:01
                renders:
                  - release: app
                    uses:
                      acme.example/v1: Widget
                    inputs: a313295d12
              - name: operator
                repository: https://charts.example
                version: "1.0.0"
                digest: sha256:02
                kubeVersion: ">=1.33.0-0"
                renders:
                  - release: operator
                    provides:
                      acme.example/v1: Gadget Widget
                    inputs: fb078adde2
            """;

    @TempDir
    Path dir;

    @BeforeEach
    void checkout() {
        Specs.file(dir.resolve("repo/.git/HEAD"), "");
        Specs.file(dir.resolve("repo/swell.lock"), LOCK);
    }

    private Plan plan(String spec) {
        return Specs.plan(Specs.write(dir.resolve("repo/clusters/acme"), spec));
    }

    private static String annotation(Plan plan, String component, String key) {
        return new Application(Specs.part(plan, component).application())
                .swell()
                .annotation(key)
                .text();
    }

    @Test
    void theFactsBecomeWavesAndAnnotations() {
        Plan plan = plan(SPEC);

        assertThat(plan.findings()).isEmpty();
        assertThat(Specs.part(plan, "app").wave()).isEqualTo(5);
        assertThat(annotation(plan, "app", SwellMetadata.DEPENDS_ON)).isEqualTo("acme-operator");
        assertThat(annotation(plan, "app", SwellMetadata.USES)).isEqualTo("acme.example/v1/Widget");
        assertThat(annotation(plan, "operator", SwellMetadata.PROVIDES))
                .isEqualTo("acme.example/v1/Gadget,acme.example/v1/Widget");
        assertThat(annotation(plan, "operator", SwellMetadata.KUBE_VERSION)).isEqualTo(">=1.33.0-0");
    }

    @Test
    void theFormatIsWrittenAsItIsRead() {
        assertThat(LockFile.read(dir.resolve("repo/swell.lock")).text()).isEqualTo(LOCK);
        Specs.file(dir.resolve("repo/swell.lock"), "\uFEFF" + LOCK.replace("\n", "\r\n"));
        assertThat(LockFile.read(dir.resolve("repo/swell.lock")).text()).isEqualTo(LOCK);
    }

    @Test
    void theFactsRefuseAWrongWaveOrKubernetes() {
        assertThat(Specs.summary(plan(SPEC.replace("values:", "wave: 0, values:"))
                        .underItsEdition()
                        .findings()))
                .isEqualTo("error[order] app");
        assertThat(Specs.summary(
                        plan(SPEC.replace("1.35", "1.32")).underItsEdition().findings()))
                .contains("error[kubernetes-version] operator");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size: 1 | size: 2 | with other values",
                "1.0.0 | 1.1.0 | 1.0.0, not 1.1.0",
                "charts.example | mirror.example | from another repository"
            })
    void aStaleEntryWarnsAndKeepsItsOrder(String before, String after, String message) {
        Plan plan = plan(SPEC.replace(before, after));

        assertThat(plan.findings())
                .isNotEmpty()
                .allMatch(f -> !f.error()
                        && f.rule() == RuleId.STALE_LOCK
                        && f.message().contains(message));
        assertThat(Specs.part(plan, "app").wave()).isEqualTo(5);
        assertThat(annotation(plan, "app", SwellMetadata.DEPENDS_ON)).isEqualTo("acme-operator");
    }

    @Test
    void aStaleEntryRefusesNothing() {
        Plan plan = plan(SPEC.replace("1.0.0", "1.1.0").replace("1.35", "1.32").replace("values:", "wave: 0, values:"));

        assertThat(plan.refused()).isFalse();
        assertThat(annotation(plan, "operator", SwellMetadata.KUBE_VERSION)).isEmpty();
    }

    @Test
    void theNearestLockInsideTheRepositoryCounts() throws IOException {
        Specs.file(
                dir.resolve("repo/clusters/swell.lock"), "{apiVersion: swell.dev/v1alpha1, kind: Lock, sources: []}");
        assertThat(plan(SPEC).findings()).hasSize(2).allMatch(f -> f.message().endsWith("is not in swell.lock"));

        Files.delete(dir.resolve("repo/clusters/swell.lock"));
        Files.move(dir.resolve("repo/swell.lock"), dir.resolve("swell.lock"));
        assertThat(plan(SPEC).findings()).isEmpty();
        assertThat(Specs.part(plan(SPEC), "app").wave()).isZero();
    }

    @Test
    void aLockOfAnotherFormatIsNamed() {
        Specs.file(dir.resolve("repo/swell.lock"), LOCK.replace("v1alpha1", "v2"));

        assertThat(Specs.run("generate", Specs.write(dir.resolve("repo/acme"), SPEC)))
                .matches(run ->
                        run.code() == 2 && run.out().isEmpty() && run.err().contains("swell.lock:2"));
    }

    @Test
    void anUpgradeSaysWhenToLockAgain() {
        Path spec = Specs.write(dir.resolve("repo/acme"), SPEC + "  cert-manager: v1.20.3\n");

        Specs.Result result = Specs.run("upgrade", spec, "--to", "cert-manager=v1.21.1", "--write");
        assertThat(result.err()).contains("lock again before you commit: swell lock " + dir.resolve("repo"));
        assertThat(result.out()).doesNotContain("stale-lock");
    }
}
