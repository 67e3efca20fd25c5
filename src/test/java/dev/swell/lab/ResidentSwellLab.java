package dev.swell.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.testing.Output;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The resident JVM answers as the launcher does, in the caller's folder and with the caller's environment. */
class ResidentSwellLab {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            plugin generate        | 0 | targetRevision: prod
            check . --format sarif | 0 | clusters/acme/swell.yaml
            diff HEAD              | 1 | upgrade-path
            generate ../absent     | 2 | absent
            """)
    void givesTheSameOutput(String line, int exit, String said, @TempDir Path checkout) {
        Path folder = checkout.resolve("clusters/acme");
        Specs.write(folder, "components: {crossplane: 1.17.0}");
        Output.of(new ProcessBuilder(
                                "sh",
                                "-c",
                                "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a")
                        .directory(checkout.toFile()))
                .orThrow();
        Specs.file(
                folder.resolve("swell.yaml"),
                Specs.HEAD + "  inputs: {email: a@b.example}\n"
                        + "  components: {crossplane: 1.19.0, cert-manager: true, cert-issuers: true}\n");

        Output resident = run(ResidentSwell.command(), line, folder);
        Output launched = run(Lab.SWELL, line, folder);

        assertThat(resident.exit()).as(resident.err()).isEqualTo(exit);
        assertThat(resident.out() + resident.err()).contains(said);
        assertThat(resident)
                .usingRecursiveComparison()
                .ignoringFields("command")
                .isEqualTo(launched);
    }

    private static Output run(Path swell, String line, Path folder) {
        ProcessBuilder builder = new ProcessBuilder(swell.toString()).directory(folder.toFile());
        builder.command().addAll(List.of(line.split(" ")));
        builder.environment().put("ARGOCD_APP_SOURCE_REPO_URL", "https://git.example/acme.git");
        builder.environment().put("ARGOCD_APP_SOURCE_PATH", "clusters/acme");
        builder.environment().put("ARGOCD_APP_SOURCE_TARGET_REVISION", "prod");
        return Output.of(builder);
    }
}
