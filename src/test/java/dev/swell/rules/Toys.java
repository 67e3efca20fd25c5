package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Plan;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.util.List;
import java.util.stream.Collectors;

/** A small catalog with one fact of each kind, so that the rules' tests do not move with the real one. */
public final class Toys {
    static final Catalog CATALOG = Specs.catalog(
            Catalog.EMPTY,
            """
            kubernetes:
              releases: [{from: 1.24.0, latest: 1.36.9}]
              provides: [{api: policy/v1}, {api: policy/v1beta1, kinds: [PodDisruptionBudget], versions: "<1.25.0", use: policy/v1}]
              upgrade: [{step: minor, strength: required}]
            op:
              chart: {repoURL: "https://c.example", name: op}
              version: 1.3.0
              singleton: true
              asOf: "2026-01-01"
              chartDefaults: {crds: true}
              releases:
                - {from: 1.0.0, latest: 1.0.4, eol: "2025-12"}
                - {from: 1.1.0, latest: 1.1.0, supported: 1.28-1.30, eol: "2026-01-02"}
                - {from: 1.2.0, latest: 1.2.0, app: 7.0.0}
                - {from: 1.3.0, latest: 1.3.2, kubeVersion: ">=1.30.2-0"}
                - {from: 2.0.0, latest: 2.0.0}
              provides:
                - {api: op.example/v1, kinds: [Thing], versions: ">=1.1.0", when: {values.crds: true}, inactive: {when: {values.idle: true}, reason: it is idle}}
                - {api: op.example/v1beta1, kinds: [Thing], versions: "<1.3.0"}
              requires: [{kubernetes: "<1.36", when: {version: ">=2.0.0"}}]
              traps:
                - {when: {version: ">=1.3.0", values.old: true}, reason: has no value old, fix: remove it}
                - {when: {values.odd: {set: true}}, severity: warning, reason: dislikes odd, fix: remove it}
              advisories: [{id: CVE-1, appVersions: "<7.1.0"}, {id: CVE-2, severity: low, versions: "*"}]
              upgrade:
                - {step: minor, strength: recommended}
                - {stop: "1.3", strength: required}
                - {from: 1.0.x, to: 1.3.x, strength: allowed}
                - {downgrade: one-minor}
            strict:
              chart: {repoURL: "https://c.example", name: strict}
              version: 1.0.0
              releases: [{from: 1.0.0, latest: 1.0.0}, {from: 1.5.0, latest: 1.9.0}]
              upgrade: [{step: minor, max: 3, strength: required}, {downgrade: forbidden}, {at: 1.8.0, change: rename a flag}]
            user:
              chart: {repoURL: "https://c.example", name: user}
              version: 1.0.0
              chartDefaults: {op: true}
              requires:
                - {component: op, api: op.example/v1, when: {values.op: true}}
                - {component: op, range: ">=1.3.0", when: {version: ">=2.0.0"}}
                - {component: strict, optional: true}
                - {secret: token, when: {values.token: true}}
            twin: {chart: {repoURL: "https://c.example", name: twin}, version: 1.3.0, requires: [{component: op, skew: {}}]}
            rival:
              chart: {repoURL: "https://c.example", name: rival}
              version: 1.0.0
              conflicts: [{component: op, range: "<1.3.0", when: {version: ">=2.0.0"}, otherWhen: {values.lenient: false}, reason: they clash}]
            gone: {chart: {repoURL: "https://c.example", name: gone}, version: 1.0.0, retired: {reason: it ended, fix: use op}}
            things:
              inputs: {api: {default: op.example/v1}, kind: {default: Thing}}
              manifests: [{apiVersion: "${api}", kind: "${kind}", metadata: {name: a}}]
            Blueprint/hub: {destination: {name: far}, components: {things: {runsOn: hub}, user: {runsOn: hub}}}
            """);

    private Toys() {}

    /** From the entries of {@code spec} in flow style; on Kubernetes 1.32 unless they say. */
    public static Plan plan(String fields) {
        Mapping spec = Mapping.of("kubernetes", "1.32")
                .mergePatch(Yaml.parse("{" + fields + "}").asMapping());
        return Specs.plan(CATALOG, Yaml.write(spec));
    }

    /** Checks the findings, that each says where and how to fix it, and that some of them mention a text. */
    public static void expect(List<Finding> findings, String summary, String mention) {
        assertThat(Specs.summary(findings)).isEqualTo(summary == null ? "" : summary);
        assertThat(findings)
                .allMatch(finding ->
                        !finding.fix().isEmpty() && finding.position().line() > 0);
        assertThat(findings.stream().map(f -> f.text() + " " + f.fix()).collect(Collectors.joining("\n")))
                .contains(mention == null ? "" : mention);
    }
}
