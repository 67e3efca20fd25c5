package dev.swell.source.manifests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticRendererTest {
    @TempDir
    Path temp;

    Repo repo;

    @BeforeEach
    void start() {
        repo = new Repo(temp.resolve("repo"));
    }

    private static String thing(String name) {
        return "{apiVersion: x.example/v1, kind: Thing, metadata: {name: " + name + ", labels: {is: " + name
                + "}}, spec: {list: [1, 2]}}\n";
    }

    private RenderedSource read(String folder, String source) {
        return StaticRenderer.INSTANCE.render(new RenderRequest(
                Application.NONE,
                new ApplicationSource(Yaml.parse(source)),
                repo.root().resolve(folder),
                new RepositoryRoot(repo.root()),
                ValueFiles.UNSEEN));
    }

    private static List<String> names(RenderedSource folder) {
        return folder.objects().stream()
                .map(object -> object.at("metadata", "name").text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
                    {}                                          | a b
                    {recurse: true}                             | a b c
                    {recurse: true, include: '*.yml'}           | b c
                    {recurse: true, exclude: 'deep/*'}          | a b
                    {recurse: true, include: '{a.yaml,deep/*}'} | a c
                    {include: '[!a].y?l'}                       | b
                    """)
    void aPlainFolderFollowsItsOptions(String options, String expected) {
        repo.file("x/a.yaml", thing("a"))
                .file("x/b.yml", thing("b"))
                .file("x/deep/er/c.yml", thing("c"))
                .file("x/d.txt", thing("d"));

        assertThat(String.join(" ", names(read("x", "directory: " + options)))).isEqualTo(expected);
    }

    @Test
    void whatCannotBeUnderstoodIsListed() {
        repo.file("x/a.yaml", "a: [")
                .file("x/b.yaml", "{{- if .Values.x }}\nkind: Thing\n{{- end }}\n")
                .file("x/c.yaml", "replicas: 2")
                .file(
                        "x/d.json",
                        "{\n\t\"apiVersion\": \"v1\",\n\t\"kind\": \"List\", \"items\": [" + thing("d") + "]}")
                .file("x/e.yaml", "# +argocd:skip-file-rendering\n" + thing("e"));

        RenderedSource folder = read("x", "{}");

        assertThat(names(folder)).containsExactly("d");
        assertThat(folder.skipped().stream().map(SkippedInput::message).map(text -> text.replaceFirst(":.*", "")))
                .containsExactly("invalid YAML", "is an unrendered template", "is not a Kubernetes object");
    }

    @Test
    void nothingOutsideIsRead() throws IOException {
        Files.writeString(temp.resolve("outside.yaml"), thing("outside"));
        repo.file("k/kustomization.yaml", "resources: [../../outside.yaml]").file("x/a.yaml", thing("a"));
        Files.createSymbolicLink(repo.root().resolve("x/link.yaml"), temp.resolve("outside.yaml"));

        assertThat(read("k", "{}").skipped())
                .extracting(SkippedInput::reason)
                .containsExactly(SkipReason.OUTSIDE_REPOSITORY);
        assertThat(read("x", "{}").skipped()).extracting(SkippedInput::reason).containsExactly(SkipReason.INACCESSIBLE);
        assertThat(read("x", "{}").objects()).isEmpty();
    }

    @Test
    void kustomizeAppliesOverlaysComponentsAndPatches() {
        repo.file("base/kustomization.yaml", "resources: [all.yaml, 'https://x.example/install.yaml']")
                .file("base/all.yaml", thing("a") + "---\n" + thing("b") + "---\n" + thing("c"))
                .file("base/unlisted.yaml", thing("d"))
                .file("part/kustomization.yaml", "patches: [{path: drop.yaml}]")
                .file("part/drop.yaml", "{$patch: delete, kind: Thing, metadata: {name: c}}")
                .file(
                        "prod/kustomization.yaml",
                        """
                        resources: [../base]
                        components: [../part]
                        namespace: prod
                        nameSuffix: -prod
                        patches:
                          - target: {kind: Thing, labelSelector: "is in (a, z)"}
                            patch: |
                              - {op: replace, path: /spec/list/0, value: 7}
                              - {op: add, path: /spec/list/-, value: 8}
                          - patch: |
                              kind: Thing
                              metadata: {name: b}
                              spec: {list: [9]}
                        """);

        RenderedSource folder = read("prod", "kustomize: {namePrefix: eu-}");

        assertThat(names(folder)).containsExactly("eu-a-prod", "eu-b-prod");
        assertThat(folder.objects().stream()
                        .map(object -> object.at("spec", "list").toString()))
                .containsExactly("[7,2,8]", "[9]");
        assertThat(folder.objects().get(1).at("spec", "list").position().line()).isEqualTo(13);
        assertThat(folder.objects().get(0).at("metadata", "namespace").text()).isEqualTo("prod");
        assertThat(folder.skipped()).singleElement().asString().contains("is not in this repository");
    }

    @Test
    void aKustomizationThatIncludesItselfEnds() {
        repo.file("k/kustomization.yaml", "resources: [., a.yaml]").file("k/a.yaml", thing("a"));

        assertThat(names(read("k", "{}"))).containsExactly("a");
    }

    @Test
    void kustomizeChartsTakeInlineValuesOverTheirFile() {
        repo.file(
                        "k/kustomization.yaml",
                        "helmCharts: [{repo: r, name: c, version: 1.0.0, valuesFile: v.yaml, valuesInline: {a: 2}}]")
                .file("k/v.yaml", "{a: 1, b: 1}");

        ChartDependency chart = read("k", "{}").charts().get(0);

        assertThat(chart.values()).isEqualTo(Mapping.of("a", 2, "b", 1));
        assertThat(chart.skipsCrds()).isTrue();
    }

    @Test
    void anUmbrellaChartGivesItsDependenciesAndPlainTemplates() {
        repo.file(
                        "u/Chart.yaml",
                        "dependencies: [{name: c, alias: mine, repository: r, version: ^1.0.0, condition: mine.enabled}]")
                .file("u/Chart.lock", "dependencies: [{name: c, version: 1.4.0}]")
                .file("u/values.yaml", "{mine: {enabled: false}, global: {g: 1}}")
                .file("u/templates/a.yaml", thing("a"))
                .file("u/templates/b.yaml", thing("b") + "# {{ .Values.x }}");

        RenderedSource folder = read("u", "{}");

        ChartDependency chart = folder.charts().get(0);
        assertThat(chart.version().text()).isEqualTo("1.4.0");
        assertThat(chart.values()).isEqualTo(Yaml.parse("{enabled: false, global: {g: 1}}"));
        assertThat(chart.enabled().with(Mapping.EMPTY)).isFalse();
        assertThat(chart.enabled().with(Yaml.parse("mine: {enabled: true}").asMapping()))
                .isTrue();
        assertThat(names(folder)).containsExactly("a");
    }
}
