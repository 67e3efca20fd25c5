package dev.swell.catalog.blueprints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Payload;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The AWS blueprints' rows refer to each other by name, through Terraform, SSM and Helm values, where no rule looks. */
class AwsLayersTest {
    private static final Plan MANAGEMENT = plan("aws-management", "");
    private static final Plan WORKLOAD = plan("aws-workload", "");

    @Test
    void whatNoEarlierLayerMakesIsADocumentedPrerequisite() {
        String prerequisites = read("docs/blueprints/aws-management.md").split("\n## ")[1];

        assertThat(unmade(MANAGEMENT))
                .containsExactly(
                        "parameter /swell/acme/argocd/github-token",
                        "parameter /swell/acme/atlantis/github-token",
                        "parameter /swell/acme/atlantis/github-user",
                        "parameter /swell/acme/atlantis/webhook-secret",
                        "parameter /swell/acme/runners/github-token",
                        "store hub:aws-ssm")
                .allSatisfy(name -> assertThat(prerequisites)
                        .contains("`" + name.replaceAll(".*[ :]", "").replace("acme", "NAME") + "`"));
        assertThat(MANAGEMENT.findings())
                .noneMatch(finding -> finding.rule().id().startsWith("missing"));
    }

    @Test
    void theManagementClusterIsAllThatAWorkloadClusterNeeds() {
        List<String> made =
                MANAGEMENT.parts().stream().flatMap(part -> made(part).stream()).toList();
        String trusted = variables(WORKLOAD).get("hub_role_arn").text();
        Node argoCd = values(part(MANAGEMENT, "argocd"));

        assertThat(unmade(WORKLOAD)).containsExactly("store hub:aws-ssm");
        assertThat(made).contains("store target:aws-ssm");
        assertThat(role(argoCd.at("controller", "serviceAccount"))).isEqualTo(trusted);
        assertThat(argoCd.at("configs", "cm", "resource.customizations.health.tf.upbound.io_Workspace")
                        .text())
                .isEqualTo(Yaml.parse(read("plugin/workspace-health.yaml"))
                        .at("data", "resource.customizations.health.tf.upbound.io_Workspace")
                        .text())
                .isNotEmpty();
        assertThat(WORKLOAD.cluster().blueprint().prerequisites())
                .filteredOn(prerequisite -> !prerequisite.component().isEmpty())
                .hasSize(3)
                .allSatisfy(prerequisite -> assertThat(made).contains("component target:" + prerequisite.component()));
    }

    @ParameterizedTest
    @CsvSource({
        "external-dns, serviceAccount,",
        "external-secrets-operator, serviceAccount,",
        "atlantis, serviceAccount,",
        "argocd, controller.serviceAccount, argocd-application-controller",
        "argocd, applicationSet.serviceAccount, argocd-applicationset-controller",
        "argocd, server.serviceAccount, argocd-server",
        "crossplane-components, spec.serviceAccountTemplate.metadata,"
    })
    void aRoleTrustsTheServiceAccountThatNamesIt(String row, String path, String chartsOwnName) {
        PlannedComponent part = part(MANAGEMENT, row);
        Node account = (values(part).isSet() ? values(part) : part.objects().get(0)).at(path.split("\\."));
        String namespace =
                part.application().at("spec", "destination", "namespace").text();
        String role = role(account).replace("arn:aws:iam::111122223333:role/swell-acme-", "");

        assertThat(variables(MANAGEMENT).at("addon_accounts", role).texts())
                .contains(namespace + ":"
                        + (chartsOwnName == null ? account.get("name").text() : chartsOwnName));
    }

    @Test
    void theTargetsArgoCdRunsThePluginAsTheHubsDoes() {
        Node values = values(part(MANAGEMENT, "argocd"));
        Node sidecar = values.at("repoServer", "extraContainers").items().get(0);
        Node shipped = Yaml.parse(read("plugin/repo-server.yaml"))
                .at("spec", "template", "spec", "containers")
                .items()
                .get(1);

        for (String field : List.of("name", "command", "securityContext", "resources")) {
            assertThat(sidecar.get(field)).isEqualTo(shipped.get(field));
        }
        assertThat(values.at("configs", "cmp", "plugins", "swell", "generate"))
                .isEqualTo(Yaml.parse(read("plugin/plugin.yaml")).at("spec", "generate"));
        Yaml.parse(read("plugin/argocd-cmd-params-cm.yaml"))
                .get("data")
                .entries()
                .forEach((key, value) ->
                        assertThat(values.at("configs", "params", key)).isEqualTo(value));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "actions-runner-controller: false",
                "atlantis: false",
                "cert-issuers: false",
                "environment: false",
                "external-dns: false",
                "ingress-nginx: false",
                "kube-prometheus-stack: false",
                "registry: false",
                "reloader: false",
                "secrets: false",
                "argocd: false, registry: false",
                "crossplane: false, crossplane-components: false",
                "crossplane: 2.3.4, external-secrets-operator: 2.8.0, actions-runner-controller: 0.23.7"
            })
    void changingAnAddOnIsAllowedAndRunsNoTerraform(String components) {
        Plan changed = plan("aws-management", "  components: {" + components + "}\n");

        assertThat(changed.refused()).as("%s", changed.findings()).isFalse();
        assertThat(unmade(changed)).isSubsetOf(unmade(MANAGEMENT));
        assertThat(part(changed, "infrastructure")).isEqualTo(part(MANAGEMENT, "infrastructure"));
    }

    @Test
    void nothingIsDestroyedUnlessTheSpecSaysSo() {
        Plan allowed = plan("aws-workload", "    allowDestroy: true\n");

        for (String row : List.of("infrastructure", "infrastructure-bootstrap")) {
            assertThat(workspace(WORKLOAD, row).get("deletionPolicy").text()).isEqualTo("Orphan");
            assertThat(workspace(allowed, row).get("deletionPolicy").text()).isEqualTo("Delete");
        }
    }

    @Test
    void aModuleUrlReplacesTheInlineModule() {
        Plan own = plan("aws-workload", "    infrastructureModule: git::https://git.example/eks.git?ref=v1\n");
        Node parameters = workspace(own, "infrastructure").get("forProvider");

        assertThat(parameters.get("source").text()).isEqualTo("Remote");
        assertThat(parameters.get("module").text()).isEqualTo("git::https://git.example/eks.git?ref=v1");
        assertThat(workspace(own, "infrastructure-bootstrap"))
                .isEqualTo(workspace(WORKLOAD, "infrastructure-bootstrap"));
    }

    /** What a row uses and neither it, its companion nor an earlier wave makes. */
    private static Set<String> unmade(Plan plan) {
        Set<String> unmade = new TreeSet<>();
        for (PlannedComponent part : plan.parts()) {
            List<String> made = plan.parts().stream()
                    .filter(other -> other.wave() < part.wave()
                            || other.equals(part)
                            || other.name().equals(part.name() + "-components"))
                    .flatMap(other -> made(other).stream())
                    .toList();
            used(part).stream().filter(name -> !made.contains(name)).forEach(unmade::add);
        }
        return unmade;
    }

    private static List<String> used(PlannedComponent part) {
        String json = Json.write(Node.of(List.of(values(part).asMapping(), part.objects())));
        String namespace =
                part.application().at("spec", "destination", "namespace").text();
        List<String> used = new ArrayList<>();
        find("\"eks.amazonaws.com/role-arn\":\"[^\"]*role/([^\"]+)", json).forEach(role -> used.add("role " + role));
        find("\"key\":\"(/swell/[^\"]+)", json).forEach(key -> used.add("parameter " + key));
        find("\"secretStoreRef\":\\{[^}]*\"name\":\"([^\"]+)", json)
                .forEach(name -> used.add("store " + on(part) + name));
        find("\"providerConfigRef\":\\{\"name\":\"([^\"]+)", json)
                .forEach(name -> used.add("ProviderConfig " + on(part) + name));
        values(part).get("loadEnvFromSecrets").texts().forEach(name -> used.add("Secret " + namespace + "/" + name));
        values(part)
                .get("loadEnvFromConfigMaps")
                .texts()
                .forEach(name -> used.add("ConfigMap " + namespace + "/" + name));
        return used;
    }

    private static List<String> made(PlannedComponent part) {
        List<String> made = new ArrayList<>(List.of("component " + on(part) + part.name()));
        for (Mapping object : part.objects()) {
            String name = object.at("metadata", "name").text();
            String namespace = object.at("metadata", "namespace").text();
            switch (object.get("kind").text()) {
                case "ClusterSecretStore" -> made.add("store " + on(part) + name);
                case "ProviderConfig" -> made.add("ProviderConfig " + on(part) + name);
                case "Provider" -> made.add("component " + on(part) + name);
                case "ConfigMap" -> made.add("ConfigMap " + namespace + "/" + name);
                case "ExternalSecret" ->
                    made.add("Secret " + namespace + "/"
                            + object.at("spec", "target", "name").text());
                case "Workspace" -> made.addAll(madeByTerraform(object.at("spec", "forProvider")));
                default -> {}
            }
        }
        return made;
    }

    /** Read off the module's text; TerraformLab checks the same names against a real apply. */
    private static List<String> madeByTerraform(Node parameters) {
        String cluster = parameters.at("varmap", "cluster_name").text();
        Stream<String> roles = parameters.at("varmap", "addon_accounts").entries().keySet().stream();
        Stream<String> keys = find(
                        "(?s)resource \"aws_ssm_parameter\" \"connection\" \\{\\s+for_each = \\{(.*?)\n  }",
                        parameters.get("module").text())
                .flatMap(block -> find("(\\w+) +=", block));
        return Stream.concat(
                        roles.map(role -> "role swell-" + cluster + "-" + role),
                        keys.map(key -> "parameter /swell/" + cluster + "/connection/" + key))
                .toList();
    }

    private static String on(PlannedComponent part) {
        return part.application().at("spec", "destination", "name").isSet() ? "target:" : "hub:";
    }

    private static Node values(PlannedComponent part) {
        boolean nested =
                part.objects().stream().anyMatch(o -> o.get("kind").text().equals("Application"));
        return (nested ? part.objects().get(0) : part.application()).at("spec", "source", "helm", "valuesObject");
    }

    private static String role(Node serviceAccount) {
        return serviceAccount.at("annotations", "eks.amazonaws.com/role-arn").text();
    }

    private static Node variables(Plan plan) {
        return workspace(plan, "infrastructure").at("forProvider", "varmap");
    }

    private static Node workspace(Plan plan, String row) {
        return part(plan, row).objects().get(0).get("spec");
    }

    private static PlannedComponent part(Plan plan, String name) {
        return plan.parts().stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<String> find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }

    private static Plan plan(String example, String more) {
        Path file = Path.of("examples", example, "swell.yaml");
        return new Planner(Catalog.builtIn(), SpecEnvironment.local(file.getParent()))
                .plan(file, read(file.toString()) + more);
    }

    private static String read(String file) {
        return TextFile.read(Path.of(file), Limits.SPEC);
    }

    @ParameterizedTest
    @CsvSource({"'hubRegion: us-east-1', us-east-1", "'stateRegion: us-west-2', us-west-2", "'nodeCount: 3', eu-west-1"
    })
    void everyBackendAndThePolicyFindTheStateInOneRegion(String input, String region) {
        Plan plan = plan("aws-management", "    stateBucket: state\n    stateLockTable: locks\n    " + input + "\n");
        for (String row : List.of("provider-config", "crossplane-components")) {
            assertThat(part(plan, row).objects().toString()).contains("region               = \\\"" + region);
        }
        assertThat(variables(plan).get("state_region").text()).isEqualTo(region);
    }

    @Test
    void anApplicationFromBeforeStateRegionStillRenders() {
        Mapping names = Yaml.parse(
                        """
                {accountId: "111122223333", region: eu-west-1, hubRegion: us-east-1, stateBucket: state, tags: {},
                 cluster.name: acme, component.name: provider-config, component.namespace: crossplane-system}""")
                .asMapping();
        assertThat(Payload.replay(Catalog.builtIn("aws-provider-config"), names)
                        .get(0)
                        .at("spec", "configuration")
                        .text())
                .contains("region               = \"us-east-1\"");
    }

    @Test
    void theNodeGroupThatMayBeReplacedDiffersOnlyInItsLifecycle() {
        String folder = "src/main/resources/catalog/terraform/aws-infrastructure";
        assertThat(read(folder + "-replaceable/node-group.tf"))
                .endsWith(read(folder + "/node-group.tf")
                        .replace("  lifecycle {\n    create_before_destroy = true\n  }\n\n", ""));
    }
}
