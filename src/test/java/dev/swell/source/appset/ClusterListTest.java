package dev.swell.source.appset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterListTest {
    private static final String SECRET = "c2VjcmV0LXRva2Vu";

    @TempDir
    Path folder;

    private Specs.Result check(String clusters) {
        Repo repo = new Repo(folder.resolve("repo"))
                .file(
                        "set.yaml",
                        """
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: certs}
                spec:
                  generators: [clusters: {selector: {matchLabels: {certs: 'true'}}}]
                  template:
                    metadata: {name: '{{name}}-certs'}
                    spec: {project: default, destination: {server: '{{server}}'}, source: %s}
                """
                                .formatted(Repo.CERT_MANAGER));
        Specs.file(folder.resolve("clusters.txt"), clusters);
        return Specs.run(
                "check",
                repo.root(),
                "--clusters",
                folder.resolve("clusters.txt"),
                "--kubernetes",
                "1.33",
                "--verbose");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{name: old, labels: {certs: true}, kubernetes: 1.20}, {name: new, labels: {certs: 'true'}}, {name: other}]",
                """
        [{"name": "old", "server": "https://old", "labels": {"certs": "true"}, "config": {"bearerToken": "c2VjcmV0LXRva2Vu"}, "info": {"serverVersion": "1.20+"}},
         {"name": "new", "server": "https://new", "labels": {"certs": "true"}, "config": {}}]
        """,
                """
        {apiVersion: v1, kind: List, items: [
          {kind: Secret, metadata: {name: token}, data: {token: c2VjcmV0LXRva2Vu}},
          {kind: Secret, metadata: {labels: {argocd.argoproj.io/secret-type: cluster, certs: 'true', argocd.argoproj.io/kubernetes-version: '1.20'}},
           data: {name: b2xk, server: aHR0cHM6Ly9vbGQ=, config: c2VjcmV0LXRva2Vu}},
          {kind: Secret, metadata: {labels: {argocd.argoproj.io/secret-type: cluster, certs: 'true'}}, stringData: {name: new, server: 'https://new'}}]}
        """
            })
    void eachClusterIsJudgedAtItsOwnVersion(String clusters) {
        Specs.Result result = check(clusters);
        assertThat(result.out())
                .contains("[kubernetes-version]: old-certs", "1.20", "Judged 2 Applications")
                .doesNotContain("[kubernetes-version]: new-certs", SECRET, "secret-token", "stand-in");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            [{name: a, lables: {}}]            | did you mean 'labels'
            [{name: a}, {name: a}]             | two clusters are named a
            [{name: a, kubernetes: latest}]    | not a Kubernetes version
            {kind: List, items: []}            | lists no cluster
            {token: "c2VjcmV0LXRva2Vu" x}      | invalid YAML or JSON
            """)
    void aBadListIsRefusedWithoutItsCredentials(String clusters, String words) {
        Specs.Result result = check(clusters);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("clusters.txt", words).doesNotContain(SECRET);
    }
}
