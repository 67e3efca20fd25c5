package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users' own catalog files can say. */
class BlueprintFormatTest {
    private static final Catalog CATALOG = Specs.catalog(
            Catalog.builtIn(),
            """
            agent:
              inputs: {site: {}, size: {type: integer, default: 1}}
              manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: "${site}"}, data: {size: "${size|string}"}}]
            note:
              inputs: {main: {keyOf: sites, optional: true}}
              manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: main}, data: {main: "${main}"}}]
            Blueprint/sites:
              inputs:
                sites: {type: map, keyPattern: "[a-z]+", items: {type: object, fields: {size: {type: integer, default: 2}}}}
                shared: {type: boolean, default: false}
              components:
                reloader: {wave: 10, external: {inputs.shared: true}}
                "first-${each.key}": {component: agent, each: sites, dependsOn: [reloader], with: {site: "${each.key}", size: "${each.value.size}"}}
                "second-${each.key}": {component: agent, each: sites, dependsOn: ["first-${each.key}"], with: {site: "${each.key}-2"}}
                note: {when: {inputs.main: {set: true}}, dependsOn: ["second-${each.key}"]}
            Blueprint/lean: {extends: sites, components: {"second-${each.key}": null, note: null, reloader: {wave: 20}}}
            """);

    @TempDir
    Path folder;

    private static List<String> outline(String body) {
        return Specs.plan(CATALOG, body).parts().stream()
                .map(p -> p.wave() + " " + p.name() + " "
                        + p.application()
                                .at("metadata", "annotations", SwellMetadata.DEPENDS_ON)
                                .text())
                .toList();
    }

    @Test
    void eachRepeatsRowsAndLinksThemByKey() {
        assertThat(outline("blueprint: sites\ninputs: {main: b, sites: {b: {size: 5}, a: }}"))
                .containsExactly(
                        "10 reloader ",
                        "15 first-a acme-reloader",
                        "15 first-b acme-reloader",
                        "20 second-a acme-first-a",
                        "20 second-b acme-first-b",
                        "25 note acme-second-a,acme-second-b");
    }

    @Test
    void withGivesInputsAndDefaultsFillTheRest() {
        Plan plan = Specs.plan(CATALOG, "blueprint: sites\ninputs: {sites: {b: {size: 5}, a: {}}}");
        assertThat(Stream.of("first-a", "first-b", "second-b").map(name -> Specs.part(plan, name)
                        .objects()
                        .get(0)
                        .at("data", "size")
                        .text()))
                .containsExactly("2", "5", "1");
    }

    @Test
    void rowsCanBeConditionalExternalOrInherited() {
        assertThat(outline("blueprint: sites\ninputs: {shared: yes, sites: {a: {}}}"))
                .containsExactly("0 first-a ", "5 second-a acme-first-a");
        assertThat(outline("blueprint: lean\ninputs: {sites: {a: {}}}"))
                .containsExactly("20 reloader ", "25 first-a acme-reloader");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            textBlock =
                    """
            {sites: {a: {}}, main: c}     => 'c', which is not a key of 'sites'
            {sites: {A: {}}}              => the key 'A' of the input 'sites' must match
            {sites: {a: {sise: 1}}}       => did you mean 'size'?
            {sites: {a: {size: big}}}     => 'sites.a.size' must be a whole number
            {sites: [a]}                  => must be a mapping
            {sites: {}, site: a}          => unknown input 'site'
            """)
    void inputsAreTyped(String inputs, String message) {
        assertThatThrownBy(() -> Specs.plan(CATALOG, "blueprint: sites\ninputs: " + inputs))
                .hasMessageContaining("swell.yaml:6: error")
                .hasMessageContaining(message);
    }

    @Test
    void aUsersFileAddsAReleaseAndKeepsTheRest() {
        Specs.file(
                folder.resolve("catalog/more.yaml"),
                "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: cert-manager}, spec: {releases: [{from: v1.90.0, latest: v1.90.2, kubeVersion: '>=1.40.0-0'}]}}");
        Plan plan = Specs.plan(
                Specs.write(folder, "kubernetes: '1.35'\ncatalogs: [catalog]\ncomponents: {cert-manager: v1.90.1}"));
        assertThat(Specs.summary(plan.findings())).isEqualTo("error[kubernetes-version] cert-manager");
        assertThat(Specs.part(plan, "cert-manager")
                        .application()
                        .at("spec", "source", "helm", "valuesObject", "crds", "enabled")
                        .truthy())
                .isTrue();
    }

    @Test
    void aWrongCatalogFileNamesItsOwnLine() {
        Specs.file(
                folder.resolve("catalog/bad.yaml"),
                "apiVersion: swell.dev/v1alpha1\nkind: Component\nmetadata: {name: x}\nspec:\n  relases: []\n  requires: [{kubernetes: soon}]\n");
        assertThatThrownBy(() -> Specs.plan(Specs.write(folder, "catalogs: [catalog]")))
                .hasMessageContainingAll(
                        "bad.yaml:5: error: unknown field 'relases'",
                        "bad.yaml:6: error: spec.requires.kubernetes is wrong");
    }

    @Test
    void aFactOfALaterEditionMovesNoWaveAndOnlyWarnsInThePlugin() {
        Catalog later =
                Specs.catalog(Catalog.builtIn(), "reloader: {requires: [{component: cert-manager, edition: 2}]}");
        Plan plan = Specs.plan(later, "kubernetes: '1.35'\ncomponents: {reloader: true, cert-manager: true}");
        assertThat(plan.parts()).map(PlannedComponent::wave).containsExactly(0, 0);
        assertThat(Specs.summary(plan.findings())).isEqualTo("error[order] reloader");
        assertThat(Specs.summary(plan.underItsEdition().findings())).isEqualTo("warning[order] reloader");
    }

    @ParameterizedTest
    @CsvSource({"x, 90000, false", "x, 110000, true", "\\x01, 13000, false", "\\x01, 16000, true"})
    void aPlanRefusesANestedChartThatIsTooLargeForThePlugin(String character, int times, boolean refused) {
        Catalog catalog = Specs.catalog(Catalog.builtIn(), "Blueprint/nest: {components: {reloader: {nested: true}}}");
        String body = "blueprint: nest\ncomponents: {reloader: {values: {text: \"" + character.repeat(times) + "\"}}}";
        if (refused) {
            assertThatThrownBy(() -> Specs.plan(catalog, body)).hasMessageContaining("over the limit of 100 KiB");
        } else {
            assertThat(Specs.part(Specs.plan(catalog, body), "reloader")
                            .pluginParameters()
                            .get("manifests"))
                    .hasSizeGreaterThan(times);
        }
    }
}
