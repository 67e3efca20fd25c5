package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a program reads when {@code check} or {@code diff} exits with 2. */
class JsonRefusalTest {
    @TempDir
    Path folder;

    private static Node refused(Object... args) {
        Specs.Result result = Specs.run(args);
        assertThat(result.code()).isEqualTo(2);
        Node json = Json.read(result.out(), "out");
        assertThat(json.entries()).containsOnlyKeys("problems", "skipped");
        assertThat(result.err())
                .contains(json.get("problems").items().get(0).get("message").text());
        return json;
    }

    @Test
    void aRepositoryOfTemplatesListsThem() {
        new Repo(folder)
                .file("apps/Chart.yaml", "{apiVersion: v2, name: apps, version: 1.0.0}")
                .file("apps/templates/a.yaml", Repo.application("a", 0, Repo.path("{{ .Values.path }}")))
                .file("root.jsonnet", "{apiVersion: 'argoproj.io/v1alpha1', kind: 'Application'}");
        for (Node json : List.of(
                refused("check", folder, "--format", "json"),
                refused("diff", "-o=JSON", folder.resolve("apps"), folder))) {
            assertThat(json.get("skipped").items())
                    .map(item -> item.get("kind").text())
                    .containsExactly("template", "template");
            assertThat(json.get("problems").toString()).contains("--render runs Helm");
        }
    }

    @Test
    void aBrokenFileComesWithWhatElseWasSkipped() {
        new Repo(folder)
                .app("root", null, Repo.path("apps"))
                .app("apps/own", 0, Repo.chart("https://charts.example", "own", "1.0.0", ""))
                .file("apps/broken.yaml", Repo.application("b", 0, Repo.CERT_MANAGER) + " - : [");
        Node json = refused("check", folder, "-o", "json");
        assertThat(json.get("problems").items())
                .singleElement()
                .satisfies(problem -> assertThat(problem.get("file").text()).endsWith("broken.yaml"));
        assertThat(json.get("skipped").items())
                .map(item -> item.get("kind").text())
                .contains("chart");
    }

    @Test
    void soDoesAWrongCommandLineButOnlyIfJsonWasAskedFor() {
        refused("check", "--kubernetes", "new", "--format=json");
        assertThat(Specs.run("check", folder.resolve("a --format json")).out()).isEmpty();
        assertThat(Specs.run("check", folder.resolve("gone"), "--format", "sarif")
                        .out())
                .isEmpty();
    }
}
