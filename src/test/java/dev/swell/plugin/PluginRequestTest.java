package dev.swell.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.render.RenderResult;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PluginRequestTest {
    private static final String TENANT = "restricted=true cluster=team project=tenants destination=edge";

    @TempDir
    Path repository;

    private RenderResult render(String path, Node parameters) {
        return new PluginRequest(
                        repository.resolve(path),
                        Map.of(
                                "ARGOCD_APP_SOURCE_REPO_URL", "https://git.example/acme.git",
                                "ARGOCD_APP_SOURCE_PATH", path,
                                "ARGOCD_APP_SOURCE_TARGET_REVISION", "prod",
                                "ARGOCD_APP_PROJECT_NAME", "platform",
                                "ARGOCD_APP_NAMESPACE", "argocd",
                                "ARGOCD_APP_PARAMETERS", Json.write(parameters)))
                .render();
    }

    private RenderResult render(String path, String pairs) {
        return render(
                path,
                pairs.isEmpty()
                        ? Scalar.NULL
                        : Node.of(Arrays.stream(pairs.split(" "))
                                .map(p -> Mapping.of("name", p.split("=")[0], "string", p.split("=")[1]))
                                .toList()));
    }

    @ParameterizedTest
    @CsvSource({"acme-reloader, true", "argocd_acme-reloader, true", "other_acme-reloader, false", "acme, false"})
    void aComponentCannotTakeTheNameOfItsRoot(String root, boolean refused) {
        Specs.write(repository, "components: {reloader: true}");
        RenderResult rendering = new PluginRequest(repository, Map.of("ARGOCD_APP_NAME", root)).render();
        assertThat(Specs.summary(rendering.findings()).contains("error[duplicate] reloader"))
                .isEqualTo(refused);
        assertThat(rendering.objects().isEmpty()).isEqualTo(refused);
    }

    @Test
    void aPasswordInAFleetsSpecDoesNotReachItsRoot() {
        Specs.write(repository.resolve("fleet/acme"), "gitops: {repoURL: 'https://me:secret@git.example/acme.git'}");
        assertThat(named(render("fleet", ""), "acme")
                        .at("spec", "source", "repoURL")
                        .text())
                .isEqualTo("https://git.example/acme.git");
    }

    private static Node named(RenderResult rendering, String name) {
        return rendering.objects().stream()
                .filter(o -> o.at("metadata", "name").text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Node parameters(Node application) {
        return application.at("spec", "source", "plugin", "parameters");
    }

    @Test
    void everyPayloadRendersFromItsParametersAloneWhateverTheSpecSaysNow() {
        Plan plan = Specs.plan(Specs.write(repository.resolve("acme"), Specs.AWS));
        Specs.file(repository.resolve("acme/swell.yaml"), "broken: [");
        List<PlannedComponent> payloads = plan.parts().stream()
                .filter(part -> parameters(part.application()).isSet())
                .toList();
        assertThat(payloads).hasSize(12);
        payloads.forEach(part -> assertThat(Yaml.writeAll(
                        render("acme", parameters(part.application())).objects()))
                .isEqualTo(Yaml.writeAll(part.objects())));
    }

    @Test
    void gitopsDefaultsToTheApplicationBeingRendered() {
        Specs.write(repository.resolve("clusters/acme"), Specs.AWS + "gitops: {}");
        Node source = named(render("clusters/acme", ""), "acme-cert-issuers").at("spec", "source");
        assertThat(Stream.of("repoURL", "path", "targetRevision")
                        .map(key -> source.get(key).text()))
                .containsExactly("https://git.example/acme.git", "clusters/acme", "prod");
    }

    @Test
    void aFleetIsARootForEachSpecEvenOneThatItsOwnRootWillRefuse() {
        Specs.write(repository.resolve("fleet/eu/acme"), "gitops: {}");
        Specs.write(repository.resolve("fleet/eu/acme/below"), "gitops: {}");
        Specs.file(
                repository.resolve("fleet/b.swell.yaml"),
                Specs.text("gitops: {}\ncomponets: {}").replace("acme", "b"));
        List<Mapping> roots = render("fleet", "").objects();
        assertThat(roots)
                .map(root -> root.at("metadata", "name").text() + " "
                        + root.at("spec", "source", "path").text() + " "
                        + new PluginParameters(parameters(root)).get("spec"))
                .containsExactly("acme fleet/eu/acme ", "b fleet b.swell.yaml");
        assertThat(roots).allMatch(root -> root.at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS)
                .text()
                .equals(SwellMetadata.CONFIRM));
        assertThatThrownBy(() -> render("fleet", parameters(roots.get(1)))).hasMessageContaining("componets");
    }

    @Test
    void aFleetFailsWholeRatherThanLoseAClusterItCannotName() {
        Specs.write(repository.resolve("fleet/a"), "gitops: {}");
        Specs.file(repository.resolve("fleet/b.swell.yaml"), "broken: [");
        Specs.write(repository.resolve("fleet/c"), "gitops: {}");
        assertThatThrownBy(() -> render("fleet", ""))
                .hasMessageContainingAll("b.swell.yaml:1: error: invalid YAML", "'acme' is also described by");
    }

    @Test
    void aFolderWithNoSpecIsAnErrorAndNotAnEmptyRender() {
        Specs.file(repository.resolve("other/a.yaml"), "a: 1");
        assertThatThrownBy(() -> render("other", "")).hasMessageContaining("there is no swell.yaml");
    }

    @Test
    void environmentAndRegistryAreEmptyUntilTheirFoldersExist() {
        Specs.write(repository.resolve("acme"), Specs.AWS);
        RenderResult root = render("acme", "");
        Node environment = parameters(named(root, "acme-environment"));
        Node registry = parameters(named(root, "acme-registry"));
        assertThat(render("acme", environment).objects()).isEmpty();
        assertThat(render("acme", registry).objects()).isEmpty();
        Specs.file(
                repository.resolve("acme/environments/acme/app.yaml"),
                "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: shop}}");
        Specs.file(
                repository.resolve("acme/fleet/dev/swell.yaml"),
                Specs.text("gitops: {}").replace("acme", "dev"));
        assertThat(named(render("acme", environment), "shop").get("kind").text())
                .isEqualTo("Application");
        assertThat(named(render("acme", registry), "dev")
                        .at("spec", "source", "path")
                        .text())
                .isEqualTo("acme/fleet/dev");
    }

    @Test
    void aRefusalGivesNoObjects() {
        Specs.write(repository.resolve("acme"), "components: {actions-runner-controller: true}");
        assertThat(render("acme", ""))
                .matches(rendering -> rendering.refused() && rendering.objects().isEmpty());
    }

    @Test
    void restrictedTakesNameProjectAndDestinationFromTheRoot() {
        Specs.write(repository.resolve("acme"), "components: {reloader: true}");
        assertThat(render("acme", TENANT).objects())
                .map(o -> o.at("metadata", "name").text() + " "
                        + o.at("spec", "project").text() + " "
                        + o.at("spec", "destination", "name").text())
                .containsExactly("team-reloader tenants edge");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "destination: {name: in-cluster}",
                "argocd: {project: default}",
                "argocd: {namespace: kube-system}",
                "catalogs: [.]",
                "components: {reloader: {patch: {spec: {project: default}}}}",
                "components: {reloader: {applicationName: root}}",
                Specs.AWS
            })
    void restrictedRefusesWhatCouldLeaveThem(String body) {
        Specs.write(repository.resolve("acme"), body);
        assertThatThrownBy(() -> render("acme", TENANT)).hasMessageContaining("not allowed in restricted mode");
    }

    @ParameterizedTest
    @CsvSource({
        "restricted=true, must also set",
        "restrictd=true, did you mean 'restricted'",
        "component=a manifests={}, a JSON list of objects",
        "spec=../../swell.yaml, outside the repository"
    })
    void wrongParametersAreRefused(String parameters, String message) {
        Specs.write(repository.resolve("acme"), "components: {}");
        assertThatThrownBy(() -> render("acme", parameters)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "git@git.example:acme.git, prod",
        "ssh://git@git.example:22/acme, prod",
        "https://GIT.example/acme/, prod",
        "git@git.example:other.git, HEAD"
    })
    void childrenFollowTheRootsBranchHoweverTheRepositoryIsSpelled(String url, String revision) {
        Specs.write(repository.resolve("acme"), Specs.AWS + "gitops: {repoURL: '" + url + "'}");
        Node source = named(render("acme", ""), "acme-cert-issuers").at("spec", "source");
        assertThat(source.get("targetRevision").text()).isEqualTo(revision);
    }
}
