package dev.swell.webhook;

import static dev.swell.lab.Charts.deployed;
import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.lab.App;
import dev.swell.lab.ArgoCd;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.lab.Webhook;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The runbook's recipes for hand-written Applications, run as they stand there, under Argo CD with the webhook enforcing. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RecoveryLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd();

    private static final String CHARTS = "https://charts.acme.example";
    private static final String CROSSPLANE = "https://charts.crossplane.io/stable";
    private static final String SETTINGS = "{apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {at: %s}}";

    private static final ArgoCd argo = lab.argo();
    private static GitRepository git;
    private static Readiness readiness;

    @BeforeAll
    static void install() {
        Webhook.install(lab);
        lab.charts().publish(CROSSPLANE, "crossplane", "1.17.6", "2.0.8");
        List.of("db", "web", "api").forEach(chart -> lab.charts().publish(CHARTS, chart, "1.0.1"));
        readiness = lab.readiness(lab.hub());
        git = lab.repository("https://github.com/acme/apps.git");
    }

    @Test
    @Order(1)
    void dependsOnAloneOrdersTwoChildrenOfOneWave() {
        readiness.hold("db");
        ObjectNode root = argo.root("root", git, "apps");
        root.withObject("/spec/source").remove("plugin");
        String commit = git.write("root.yaml", root.toString())
                .write("apps/db.yaml", chart("db", CHARTS, "db", "1.0.1", "").toString())
                .write(
                        "apps/web.yaml",
                        chart("web", CHARTS, "web", "1.0.1", "db").toString())
                .commit("Add two children");
        lab.swell("check", git.folder().toString()).orThrow();
        lab.hub().tryApply(root).orThrow();

        argo.awaitMessage("root", "web waits for db, which is Progressing");
        assertThat(argo.app("web").exists()).isFalse();
        readiness.release("db");

        argo.awaitSettled("root", commit);
        assertThat(deployed(lab.hub(), "web")).isEqualTo("1.0.1");
    }

    @Test
    @Order(2)
    void aRangeAndABranchArePinnedBackWhileADependencyIsDown() {
        String good =
                git.write("site/settings.yaml", SETTINGS.formatted("good")).commit("Add the site");
        String source = "{repoURL: '%s', path: site, targetRevision: main}".formatted(git.url());
        lab.hub()
                .tryApply(chart("crossplane", CROSSPLANE, "crossplane", "1.17.x", ""))
                .orThrow();
        await(() -> assertThat(lab.hub()
                        .tryApply(application("site", "site", source, "db"))
                        .ok())
                .isTrue());
        lab.hub().tryApply(chart("api", CHARTS, "api", "1.0.x", "db")).orThrow();
        argo.awaitSettled("site", good);
        argo.awaitSettled("api", "1.0.1");
        String bad = git.write("site/settings.yaml", SETTINGS.formatted("bad")).commit("Break the site");
        lab.charts().publish(CHARTS, "api", "1.0.2");
        lab.run("kubectl", "annotate", "--overwrite", "application", "api", "site", "argocd.argoproj.io/refresh=hard")
                .orThrow();
        argo.awaitSettled("site", bad);
        argo.awaitSettled("api", "1.0.2");
        readiness.fail("db");
        argo.awaitApp("db", "failed", app -> app.health().equals("Degraded"));
        await(() -> assertThat(lab.hub()
                        .dryRun(chart("api", CHARTS, "api", "1.0.3", "db"))
                        .warnings())
                .anyMatch(warning -> warning.contains("which is Degraded")));
        assertThat(pin("api", "1.0.3")).contains("not-ready");

        assertThat(follow("Pin a range or a branch back", 0, "APP=api")).contains(" 1.0.1\n", " 1.0.2\n");
        follow("Pin a range or a branch back", 1, "APP=api", "REVISION=1.0.1");
        follow("Pin a range or a branch back", 1, "APP=site", "REVISION=" + good);

        argo.awaitSettled("site", good);
        await(() -> assertThat(deployed(lab.hub(), "api")).isEqualTo("1.0.1"));
        argo.awaitSettled("crossplane", "1.17.6");
        assertThat(pin("crossplane", "2.0.x")).contains("cannot go from 1.17.6");
        readiness.release("db");
        argo.awaitSettled("db");
    }

    @Test
    @Order(3)
    void aProviderIsRenamedByHandAndInGitWithItsWorkloadsLeftRunning() {
        List<String> workloads = workloads();
        lab.hub()
                .patch("Application", "crossplane", "metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}")
                .orThrow();
        dependOn("api", "crossplane");
        ObjectNode renamed = chart("xp", CROSSPLANE, "crossplane", "1.17.6", "");
        assertThat(lab.hub().tryApply(renamed).message()).contains("duplicate");
        await(() -> assertThat(lab.run("kubectl", "delete", "application", "crossplane", "--dry-run=server")
                        .toString())
                .contains("in-use"));
        Path file = Text.write(lab.folder().resolve("xp.json"), renamed.toString());

        follow("Rename an Application", 0, "OLD=crossplane", "NEW_FILE=" + file);
        dependOn("api", "xp");
        follow("Rename an Application", 1, "OLD=crossplane");

        dependOn("site", "xp");
        String commit = git.write(
                        "apps/db.yaml",
                        chart("store", CHARTS, "db", "1.0.1", "").toString())
                .write(
                        "apps/web.yaml",
                        chart("web", CHARTS, "web", "1.0.1", "store").toString())
                .commit("Rename the database");
        argo.awaitSettled("root", commit);
        await(() -> assertThat(argo.apps())
                .allMatch(App::settled)
                .map(App::name)
                .containsExactlyInAnyOrder("root", "store", "web", "api", "site", "xp"));
        assertThat(workloads()).isEqualTo(workloads);
    }

    @Test
    @Order(4)
    void anExportIsImportedWhole() {
        // Every install has these, and the export insists on them.
        for (String name : List.of("cmd-params-cm", "rbac-cm", "ssh-known-hosts-cm", "tls-certs-cm")) {
            lab.hub().apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-" + name + "}}");
        }
        List<String> names = names();
        String backup = "BACKUP=" + lab.folder().resolve("backup.yaml");
        follow("Restore Argo CD", 0, backup);
        loseEveryApplication();

        follow("Restore Argo CD", 1, backup);

        assertThat(names()).isEqualTo(names);
        await(() -> assertThat(argo.apps()).allMatch(App::settled));
    }

    /** A backup tool creates each object once, in the order of the names, with no status. */
    @Test
    @Order(5)
    void aBackupToolRestoresEverything() {
        List<String> names = names();
        List<JsonNode> backup = lab.hub().list("Application");
        for (JsonNode object : backup) {
            ((ObjectNode) object).remove(List.of("status", "operation"));
            object.withObject("/metadata").retain("name", "namespace", "annotations", "labels");
        }
        loseEveryApplication();
        assertThat(lab.hub().tryApply(backup.get(0)).message()).contains("not-ready");

        follow("Restore with a backup tool", 0);
        await(() -> assertThat(lab.hub().dryRun(backup.get(0)).warnings()).isEmpty());
        backup.forEach(object -> lab.hub().tryApply(object).orThrow());
        follow("Restore with a backup tool", 1);

        assertThat(names()).isEqualTo(names);
        await(() -> assertThat(lab.run("kubectl", "delete", "application", "xp", "--dry-run=server")
                        .toString())
                .contains("in-use"));
        loseEveryApplication();

        for (JsonNode object : backup) {
            object.withObject("/metadata/labels").put("velero.io/restore-name", "monday");
            lab.hub().tryApply(object).orThrow();
        }
        await(() -> assertThat(argo.apps()).hasSameSizeAs(names).allMatch(App::settled));
    }

    private static ObjectNode chart(String name, String repository, String chart, String revision, String needs) {
        String source = "{repoURL: '%s', chart: %s, targetRevision: '%s', helm: {releaseName: %2$s}}";
        return application(name, chart, source.formatted(repository, chart, revision), needs);
    }

    private static ObjectNode application(String name, String namespace, String source, String needs) {
        String annotations = needs.isEmpty() ? "" : ", annotations: {swell.dev/depends-on: " + needs + "}";
        return (ObjectNode) Text.yaml(
                """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: %s, namespace: argocd%s}
                spec:
                  project: default
                  source: %s
                  destination: {name: in-cluster, namespace: %s}
                  syncPolicy: {automated: {selfHeal: true}, syncOptions: [CreateNamespace=true]}
                """
                        .formatted(name, annotations, source, namespace));
    }

    private static String pin(String name, String revision) {
        return lab.hub()
                .patch("Application", name, "spec: {source: {targetRevision: '" + revision + "'}}")
                .message();
    }

    private static void dependOn(String name, String needed) {
        lab.hub()
                .patch("Application", name, "metadata: {annotations: {swell.dev/depends-on: " + needed + "}}")
                .orThrow();
    }

    /** The parent first, which would bring its children back. No workload goes. */
    private static void loseEveryApplication() {
        lab.hub().patch("Application", "root", "metadata: {finalizers: null}").orThrow();
        lab.hub().delete("Application", "root").orThrow();
        await(() -> {
            names().forEach(name -> lab.hub().delete("Application", name));
            assertThat(names()).isEmpty();
        });
    }

    private static List<String> names() {
        return argo.apps().stream().map(App::name).toList();
    }

    private static List<String> workloads() {
        return lab.hub().list("Deployment").stream()
                .map(workload -> workload.at("/metadata/uid").asText())
                .toList();
    }

    private static String follow(String recipe, int block, String... variables) {
        List<String> command =
                new ArrayList<>(List.of("env", "HOME=" + lab.folder().resolve("home")));
        command.addAll(List.of(variables));
        command.addAll(List.of(
                "sh", "-ec", Text.codeBlocks("docs/runbook.md", recipe, "sh").get(block)));
        return lab.run(command.toArray(String[]::new)).orThrow();
    }
}
