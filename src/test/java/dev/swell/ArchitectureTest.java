package dev.swell;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.io.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the table in docs/architecture.md. */
class ArchitectureTest {
    /** The top-level packages as data flows through them. Each may use only those before it. */
    private static final List<String> FLOW = List.of(
            "io",
            "version",
            "argocd",
            "catalog",
            "source",
            "rules",
            "cluster",
            "repository",
            "change",
            "live",
            "tools",
            "report",
            "plugin",
            "webhook",
            "cli");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Node.class.getProtectionDomain().getCodeSource().getLocation());

    private static int rank(JavaClass type) {
        return FLOW.indexOf(type.getPackageName().split("\\.")[2]);
    }

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(SOURCE.stream().map(type -> type.getPackageName().split("\\.")[2]))
                .hasSameElementsAs(FLOW);
        assertThat(SOURCE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("dev.swell."))
                        .filter(use -> rank(use.getTargetClass()) > rank(use.getOriginClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void onlyArgocdNamesTheFieldsOfAnApplication() throws IOException {
        // Specs and catalog files have a repoURL of their own, which these classes read or write.
        Set<String> ownFormats = Set.of(
                "CatalogReader",
                "SpecWarnings",
                "SpecReader",
                "SpecSchema",
                "SpecScaffold",
                "ResolvedSpec",
                "Importer",
                "ImportedComponent");
        Pattern lookUp = Pattern.compile("\"(targetRevision|syncPolicy)\"|\\.(get|at)\\([^)]*\"repoURL\"");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            List<String> naming = new ArrayList<>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String code = Files.readString(file);
                String name = file.getFileName().toString().replace(".java", "");
                if (lookUp.matcher(code).find() || (code.contains("\"repoURL\"") && !ownFormats.contains(name))) {
                    naming.add(file.getParent().getFileName() + "." + name);
                }
            }
            assertThat(naming).contains("argocd.ApplicationSource").allMatch(name -> name.startsWith("argocd."));
        }
    }

    @Test
    void packagesDoNotLoop() {
        SlicesRuleDefinition.slices()
                .matching("dev.swell.(**)")
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @Test
    void eachPackageSaysItsJob() throws IOException {
        for (String name :
                SOURCE.stream().map(JavaClass::getPackageName).distinct().toList()) {
            assertThat(Files.readString(Path.of("src/main/java", name.replace('.', '/'), "package-info.java")))
                    .as(name)
                    .startsWith("/**")
                    .contains("@NullMarked");
        }
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(SOURCE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachFrameworkStaysInItsPackages() {
        onlyIn("picocli..", "dev.swell.cli");
        onlyIn("io.fabric8..", "dev.swell.live.kube", "dev.swell.webhook..");
        onlyIn("io.vertx..", "dev.swell.live.kube", "dev.swell.webhook..");
        onlyIn("org.yaml..", "dev.swell.io.yaml");
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.swell.webhook..", "dev.swell.live.kube")
                .and()
                .doNotHaveSimpleName("Main")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..")
                .check(SOURCE);
    }

    private static void onlyIn(String library, String... packages) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void thePluginAndTheWebhookStartNoProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.swell.tools..")
                .and()
                .doNotHaveSimpleName("ExecCredentials")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Process.class, ProcessBuilder.class)
                .check(SOURCE);
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.swell.tools..", "dev.swell.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.swell.tools..")
                .check(SOURCE);
        // A kubeconfig's credential plugin is part of logging in, and a pod has no kubeconfig.
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.swell.live.kube")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("ExecCredentials")
                .check(SOURCE);
    }

    @Test
    void thePluginAndTheWebhookUseOnlyWhatTheyNeed() {
        noClasses()
                .that()
                .resideInAPackage("dev.swell.plugin..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.swell.repository..", "dev.swell.change..", "dev.swell.live..")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("dev.swell.webhook..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.swell.cluster..", "dev.swell.repository..", "dev.swell.change..", "dev.swell.plugin..")
                .check(SOURCE);
    }

    @Test
    void onlyTheEntryPointsLoadACatalog() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.swell.catalog")
                .should()
                .callMethod(Catalog.class, "builtIn")
                .orShould()
                .callMethod(Catalog.class, "with", List.class)
                .check(SOURCE);
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.swell.catalog", "dev.swell.cli..", "dev.swell.plugin", "dev.swell.webhook..")
                .should()
                .callMethod(CatalogLoader.class, "load")
                .orShould()
                .callMethod(CatalogLoader.class, "load", List.class)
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
