package dev.swell.cluster.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.swell.Specs;
import dev.swell.io.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A wrong spec gets its file, line and cause. The body starts on line 5. */
class SpecProblemsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            textBlock =
                    """
            componets: {}                                         => unknown field 'componets' in spec; did you mean 'components'?
            blueprint: aws-managment                              => did you mean 'aws-management'?
            kubernetes: latest                                    => not a Kubernetes version
            edition: 3                                            => there is no edition 3
            components: [reloader]                                => must be a mapping, not a list
            components: {cert-manger: true}                       => did you mean 'cert-manager'?
            components: {reloader: }                              => must be true, false, a version or a mapping
            components: {reloader: latest}                        => not a chart version
            components: {reloader: {vaules: {}}}                  => did you mean 'values'?
            components: {reloader: {wave: soon}}                  => whole number
            components: {reloader: {namespace: Kube_System}}      => lower-case letters
            components: {reloader: {dependsOn: [relaoder]}}       => did you mean 'reloader'?
            components: {reloader: {allow: {ordre: because}}}     => did you mean 'order'?
            components: {reloader: {allow: {order: true}}}        => needs a reason
            components: {reloader: {revision: abc}}               => a chart takes 'version'
            components: {reloader: {external: true, wave: 5}}     => cannot stand beside 'external'
            components: {reloader: {patch: {syncPolicy: {}}}}     => unknown field 'syncPolicy' in the patch
            components: {argocd: true, argo-cd: true}             => are one component
            components: {kubernetes: 1.32.0}                      => goes in spec.kubernetes
            components: {x: {chart: {repoURL: 'https://c.example', name: x}}} => needs a 'version'
            components: {x: {chart: {repoURL: 'https://u:pw@c.example', name: x}, version: 1.0.0}} => holds a password
            components: {x: {path: nowhere}}                      => there is no folder 'nowhere'
            components: {x: {path: /etc}}                         => there is no folder '/etc', counting from
            components: {cert-issuers: true}                      => the input 'email' is required
            inputs: {region: x}                                   => unknown input 'region'
            destination: {name: a, server: b}                     => name or server, not both
            gitops: {repoURL: x, path: ../up}                     => from the root of the repository
            """)
    void names(String body, String message) {
        assertThatThrownBy(() -> Specs.plan(body))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("swell.yaml:5: error: ")
                .hasMessageContaining(message);
    }

    @Test
    void everyProblemIsReportedAtOnceInLineOrder() {
        String body =
                """
                blueprint: aws-management
                kubernets: "1.32"
                inputs: {accountId: 12, regoin: eu-west-1, region: eu-west-1, domain: a.example, email: a@b.example, githubOrg: a}
                components:
                  relaoder: true
                  cert-manager: {wave: late}
                  mine: {path: nowhere}
                """;
        BadInput bad = assertThrows(BadInput.class, () -> Specs.plan(body));
        assertThat(bad.problems())
                .map(problem -> problem.position().line())
                .isSorted()
                .contains(6, 7, 9, 10, 11);
        assertThat(bad)
                .hasMessageContainingAll(
                        "'kubernetes'?",
                        "'accountId' must be",
                        "'region'?",
                        "'reloader'?",
                        "whole number",
                        "no folder");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            textBlock =
                    """
            `# nothing`                                                          => the file is empty
            {apiVersion: v1, kind: ConfigMap}                                    => not a Swell spec
            {apiVersion: swell.dev/v1, kind: Cluster, metadata: {name: a}, spec: {}} => must be swell.dev/v1alpha1
            {apiVersion: swell.dev/v1alpha1, kind: Cluster, spec: {}}            => metadata needs 'name'
            {apiVersion: swell.dev/v1alpha1, kind: Cluster, metadata: {name: a}} => needs 'spec'
            {apiVersion: swell.dev/v1alpha1, kind: Cluster, metadata: {name: default}, spec: {}} => default project
            """)
    void refusesAFileThatIsNoWholeSpec(String text, String message) {
        Path file = Specs.file(folder.resolve("swell.yaml"), text);
        assertThatThrownBy(() -> Specs.plan(file))
                .hasMessageContaining("swell.yaml:1: error: ")
                .hasMessageContaining(message);
    }

    @Test
    void aWrongNameIsOneProblemHoweverManyNamesAreMadeFromIt() {
        Path file =
                Specs.file(folder.resolve("swell.yaml"), Specs.text(Specs.AWS).replace("name: acme", "name: Acmé"));
        assertThat(assertThrows(BadInput.class, () -> Specs.plan(file)).problems())
                .hasSize(1);
    }

    @Test
    void aSecondDocumentIsRefusedButAnEmptyOneIsNot() {
        String spec = Specs.text("components: {reloader: true}");
        assertThat(Specs.plan(Specs.file(folder.resolve("swell.yaml"), "---\n" + spec + "---\n"))
                        .parts())
                .hasSize(1);
        assertThatThrownBy(() -> Specs.plan(Specs.file(folder.resolve("swell.yaml"), spec + "---\na: 1\n")))
                .hasMessageContaining("swell.yaml:8: error: a spec is one YAML document");
    }

    @Test
    void aNameOverALimitIsRefusedAndNeverCut() {
        String chart = ": {chart: {repoURL: 'https://c.example', name: x}, version: 1.0.0}}";
        assertThatThrownBy(() -> Specs.plan("components: {" + "a".repeat(54) + chart))
                .hasMessageContaining("over the limit of 53; set releaseName");
        assertThatThrownBy(() -> Specs.plan("components: {" + "a".repeat(59) + chart))
                .hasMessageContaining("over the limit of 63; set applicationName");
    }

    @Test
    void moreThanTwoThousandComponentsAreRefused() {
        String many = IntStream.range(0, 2001).mapToObj(i -> "c" + i + ": true").collect(Collectors.joining(", "));
        assertThatThrownBy(() -> Specs.plan("components: {" + many + "}"))
                .hasMessage("swell.yaml:5: error: there are 2001 components, over the limit of 2,000 components");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "components: {x: {path: ../../outside}}",
                "components: {x: {path: link}}",
                "components: {x: {path: inner}}",
                "catalogs: [../../outside]",
                "catalogs: [link]",
                "catalogs: [inner]",
                "catalogs: [files]"
            })
    void nothingOutsideTheRepositoryIsRead(String body) throws IOException {
        Path secret = Specs.file(folder.resolve("outside/secret.yaml"), "hunter2: [");
        Path cluster = folder.resolve("repo/acme");
        Files.createDirectories(folder.resolve("repo/.git"));
        Files.createSymbolicLink(
                Files.createDirectories(cluster.resolve("inner")).resolve("a.yaml"), secret);
        Files.createSymbolicLink(cluster.resolve("link"), secret.getParent());
        Specs.file(
                cluster.resolve("files/c.yaml"),
                "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: c}, spec: {description: {$file: ../link/secret.yaml}}}");
        assertThatThrownBy(() -> Specs.plan(Specs.write(cluster, body)))
                .hasMessageContaining("outside the repository")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aSpecThatIsALinkOutOfTheRepositoryIsNotRead() throws IOException {
        Path outside = Specs.write(folder.resolve("outside"), "components: {}");
        Files.createDirectories(folder.resolve("repo/.git"));
        Path link = Files.createSymbolicLink(folder.resolve("repo/swell.yaml"), outside);
        assertThatThrownBy(() -> Specs.plan(link)).hasMessageContaining("outside the repository");
    }
}
