package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' own components and blueprints, beside the built-in ones. */
class OwnCatalogTest {
    private static final String MANIFESTS = "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]";

    private static Plan plan(String catalog, String body) {
        return Specs.plan(Specs.catalog(Catalog.builtIn(), catalog), body);
    }

    private static void component(Path file, String spec) {
        Specs.file(
                file, "apiVersion: swell.dev/v1alpha1\nkind: Component\nmetadata: {name: own}\nspec: {" + spec + "}");
    }

    @Test
    void factsMayNameAComponentByItsAlias() {
        String body = "components: {own: true, external-secrets: true}";
        Plan needing = plan("own: {" + MANIFESTS + ", requires: [{component: external-secrets}]}", body);
        assertThat(needing.refused()).isFalse();
        assertThat(Specs.part(needing, "own").wave()).isEqualTo(5);
        Plan clashing = plan("own: {" + MANIFESTS + ", conflicts: [{component: external-secrets, reason: r}]}", body);
        assertThat(Specs.summary(
                        clashing.findings().stream().filter(Finding::error).toList()))
                .isEqualTo("error[component-version] own");
    }

    @Test
    void aRowThatGoesByAnAliasAnswersToTheComponentsName() {
        Plan plan = plan(
                "Blueprint/b: {components: {external-secrets: {}}}",
                "blueprint: b\ncomponents: {external-secrets-operator: {wave: 7}}");
        assertThat(plan.parts())
                .extracting(part -> part.name() + " " + part.wave())
                .containsExactly("external-secrets 7");
    }

    @Test
    void aCompanionsCompanionIsDroppedTooWhereverItsRowStands() {
        String catalog =
                "Blueprint/b: {components: {reloader: {companionOf: metrics-server}, metrics-server: {companionOf: keda}, keda: {}}}";
        assertThat(plan(catalog, "blueprint: b\ncomponents: {keda: false}").parts())
                .isEmpty();
    }

    @Test
    void aPlainRowNeverRendersNothingInSilence() {
        assertThat(plan("Blueprint/b: {components: {reloader: {plain: true}}}", "blueprint: b")
                        .findings())
                .anyMatch(finding -> finding.message().startsWith("reloader is a plain row"));
        Plan plan = plan(
                "own: {" + MANIFESTS + "}\nBlueprint/b: {components: {own: {plain: true}}}",
                "blueprint: b\ncomponents: {own: {chart: {repoURL: 'https://c.example', name: c}, version: 1.0.0}}");
        assertThat(Specs.part(plan, "own")
                        .application()
                        .at("spec", "source", "chart")
                        .text())
                .isEqualTo("c");
    }

    @ParameterizedTest
    @CsvSource({"1.11.x, installCRDs", "<1.11, installCRDs", "~1.90.0, crds", ">1.90, crds", "1.14, installCRDs"})
    void aRangeGetsDefaultsEvenIfItHoldsNoKnownVersion(String range, String value) {
        Plan plan = Specs.plan("components: {cert-manager: '" + range + "'}");
        assertThat(Specs.part(plan, "cert-manager")
                        .application()
                        .at("spec", "source", "helm", "valuesObject")
                        .entries())
                .containsOnlyKeys(value);
    }

    @Test
    void aTextTooLongForItsPatternIsBadInput() {
        assertThatThrownBy(() -> plan(
                        "own: {" + MANIFESTS + ", inputs: {text: {pattern: '(a|bc)*'}}}",
                        "components: {own: true}\ninputs: {text: " + "a".repeat(500_000) + "}"))
                .hasMessageContaining("swell.yaml:6")
                .hasMessageContaining("too long to match");
    }

    @Test
    void aFileInTwoListedFoldersCountsOnce(@TempDir Path folder) {
        component(folder.resolve("catalog/team/own.yaml"), MANIFESTS);
        Plan plan = Specs.plan(Specs.write(folder, "catalogs: [catalog, catalog/team]\ncomponents: {own: true}"));
        assertThat(Specs.part(plan, "own").objects()).hasSize(1);
    }

    @Test
    void checkRefusesAFolderThatItsPayloadCannotRender(@TempDir Path folder) {
        component(folder.resolve("catalog/own.yaml"), "folder: objects");
        Specs.write(folder, "catalogs: [catalog]\ncomponents: {own: true}");
        assertThat(Specs.run("check", folder).code()).isZero();
        Specs.file(folder.resolve("objects/a.yaml"), "a: [b");
        Specs.Result check = Specs.run("check", folder);
        assertThat(check.code()).isEqualTo(2);
        assertThat(check.err()).contains("a.yaml:1", "invalid YAML");
        assertThat(Specs.run("generate", folder).code()).isZero();
    }
}
