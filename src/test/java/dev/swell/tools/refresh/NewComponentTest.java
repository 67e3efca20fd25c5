package dev.swell.tools.refresh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Ran;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rows of a component of which only the chart's address is written. */
class NewComponentTest {
    private static final String INDEX =
            """
            entries:
              op:
                - {version: 3.0.0, appVersion: latest, deprecated: true}
                - {version: 2.1.1, appVersion: 5.0.2}
                - {version: 2.1.0, appVersion: 5.0.4}
                - {version: 2.0.0, appVersion: 5.0.3}
                - {version: 1.2.0, appVersion: 5.0.3}
                - {version: 1.1.0, appVersion: 5.0.1}
                - {version: 1.0.0, appVersion: 5.0.0}
                - {version: 0.9.0, appVersion: 4.0.0}
            """;

    @TempDir
    Path folder;

    private Ran refresh(String index, String fields, Object... flags) {
        Specs.file(
                folder.resolve("catalog/op.yaml"),
                "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: op}, spec: {chart: {repoURL: 'https://charts.example', name: op}, "
                        + fields + "}}");
        Path file = Specs.file(folder.resolve("index.yaml"), index);
        return Ran.swell(Stream.concat(
                        Stream.of("catalog", "refresh", file, "--catalog", folder.resolve("catalog")), Stream.of(flags))
                .toArray());
    }

    private static List<String> rows(Ran ran) {
        return Yaml.parse(ran.out()).at("spec", "releases").items().stream()
                .map(row -> row.get("from").text() + "-" + row.get("latest").text())
                .toList();
    }

    @Test
    void aRowEndsAtAMajorAndWhereTheApplicationChangesLineOrGoesBack() {
        Ran ran = refresh(INDEX, "");
        assertThat(rows(ran))
                .containsExactly("0.9.0-0.9.0", "1.0.0-1.2.0", "2.0.0-2.1.0", "2.1.1-2.1.1", "3.0.0-3.0.0");
        assertThat(ran.err()).contains("8 new, up to 3.0.0, which is marked as deprecated");
    }

    @Test
    void aLineThatMayNotBeSkippedEndsARow() {
        assertThat(rows(refresh(INDEX, "upgrade: [{stop: '1.1'}]"))).contains("1.0.0-1.1.0", "1.2.0-1.2.0");
        assertThat(rows(refresh(INDEX, "upgrade: [{step: minor}]"))).contains("1.0.0-1.0.0", "1.1.0-1.1.0");
    }

    @Test
    void sinceStartsLaterThanTheIndexAndEarlierThanTheCatalog() {
        assertThat(rows(refresh(INDEX, "releases: [{from: 2.0.0, latest: 2.1.1}]", "--since", "1.1")))
                .containsExactly("1.1.0-1.2.0", "3.0.0-3.0.0");
    }

    @Test
    void sinceIsAVersionOfOneChart() {
        assertThat(refresh(INDEX, "", "--since", "soon").err()).contains("must be a version");
        assertThat(refresh(INDEX + "  keda: []\n", "", "--since", "1.0.0").err())
                .contains("for one chart", "keda, op");
        assertThat(Ran.swell("catalog", "refresh", "--all", "--since", "1.0.0").err())
                .contains("for one chart");
    }

    @Test
    void aSpecIsJudgedByWhatWasWritten() {
        refresh(
                "entries: {op: [{version: 1.0.0, kubeVersion: '>=1.99.0'}]}",
                "",
                "--out",
                folder.resolve("catalog/op-releases.yaml"));
        Path spec = Specs.write(folder, "edition: 2\nkubernetes: '1.35'\ncatalogs: [catalog]\ncomponents: {op: 1.0.0}");
        assertThat(Specs.summary(Specs.plan(spec).findings())).contains("error[kubernetes-version] op");
        assertThat(Specs.plan(spec).renders()).isTrue();
    }

    @Test
    void withoutItsNewestArchiveNothingIsWritten() {
        Ran ran = refresh(INDEX, "", "--render", "--offline", "--cache", folder.resolve("cache"));
        assertThat(ran.code()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("op 3.0.0", "cannot be had");
    }
}
