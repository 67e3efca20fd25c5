package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Api;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveState;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.rules.inventory.SyncedRevisions;
import dev.swell.version.Version;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One change against live entries: in-use, not-ready, the ratchet, rollbacks and dry runs. */
class ChangeCheckTest {
    private static final LiveState DEGRADED = state("is Degraded", Map.of());

    private static LiveState state(String waitingFor, Map<String, Version> ran, String... history) {
        return new LiveState(
                waitingFor,
                ran,
                Map.of(),
                Stream.of(history)
                        .map(revision -> new SyncedRevisions(List.of(revision), List.of()))
                        .toList(),
                LiveState.SpecState.DRIFTED,
                LiveState.Lifecycle.ORPHANS);
    }

    private static InventoryEntry app(String chart, String version, int wave, String annotations, String values) {
        Node application = Yaml.parse(
                "{metadata: {name: %s, annotations: {%s}}, spec: {source: {repoURL: 'https://c.example', chart: %s, targetRevision: %s, helm: {valuesObject: {%s}}}}}"
                        .formatted(chart, annotations, chart, version, values));
        return new EntryReader(Toys.CATALOG)
                .read(application)
                .kubernetes(Version.kubernetes("1.30"))
                .syncPosition(SyncPosition.of("root", wave))
                .build();
    }

    private static InventoryEntry app(String chart, String version, int wave) {
        return app(chart, version, wave, "", "");
    }

    private static InventoryEntry live(InventoryEntry entry, LiveState live) {
        return entry.toBuilder().live(live).build();
    }

    private static List<Finding> judge(InventoryEntry before, InventoryEntry after, InventoryEntry... others) {
        return new ChangeCheck(IndexedInventory.of(Toys.CATALOG, List.of(others)), entry -> false).judge(before, after);
    }

    private static List<String> errors(List<Finding> findings) {
        return findings.stream()
                .filter(Finding::error)
                .map(finding -> finding.rule().id())
                .toList();
    }

    @Test
    void deletingWhatIsInUseIsDeniedUntilItsDependantIsGoing() {
        InventoryEntry op = app("op", "1.3.0", 0);
        InventoryEntry user = app("user", "1.0.0", 5);
        assertThat(errors(judge(op, null, user))).containsExactly("in-use");
        assertThat(errors(judge(
                        op,
                        null,
                        live(
                                user,
                                new LiveState(
                                        "",
                                        Map.of(),
                                        Map.of(),
                                        List.of(),
                                        LiveState.SpecState.SYNCED,
                                        LiveState.Lifecycle.TERMINATING)))))
                .isEmpty();
        assertThat(errors(judge(op, null, user.toBuilder().destination("other").build())))
                .isEmpty();
        assertThat(errors(judge(app("strict", "1.0.0", 0), null, user))).isEmpty();
    }

    @Test
    void notReadyHoldsBackACreationOrANewVersionAndNothingElse() {
        InventoryEntry op = live(app("op", "1.3.0", 0), DEGRADED);
        String needs = "swell.dev/depends-on: op";
        InventoryEntry first = app("rival", "1.0.0", 5, needs, "");
        InventoryEntry second = app("rival", "1.1.0", 5, needs, "");
        assertThat(errors(judge(null, first)).get(0)).isEqualTo("not-ready");
        assertThat(errors(judge(null, first, op))).containsExactly("not-ready");
        assertThat(errors(judge(first, second, op))).containsExactly("not-ready");
        assertThat(errors(judge(first, app("rival", "1.0.0", 5, needs, "a: 1"), op)))
                .isEmpty();
        assertThat(errors(judge(live(second, state("", Map.of(), "1.0.0")), first, op)))
                .isEmpty();
        assertThat(errors(judge(null, first, live(op, LiveState.READY)))).isEmpty();
    }

    @Test
    void anUpdateIsDeniedOnlyForAnErrorThatItIntroduces() {
        InventoryEntry messy = app("op", "1.3.0", 0, "", "old: true");
        assertThat(errors(judge(app("op", "1.3.0", 0), messy))).containsExactly("values");
        assertThat(Specs.summary(judge(messy, app("op", "1.3.2", 0, "", "old: true, more: 1"))))
                .isEqualTo("warning[values] op");
    }

    @Test
    void anUpgradeIsJudgedFromTheVersionThatRan() {
        InventoryEntry failed = live(
                app("strict", "1.6.0", 0), state("is not synced", Map.of("strict", Version.parse("1.5.0")), "1.5.0"));
        assertThat(judge(failed, app("strict", "1.5.0", 0))).isEmpty();
        assertThat(errors(judge(failed, app("strict", "1.9.0", 0)))).containsExactly("upgrade-path");
    }

    @Test
    void aChangeThatStrandsAnotherEntryIsDenied() {
        InventoryEntry things = InventoryEntry.builder("argocd", "things")
                .contents(new ManifestSummary(
                        List.of(new ManifestSummary.Use(Api.of("op.example/v1beta1", "Thing"), 0, Position.NONE)),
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
        InventoryEntry user = app("user", "1.0.0", 0);
        assertThat(errors(judge(null, user, app("op", "1.3.0", 0)))).containsExactly("order");
        assertThat(Specs.summary(judge(null, user.toBuilder().retries(true).build(), app("op", "1.3.0", 0))))
                .isEqualTo("warning[order] user");
        assertThat(judge(
                        null,
                        user.toBuilder()
                                .syncPosition(SyncPosition.of("other", 0))
                                .build(),
                        app("op", "1.3.0", 0)))
                .isEmpty();
    }

    @Test
    void aLoopIsDenied() {
        InventoryEntry rival = app("rival", "1.0.0", 0, "swell.dev/depends-on: op", "");
        assertThat(errors(
                        judge(app("op", "1.3.0", 5), app("op", "1.3.0", 5, "swell.dev/depends-on: rival", ""), rival)))
                .containsExactly("cycle");
    }

    @Test
    void aDryRunIsDeniedOnlyForWhatNoEarlierWaveCanPutRight() {
        List<Finding> findings = judge(null, app("op", "1.3.0", 0, "swell.dev/depends-on: absent", "old: true"));
        assertThat(errors(findings)).containsExactly("not-ready", "values");
        assertThat(errors(ChangeCheck.asDryRun(findings))).containsExactly("values");
    }
}
