package dev.swell;

import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.repository.RepositoryReader;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.version.Version;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A small hand-written repository for a test. */
public record Repo(Path root) {
    public static final String URL = "https://git.example/acme/gitops.git";
    public static final String CERT_MANAGER = chart(
            "https://charts.jetstack.io", "cert-manager", "v1.19.3", "helm: {valuesObject: {crds: {enabled: true}}}");
    public static final String ISSUER = "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: ca}}\n";
    public static final String OLD_STORE =
            "{apiVersion: external-secrets.io/v1beta1, kind: ClusterSecretStore, metadata: {name: vault}}\n";
    public static final String SERVER_SIDE = "spec: {syncPolicy: {syncOptions: [ServerSideApply=true]}}";

    public static String chart(String url, String name, String version, String more) {
        return "{repoURL: '" + url + "', chart: " + name + ", targetRevision: '" + version + "', " + more + "}";
    }

    public static String secretsOperator(String version) {
        return chart("https://charts.external-secrets.io", "external-secrets", version, "");
    }

    public static String path(String path) {
        return path(path, "");
    }

    public static String path(String path, String more) {
        return "{repoURL: '" + URL + "', path: '" + path + "', " + more + "}";
    }

    /** An Application, with no wave if that is null, and with merge patches. */
    public static String application(String name, Integer wave, String source, String... patches) {
        Mapping application = Yaml.parse(
                        """
                        apiVersion: argoproj.io/v1alpha1
                        kind: Application
                        metadata: {name: %s, namespace: argocd}
                        spec:
                          project: default
                          source: %s
                          destination: {server: "https://kubernetes.default.svc", namespace: argocd}
                        """
                                .formatted(name, source))
                .asMapping();
        if (wave != null) {
            application = application.with(
                    List.of("metadata", "annotations", "argocd.argoproj.io/sync-wave"), wave.toString());
        }
        for (String patch : patches) {
            application = application.mergePatch(Yaml.parse(patch).asMapping());
        }
        return Yaml.write(application);
    }

    public Repo file(String name, String text) {
        Specs.file(root.resolve(name), text);
        return this;
    }

    /** The Application in {@code FILE.yaml}, named after its file. */
    public Repo app(String file, Integer wave, String source, String... patches) {
        return file(file + ".yaml", application(file.substring(file.lastIndexOf('/') + 1), wave, source, patches));
    }

    /** A root over {@code apps}, with cert-manager in wave 1 and an issuer in this one. */
    public Repo issuersIn(Integer wave, String... patches) {
        return app("root", null, path("apps"))
                .app("apps/cert-manager", 1, CERT_MANAGER)
                .app("apps/issuers", wave, path("issuers"), patches)
                .file("issuers/ca.yaml", ISSUER);
    }

    public String text(String name) {
        try {
            return Files.readString(root.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public ScannedRepository read() {
        return new RepositoryReader(Catalog.builtIn()).read(root);
    }

    public List<Finding> findings() {
        return lasting(read());
    }

    public String summary() {
        return Specs.summary(findings());
    }

    /** Without the findings that only tell a version's age. */
    public static List<Finding> lasting(ScannedRepository repository) {
        return repository.check(Version.kubernetes("1.33")).stream()
                .filter(finding -> finding.error()
                        || !List.of(RuleId.END_OF_LIFE, RuleId.UNKNOWN_VERSION, RuleId.KUBERNETES_VERSION)
                                .contains(finding.rule()))
                .toList();
    }
}
