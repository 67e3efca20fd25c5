package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webhook.GuardedCluster.Answer;
import dev.swell.webhook.ModelChart.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Does random things to one Helm release, as its operator and as Argo CD, and keeps its own record of the version that
 * runs. It fails if that version ever makes a move that upstream forbids, or if the way back to it is shut.
 */
final class RandomOperator {
    private static final String MIRROR = "https://mirror.example";

    private final GuardedCluster cluster;
    private final ModelChart chart;
    private final Random random;
    private final String ns;
    private final List<String> story = new ArrayList<>();
    private int names;

    /** The Application as it is stored, its revision, and whether that drew a warning about the upgrade. */
    private Sample application;

    private Revision revision;
    private boolean warned;
    private int running;

    /** Whether this Application has synced from the catalog's repository, which makes its mirror certain. */
    private boolean syncedFromHome;

    RandomOperator(GuardedCluster cluster, ModelChart chart, Random random) {
        this.cluster = cluster;
        this.chart = chart;
        this.random = random;
        this.ns = cluster.namespace(chart.name());
    }

    /** Gives each step and its verdict. */
    List<String> run(int steps) {
        running = random.nextInt(3) * 10;
        revision = Revision.pinned(running);
        application = Sample.of(ns, "app0")
                .chart(chart.name(), revision.text())
                .release("release")
                .needs("db")
                .under("root");
        cluster.given(Sample.of(ns, "root"), Sample.of(ns, "db").synced(), application);
        sync();
        for (int i = 0; i < steps; i++) {
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> change();
                case 3, 4, 5 -> sync();
                case 6 -> failToSync();
                case 7 -> renameInGit();
                case 8 -> renameByHand();
                case 9 -> backUpAndRestore();
                case 10 -> rollBack();
                default -> setHealthOfDependency(random.nextInt(3) == 0 ? "Degraded" : "Healthy");
            }
        }
        return story;
    }

    private void change() {
        Revision next = Revision.near(revision.resolved() < 0 ? running : revision.resolved(), random);
        tryToWrite("change", anywhere(application).version(next.text()), next);
    }

    private void sync() {
        int to = revision.resolved();
        if (to < 0) {
            failToSync();
            return;
        }
        story.add("sync " + ModelChart.text(running) + " to " + ModelChart.text(to));
        boolean atHome =
                application.object().at("spec", "source", "repoURL").text().equals(ModelChart.HOME);
        boolean unknowable = revision.wide() || (!atHome && !syncedFromHome);
        assertThat(chart.allows(running, to) || (unknowable && warned))
                .as("%s%n%s", chart, told())
                .isTrue();
        running = to;
        syncedFromHome |= atHome;
        store(application.syncedAt(ModelChart.text(to)));
    }

    private void failToSync() {
        story.add("no sync");
        if (revision.resolved() != running) {
            store(application.compared(revision.resolved() < 0 ? "Unknown" : "OutOfSync", "Healthy"));
        }
    }

    /** The parent prunes the old name before or after it creates the new one, and retries with each commit. */
    private void renameInGit() {
        setHealthOfDependency("Healthy");
        Sample old = application;
        Sample renamed = old.renamed("app" + ++names).under("root");
        boolean pruneFirst = random.nextBoolean();
        cluster.given(Sample.of(ns, "root").outOfSync(Stream.of(old, renamed)));
        if (pruneFirst) {
            mustPass("prune", cluster.remove(old));
        }
        takeOver(renamed);
        if (!pruneFirst) {
            mustPass("prune", cluster.remove(old));
        }
        cluster.given(Sample.of(ns, "root"));
    }

    /** As the runbook says. */
    private void renameByHand() {
        setHealthOfDependency("Healthy");
        Sample old = application;
        cluster.given(old.marked("argocd.argoproj.io/skip-reconcile", "true"));
        takeOver(old.renamed("app" + ++names).under("root"));
        mustPass("delete", cluster.remove(old));
    }

    /** With any version, and if that is denied, with the one that runs. */
    private void takeOver(Sample renamed) {
        Revision next = Revision.near(running, random);
        if (!tryToWrite("rename", renamed.from(ModelChart.HOME).version(next.text()), next)) {
            next = Revision.pinned(running);
            assertThat(tryToWrite("rename", renamed.from(ModelChart.HOME).version(next.text()), next))
                    .as(told())
                    .isTrue();
        }
        syncedFromHome = false;
    }

    private void backUpAndRestore() {
        if (application.object().get("status").isSet()) {
            Sample db = cluster.stored(ns + "/db");
            mustPass("delete", cluster.remove(application));
            mustPass("delete", cluster.remove(db));
            mustPass("restore", cluster.write(application.exported()));
            mustPass("restore", cluster.write(db.exported()));
        }
    }

    /** Whatever the health of its dependency, once this Application has a history. */
    private void rollBack() {
        if (application.object().at("status", "history").truthy()) {
            Revision back = Revision.pinned(running);
            assertThat(tryToWrite("roll back", application.version(back.text()), back))
                    .as(told())
                    .isTrue();
        }
    }

    private void setHealthOfDependency(String health) {
        cluster.given(Sample.of(ns, "db").synced().compared("Synced", health));
    }

    private Sample anywhere(Sample sample) {
        return random.nextInt(4) == 0 ? sample.from(random.nextBoolean() ? MIRROR : ModelChart.HOME) : sample;
    }

    private boolean tryToWrite(String action, Sample next, Revision asked) {
        Answer answer = cluster.write(next);
        boolean warns = answer.text().contains("upgrade-path: ");
        story.add("%s %s at %s from %s: %s"
                .formatted(
                        action,
                        next.name(),
                        asked.text(),
                        next.object().at("spec", "source", "repoURL").text(),
                        answer.admitted()
                                ? warns ? "warned" : "admitted"
                                : "denied " + answer.text().split(":")[0]));
        if (answer.admitted()) {
            warned = warns || (warned && asked.equals(revision));
            application = next;
            revision = asked;
        }
        return answer.admitted();
    }

    private void store(Sample withStatus) {
        application = withStatus;
        cluster.given(withStatus);
    }

    private void mustPass(String action, Answer answer) {
        story.add(action);
        assertThat(answer.admitted()).as("%s%n%s", told(), answer.text()).isTrue();
    }

    private String told() {
        return String.join("\n", story);
    }
}
