package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Yaml;
import dev.swell.webhook.GuardedCluster.Answer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** Ways round the webhook that must be shut, and recoveries that must be open. They run in memory, and in a lab. */
abstract class LoopholeScenarios {
    private static final String MIRROR = "https://mirror.example";
    private static final String THING = "op.example/v1/Thing";

    private GuardedCluster cluster;
    private String ns;

    /** With the built-in catalog and {@link Sample#TOYS}. */
    abstract GuardedCluster cluster();

    @BeforeEach
    void aNamespaceOfItsOwn(TestInfo test) {
        cluster = cluster();
        ns = cluster.namespace("n" + Integer.toHexString(test.getDisplayName().hashCode()));
    }

    @Test
    void aRangeIsRefusedIfEveryVersionInItWouldBe() {
        Sample ran = crossplane("1.17.6").synced();
        cluster.given(ran);
        for (String range : List.of("2.0.x", "~2.0.8", "^2.0.0", ">=2.0.0", "=2.0.8", "2.0", "1.19.x || 1.20.x")) {
            denied(cluster.write(ran.version(range)), "upgrade-path", "every version in " + range);
        }
        warned(cluster.write(ran.version(">=1.18.0")), "upgrade-path", "cannot go from 1.17.6");
        assertThat(admitted(cluster.write(ran.version("1.18.x")))).doesNotContain("cannot");

        Sample storage = longhorn("1.10.x").syncedAt("1.10.2");
        cluster.given(storage);
        denied(cluster.write(storage.version("1.8.x")), "upgrade-path", "cannot go back from 1.10.2");
    }

    @Test
    void theVersionThatRunsIsTheOneThatARangeCameTo() {
        Sample ran = crossplane(">=1.17.0").syncedAt("1.17.6");
        cluster.given(ran);
        denied(cluster.write(ran.version("1.19.3")), "upgrade-path", "from 1.17.6");
        cluster.given(ran.syncedAt("1.18.5"), ran.syncedAt("1.18.5").version("1.19.3"));
    }

    @Test
    void theOtherRulesJudgeARangeToo() {
        Sample op = op("1.2.x").marked(SwellMetadata.KUBERNETES, "1.34");
        denied(cluster.write(op.version("1.4.x")), "kubernetes-version", "every version in 1.4.x");
        cluster.given(op, app("things").marked(SwellMetadata.USES, "op.example/v1beta1/Thing"));
        denied(cluster.write(app("user").chart("user", "2.0.0")), "component-version", "not 1.2.x");
        denied(cluster.write(op.version("1.3.x")), "missing-api", "every version in 1.3.x");
    }

    @Test
    void aComponentThatCameLaterStopsNoSpecOfEditionOne() {
        Sample own = app("lb")
                .chart("https://metallb.github.io/metallb", "metallb", "0.16.1")
                .values("{configInline: {a: b}}");
        denied(cluster.write(own), "values", "configInline");
        denied(cluster.write(own.rendered().marked(SwellMetadata.EDITION, "2")), "values", "configInline");
        warned(cluster.write(own.rendered()), "values", "configInline");
    }

    @Test
    void aMirrorHidesNoStop() {
        Sample ran = crossplane("1.17.6").synced();
        cluster.given(ran);
        denied(cluster.write(ran.from(MIRROR).version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        Sample oci =
                ran.from("oci://mirror.example/charts/crossplane").with("{spec: {source: {chart: null, path: .}}}");
        denied(cluster.write(oci.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        Sample moved = ran.from(MIRROR).synced();
        cluster.given(ran.from(MIRROR), moved);
        denied(cluster.write(moved.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        cluster.given(moved.version("1.18.5"));
    }

    @Test
    void aChartThatOnlySharesItsNameDrawsAWarningWithTheStops() {
        Sample ran = crossplane("1.17.6").from(MIRROR).synced();
        assertThat(admitted(cluster.write(ran))).isEmpty();
        warned(cluster.write(ran.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        Sample named = ran.marked(SwellMetadata.CATALOG, "crossplane");
        cluster.given(named);
        denied(cluster.write(named.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
    }

    @Test
    void aNewNameHidesNoStopWhetherTheOldOneGoesFirstOrLast() {
        Sample old = crossplane("1.17.6").under("root").synced();
        Sample renamed = old.renamed("xp").under("root");
        cluster.given(old, app("root").outOfSync(Stream.of(old, renamed)));
        denied(cluster.write(renamed.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        admitted(cluster.remove(old));
        cluster.given(app("root").outOfSync(Stream.of(renamed)));
        denied(cluster.write(renamed.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        cluster.given(renamed.version("1.18.5"));
        denied(cluster.write(renamed.version("1.19.3")), "upgrade-path", "from 1.17.6");
        cluster.given(
                renamed.version("1.18.5").synced(),
                renamed.version("1.18.5").synced().version("1.19.3"));
    }

    @Test
    void whatADeletionOrAMoveLeftRunningDrawsAWarningWithTheStops() {
        Sample old = crossplane("1.17.6").synced();
        cluster.given(old, old.to("{name: " + ns + "-elsewhere}").version("2.0.8"));
        warned(cluster.write(old.version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
        admitted(cluster.remove(old));
        warned(cluster.write(old.renamed("xp").version("2.0.8")), "upgrade-path", "1.18, 1.19, 1.20");
    }

    @Test
    void aProviderMayNotLeaveItsDependantsBehind() {
        Sample op = op("1.2.0").synced();
        Sample things = app("things").marked(SwellMetadata.USES, THING);
        Sample db = app("db").synced();
        String far = "{name: " + ns + "-far}";
        cluster.given(op, things, db, app("web").needs("db"));
        denied(cluster.write(op.to(far)), "in-use", "op cannot leave " + ns + " while things is there");
        denied(cluster.write(db.to(far)), "in-use", "while web is there");
        warned(cluster.write(op.to("{server: 'https://" + ns + ".example'}")), "in-use", "things");
        cluster.given(op, things.to(far), op.to(far), app("web").needs("db").to(far), db.to(far));
    }

    @Test
    void whatTracksARangeOrABranchCanBePinnedBackWhileADependencyIsDown() {
        String commit = "0123456789abcdef0123456789abcdef01234567";
        Sample db = app("db").synced();
        Sample chart = app("chart")
                .chart("mine", "1.0.x")
                .needs("db")
                .syncedAt("1.0.1")
                .syncedAt("1.0.2");
        Sample git = app("git").version("main").needs("db").syncedAt(commit).syncedAt("f".repeat(40));
        cluster.given(db, chart, git, db.compared("Synced", "Degraded"));
        denied(cluster.write(chart.version("1.0.3")), "not-ready", "is Degraded");
        denied(cluster.write(git.version("e".repeat(40))), "not-ready", "is Degraded");
        cluster.given(chart.version("1.0.1"), chart, git.version(commit), git.version(commit.substring(0, 8)), git);
    }

    @Test
    void aVersionThatNeverSyncedCanBeCorrected() {
        Sample typo = longhorn("1.19.2");
        for (Sample state : List.of(
                typo, typo.compared("Unknown", "Healthy"), longhorn("1.11.3").compared("OutOfSync", "Missing"))) {
            cluster.given(state);
            warned(cluster.write(state.version("1.9.2")), "upgrade-path", "ever synced");
            admitted(cluster.remove(state));
        }
    }

    @Test
    void soCanOneInsideAFolderThoughNotOneThatRuns() {
        Sample typo =
                app("storage").marked(SwellMetadata.CHARTS, "longhorn=1.19.2").compared("Unknown", "Healthy");
        Sample ran = typo.marked(SwellMetadata.CHARTS, "longhorn=1.9.2").synced();
        Sample failed = ran.marked(SwellMetadata.CHARTS, "longhorn=1.10.9").compared("Unknown", "Healthy");
        cluster.given(typo, typo.marked(SwellMetadata.CHARTS, "longhorn=1.9.2"), ran, failed);
        cluster.given(failed.marked(SwellMetadata.CHARTS, "longhorn=1.9.2"), ran);
        denied(cluster.write(ran.marked(SwellMetadata.CHARTS, "longhorn=1.8.2")), "upgrade-path", "cannot go back");
    }

    @Test
    void aRestoreBringsEverythingBackInAnyOrder() {
        Sample web = app("web").needs("db");
        Sample user = app("user").chart("user", "1.0.0").rendered().under("root", 0);
        Sample messy = op("1.2.0").values("{legacy: {enabled: true}}").under("root", 5);
        denied(cluster.write(web), "not-ready", "does not exist yet");
        warned(cluster.write(web.synced().exported()), "not-ready", "restored from a backup");
        cluster.given(
                user.synced().exported(),
                messy.synced().exported(),
                messy.renamed("twice").synced().exported());
        cluster.given(web.renamed("velero").with("{metadata: {labels: {velero.io/restore-name: monday}}}"));
        cluster.given(web.renamed("changed").synced().exported().version("v2"));
    }

    @Test
    void aRestoreOverWhatIsLiveWaitsForNothingAndStillSkipsNoStop() {
        Sample web = app("web").version("v2").synced();
        Sample storage = longhorn("1.10.2").synced();
        cluster.given(web, storage);
        Sample backup = app("web").version("v1").needs("db");
        denied(cluster.applySpec(backup), "not-ready", "does not exist yet");
        warned(cluster.write(backup.synced().exported()), "not-ready", "restored from a backup");

        denied(cluster.write(longhorn("1.9.2").synced().exported()), "upgrade-path", "cannot go back");
        Sample labelled = longhorn("1.9.2").renamed("old").with("{metadata: {labels: {velero.io/restore-name: a}}}");
        denied(cluster.write(labelled), "upgrade-path", "cannot go back");
    }

    @Test
    void anExportThatWasEditedIsStillJudged() {
        Sample exported = crossplane("1.17.6").synced().exported();
        denied(cluster.write(exported.version("2.0.8")), "upgrade-path", "from 1.17.6");
        denied(cluster.write(app("web").needs("db").with("{status: {summary: {}}}")), "not-ready", "db");
    }

    @Test
    void dependsOnAloneGivesTheOrderWithinAWave() {
        Sample op = op("1.2.0").under("root", 3).marked(SwellMetadata.KUBERNETES, "1.34");
        Sample db = app("db").needs("op").under("root", 3);
        Sample web = app("web").needs("db").marked(SwellMetadata.USES, THING).under("root", 3);
        cluster.given(op);
        denied(cluster.write(db), "not-ready", "waits for op");
        cluster.given(op.synced(), db, db.synced());
        assertThat(admitted(cluster.write(web))).isEmpty();
        denied(cluster.write(web.under("root", 2)), "order", "must sync after");
    }

    @Test
    void withNoWavesAtAllAChildIsAdmittedOnceItsProviderHasSynced() {
        Sample op = op("1.2.0").under("root");
        Sample things = app("things").marked(SwellMetadata.USES, THING).under("root");
        cluster.given(op);
        denied(cluster.write(things), "order", "must sync after op");
        cluster.given(op.synced(), things);
    }

    @Test
    void aProviderThatIsReleasedCanBeTakenOverUnderANewName() {
        Sample old = op("1.2.0").synced();
        Sample renamed = old.renamed("new").release("op");
        Sample web = app("web").needs("op").marked(SwellMetadata.USES, THING);
        cluster.given(old, web);
        denied(cluster.write(renamed), "duplicate", "both install op");
        denied(cluster.remove(old), "in-use", "web");
        cluster.given(old.marked("argocd.argoproj.io/skip-reconcile", "true"));
        denied(cluster.write(renamed.version("1.1.0")), "upgrade-path", "cannot go back");
        cluster.given(renamed, web.needs("new"));
        admitted(cluster.remove(old));
    }

    @Test
    void theWaiverAtTheEndOfADenialLetsTheRequestThrough() {
        Sample ran =
                op("1.1.0").marked(SwellMetadata.ALLOW, "order: it's \"fine\"").synced();
        Sample wanted = ran.version("1.3.0").values("{legacy: {enabled: true}}");
        cluster.given(ran);
        String pasted = cluster.write(wanted).text().replaceFirst("(?s).*annotations: ", "");
        String allow = Yaml.parse(pasted).get(SwellMetadata.ALLOW).text();
        assertThat(allow).isEqualTo("order: it's \"fine\"\nupgrade-path: your reason\nvalues: your reason");
        cluster.given(wanted.marked(SwellMetadata.ALLOW, allow), app("things").marked(SwellMetadata.USES, THING));

        assertThat(cluster.write(app("web").needs("db").rendered()).text())
                .endsWith(
                        "the component web in the spec of acme: allow: {missing-dependency: \"your reason\", not-ready: \"your reason\"}");
        assertThat(cluster.remove(ran).text())
                .endsWith(
                        "kubectl -n " + ns + " annotate applications.argoproj.io op --overwrite swell.dev/allow="
                                + "$'in-use: your reason\\norder: it\\'s \"fine\"\\nupgrade-path: your reason\\nvalues: your reason'");
    }

    private Sample app(String name) {
        return Sample.of(ns, name);
    }

    private Sample op(String version) {
        return app("op").chart("op", version);
    }

    private Sample crossplane(String version) {
        return app("crossplane").chart("https://charts.crossplane.io/stable", "crossplane", version);
    }

    private Sample longhorn(String version) {
        return app("longhorn").chart("https://charts.longhorn.io", "longhorn", version);
    }

    private static String admitted(Answer answer) {
        assertThat(answer.admitted()).as(answer.text()).isTrue();
        return answer.text();
    }

    private static void warned(Answer answer, String rule, String text) {
        assertThat(admitted(answer).lines()).anyMatch(line -> line.contains(rule + ": ") && line.contains(text));
    }

    private static void denied(Answer answer, String rule, String text) {
        assertThat(answer.admitted()).as(answer.text()).isFalse();
        assertThat(answer.text()).startsWith(rule + ": ").contains(text, "\nto go ahead anyway, ");
    }
}
