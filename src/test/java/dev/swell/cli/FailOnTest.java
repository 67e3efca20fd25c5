package dev.swell.cli;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diff --fail-on}, for a spec and for hand-written Applications. */
class FailOnTest {
    @TempDir
    Path folder;

    private Path handWritten(String name, String version, String... patches) {
        return new Repo(folder.resolve(name))
                .app(
                        "cert-manager",
                        null,
                        Repo.chart("https://charts.jetstack.io", "cert-manager", version, ""),
                        patches)
                .root();
    }

    private Path spec(String name, String component) {
        return Specs.write(folder.resolve(name), "kubernetes: '1.31'\ncomponents: {cert-manager: " + component + "}");
    }

    @Test
    void aSkippedRecommendedStopFailsOnlyWhenAskedAndNotWaived() {
        Path old = handWritten("old", "v1.17.4");
        Path next = handWritten("next", "v1.19.6");

        assertThat(run("diff", old, next).code()).isZero();
        assertThat(run("diff", old, next, "--fail-on", "order").code()).isZero();
        assertThat(run("diff", old, next, "--fail-on", "order,upgrade-path")).satisfies(result -> {
            assertThat(result.code()).isEqualTo(1);
            assertThat(result.out()).contains("--fail-on names: upgrade-path");
        });
        assertThat(run(
                                "diff",
                                old,
                                handWritten(
                                        "waived",
                                        "v1.19.6",
                                        "metadata: {annotations: {swell.dev/allow: 'upgrade-path: tested'}}"),
                                "--fail-on",
                                "upgrade-path")
                        .code())
                .isZero();
    }

    @Test
    void soDoesThatOfASpec() {
        Path old = spec("old", "v1.17.4");

        assertThat(run("diff", old, spec("next", "v1.19.6"), "--fail-on", "upgrade-path", "-o", "json")
                        .code())
                .isEqualTo(1);
        assertThat(run(
                                "diff",
                                old,
                                spec("waived", "{version: v1.19.6, allow: {upgrade-path: tested}}"),
                                "--fail-on",
                                "upgrade-path")
                        .code())
                .isZero();
    }

    @Test
    void anOldFaultNeverFailsEvenIfItsWordsChange() {
        Path old = handWritten("old", "v1.17.2");

        assertThat(run("diff", old, old, "--fail-on", "end-of-life", "--verbose")
                        .code())
                .isZero();
        assertThat(run("diff", old, handWritten("patch", "v1.17.4"), "--fail-on", "end-of-life"))
                .satisfies(result -> {
                    assertThat(result.code()).isZero();
                    assertThat(result.out()).contains("v1.17.4 reached its end of life");
                });
        assertThat(run("diff", spec("a", "v1.17.2"), spec("b", "v1.17.4"), "--fail-on", "end-of-life")
                        .code())
                .isZero();
        assertThat(run(
                                "diff",
                                handWritten("fixed", "v1.19.6"),
                                handWritten("flawed", "v1.19.2"),
                                "--fail-on",
                                "end-of-life")
                        .code())
                .as("a new advisory")
                .isEqualTo(1);
    }

    @Test
    void aMisspeltRuleIsRefused() {
        assertThat(run("diff", "HEAD", "--fail-on", "upgrade-paths")).satisfies(result -> {
            assertThat(result.code()).isEqualTo(2);
            assertThat(result.err()).contains("did you mean 'upgrade-path'?");
        });
    }
}
