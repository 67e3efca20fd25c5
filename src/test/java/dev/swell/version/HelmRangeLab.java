package dev.swell.version;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.lab.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the real helm to the table that Range is tested against. It searches a cached index, so it needs no network. */
class HelmRangeLab {
    private static final String HELM = Lab.tool("helm").toString();

    @TempDir
    static Path home;

    private record Answer(int code, String out, String err) {}

    @BeforeAll
    static void cacheAnIndex() throws IOException {
        List<Mapping> charts = HelmRanges.versions().stream()
                .map(version -> Mapping.of(
                        "apiVersion", "v2", "name", "probe", "version", version, "urls", List.of("probe.tgz")))
                .toList();
        Files.writeString(
                home.resolve("local-index.yaml"),
                Yaml.write(Mapping.of("apiVersion", "v1", "entries", Mapping.of("probe", charts))));
        Files.writeString(home.resolve("repositories.yaml"), "repositories: [{name: local, url: 'file:///unused'}]");
    }

    @ParameterizedTest
    @MethodSource("dev.swell.version.HelmRanges#rows")
    void helmAdmitsWhatTheTableSays(HelmRanges.Row row) throws Exception {
        Answer answer = search(row.constraint());
        assertThat(answer.code()).as(answer.err()).isZero();
        assertThat(Json.read(answer.out(), "helm").items().stream()
                        .map(chart -> chart.get("version").text()))
                .as(row.constraint())
                .containsExactlyInAnyOrderElementsOf(row.admitted());
    }

    @ParameterizedTest
    @MethodSource("dev.swell.version.HelmRanges#invalid")
    void helmRejectsWhatTheTableSays(String constraint) throws Exception {
        assertThat(search(constraint).err()).as(constraint).contains("invalid version/constraint");
    }

    @ParameterizedTest
    @CsvSource({
        ">=1.25.0-0, 1.24.17",
        ">=1.25.0-0, 1.25",
        ">=1.25.0-0, v1.25.0-eks-4f4795d",
        ">=1.25.0, v1.30.2+k3s1",
        ">= 1.22.0-0, v1.21.14-gke.100",
        ">=v1.23.0-0, 1.23.0",
        ">=1.19.0-0 <1.30.0-0, v1.30.2-eks-4f4795d",
        "~1.29, 1.29.15",
        "1.28.x || 1.30.x, 1.29.1"
    })
    void aChartsKubeVersionIsJudgedAsHelmJudgesIt(String kubeVersion, String cluster, @TempDir Path chart)
            throws Exception {
        Files.writeString(
                chart.resolve("Chart.yaml"),
                Yaml.write(Mapping.of(
                        "apiVersion", "v2", "name", "probe", "version", "1.0.0", "kubeVersion", kubeVersion)));
        Answer answer = helm("template", chart.toString(), "--kube-version", cluster);
        if (Range.parse(kubeVersion).admits(Version.kubernetes(cluster))) {
            assertThat(answer.code()).as(answer.err()).isZero();
        } else {
            assertThat(answer.err()).contains("requires kubeVersion");
        }
    }

    private static Answer search(String constraint) throws Exception {
        return helm("search", "repo", "probe", "--versions", "--version=" + constraint, "--output", "json");
    }

    private static Answer helm(String... args) throws Exception {
        Path err = home.resolve("stderr");
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of(HELM), Stream.of(args)).toList())
                .redirectError(err.toFile());
        command.environment().put("HELM_REPOSITORY_CACHE", home.toString());
        command.environment()
                .put("HELM_REPOSITORY_CONFIG", home.resolve("repositories.yaml").toString());
        Process process = command.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Answer(process.waitFor(), out, Files.readString(err));
    }
}
