package dev.swell.cli;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.Specs.Result;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code swell init}. */
class InitTest {
    @TempDir
    Path dir;

    static Stream<String> blueprints() {
        return Stream.concat(
                Stream.of(""), Catalog.builtIn().blueprints().stream().map(Blueprint::name));
    }

    private static Node read(Path file) {
        return Yaml.read(file, Limits.SPEC).get(0);
    }

    @ParameterizedTest
    @MethodSource("blueprints")
    void whatItWritesPassesAndPinsEveryVersion(String blueprint) {
        Path cluster = dir.resolve("My Shop");
        Result result = run("init", cluster, "--blueprint=" + blueprint);
        assertThat(result.code()).as(result.err()).isZero();
        assertThat(ExampleRepository.contents(cluster)).containsOnlyKeys("", "root.yaml", "swell.yaml");
        assertThat(run("check", cluster).code()).isZero();
        assertThat(run("generate", cluster).objects()).hasSizeGreaterThan(1);
        assertThat(read(cluster.resolve("root.yaml")))
                .isEqualTo(run("generate", dir).objects().get(0));
        Node spec = read(cluster.resolve("swell.yaml"));
        assertThat(spec.at("metadata", "name").text()).isEqualTo("my-shop");
        assertThat(spec.at("spec", "edition")).isEqualTo(Node.of(2));
        for (PlannedComponent part : Specs.plan(cluster.resolve("swell.yaml")).parts()) {
            assertThat(spec.at("spec", "components", part.name()).text()).isEqualTo(part.version());
        }
    }

    @Test
    void commentsSayWhatToChangeAndWhy() {
        assertThat(run("init", dir, "--blueprint", "aws-management", "--input", "region=us-east-1")
                        .out())
                .contains("spec.inputs.accountId", "spec.gitops.repoURL")
                .doesNotContain("spec.inputs.region");
        Map<String, String> files = ExampleRepository.contents(dir);
        assertThat(files.get("swell.yaml"))
                .contains(
                        "# CHANGE THIS: it is only an example.\n    accountId: \"111122223333\"",
                        "# The AWS region\n    region: us-east-1");
        assertThat(files.get("root.yaml"))
                .contains("confirm.\n", "last wave first", "PruneLast", "Never give up", "newest commit", "# Renders");
    }

    @ParameterizedTest
    @CsvSource({
        "https://token@git.example/a.git, https://git.example/a.git",
        "https://me:p@ss@git.example/a.git?key=1, https://git.example/a.git",
        "ssh://git:secret@git.example:22/a.git, ssh://git@git.example:22/a.git",
        "git@git.example:acme/a.git, git@git.example:acme/a.git"
    })
    void theRepositoryIsTheRemoteWithoutItsCredentials(String remote, String written) {
        new ExampleRepository(dir)
                .init()
                .git("remote", "add", remote.startsWith("git@") ? "upstream" : "origin", remote);
        Path cluster = dir.resolve("clusters/eu");
        run("init", cluster);
        Node source = read(cluster.resolve("root.yaml")).at("spec", "source");
        assertThat(source.get("repoURL").text()).isEqualTo(written);
        assertThat(source.get("path").text()).isEqualTo("clusters/eu");
    }

    @Test
    void optionsAreWrittenAsGiven() {
        run(
                "init",
                dir,
                "--name=no",
                "--kubernetes=1.30",
                "--component=cert-manager=v1.17.0,cert-issuers",
                "--input=email=*a:b#{c}@d",
                "--repo-url=https://git.example/a.git",
                "--repo-path=a: b",
                "--revision=1.10");
        Node spec = read(dir.resolve("swell.yaml")).get("spec");
        assertThat(spec.at("inputs", "email").text()).isEqualTo("*a:b#{c}@d");
        assertThat(spec.get("gitops").toString())
                .isEqualTo("{\"repoURL\":\"https://git.example/a.git\",\"path\":\"a: b\",\"revision\":\"1.10\"}");
        assertThat(spec.get("components").toString()).isEqualTo("{\"cert-manager\":\"v1.17.0\",\"cert-issuers\":true}");
        assertThat(ExampleRepository.contents(dir).get("swell.yaml")).contains("name: \"no\"", "kubernetes: \"1.30\"");
    }

    @Test
    void textCannotBecomeStructure() {
        for (String text : List.of("a\n  blueprint: x", "a\n\n# b\n", " a\r\nb", "a\u2028b: c", "${region}", "'\"")) {
            assertThat(run("init", dir, "--force", "--revision", text).code()).isZero();
            assertThat(read(dir.resolve("swell.yaml"))
                            .at("spec", "gitops", "revision")
                            .text())
                    .isEqualTo(text);
            assertThat(read(dir.resolve("root.yaml"))
                            .at("spec", "source", "targetRevision")
                            .text())
                    .isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            --component=cert-managr  | 2 | did you mean 'cert-manager'?
            --blueprint=aws-managment | 2 | did you mean 'aws-management'?
            --input=colour=red       | 2 | unknown input 'colour'
            --name=Acme              | 2 | lower-case
            --repo-url=https://me:secret@git.example/a.git | 2 | holds a password
            --component=cert-issuers | 1 | cert-manager
            """)
    void aSpecThatWouldNotPassIsNotWritten(String option, int code, String message) {
        Result result = run("init", dir.resolve("acme"), option);
        assertThat(result.code()).isEqualTo(code);
        assertThat(result.err()).contains(message).doesNotContain("me:secret");
        assertThat(dir).isEmptyDirectory();
    }

    @Test
    void nothingIsOverwrittenUnasked() {
        Specs.file(dir.resolve("root.yaml"), "mine");
        assertThat(run("init", dir)).matches(r -> r.code() == 2 && r.err().contains("--force"));
        assertThat(ExampleRepository.contents(dir))
                .containsOnlyKeys("", "root.yaml")
                .containsValue("mine");
        assertThat(run("init", dir, "--force").code()).isZero();
        assertThat(ExampleRepository.contents(dir)).doesNotContainValue("mine");
    }
}
