package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that edition 1 accepts: the spec still renders, and a warning names the line. */
class SpecWarningsTest {
    private static final String CHART = "chart: {repoURL: 'https://charts.example', name: own}, version: 1.0.0";

    @TempDir
    Path folder;

    private Path spec(String kind, String own, String body) {
        Specs.file(folder.resolve("catalog/values.txt"), "replicas: 2\n");
        Specs.file(
                folder.resolve("catalog/own.yaml"),
                "apiVersion: swell.dev/v1alpha1\nkind: %s\nmetadata: {name: own}\nspec: {%s}".formatted(kind, own));
        return Specs.write(folder, "catalogs: [catalog]\n" + body);
    }

    private static List<Finding> of(RuleId rule, Plan plan) {
        assertThat(plan.refused()).isFalse();
        return plan.findings().stream().filter(found -> found.rule() == rule).toList();
    }

    private void assertWarnsInTheCatalog(Path spec, String rule, String text) {
        Specs.Result rendered = Specs.run("generate", spec);
        assertThat(rendered.code()).as(rendered.err()).isZero();
        assertThat(rendered.out()).doesNotContain(text);
        assertThat(rendered.err()).contains(text);
        assertThat(Specs.run("check", spec, "-v").out()).contains("own.yaml:4: warning[" + rule + "]", text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "sources: [{" + CHART + ", %s}]"})
    void aWildcardInAnOptionalValuesFileWarnsAndChangesNoObject(String fields) {
        Specs.file(folder.resolve("values/a.yaml"), "a: 1");
        String body = "edition: 2\ncomponents: {reloader: {" + fields + "}}";
        Specs.Result without = Specs.run("generate", Specs.write(folder, body.formatted("valueFiles: []")));
        Path spec = Specs.write(folder, body.formatted("valueFiles: [{path: 'values/*.yaml', optional: true}]"));
        Specs.Result with = Specs.run("generate", spec);
        assertThat(with.err())
                .contains("swell.yaml:6: warning[ignored-setting]: this entry of valueFiles matches nothing");
        assertThat(with.out()).isNotEmpty().isEqualTo(without.out());
    }

    @Test
    void aBackslashInAnOptionalValuesFileWarnsAndChangesNoObject() {
        String body = "edition: 2\ncomponents: {reloader: {valueFiles: [{path: '%s', optional: true}]}}";
        Specs.Result without = Specs.run("generate", Specs.write(folder, body.formatted("values/a.yaml")));
        Specs.Result with = Specs.run("generate", Specs.write(folder, body.formatted("values\\a.yaml")));
        assertThat(with.err())
                .contains("swell.yaml:6: warning[ignored-setting]: this entry of valueFiles has a backslash");
        assertThat(with.out()).isNotEmpty().isEqualTo(without.out());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            reloader: {values: {$file: values.txt}}                              | 'values' of the row 'reloader' is ignored
            reloader: {patch: {$file: values.txt}}                               | 'patch' of the row 'reloader' is ignored
            reloader: {defaults: [{values: {$value: {$file: [values.txt]}}}]}    | 'values' of the row 'reloader' is ignored
            reloader: {values: {a: {$merge: [{$file: values.txt}]}}}             | this $merge is ignored
            cert-issuers: {when: {inputs.tls: true}, with: {emial: a}}           | sets 'emial', which is not an input of cert-issuers; did you mean 'email'?
            reloader: {when: {inputs.tsl: true}}                                 | reads the unknown input 'tsl'; did you mean 'tls'?
            reloader: {when: {any: [{not: {inputs.tsl.a: true}}]}}               | reads the unknown input 'tsl'
            reloader: {external: {inputs.tsl: true}}                             | reads the unknown input 'tsl'
            reloader: {when: {inputs.tls: true}, values: {a: ['x${tsl}']}}       | reads the unknown input 'tsl'
            reloader: {values: {a: {$when: {inputs.tsl: true}, b: c}}}           | reads the unknown input 'tsl'
            """)
    void inABlueprint(String rows, String text) {
        Path spec = spec(
                "Blueprint",
                "inputs: {tls: {type: boolean, default: false}}, components: {" + rows + "}",
                "blueprint: own");

        assertThat(of(RuleId.IGNORED_SETTING, Specs.plan(spec))).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains(text);
            assertThat(finding.position().toString()).endsWith("own.yaml:4");
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            conflicts: [{component: cert-manger, reason: r}]     | did you mean 'cert-manager'?
            requires: [{component: cert-manger, optional: true}] | did you mean 'cert-manager'?
            defaults: [{values: {$file: values.txt}}]            | of own is ignored
            """)
    void inAComponent(String fields, String text) {
        assertWarnsInTheCatalog(
                spec("Component", CHART + ", " + fields, "components: {own: true}"), "ignored-setting", text);
    }

    @Test
    void soundRowsGetNoWarning() {
        Path spec = spec(
                "Blueprint",
                "components: {reloader: {when: {inputs.email: {set: true}},"
                        + " values: {a: {$file: values.txt}, b: '$${literal}', inputs.c: '${cluster.name}'}}}",
                "blueprint: own\ninputs: {email: a@b.example}\ncomponents: {cert-manager: true, cert-issuers: true}");

        assertThat(of(RuleId.IGNORED_SETTING, Specs.plan(spec))).isEmpty();
    }

    @Test
    void theBuiltInCatalogHasNoneOfTheseMistakes() {
        StringBuilder extensions = new StringBuilder();
        for (Component component : Catalog.builtIn().components()) {
            extensions.append(component.name()).append(": {}\n");
        }
        for (Blueprint blueprint : Catalog.builtIn().blueprints()) {
            extensions.append("Blueprint/my-%s: {extends: %1$s}\n".formatted(blueprint.name()));
        }
        Catalog catalog = Specs.catalog(Catalog.builtIn(), extensions.toString());

        assertThat(catalog.blueprints()).isNotEmpty().flatMap(catalog::warnings).isEmpty();
    }

    @Test
    void aWrongInputOfAComponentThatIsSwitchedOff() {
        Catalog catalog = Specs.catalog(
                Catalog.builtIn(),
                "own: {" + CHART + ", inputs: {db: {type: object, fields: {size: {}}}}}\n"
                        + "Blueprint/b: {components: {own: {}}}");
        String body = "blueprint: b\ncomponents: {own: false}\ninputs: {db: {size: s, %s}}";

        assertThat(of(RuleId.IGNORED_SETTING, Specs.plan(catalog, body.formatted("zone: a"))))
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.position() + finding.message()).contains("swell.yaml:7", "zone"));
        assertThat(of(RuleId.IGNORED_SETTING, Specs.plan(catalog, body.formatted(""))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            gitops: {repoURL: 'HTTPS://me:hunter2@git.example/a.git'}                                         | 1
            gitops: {repoURL: 'git+ssh://me:hunter2@git.example/a.git'}                                       | 1
            components: {a: {chart: {repoURL: 'me:hunter2@registry.example/charts', name: a}, version: 1.0.0}} | 1
            components: {reloader: {patch: {spec: {source: {repoURL: 'https://:hunter2@mirror.example'}}}}}   | 1
            destination: {server: 'https://me:hunter2@cluster.example'}                                       | 1
            gitops: {repoURL: 'git+ssh://git@git.example:2222/a.git'}                                         | 0
            gitops: {repoURL: 'git@git.example:acme/a@b.git'}                                                 | 0
            gitops: {repoURL: 'HTTPS://git.example:8443/a@b.git'}                                             | 0
            """)
    void aPasswordInAUrl(String body, int warnings) {
        List<Finding> findings = of(RuleId.PASSWORD_IN_URL, Specs.plan(body));

        assertThat(findings)
                .map(finding -> finding.position().line())
                .hasSize(warnings)
                .allMatch(line -> line == 5);
        assertThat(findings.toString()).doesNotContain("hunter2");
    }

    @Test
    void aPasswordInTheCatalog() {
        Path spec = spec("Component", CHART.replace("//", "//me:hunter2@"), "components: {own: true}");

        assertWarnsInTheCatalog(spec, "password-in-url", "the repoURL of own holds a password");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            namespace: keda, releaseName: keda                                           | warning[duplicate] reloader
            namespace: keda, patch: {spec: {source: {helm: {releaseName: keda}}}}        | warning[duplicate] reloader
            namespace: keda                                                              | ''
            releaseName: keda                                                            | ''
            namespace: keda, releaseName: keda, patch: {spec: {destination: {server: x}}} | ''
            """)
    void twoChartsWithOneReleaseName(String reloader, String summary) {
        Plan plan = Specs.plan("components: {keda: {namespace: keda}, reloader: {" + reloader + "}}");

        assertThat(Specs.summary(of(RuleId.DUPLICATE, plan))).isEqualTo(summary);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            components: {cert-manager: {version: v1.14.4}} | {}                                | own.yaml:4
            components: {cert-manager: {version: v1.14.4}} | {cert-manager: {values: {a: b}}}  | own.yaml:4
            components: {cert-manager: {version: v1.14.4}} | {cert-manager: v1.14.5}           | swell.yaml:7
            extends: aws-workload                          | {}                                | swell.yaml:6
            """)
    void aFindingAboutAVersionPointsAtTheLineThatDecidesIt(String blueprint, String components, String line) {
        String inputs = blueprint.startsWith("extends")
                ? "\nkubernetes: '1.35'\ninputs: {accountId: '111122223333', region: eu-west-1, domain: a.example, email: a@a.example}"
                : "";
        Path spec = spec("Blueprint", blueprint, "blueprint: own\ncomponents: " + components + inputs);

        assertThat(of(RuleId.END_OF_LIFE, Specs.plan(spec)))
                .isNotEmpty()
                .allSatisfy(finding -> assertThat(finding.position().toString()).endsWith(line));
    }
}
