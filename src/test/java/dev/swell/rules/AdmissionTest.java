package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argo.ApplicationReader;
import dev.swell.catalog.Api;
import dev.swell.version.Version;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** One change against live entries: in-use, not-ready, the ratchet, rollbacks and dry runs. */
class AdmissionTest {
    private static final Live DEGRADED = new Live("is Degraded", Map.of(), Set.of(), false);

    private static Entry app(String chart, String version, int wave, String annotations, String values) {
        Node application = Yaml.parse(
                "{metadata: {name: %s, annotations: {%s}}, spec: {source: {repoURL: 'https://c.example', chart: %s, targetRevision: %s, helm: {valuesObject: {%s}}}}}"
                        .formatted(chart, annotations, chart, version, values));
        return new ApplicationReader(Toys.CATALOG)
                .read(application)
                .kubernetes(Version.kubernetes("1.30"))
                .place(Place.of("root", wave))
                .build();
    }

    private static Entry app(String chart, String version, int wave) {
        return app(chart, version, wave, "", "");
    }

    private static Entry live(Entry entry, Live live) {
        return entry.toBuilder().live(live).build();
    }

    private static List<Finding> judge(Entry before, Entry after, Entry... others) {
        return new Admission(Entries.of(Toys.CATALOG, List.of(others)), entry -> false).judge(before, after);
    }

    private static List<String> errors(List<Finding> findings) {
        return findings.stream()
                .filter(Finding::error)
                .map(finding -> finding.rule().id())
                .toList();
    }

    @Test
    void deletingWhatIsInUseIsDeniedUntilItsDependantIsGoing() {
        Entry op = app("op", "1.3.0", 0);
        Entry user = app("user", "1.0.0", 5);
        assertThat(errors(judge(op, null, user))).containsExactly("in-use");
        assertThat(errors(judge(op, null, live(user, new Live("", Map.of(), Set.of(), true)))))
                .isEmpty();
        assertThat(errors(judge(op, null, user.toBuilder().destination("other").build())))
                .isEmpty();
        assertThat(errors(judge(app("strict", "1.0.0", 0), null, user))).isEmpty();
    }

    @Test
    void notReadyHoldsBackACreationOrANewVersionAndNothingElse() {
        Entry op = live(app("op", "1.3.0", 0), DEGRADED);
        String needs = "swell.dev/depends-on: op";
        Entry first = app("rival", "1.0.0", 5, needs, "");
        Entry second = app("rival", "1.1.0", 5, needs, "");
        assertThat(errors(judge(null, first)).get(0)).isEqualTo("not-ready");
        assertThat(errors(judge(null, first, op))).containsExactly("not-ready");
        assertThat(errors(judge(first, second, op))).containsExactly("not-ready");
        assertThat(errors(judge(first, app("rival", "1.0.0", 5, needs, "a: 1"), op)))
                .isEmpty();
        assertThat(errors(judge(live(second, new Live("", Map.of(), Set.of("1.0.0"), false)), first, op)))
                .isEmpty();
        assertThat(errors(judge(null, first, live(op, Live.READY)))).isEmpty();
    }

    @Test
    void anUpdateIsDeniedOnlyForAnErrorThatItIntroduces() {
        Entry messy = app("op", "1.3.0", 0, "", "old: true");
        assertThat(errors(judge(app("op", "1.3.0", 0), messy))).containsExactly("values");
        assertThat(Specs.summary(judge(messy, app("op", "1.3.2", 0, "", "old: true, more: 1"))))
                .isEqualTo("warning[values] op");
    }

    @Test
    void anUpgradeIsJudgedFromTheVersionThatRan() {
        Entry failed = live(
                app("strict", "1.6.0", 0),
                new Live("is not synced", Map.of("strict", Version.parse("1.5.0")), Set.of("1.5.0"), false));
        assertThat(judge(failed, app("strict", "1.5.0", 0))).isEmpty();
        assertThat(errors(judge(failed, app("strict", "1.9.0", 0)))).containsExactly("upgrade-path");
    }

    @Test
    void aChangeThatStrandsAnotherEntryIsDenied() {
        Entry things = Entry.builder("argocd", "things")
                .contents(new Contents(
                        List.of(new Contents.Use(Api.of("op.example/v1beta1", "Thing"), 0, Position.NONE)),
                        List.of(),
                        List.of()))
                .build();
        assertThat(errors(judge(app("op", "1.2.0", 0), app("op", "1.3.0", 0), things)))
                .containsExactly("missing-api");
        assertThat(errors(judge(app("op", "1.3.0", 0), app("op", "1.3.2", 0), things)))
                .isEmpty();
    }

    @Test
    void onlyTheIncomingEntrysOrderIsJudged() {
        assertThat(errors(judge(app("op", "1.3.0", 0), app("op", "1.3.2", 9), app("user", "1.0.0", 5))))
                .isEmpty();
        assertThat(errors(judge(null, app("user", "1.0.0", 5), app("op", "1.3.0", 9))))
                .containsExactly("order");
    }

    @Test
    void aHandWrittenDependantInTheSameWaveWarnsIfItRetries() {
        Entry user = app("user", "1.0.0", 0);
        assertThat(errors(judge(null, user, app("op", "1.3.0", 0)))).containsExactly("order");
        assertThat(Specs.summary(judge(null, user.toBuilder().retries(true).build(), app("op", "1.3.0", 0))))
                .isEqualTo("warning[order] user");
        assertThat(judge(null, user.toBuilder().place(Place.of("other", 0)).build(), app("op", "1.3.0", 0)))
                .isEmpty();
    }

    @Test
    void aLoopIsDenied() {
        Entry rival = app("rival", "1.0.0", 0, "swell.dev/depends-on: op", "");
        assertThat(errors(
                        judge(app("op", "1.3.0", 5), app("op", "1.3.0", 5, "swell.dev/depends-on: rival", ""), rival)))
                .containsExactly("cycle");
    }

    @Test
    void aDryRunIsDeniedOnlyForWhatNoEarlierWaveCanPutRight() {
        List<Finding> findings = judge(null, app("op", "1.3.0", 0, "swell.dev/depends-on: absent", "old: true"));
        assertThat(errors(findings)).containsExactly("not-ready", "values");
        assertThat(errors(Admission.asDryRun(findings))).containsExactly("values");
    }
}
