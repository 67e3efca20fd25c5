package dev.swell.cli;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaId;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.cluster.spec.SpecReader;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.rules.RuleId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code swell schema}, judged by a real validator that types YAML as an editor does. */
class SchemaTest {
    private static final JsonSchemaFactory VALIDATOR = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
    private static final String TEXT = run("schema").out();
    private static final JsonSchema SCHEMA = VALIDATOR.getSchema(TEXT);
    private static final String AKUITY =
            "blueprint: akuity\ninputs: {organizationId: a1, defaultShard: a, clusters: {a: {kubeconfigSecret: s}}}\n";

    @TempDir
    Path dir;

    @Test
    void itIsADraftSevenSchema() {
        assertThat(VALIDATOR.getSchema(SchemaLocation.of(SchemaId.V7)).validate(TEXT, InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void itHasTheReadersFieldsAndTheRules() {
        Node schema = Json.read(TEXT, "schema");
        assertThat(schema.at("properties", "spec", "properties").entries()).containsOnlyKeys(SpecReader.SPEC_FIELDS);
        assertThat(schema.at("definitions", "component", "properties").entries())
                .containsOnlyKeys(SpecReader.COMPONENT_FIELDS);
        assertThat(schema.at("definitions", "allow", "properties").entries()).containsOnlyKeys(RuleId.ids());
        assertThat(schema.at("definitions", "catalog", "definitions", "cert-manager", "examples")
                        .texts())
                .contains("v1.15.5");
    }

    @ParameterizedTest
    @MethodSource("dev.swell.cli.ExampleRepository#examples")
    void itAcceptsEveryExample(Path example) throws IOException {
        assertThat(SCHEMA.validate(Files.readString(example.resolve("swell.yaml")), InputFormat.YAML))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kubernetes: 1.30\nedition: '1'\nblueprint:\ncomponents:\ninputs:\nallow:",
                "edition: ''\nblueprint: ''\nplatform: ''\nargocd: {hosted: ''}\ncomponents: {keda: {wave: '', protect: '', external: ''}}",
                "platform:\nargocd: {hosted: }\nstage: true",
                "blueprint: aws-management\nkubernetes: 1.32\ninputs: {accountId: 111122223333, region: eu-west-1, domain: a.example, email: a@a.example, githubOrg: 42}",
                Specs.AWS + "components: {atlantis: no, registry: false, external-secrets: {wave: '30'}}",
                AKUITY + "components: {fleet-labels-a: false}",
                "components: {argo-cd: true, reloader: 2.1, keda: {external: 'true', allow: {order: why}}}",
                "components: {own: {chart: {repoURL: 'https://a.example', name: a}, version: 1, dependsOn: [], values: {a: null}}}",
                "components: {second: {component: reloader}, cert-manager: true, cert-issuers: true}\ninputs: {email: a@a.example}"
            })
    void itAcceptsWhatTheReaderAccepts(String body) {
        assertThat(run("check", Specs.write(dir, body)).err()).isEmpty();
        assertThat(SCHEMA.validate(Specs.text(body), InputFormat.YAML)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "componets: {}",
                "edition: 3",
                "platform: nowhere",
                "blueprint: ''\ncomponents: {cert-managr: true}",
                "platform: ${labels.cloud}",
                "blueprint: aws-managment",
                "blueprint: aws-management",
                "components: {cert-managr: true}",
                "components: {cert-managr: {version: v1.15.5}}",
                "components: {registry: false}",
                "components: {cert-manager: {verison: v1.15.5}}",
                "components: {cert-manager: {wave: soon}}",
                "components: {cert-manager: }",
                "components: {own: {chart: {name: a}, version: 1.0.0}}",
                "components: {own: {path: a, namspace: a}}",
                "allow: {ordr: why}",
                "inputs: {emial: a@a.example}",
                "destination: {nmae: a}",
                "blueprint: aws-management\ninputs: {accountId: '1', region: eu-west-1, domain: a.example, email: a@a.example, githubOrg: a}",
                "blueprint: akuity\ninputs: {organizationId: a1, defaultShard: a, clusters: {a: {kubeconfigSecret: s, sise: small}}}"
            })
    void itRejectsWhatTheReaderRejects(String body) {
        assertThat(run("check", Specs.write(dir, body)).code()).isEqualTo(2);
        assertThat(SCHEMA.validate(Specs.text(body), InputFormat.YAML)).isNotEmpty();
    }

    @Test
    void aUsersCatalogIsKnownIfItIsGivenAndNotJudgedIfItIsNot() {
        Specs.file(
                dir.resolve("own.yaml"),
                "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: own}, spec: {"
                        + ExampleRepository.CHART + "}}");
        JsonSchema own = VALIDATOR.getSchema(run("schema", "--catalog", dir).out());
        String spec = Specs.text("catalogs: [catalog]\ncomponents: {own: 1.0.0}");
        assertThat(SCHEMA.validate(spec, InputFormat.YAML)).isEmpty();
        assertThat(own.validate(spec, InputFormat.YAML)).isEmpty();
        assertThat(own.validate(spec.replace("own:", "onw:"), InputFormat.YAML)).isNotEmpty();
        assertThat(run("schema", "--catalog", dir.resolve("gone")).err()).contains("no such file or folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"metadata: {name: Prod_EU}\n", "metadata:\n"})
    void onlyAClustersNameMustBeALabel(String metadata) {
        String layer = metadata + Fleet.LAYER + "  stage: dev";
        assertThat(SCHEMA.validate(layer, InputFormat.YAML)).isEmpty();
        assertThat(SCHEMA.validate(layer.replace("Layer", "Cluster"), InputFormat.YAML))
                .isNotEmpty();
    }

    @Test
    void itCoversLayersAndTheClustersThatExtendThem() throws IOException {
        for (String folder : List.of("layers", "clusters")) {
            Path top = Path.of("examples/fleet", folder);
            for (Path file : new RepositoryRoot(top).files(top, ".yaml")) {
                assertThat(SCHEMA.validate(Files.readString(file), InputFormat.YAML))
                        .as("%s", file)
                        .isEmpty();
            }
        }
        for (String good : List.of(
                "components: {own: 1.0.0, keda: null, x: {wave: '${w}'}}",
                "blueprint: aws-management",
                "stage: dev",
                "stage: {name: 2, after: 1}",
                "platform: ${labels.cloud}\nedition: ${edition}\nargocd: {hosted: '${labels.host}'}",
                "platform: null\nallow: {rollout: null}\ncomponents: {keda: {allow: {rollout: null}}}",
                "components: {keda: {valueFiles: [{path: a, optional: '${optional}'}]}}")) {
            assertThat(SCHEMA.validate(Fleet.LAYER + good.indent(2), InputFormat.YAML))
                    .as(good)
                    .isEmpty();
        }
        for (String bad : List.of(
                "components: {keda: {valueFiles: [{pth: a}]}}",
                "components: {a: {verison: 1}}",
                "stage: {afer: a}",
                "platform: asw",
                "allow: {rolout: why}",
                "components: {keda: {valueFiles: [{optional: true}]}}",
                "extend: []")) {
            assertThat(SCHEMA.validate(Fleet.LAYER + bad.indent(2), InputFormat.YAML))
                    .as(bad)
                    .isNotEmpty();
        }
    }
}
