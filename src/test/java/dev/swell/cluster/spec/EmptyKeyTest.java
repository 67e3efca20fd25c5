package dev.swell.cluster.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmptyKeyTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void aBaseLayer() {
        fleet = Fleet.in(root);
        fleet.layer(
                "base",
                Fleet.GITOPS + "stage: dev\ncomponents: {keda: 2.17.2, reloader: {values: {resources: {cpu: 1}}}}");
    }

    private List<String> warnings() {
        Specs.Result result = fleet.run("check");
        assertThat(result.code()).as(result.err()).isZero();
        return result.out().lines().filter(line -> line.contains("[empty-key]")).toList();
    }

    /** A slash starts a line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "components: | 6 | components",
                "\"components\"  :   # keda: 2.17.2 | 6 | components",
                "stage: | 6 | stage",
                "components:/  keda: | 7 | components.keda",
                "components: {keda: } | 6 | components.keda",
                "components: {keda} | 6 | components.keda",
                "components:/  keda:/    version: | 8 | components.keda.version",
                "components:/  reloader:/    values: | 8 | components.reloader.values",
                "components:/  reloader:/    values:/      resources: | 9 | components.reloader.values.resources"
            })
    void oneThatRemovesALayersSettingIsWarnedOfAtItsLine(String body, int line, String field) {
        fleet.cluster("acme", "", "base", body.replace('/', '\n'));
        assertThat(warnings())
                .singleElement()
                .asString()
                .startsWith(
                        "clusters/acme/swell.yaml:" + line + ": warning[empty-key]: spec." + field + " has nothing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "components: null",
                "components: ~",
                "components:\n  null",
                "components: {}",
                "components: {keda: null}",
                "components: {keda: {values: }}",
                "components: {reloader: {values: {nameOverride: }}}",
                "inputs:"
            })
    void aWrittenNullAndAKeyWithNothingToRemoveAreNot(String body) {
        fleet.cluster("acme", "", "base", body);
        assertThat(warnings()).isEmpty();
    }

    @Test
    void whatAnEarlierFileHasRemovedIsNotRemovedAgain() {
        fleet.layer("bare", "components: {keda: null}");
        fleet.cluster("acme", "", "base bare", "components: {keda: }");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void oneInALayerIsReportedOnceForTheClustersThatLoseSomething() {
        fleet.layer("pins", "components:");
        fleet.cluster("one", "", "base pins", "");
        fleet.cluster("two", "", "base pins", "");
        fleet.cluster("six", "", "pins base", "");
        assertThat(warnings()).singleElement().asString().startsWith("layers/pins.yaml:4:");
        assertThat(fleet.run("check").out()).contains("clusters: one, two\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void itRendersAsANullDoes(int edition) {
        Path cluster = fleet.cluster("acme", "", "base", "edition: " + edition + "\ncomponents: {keda: null}");
        String written = Specs.run("generate", cluster).out();
        fleet.replace("clusters/acme/swell.yaml", "null", "");
        assertThat(Specs.run("generate", cluster).out()).contains("reloader").isEqualTo(written);
    }
}
