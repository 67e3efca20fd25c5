package dev.swell.source.appset;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.source.gotemplate.GoTemplateCases;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The real ApplicationSet controller makes the Applications that Swell works out, and fails where Swell says that it does. */
class ApplicationSetLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withApplicationSets().withoutPlugin();

    /** What the controller made of the templates that work. */
    static Node said;

    static List<ApplicationSetCase> cases() {
        return ApplicationSetCase.all();
    }

    static List<GoTemplateCases.TemplateCase> templates() {
        return GoTemplateCases.all();
    }

    @BeforeAll
    static void applyAll() {
        GitRepository repository = lab.repository(Repo.URL);
        ApplicationSetCase.FILES.forEach(repository::write);
        repository.commit("files");
        lab.hub().apply(ApplicationSetCase.CLUSTERS);
        cases().forEach(one -> lab.hub().apply(Yaml.write(one.set())));
        Mapping.Builder working = Mapping.builder();
        for (GoTemplateCases.TemplateCase one : templates()) {
            if (one.fails()) {
                lab.hub().apply(setOf(nameOf(one), Mapping.of("said", one.template())));
            } else {
                working.put(nameOf(one), one.template());
            }
        }
        lab.hub().apply(setOf("templates", working.build()));
        said = generatedBy("templates").get("templates-app").get("annotations");
    }

    private static String nameOf(GoTemplateCases.TemplateCase one) {
        return "template-" + templates().indexOf(one);
    }

    private static String setOf(String name, Mapping annotations) {
        Mapping spec = Mapping.of(
                "goTemplate",
                true,
                "generators",
                List.of(Mapping.of("list", Mapping.of("elements", List.of(GoTemplateCases.PARAMETERS)))));
        return Yaml.write(new ApplicationSetCase(name, Mapping.of("spec", spec, "name", "app"))
                .set()
                .with(List.of("spec", "template", "metadata", "annotations"), annotations));
    }

    private static String conditions(String set) {
        return StreamSupport.stream(
                        lab.hub()
                                .get("ApplicationSet", set)
                                .at("/status/conditions")
                                .spliterator(),
                        false)
                .map(condition -> condition.path("message").asText())
                .collect(Collectors.joining("\n"));
    }

    private static Map<String, Node> generatedBy(String set) {
        await("the Applications of " + set, () -> conditions(set).contains("generated successfully"));
        return lab.hub().list("Application").stream()
                .filter(app ->
                        app.at("/metadata/ownerReferences/0/name").asText().equals(set))
                .collect(Collectors.toMap(
                        app -> app.at("/metadata/name").asText(), app -> comparable(Json.read(app.toString(), set))));
    }

    private static Node comparable(Node application) {
        return Mapping.of("annotations", application.at("metadata", "annotations"), "spec", application.get("spec"))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theControllerDoesWhatSwellSays(ApplicationSetCase one, @TempDir Path folder) {
        if (one.fields().get("fails").isSet()) {
            await("a failure of " + one.name(), () -> conditions(one.name())
                    .contains(one.fields().get("fails").text()));
        } else {
            assertThat(generatedBy(one.name()))
                    .isNotEmpty()
                    .isEqualTo(one.read(folder).everyApplication().stream()
                            .collect(Collectors.toMap(
                                    found -> found.entry().name(), found -> comparable(found.object()))));
        }
    }

    @ParameterizedTest
    @MethodSource("templates")
    void aTemplateGivesTheTextOfTheTable(GoTemplateCases.TemplateCase one) {
        if (one.fails()) {
            await("a failure of " + one.template(), () -> conditions(nameOf(one))
                    .contains("failed to"));
        } else {
            assertThat(said.get(nameOf(one)).text()).isEqualTo(one.expected());
        }
    }
}
