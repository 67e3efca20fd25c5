package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.version.Version;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.admission.RequestInventory;
import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.cache.ApplicationCache;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One set of objects is judged as a spec's {@code path}, as a hand-written repository, and at the webhook. The
 * repository and the webhook are given the Applications that the spec renders.
 */
class SameFindingsTest {
    private static final String CERT_MANAGER = "cert-manager: {version: v1.21.1, wave: 10}";

    @TempDir
    Path folder;

    /**
     * The rule, whether its evidence is in the Applications, the fields of the component {@code own}, the other
     * components, and the objects in its folder.
     */
    static Stream<Arguments> cases() {
        String plain = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}";
        return Stream.of(
                Arguments.of("", true, "wave: 20", CERT_MANAGER, Repo.ISSUER),
                Arguments.of("order", true, "wave: 0", CERT_MANAGER, Repo.ISSUER),
                Arguments.of("missing-api", true, "", "", Repo.ISSUER),
                Arguments.of("missing-api", true, "wave: 20", "external-secrets: 0.17.0", Repo.OLD_STORE),
                Arguments.of(
                        "missing-api",
                        true,
                        "",
                        "",
                        "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: a}}"),
                Arguments.of("end-of-life", true, "", "ingress-nginx: 4.15.1", plain),
                Arguments.of(
                        "invalid-application",
                        true,
                        "patch: {spec: {syncPolicy: {syncOptions: [CreateNamespace=true, ServerSideAply=true]}}}",
                        "",
                        plain),
                Arguments.of(
                        "invalid-source",
                        true,
                        "patch: {spec: {source: {helm: {releaseName: a}, kustomize: {namePrefix: a}}}}",
                        "",
                        plain),
                Arguments.of(
                        "invalid-object",
                        false,
                        "",
                        "",
                        "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {a: 1}}}"),
                Arguments.of(
                        "too-large",
                        false,
                        "",
                        "",
                        "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: " + "x".repeat(300_000)
                                + "}}"),
                Arguments.of(
                        "missing-namespace",
                        false,
                        "",
                        "",
                        "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: other}}"),
                Arguments.of(
                        "resource-order",
                        false,
                        "",
                        "",
                        """
                        {apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}
                        ---
                        apiVersion: batch/v1
                        kind: Job
                        metadata: {name: a, annotations: {argocd.argoproj.io/hook: PreSync}}
                        spec: {template: {spec: {serviceAccountName: a}}}
                        """));
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("cases")
    void eachWayInGivesTheSameFindings(
            String rule, boolean inApplications, String fields, String others, String objects) {
        Repo specs = new Repo(folder.resolve("spec"))
                .file(".git/config", "url = " + Repo.URL)
                .file("acme/own/a.yaml", objects);
        Plan plan = Specs.plan(Specs.write(
                specs.root().resolve("acme"),
                "gitops: {repoURL: '%s', path: acme}\nkubernetes: '1.35'\ncomponents: {own: {path: own, %s}, %s}"
                        .formatted(Repo.URL, fields, others)));
        Set<String> expected = said(plan.findings());
        assertThat(expected).map(line -> line.split(" ")[0]).satisfies(rules -> assertThat(
                        rule.isEmpty() ? rules.isEmpty() : rules.contains(rule))
                .as("%s", expected)
                .isTrue());
        List<Mapping> applications =
                plan.parts().stream().map(PlannedComponent::application).toList();

        Repo repo = new Repo(folder.resolve("repository"))
                .file(".git/config", "url = " + Repo.URL)
                .file("acme/own/a.yaml", objects)
                .app("root", null, Repo.path("apps"));
        applications.stream()
                .map(SameFindingsTest::handWritten)
                .forEach(application -> repo.file(
                        "apps/" + application.at("metadata", "name").text() + ".yaml", Yaml.write(application)));
        assertThat(said(repo.read().check(Version.kubernetes("1.35")))).isEqualTo(expected);

        ApplicationCache cache =
                new ApplicationCache(Catalog.builtIn(), AdmissionPolicy.STANDARD, () -> ClusterFacts.UNKNOWN);
        List<Sample> samples = applications.stream()
                .map(application -> new Sample(application).under("acme"))
                .toList();
        samples.forEach(sample -> cache.put(sample.synced().object()));
        List<Finding> admission = new ArrayList<>();
        for (Sample sample : samples) {
            cache.remove(sample.id());
            AdmissionRequest request =
                    AdmissionRequest.read(Sample.review(null, sample, false).getBytes(StandardCharsets.UTF_8));
            admission.addAll(new RequestInventory(cache, request).findings());
            cache.put(sample.synced().object());
        }
        assertThat(said(admission)).isEqualTo(inApplications ? expected : Set.of());
    }

    /** With nothing that Swell worked out, and under its component's name. */
    private static Mapping handWritten(Mapping application) {
        return application.with(
                "metadata",
                Mapping.of(
                        "name", application.at("metadata", "labels", SwellMetadata.COMPONENT),
                        "namespace", application.at("metadata", "namespace"),
                        "annotations",
                                Mapping.of(
                                        SwellMetadata.SYNC_WAVE,
                                        application.at("metadata", "annotations", SwellMetadata.SYNC_WAVE))));
    }

    /** The rule and the fault. How sure Swell is differs by design, since a repository may list only a part of a cluster. */
    private static Set<String> said(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.rule().id() + " " + finding.message().split(",")[0])
                .collect(Collectors.toSet());
    }
}
