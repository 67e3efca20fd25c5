package dev.swell.catalog.blueprints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapaEksTest {
    private static Plan plan(String inputs, String components) {
        return Specs.plan("blueprint: capa-eks\nkubernetes: '1.34'\ninputs: {region: eu-west-1, %s}\ncomponents: {%s}"
                .formatted(inputs, components));
    }

    private static List<Node> objects(Plan plan) {
        return plan.parts().stream()
                .<Node>flatMap(part -> part.objects().stream())
                .toList();
    }

    private static Node object(Plan plan, String kind) {
        return objects(plan).stream()
                .filter(object -> object.get("kind").text().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> errors(Plan plan) {
        return plan.findings().stream()
                .filter(Finding::error)
                .map(finding -> finding.rule().id() + ": " + finding.text())
                .toList();
    }

    @Test
    void theHubBuildsTheClusterAndAddOnsFollowTheConnection() {
        Plan plan = plan("", "target-cert-manager: {component: cert-manager}");
        assertThat(plan.findings()).isEmpty();
        assertThat(plan.parts())
                .map(part -> (part.wave() + " " + part.name() + " "
                                + part.application()
                                        .at("spec", "destination", "name")
                                        .text())
                        .strip())
                .containsExactly(
                        "10 cert-manager",
                        "20 cluster-api-operator",
                        "30 cluster-api",
                        "40 cluster-api-provider-aws",
                        "50 control-plane",
                        "60 machine-pool",
                        "70 argocd-connection",
                        "75 target-cert-manager acme");
    }

    @Test
    void aLaterClusterRendersOnlyObjectsWithItsOwnName() {
        Plan plan = plan("installControllers: false", "");
        assertThat(plan.findings()).isEmpty();
        assertThat(plan.parts())
                .map(PlannedComponent::name)
                .containsExactly("control-plane", "machine-pool", "argocd-connection");
        assertThat(objects(plan))
                .allMatch(object -> object.at("metadata", "name").text().startsWith("acme"))
                .map(object -> object.get("apiVersion").text() + " "
                        + object.get("kind").text())
                .contains("cluster.x-k8s.io/v1beta2 Cluster", "cluster.x-k8s.io/v1beta2 MachinePool");
    }

    @Test
    void theGateOnAnOldProviderNamesBothAwsEksProviders() {
        assertThat(errors(plan("", "cluster-api-provider-aws: v0.6.9")))
                .filteredOn(error -> error.contains("aws-eks"))
                .singleElement()
                .asString()
                .startsWith("missing-api")
                .contains("AWSManagedControlPlane", "aws-eks control plane provider", "aws-eks bootstrap provider");
    }

    @ParameterizedTest
    @CsvSource({"v0.6.9, true", "v0.7.3, false"})
    void anOldProviderThatAnotherSpecInstallsNamesThemToo(String version, boolean named) {
        Plan plan = plan("installControllers: false", "cluster-api-provider-aws: " + version);
        assertThat(plan.refused()).isTrue();
        assertThat(plan.findings().stream()
                        .anyMatch(f -> f.error() && f.fix().contains("aws-eks control plane provider")))
                .isEqualTo(named);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            v0.6.9  | true  | ''                                       | true
            v0.6.9  | true  | 'aws-eks-bootstrap: {external: true}'     | true
            v0.6.9  | true  | 'aws-eks-control-plane: {external: true}' | false
            v0.6.9  | false | ''                                       | false
            v0.7.0  | true  | ''                                       | false
            v2.11.1 | true  | ''                                       | false
            v2.11.1 | false | ''                                       | false
            """)
    void theRuleHoldsWithoutTheBlueprint(String version, boolean eks, String more, boolean refused) {
        Plan plan = Specs.plan(
                """
                kubernetes: "1.34"
                inputs: {eks: %s}
                components: {cert-manager: true, cluster-api-operator: true, cluster-api: {external: true},
                  cluster-api-provider-aws: %s, %s}
                """
                        .formatted(eks, version, more));
        assertThat(errors(plan)).hasSize(refused ? 1 : 0).allMatch(error -> error.contains("aws-eks"));
        assertThat(object(plan, "InfrastructureProvider")
                        .at("spec", "manager", "featureGates", "EKS")
                        .truthy())
                .isEqualTo(eks);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void theGateOffRefusesEksResources(boolean installControllers) {
        assertThat(errors(plan("eks: false, installControllers: " + installControllers, "")))
                .anyMatch(error -> error.contains("AWSManagedControlPlane"))
                .allMatch(error -> error.startsWith("missing-api") && error.contains("EKS feature gate is off"))
                .noneMatch(error -> error.contains("aws-eks"));
    }

    @ParameterizedTest
    @CsvSource({"v1.10.10, v1beta1, apiVersion", "v1.11.0, v1beta2, apiGroup"})
    void objectsUseTheApiThatTheCoreServes(String core, String api, String reference) {
        Plan plan = plan("", "cluster-api: " + core);
        assertThat(errors(plan)).isEmpty();
        assertThat(List.of(object(plan, "Cluster"), object(plan, "MachinePool")))
                .map(object -> object.get("apiVersion").text())
                .containsOnly("cluster.x-k8s.io/" + api);
        assertThat(object(plan, "Cluster").at("spec", "controlPlaneRef").entries())
                .containsOnlyKeys(reference, "kind", "name");
    }

    @Test
    void aNewCoreNeedsANewOperator() {
        assertThat(Specs.summary(plan("", "cluster-api-operator: 0.23.0").findings()))
                .isEqualTo("error[component-version] cluster-api");
    }

    @Test
    void aRoleReplacesTheTokenAndIsLetIntoTheCluster() {
        String role = "arn:aws:iam::111122223333:role/argocd";
        Plan plan = plan("argocdRoleArn: '" + role + "'", "");
        assertThat(object(plan, "ExternalSecret")
                        .at("spec", "target", "template", "data", "config")
                        .text())
                .contains("\"awsAuthConfig\": {\"clusterName\": \"acme\", \"roleARN\": \"" + role + "\" }")
                .doesNotContain("bearerToken");
        assertThat(Json.write(object(plan, "AWSManagedControlPlane").at("spec", "iamAuthenticatorConfig")))
                .contains(role);
    }

    @Test
    void aClusterNeedsAVersionAndANode() {
        assertThatThrownBy(() -> Specs.plan("blueprint: capa-eks\ninputs: {region: eu-west-1}"))
                .hasMessageContaining("set spec.kubernetes");
        assertThatThrownBy(() -> plan("nodeCount: 0", ""))
                .hasMessageContaining(
                        "swell.yaml:7: error: the input 'nodeCount' must be a whole number of at least 1");
    }
}
