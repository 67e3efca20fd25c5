package dev.swell.cluster.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.Texts;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.constructor.SafeConstructor;

class OutputTest {
    private static final String RICH = Specs.AWS
            + """
            allow: {values: one, order: two}
            components:
              atlantis: false
              cert-manager: {version: v1.15.5, values: {b: 1, a: {z: [{q: 1, p: 2}], x: null, w: null}}}
              external-secrets: {patch: {metadata: {labels: {z: "1", a: "2"}}, spec: {info: [{value: v, name: note}]}}}
              argocd: {values: {z: 1, a: 2}}
              metrics-server: {external: true, version: 3.12.2}
              podinfo: {chart: {repoURL: "https://c.example", name: podinfo}, version: 6.7.1, dependsOn: [reloader, ingress-nginx]}
            """;

    private static Node application(String body, String name) {
        return Specs.part(Specs.plan(body), name).application();
    }

    @Test
    void theManagementExampleIsTheTableOfItsBlueprint() throws IOException {
        Specs.Result result = Specs.run("generate", "examples/aws-management");
        assertThat(Files.readAllLines(Path.of("examples/aws-management/swell.yaml")))
                .hasSizeLessThanOrEqualTo(20);
        assertThat(result.objects())
                .map(o -> String.join(
                        " ",
                        "" + SyncWave.inSpec(o),
                        o.at("metadata", "labels", SwellMetadata.COMPONENT)
                                .textOr(o.get("kind").text()),
                        o.at("spec", "source", "targetRevision").textOr("-"),
                        o.at("spec", "destination", "namespace").textOr("-"),
                        o.at("spec", "destination", "name").textOr("hub")))
                .containsExactly(
                        """
                        -1 AppProject - - hub
                        0 provider-config HEAD crossplane-system hub
                        10 infrastructure HEAD acme hub
                        15 infrastructure-bootstrap HEAD acme hub
                        20 argocd-connection - - hub
                        30 argocd HEAD argocd hub
                        30 cert-manager v1.14.4 cert-manager acme
                        30 crossplane 1.17.0 crossplane-system acme
                        30 external-dns 1.14.4 external-dns acme
                        30 external-secrets-operator 0.19.2 external-secrets-operator acme
                        30 ingress-nginx 4.12.1 ingress-nginx acme
                        30 reloader v1.0.10 reloader acme
                        35 cluster-secret-store HEAD external-secrets-operator acme
                        35 kube-prometheus-stack 68.3.0 monitoring acme
                        40 cert-issuers HEAD cert-manager acme
                        40 crossplane-components HEAD crossplane-system acme
                        40 secrets HEAD argocd acme
                        45 environment HEAD argocd hub
                        50 actions-runner-controller 0.20.2 github-runner acme
                        50 actions-runner-controller-components HEAD github-runner acme
                        50 atlantis 6.9.3 atlantis acme
                        50 atlantis-components HEAD atlantis acme
                        100 registry HEAD argocd acme
                        """
                                .split("\n"));
    }

    @Test
    void valuesMergeOverTheCatalogsAndANullRemoves() {
        Catalog catalog = Specs.catalog(
                Catalog.EMPTY,
                "x: {chart: {repoURL: 'oci://r.example/c', name: x}, version: 1.0.0, defaults: [{values: {a: {b: 1, c: 2}, d: {e: 1}, l: [1]}}]}");
        Node source = Specs.part(
                        Specs.plan(
                                catalog,
                                "components: {x: {values: {a: {b: 1.30}, d: {e: null}, l: [2], f: {g.h: null}, r: {}}}}"),
                        "x")
                .application()
                .at("spec", "source");
        assertThat(source)
                .isEqualTo(
                        Yaml.parse(
                                """
                {repoURL: r.example/c, chart: x, targetRevision: 1.0.0, helm: {releaseName: x,
                 valuesObject: {a: {b: "1.30", c: 2}, l: [2], r: {}}, parameters: [{name: 'f.g\\.h', value: "null"}]}}
                """));
    }

    @Test
    void whatArgoCdWouldDropIsLeftOut() {
        Node application = application(
                "components: {reloader: {patch: {metadata: {finalizers: []}, spec: {ignoreDifferences: [], syncPolicy: {syncOptions: [], retry: null, automated: {prune: false, selfHeal: null}}}}}}",
                "reloader");
        assertThat(application.at("spec", "syncPolicy").toString()).isEqualTo("{\"automated\":{}}");
        assertThat(application.toString()).doesNotContain("[]");
    }

    @Test
    void aRangeGetsTheDefaultsOfTheNewestVersionInIt() {
        assertThat(application("components: {cert-manager: v1.14.*}", "cert-manager")
                        .at("spec", "source", "helm", "valuesObject", "installCRDs")
                        .truthy())
                .isTrue();
    }

    @Test
    void aMirroredChartKeepsItsFacts() {
        Plan plan = Specs.plan(
                "kubernetes: '1.24'\ncomponents: {kube-prometheus-stack: {chart: {repoURL: 'https://mirror.example', name: kube-prometheus-stack}}}");
        assertThat(Specs.summary(plan.findings())).contains("error[kubernetes-version] kube-prometheus-stack");
    }

    @Test
    void warningsShowOnTheApplicationTheyConcern() {
        List<Mapping> objects =
                ClusterObjects.of(Specs.plan("kubernetes: '1.35'\ncomponents: {ingress-nginx: true, reloader: true}"));
        assertThat(objects.get(1).at("spec", "info").toString())
                .contains("Swell warning: end-of-life", "ingress-nginx is retired");
        assertThat(objects.get(2).at("spec", "info").isSet()).isFalse();
    }

    @Test
    void theProjectKeepsTheHubWhenItsLastComponentThereIsDropped() {
        Catalog catalog = Specs.catalog(
                Catalog.builtIn(), "Blueprint/b: {destination: {name: far}, components: {reloader: {runsOn: hub}}}");
        assertThat(ClusterObjects.of(Specs.plan(catalog, "blueprint: b\ncomponents: {reloader: false}"))
                        .get(0)
                        .at("spec", "destinations")
                        .items())
                .hasSize(2);
    }

    @Test
    void theProjectHasNoFinalizerThatCouldHoldUpItsRoot() {
        assertThat(ClusterObjects.of(Specs.plan("components: {reloader: true}")))
                .map(o -> o.get("kind").text() + " "
                        + o.at("metadata", "finalizers").isSet())
                .containsExactly("AppProject false", "Application true");
    }

    @Test
    void aChangeToOneInputChangesOnlyTheApplicationsThatUseIt() {
        List<Mapping> changed = new ArrayList<>(ClusterObjects.of(Specs.plan(Specs.AWS.replace("ops@", "other@"))));
        changed.removeAll(ClusterObjects.of(Specs.plan(Specs.AWS)));
        assertThat(changed).map(o -> o.at("metadata", "name").text()).containsExactly("acme-cert-issuers");
    }

    @Test
    void aPayloadNeedsToKnowTheRepository() {
        Plan plan = Specs.plan(
                "gitops: {}\ninputs: {email: a@b.example}\ncomponents: {cert-manager: true, cert-issuers: true, ingress-nginx: true}");
        assertThatThrownBy(() -> ClusterObjects.of(plan)).hasMessageContaining("spec.gitops.repoURL");
    }

    @Property(seed = "3", tries = 25)
    void theOrderOfKeysChangesNoByte(@ForAll Random random) {
        String shuffled = Yaml.write(shuffled(Yaml.parse(RICH), random));
        assertThat(Yaml.writeAll(ClusterObjects.of(Specs.plan(shuffled))))
                .isEqualTo(Yaml.writeAll(ClusterObjects.of(Specs.plan(RICH))));
    }

    private static Node shuffled(Node node, Random random) {
        if (!(node instanceof Mapping)) {
            return node instanceof Sequence
                    ? Node.of(node.items().stream()
                            .map(item -> shuffled(item, random))
                            .toList())
                    : node;
        }
        List<String> keys = new ArrayList<>(node.entries().keySet());
        Collections.shuffle(keys, random);
        Mapping.Builder builder = Mapping.builder();
        keys.forEach(key -> builder.put(key, shuffled(node.get(key), random)));
        return builder.build();
    }

    @Provide
    Arbitrary<String> texts() {
        return Texts.awkward();
    }

    @Property(seed = "7", tries = 300)
    void anyStringGivenAsAnInputComesBackTheSame(@ForAll("texts") String text) {
        Catalog catalog = Specs.catalog(
                Catalog.EMPTY,
                """
                chart: {chart: {repoURL: "https://c.example", name: c}, version: 1.0.0, inputs: {text: {}}, defaults: [{values: {whole: "${text}", part: "<${text}>"}}]}
                payload: {inputs: {text: {}}, manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: m}, data: {whole: "${text}"}}]}
                """);
        Plan plan = Specs.plan(
                catalog,
                Yaml.write(Mapping.of(
                        "inputs", Mapping.of("text", text), "components", Mapping.of("chart", true, "payload", true))));
        List<Node> read = readBack(ClusterObjects.of(plan));
        assertThat(read.get(1).at("spec", "source", "helm", "valuesObject"))
                .isEqualTo(Mapping.of("whole", text, "part", "<" + text + ">"));
        List<Mapping> payload = PayloadObjects.of(
                new PluginParameters(read.get(2).at("spec", "source", "plugin", "parameters")),
                SpecEnvironment.local(Path.of("")),
                CatalogLoader::load);
        assertThat(readBack(payload).get(0).get("data")).isEqualTo(Mapping.of("whole", text));
    }

    /** Through a YAML 1.1 reader that shares no code with Swell's writer. */
    private static List<Node> readBack(List<Mapping> objects) {
        List<Node> read = new ArrayList<>();
        new org.yaml.snakeyaml.Yaml(new SafeConstructor(new LoaderOptions()))
                .loadAll(Yaml.writeAll(objects))
                .forEach(o -> read.add(Node.of(o)));
        return read;
    }
}
