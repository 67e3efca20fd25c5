package dev.swell.catalog.blueprints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AkuityTest {
    private static final String A = "a: {kubeconfigSecret: a, labels: {fleet: true}}";
    private static final String FLEET = "defaultShard: a, clusters: {" + A + "}";

    private static Plan plan(String inputs) {
        return plan(inputs, "");
    }

    private static Plan plan(String inputs, String components) {
        return Specs.plan("blueprint: akuity\nkubernetes: '1.35'\ninputs: {organizationId: org, %s}\ncomponents: {%s}"
                .formatted(inputs, components));
    }

    private static Node resource(Plan plan, String row) {
        return Specs.part(plan, row).objects().get(0);
    }

    private static Node forProvider(Plan plan, String row) {
        return resource(plan, row).at("spec", "forProvider");
    }

    private static List<String> policies(Node resource) {
        return resource.at("spec", "managementPolicies").items().stream()
                .map(Node::text)
                .toList();
    }

    /** Crossplane's rule: a list of policies decides by itself, and without one deletionPolicy does. */
    private static List<String> destroyedOnRemoval(Plan plan) {
        return plan.parts().stream()
                .filter(part -> part.objects().stream()
                        .filter(object -> object.at("spec", "forProvider").isSet())
                        .anyMatch(object -> policies(object).isEmpty()
                                ? !object.at("spec", "deletionPolicy").text().equals("Orphan")
                                : policies(object).contains("Delete")))
                .map(PlannedComponent::name)
                .toList();
    }

    @Test
    void stagesComeInOrder() {
        Plan plan = plan(FLEET);
        assertThat(plan.findings()).isEmpty();
        assertThat(plan.parts())
                .map(part -> part.wave() + " " + part.name())
                .containsExactly(
                        "10 crossplane",
                        "20 provider-crossplane-akuity",
                        "30 provider-config",
                        "40 argocd-instance",
                        "50 kargo-instance",
                        "60 kargo-registration",
                        "70 argocd-agent-a",
                        "80 kargo-agent-a",
                        "90 default-shard",
                        "100 fleet-labels-a");
    }

    @Test
    void onlyTheLastStageWritesLabelsAndNothingElseUpdatesThatRegistration() {
        Plan plan = plan("clusters: {a: {kubeconfigSecret: a, tuneAgentResources: true, labels: {fleet: true}}}");
        Node first = forProvider(plan, "argocd-agent-a");
        Node second = forProvider(plan, "fleet-labels-a");
        assertThat(first.get("labels").isSet()).isFalse();
        assertThat(Json.write(second.get("labels"))).isEqualTo("{\"fleet\":\"true\"}");
        assertThat(policies(resource(plan, "argocd-agent-a"))).containsExactly("Observe", "Create");
        assertThat(policies(resource(plan, "fleet-labels-a"))).containsExactly("Observe", "Update");
        for (String field : List.of("instanceRef", "name", "namespace", "clusterSpec")) {
            assertThat(Json.write(second.get(field))).isEqualTo(Json.write(first.get(field)));
        }
    }

    @Test
    void labelsCannotBeMovedAheadOfAnAgent() {
        assertThat(Specs.summary(plan(FLEET, "fleet-labels-a: {wave: 75}").findings()))
                .isEqualTo("error[order] fleet-labels-a");
    }

    @Test
    void aKargoAgentCanBeLeftToOtherMeans() {
        Plan plan = plan("clusters: {" + A + "}", "kargo-agent-a: {external: true}");
        assertThat(plan.findings()).isEmpty();
        assertThat(plan.parts())
                .map(PlannedComponent::name)
                .contains("fleet-labels-a")
                .doesNotContain("kargo-agent-a");
    }

    @Test
    void anotherClusterChangesNoApplicationThatWasThere() {
        Plan after = plan("defaultShard: a, clusters: {b: {kubeconfigSecret: b}, " + A + "}");
        assertThat(plan(FLEET).parts()).allSatisfy(part -> assertThat(
                        Json.write(Specs.part(after, part.name()).application()))
                .isEqualTo(Json.write(part.application())));
    }

    @Test
    void noTwoObjectsShareANameAndEachHasTheSpecs() {
        Plan plan = plan(
                "defaultShard: a, clusters: {link: {kubeconfigSecret: b}, agent-a: {kubeconfigSecret: b}, " + A + "}");
        assertThat(plan.parts().stream().flatMap(part -> part.objects().stream()))
                .map(object -> object.at("metadata", "name").text() + " "
                        + object.get("kind").text())
                .doesNotHaveDuplicates()
                .allMatch(name -> name.startsWith("acme-"));
    }

    @Test
    void removalDestroysOnlyWhatTheSpecSaysToDelete() {
        String two = "clusters: {a: {kubeconfigSecret: a}, b: {kubeconfigSecret: b, deletionPolicy: %s}}";
        assertThat(destroyedOnRemoval(plan(FLEET))).isEmpty();
        assertThat(destroyedOnRemoval(plan(two.formatted("Delete"))))
                .containsExactly("argocd-agent-b", "kargo-agent-b");
        assertThat(destroyedOnRemoval(plan("deletionPolicy: Delete, " + two.formatted("Orphan"))))
                .containsExactly(
                        "argocd-instance", "kargo-instance", "kargo-registration", "argocd-agent-a", "kargo-agent-a");
    }

    @ParameterizedTest
    @CsvSource({
        "argocd-instance, prod",
        "kargo-instance, promote",
        "kargo-registration, kargo",
        "argocd-agent-a, a",
        "kargo-agent-a, a",
        "fleet-labels-a, a"
    })
    void whatExistsIsAdoptedByItsNameOnThePlatform(String row, String name) {
        Plan plan = plan("argocdName: prod, kargoName: promote, " + FLEET);
        assertThat(resource(plan, row)
                        .at("metadata", "annotations", "crossplane.io/external-name")
                        .text())
                .isEqualTo(name);
        assertThat(forProvider(plan, row).get("name").text()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "kargo-agent-a, argocdInstanceId, kargoAgentSpec/data/remoteArgocd",
        "kargo-registration, kargoInstanceId, clusterSpec/data/directClusterSpec/kargoInstanceId"
    })
    void aGivenIdReplacesThePauseAndTheJob(String row, String input, String field) {
        String[] paused = {"metadata", "annotations", "crossplane.io/paused"};
        assertThat(resource(plan(FLEET), row).at(paused).text()).isEqualTo("true");

        Plan plan = plan(input + ": x7, " + FLEET);
        assertThat(Specs.part(plan, row).objects()).hasSize(1);
        assertThat(resource(plan, row).at(paused).isSet()).isFalse();
        assertThat(forProvider(plan, row).at(field.split("/")).text()).isEqualTo("x7");
        assertThat(Json.write(Specs.part(plan, row).application())).doesNotContainIgnoringCase("ignoreDifferences");
    }

    @ParameterizedTest
    @CsvSource({
        "argocd-agent, clusterSpec, argocd-application-controller argocd-repo-server",
        "kargo-agent, kargoAgentSpec, kargo-controller-a"
    })
    void tuningPatchesOnlyTheClusterThatAsks(String row, String field, String deployments) {
        Plan plan = plan("clusters: {a: {kubeconfigSecret: a, tuneAgentResources: true}, b: {kubeconfigSecret: b}}");
        Node tuned = forProvider(plan, row + "-a").at(field, "data", "kustomization");
        assertThat(Yaml.parse(tuned.text()).get("patches").items())
                .allMatch(patch -> patch.get("patch").text().contains("\"cpu\":\"100m\""))
                .map(patch -> patch.at("target", "name").text())
                .containsExactly(deployments.split(" "));
        assertThat(Json.write(forProvider(plan, row + "-b"))).doesNotContain("kustomization");
    }

    @Test
    void aSecondControlPlaneSharesTheControllers() {
        Plan plan = plan("installControllers: false");
        assertThat(plan.findings()).isEmpty();
        assertThat(plan.parts())
                .map(PlannedComponent::name)
                .containsExactly("provider-config", "argocd-instance", "kargo-instance", "kargo-registration");
    }

    @Test
    void theProviderInstallsWithoutTheBlueprintAndNeedsCrossplane119FromV04() {
        String spec = "kubernetes: '1.32'\ncomponents: {crossplane: 1.18.5, provider-crossplane-akuity: %s}";
        assertThat(Specs.summary(Specs.plan(spec.formatted("true")).findings()))
                .contains("error[component-version] provider-crossplane-akuity");
        Plan older = Specs.plan(spec.formatted("v0.3.1"));
        assertThat(older.refused()).isFalse();
        assertThat(resource(older, "provider-crossplane-akuity")
                        .at("spec", "package")
                        .text())
                .isEqualTo("us-docker.pkg.dev/akuity/crossplane/provider:v0.3.1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            textBlock =
                    """
            defaultShard: b, clusters: {a: {kubeconfigSecret: a}}       => 'b', which is not a key of 'clusters'
            clusters: {kargo: {kubeconfigSecret: a}}                    => the key 'kargo'
            clusters: {a: {}}                                           => 'clusters.a.kubeconfigSecret' is required
            clusters: {a: {kubeconfigSecret: a, labels: {fleet: a b}}}  => 'clusters.a.labels.fleet' must be
            deletionPolicy: delete                                      => one of Orphan, Delete
            """)
    void badInputIsNamed(String inputs, String message) {
        assertThatThrownBy(() -> plan(inputs)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }
}
