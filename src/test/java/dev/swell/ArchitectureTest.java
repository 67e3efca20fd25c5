package dev.swell;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the table in docs/architecture.md. */
class ArchitectureTest {
    private static final String CORE = "version yaml manifests spec catalog rules argo plan render";
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("version", ""),
            Map.entry("yaml", ""),
            Map.entry("manifests", "yaml"),
            Map.entry("spec", "version yaml"),
            Map.entry("catalog", "version yaml"),
            Map.entry("rules", "catalog version yaml"),
            Map.entry("argo", "rules manifests catalog version yaml"),
            Map.entry("plan", "argo rules manifests spec catalog version yaml"),
            Map.entry("render", CORE),
            Map.entry("upgrade", CORE),
            Map.entry("graph", CORE),
            Map.entry("importer", CORE + " upgrade"),
            Map.entry("live", CORE + " upgrade"));
    private static final String[] DOORS = {"dev.swell.cli..", "dev.swell.plugin..", "dev.swell.webhook.."};
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Node.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyWhatItMay() {
        MAY_USE.forEach((name, allowed) -> {
            List<String> packages =
                    new ArrayList<>(List.of("java..", "javax..", "org.jspecify..", "dev.swell." + name + ".."));
            Arrays.stream(allowed.split(" "))
                    .filter(p -> !p.isEmpty())
                    .forEach(p -> packages.add("dev.swell." + p + ".."));
            if (name.equals("yaml")) {
                packages.addAll(List.of("com.fasterxml.jackson..", "org.yaml.snakeyaml.."));
            }
            classes()
                    .that()
                    .resideInAPackage("dev.swell." + name + "..")
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(packages.toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(SOURCE);
        });
    }

    @Test
    void thereIsNoPackageOutsideTheTable() {
        String[] known = Stream.concat(MAY_USE.keySet().stream().map(p -> "dev.swell." + p + ".."), Stream.of(DOORS))
                .toArray(String[]::new);
        classes().should().resideInAnyPackage(known).check(SOURCE);
    }

    @Test
    void onlyTheDoorsKnowTheFrameworks() {
        noClasses()
                .that()
                .resideOutsideOfPackages(DOORS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "io.fabric8..", "io.vertx..", "jakarta..", "picocli..")
                .check(SOURCE);
    }

    @Test
    void packagesDoNotLoop() {
        SlicesRuleDefinition.slices()
                .matching("dev.swell.(*)..")
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @Test
    void noJavaCodeNamesAComponent() throws IOException {
        Set<String> names = new HashSet<>();
        Catalog.builtIn().components().stream()
                .filter(c -> !c.facts().releases().isEmpty())
                .forEach(c -> names.add('"' + c.name() + '"'));
        // Swell's own subjects: the cluster, and the default namespace of Argo CD.
        names.removeAll(Set.of("\"kubernetes\"", "\"argocd\""));
        assertThat(names).contains("\"cert-manager\"");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String code = Files.readString(file);
                assertThat(names.stream().filter(code::contains))
                        .as(file.toString())
                        .isEmpty();
            }
        }
    }
}
