package dev.swell.webhook;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.argocd.SwellMetadata;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Text;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each rule, and each way of not making things worse, as the real API server gets them from two replicas. */
class VerdictsLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    private static final String IN_CLUSTER = "{server: 'https://kubernetes.default.svc'}";
    private static final String LEGACY = "{legacy: {enabled: true}, password: hunter2}";
    private static final String THING = "op.example/v1/Thing";
    private static final Sample MESSY =
            Sample.of("messy", "op").chart("op", "1.1.0").values(LEGACY).synced();
    private static final Sample ROOT =
            Sample.of("tangle", "root").with("{metadata: {finalizers: [" + SwellMetadata.FINALIZER + "]}}");

    private static Webhook webhook;
    private static Client client;

    @BeforeAll
    static void installOnAMessyCluster() {
        Client before = new Client(lab, null);
        List.of("messy", "tangle", "doomed").forEach(before::namespace);
        before.admits(MESSY, Sample.of("messy", "again").chart("op", "1.1.0"), ROOT);
        for (String namespace : List.of("tangle", "doomed")) {
            before.admits(
                    Sample.of(namespace, "a").needs("b").under("root", 0),
                    Sample.of(namespace, "b").needs("a").under("root", 0));
        }
        Text.write(lab.folder().resolve("webhook/catalog/toys.yaml"), Text.read(Sample.TOYS));
        webhook = Webhook.install(lab, 2, "--cluster=twice=https://twice.example");
        client = new Client(lab, webhook);
    }

    @AfterAll
    static void theShippedRightsWereEnough() {
        assertThat(webhook.log()).doesNotContain("RBAC", "internal-error", "hunter2");
    }

    @Test
    void orderIsJudgedUnderOneParentAndWavesCanBeRenumbered() {
        String ns = client.namespace("order");
        Sample op = Sample.of(ns, "op").chart("op", "1.2.0");
        Sample things = Sample.of(ns, "things").marked(SwellMetadata.USES, THING);
        client.admits(op.under("root", 20));
        assertThat(client.denies(things.under("root", 10), "order")).contains("(wave 10) must sync after op (wave 20)");
        client.admits(
                Sample.of(ns, "elsewhere").marked(SwellMetadata.USES, THING).under("other", 10));
        client.admits(things.under("root", 30));
        client.denies(things.under("root", 5), "order");
        client.admits(op.under("root", 50), things.under("root", 60), op.under("root", 1), things.under("root", 2));
    }

    @Test
    void cycle() {
        String ns = client.namespace("cycle");
        client.admits(Sample.of(ns, "a").synced(), Sample.of(ns, "b").needs("a"));
        assertThat(client.denies(Sample.of(ns, "a").synced().needs("b"), "cycle"))
                .contains("a -> b -> a");
    }

    @Test
    void missingDependencyIsScopedToTheDestinationAndOnlyWarnsWhereItIsNotCertain() {
        String ns = client.namespace("dependency");
        Sample user = Sample.of(ns, "user").chart("user", "1.0.0").rendered();
        client.admits(Sample.of(ns, "far").chart("op", "1.2.0").to("{name: far}"));
        client.denies(user, "missing-dependency");
        assertThat(client.admits(Sample.of(ns, "by-hand").chart("user", "1.0.0")))
                .anyMatch(warning -> warning.contains("missing-dependency: "));
        client.admits(Sample.of(ns, "op").chart("op", "1.2.0"), user);
    }

    @Test
    void anUpgradeMayNotTakeAwayAnApiInUse() {
        String ns = client.namespace("api");
        Sample op = Sample.of(ns, "op").chart("op", "1.2.0").synced();
        client.admits(op, Sample.of(ns, "things").marked(SwellMetadata.USES, "op.example/v1beta1/Thing"));
        client.denies(op.version("1.3.0"), "missing-api");
        client.admits(Sample.of(ns, "things").marked(SwellMetadata.USES, THING), op.version("1.3.0"));
    }

    @Test
    void inClusterTheApiServerSaysWhatIsServed() {
        Sample issuers = Sample.of(client.namespace("served"), "issuers")
                .marked(SwellMetadata.USES, "cert-manager.io/v1/ClusterIssuer")
                .to(IN_CLUSTER);
        client.denies(issuers, "missing-api");
        lab.hub().loadCrds("cert-manager");
        await(() -> client.admits(issuers));
    }

    @Test
    void theKubernetesVersionComesFromTheAnnotationOrTheApiServerOrIsUnknown() {
        Sample op = Sample.of(client.namespace("version"), "op").chart("op", "1.4.0");
        assertThat(client.denies(op.to(IN_CLUSTER), "kubernetes-version")).contains("1.34");
        client.denies(op.marked(SwellMetadata.KUBERNETES, "1.33"), "kubernetes-version");
        assertThat(client.admits(op)).anyMatch(warning -> warning.contains("unknown-version: "));
        assertThat(client.admits(op.marked(SwellMetadata.KUBERNETES, "1.35"))).isEmpty();
    }

    @Test
    void componentVersion() {
        String ns = client.namespace("versions");
        Sample op = Sample.of(ns, "op").chart("op", "1.2.0");
        Sample user = Sample.of(ns, "user").chart("user", "2.0.0");
        client.admits(op);
        client.denies(user, "component-version");
        client.admits(op.version("1.3.0"), user);
    }

    @Test
    void anUpgradeIsJudgedFromTheVersionThatRan() {
        Sample ran = Sample.of(client.namespace("upgrade"), "op")
                .chart("op", "1.1.0")
                .synced();
        client.admits(ran);
        client.denies(ran.version("1.3.0"), "upgrade-path");
        client.admits(ran.version("1.2.0"));
        client.denies(ran.version("1.3.0"), "upgrade-path");
        client.admits(ran, ran.version("1.2.0").synced());
        client.denies(ran.version("1.2.0").synced().version("1.1.0"), "upgrade-path");
    }

    @Test
    void builtInChartsAreKnownInEveryForm() {
        String ns = client.namespace("forms");
        Sample several = Sample.of(ns, "crossplane");
        String sources =
                """
                {spec: {source: null, sources: [{repoURL: "https://git.example/a.git", ref: values},
                  {repoURL: "https://charts.crossplane.io/stable/", chart: crossplane, targetRevision: %s}]}}""";
        client.admits(several.with(sources.formatted("1.17.0")));
        assertThat(client.denies(several.with(sources.formatted("1.19.0")), "upgrade-path"))
                .contains("; see https://");
        Sample oci = Sample.of(ns, "certs").chart("quay.io/jetstack/charts", "cert-manager", "v1.18.2");
        client.denies(oci.values("{installCRDs: true, crds: {enabled: true}}"), "values");
        client.admits(oci.values("{crds: {enabled: true}}"));
    }

    @Test
    void duplicateKnowsOldRepositoriesAndBothNamesOfACluster() {
        String ns = client.namespace("twice");
        Sample second = Sample.of(ns, "second").chart("https://old.example", "op", "1.2.0");
        client.admits(Sample.of(ns, "first").chart("op", "1.2.0"));
        client.denies(second, "duplicate");
        client.denies(second.to("{server: 'https://twice.example'}"), "duplicate");
        client.admits(second.to("{server: 'https://another.example'}"));
    }

    @Test
    void notReadyHoldsBackAcrossParentsButNeverARollbackOrADryRun() {
        String ns = client.namespace("ready");
        Sample db = Sample.of(ns, "db").under("one", 9);
        Sample web = Sample.of(ns, "web").needs("db").under("two", 0);
        assertThat(client.denies(web, "not-ready")).contains("does not exist yet");
        assertThat(client.dryRun(web).warnings()).anyMatch(warning -> warning.contains("not-ready: "));
        client.admits(db.synced().version("v2"));
        assertThat(client.denies(web, "not-ready")).contains("current spec");
        Sample second = web.synced().version("v2").synced();
        client.admits(db.synced(), web, second, db.synced().with("{status: {health: {status: Degraded}}}"));
        assertThat(client.denies(second.version("v3"), "not-ready")).contains("is Degraded");
        client.admits(second.with("{spec: {project: other}}"), second.version("v1"));
    }

    @Test
    void aDryRunIsDeniedOnlyForWhatNoEarlierWaveCanMend() {
        String ns = client.namespace("dry");
        client.dryRun(Sample.of(ns, "user").chart("user", "1.0.0").rendered()).orThrow();
        Client.denial(client.dryRun(Sample.of(ns, "op").chart("op", "1.2.0").values(LEGACY)), "values");
    }

    @Test
    void inUseGivesWayToTheSyncThatChangesTheDependant() {
        String ns = client.namespace("use");
        Sample db = Sample.of(ns, "db").under("root", 0).synced();
        Sample web = Sample.of(ns, "web").needs("db").under("root", 1);
        client.admits(Sample.of(ns, "root"), db, web);
        assertThat(client.deniesDeleting(db)).contains("while web is there");
        client.admits(Sample.of(ns, "root").outOfSync(Stream.of(db, web)));
        client.delete(db).orThrow();
        client.admits(web.needs(""));
    }

    @Test
    void aRenameGoesThrough() {
        String ns = client.namespace("rename");
        Sample old = Sample.of(ns, "old").chart("op", "1.2.0").under("root", 0).synced();
        Sample renamed =
                Sample.of(ns, "new").chart("op", "1.2.0").under("root", 0).synced();
        Sample web = Sample.of(ns, "web").under("root", 1);
        client.admits(old, web.needs("old"));
        client.denies(renamed, "duplicate");
        client.admits(Sample.of(ns, "root").outOfSync(Stream.of(old, renamed, web)), renamed);
        client.delete(old).orThrow();
        client.admits(web.needs("new"));
    }

    @Test
    void whatWasWrongBeforeOnlyWarns() {
        assertThat(client.admits(MESSY.version("1.2.0")))
                .anyMatch(warning -> warning.contains("values: ") && warning.contains("it was so before"))
                .anyMatch(warning -> warning.contains("duplicate: "));
        assertThat(client.denies(MESSY.version("1.2.0").values("{port: 1, admin: {enabled: true, port: 1}}"), "values"))
                .contains("two ports")
                .doesNotContain("legacy");
    }

    @Test
    void aMessyRootCanBeDeleted() {
        client.deniesDeleting(Sample.of("tangle", "a"));
        client.delete(ROOT).orThrow();
        client.delete(Sample.of("tangle", "a")).orThrow();
        client.delete(Sample.of("tangle", "b")).orThrow();
        client.admits(Sample.of("tangle", "root").needs("nothing").version("v2"));
        assertThat(lab.hub().has("Application", ROOT.id())).isFalse();
    }

    @Test
    void deletingANamespaceCompletes() {
        client.deniesDeleting(Sample.of("doomed", "a"));
        // The Event follows the answer, and a namespace that is being deleted would refuse it.
        await(() -> assertThat(lab.hub().list("Event"))
                .anyMatch(
                        event -> event.at("/involvedObject/namespace").asText().equals("doomed")));
        lab.hub().delete("Namespace", "doomed").orThrow();
        await("the namespace is gone", () -> !lab.hub().has("Namespace", "doomed"));
    }

    @Test
    void aDenialLeavesOneLineAndOneEventAndAWaiverIsLoggedAndCounted() {
        Sample op =
                Sample.of(client.namespace("audit"), "op").chart("op", "1.2.0").values(LEGACY);
        client.denies(op, "values");
        await(() -> assertThat(lab.hub().list("Event"))
                .filteredOn(
                        event -> event.at("/involvedObject/namespace").asText().equals("audit"))
                .singleElement()
                .matches(event -> event.path("message").asText().startsWith("values: ")));
        assertThat(client.admits(op.marked(SwellMetadata.ALLOW, "values: a fork that has it")))
                .anyMatch(warning -> warning.contains("(allowed: a fork that has it)"));
        assertThat(webhook.log().lines().filter(line -> line.contains("\"audit/op\"")))
                .map(Text::yaml)
                .map(line -> line.path("event").asText())
                .containsExactlyInAnyOrder("denied", "waived");
        assertThat(webhook.metric("swell_webhook_verdicts_total{rule=\"values\",verdict=\"waived\"}"))
                .isEqualTo(1);
    }

    @Test
    void aRetiredChartWarnsAndAnUnknownOnePassesInSilence() {
        String ns = client.namespace("quiet");
        assertThat(client.admits(Sample.of(ns, "ingress")
                        .chart("https://kubernetes.github.io/ingress-nginx", "ingress-nginx", "4.11.0")))
                .anyMatch(warning -> warning.contains("end-of-life: "));
        assertThat(client.admits(Sample.of(ns, "mine").chart("mine", "1.0.0"))).isEmpty();
    }

    @Test
    void aChangedCatalogAppliesToWhatIsThereAndABadOneIsIgnored() {
        String ns = client.namespace("catalog");
        client.admits(Sample.of(ns, "first").chart("late", "1.0.0"));
        Text.write(webhook.catalog().resolve("late.yaml"), "kind: Component\nspec: [");
        await("it is reported", () -> webhook.log().contains("catalog-failed"));
        Client.denial(client.dryRun(MESSY.version("1.4.0")), "upgrade-path");
        Text.write(
                webhook.catalog().resolve("late.yaml"),
                """
                {apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: late},
                 spec: {chart: {repoURL: "https://charts.example", name: late}, version: 1.0.0, singleton: true}}""");
        await("both have read the Applications again", () -> webhook.replicas().stream()
                .allMatch(replica -> replica.log().matches("(?s).*catalog-reloaded.*\"synced\".*")));
        client.denies(Sample.of(ns, "second").chart("late", "1.0.0"), "duplicate");
    }

    @Test
    void itsAccountCanReadNoOtherSecretAndChangeNoApplication() {
        assertThat(may("get", "secrets", "swell-system", "swell-webhook-tls")).isTrue();
        assertThat(may("get", "secrets", "swell-system", "other")).isFalse();
        for (String verb : List.of("get", "list", "watch", "create")) {
            assertThat(may(verb, "secrets", "argocd", "")).as(verb).isFalse();
        }
        assertThat(may("watch", "applications.argoproj.io", "argocd", "")).isTrue();
        assertThat(may("patch", "applications.argoproj.io", "argocd", "")).isFalse();
    }

    private static boolean may(String verb, String resource, String namespace, String name) {
        String[] parts = (resource + ".").split("\\.", 2);
        JsonNode review = Text.yaml(
                "{spec: {user: '%s', resourceAttributes: {verb: %s, resource: %s, group: '%s', namespace: %s, name: '%s'}}}"
                        .formatted(
                                Webhook.ACCOUNT, verb, parts[0], parts[1].replaceFirst("\\.$", ""), namespace, name));
        return lab.hub()
                .request(
                        "POST",
                        "/apis/authorization.k8s.io/v1/subjectaccessreviews",
                        "application/json",
                        review.toString())
                .orThrow()
                .at("/status/allowed")
                .asBoolean();
    }
}
