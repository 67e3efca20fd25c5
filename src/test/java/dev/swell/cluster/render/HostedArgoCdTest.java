package dev.swell.cluster.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.RuleId;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostedArgoCdTest {
    private static final String ARN = "arn:aws:eks:eu-west-1:111122223333:cluster/hub";
    private static final String ADD_ONS =
            "inputs: {email: a@a.example}\ncomponents: {cert-manager: true, cert-issuers: true}\n";

    @Test
    void plainFilesForTheEksCapabilityNameNoPluginAndNoLocalServer(@TempDir Path folder) throws IOException {
        Path spec =
                Specs.write(folder.resolve("acme"), "argocd: {hosted: eks, hub: {server: '" + ARN + "'}}\n" + ADD_ONS);
        Path out = folder.resolve("out");
        assertThat(Specs.run("generate", spec, "--out", out).code()).isZero();

        try (Stream<Path> files = Files.walk(out)) {
            assertThat(files.filter(Files::isRegularFile).map(Text::read))
                    .hasSizeGreaterThan(5)
                    .noneMatch(text -> text.contains("kubernetes.default.svc") || text.contains("plugin:"));
        }
        assertThat(Yaml.parse(Text.read(out.resolve("roots/acme.yaml")))
                        .at("spec", "destination", "server")
                        .text())
                .isEqualTo(ARN);
        Node project = Yaml.parse(Text.read(out.resolve("clusters/acme/applications/appproject-acme.yaml")));
        assertThat(project.at("spec", "sourceNamespaces").texts()).containsExactly("argocd");
    }

    @Test
    void onAkuityOnlyApplicationsGoToTheControlPlane() {
        Plan plan = Specs.plan(Specs.AWS
                + "argocd: {hosted: akuity, hub: {name: tools}}\ncomponents: {argocd-connection: {external: true}}");

        assertThat(plan.findings())
                .noneMatch(finding -> finding.error() || finding.rule().id().startsWith("missing"));
        assertThat(Stream.of("infrastructure", "argocd", "environment", "cert-manager"))
                .map(row -> Specs.part(plan, row)
                        .application()
                        .at("spec", "destination", "name")
                        .text())
                .containsExactly("tools", "in-cluster", "in-cluster", "acme");
        assertThat(RootApplications.of(plan.cluster().spec(), plan.cluster().gitops(), "default")
                        .at("spec", "destination", "name")
                        .text())
                .isEqualTo("in-cluster");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {hosted: akuity}                    | {}                            | error[platform] reloader
            {hosted: akuity}                    | {name: shop}                  | ''
            {hosted: akuity, hub: {name: shop}} | {}                            | ''
            {hosted: akuity, namespace: gitops} | {name: shop}                  | error[platform] reloader
            {hosted: eks}                       | {}                            | ''
            {hosted: eks}                       | {server: 'https://a.example'} | error[platform] reloader
            """)
    void whatTheServiceDoesNotDoIsRefused(String argocd, String destination, String expected) {
        Plan plan = Specs.plan("kubernetes: 1.35\nargocd: " + argocd + "\ndestination: " + destination
                + "\ncomponents: {reloader: true}");
        assertThat(Specs.summary(plan.findings())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"eks, warning", "akuity, error"})
    void aBlueprintCannotRegisterItsCluster(String hosted, String severity) {
        Plan plan = Specs.plan(Specs.AWS + "argocd: {hosted: " + hosted + ", hub: {name: tools}}");
        assertThat(Specs.summary(plan.findings().stream()
                        .filter(finding -> finding.rule() == RuleId.PLATFORM)
                        .toList()))
                .isEqualTo(severity + "[platform] argocd-connection");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{hub: {name: a}} | needs hosted",
                "{hosted: ekss} | did you mean",
                "{hosted: eks, hub: {name: a, server: b}} | not both"
            })
    void aMistakeIsNamed(String argocd, String message) {
        assertThatThrownBy(() -> Specs.plan("argocd: " + argocd)).hasMessageContaining(message);
    }
}
