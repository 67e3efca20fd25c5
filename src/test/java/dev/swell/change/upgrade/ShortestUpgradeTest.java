package dev.swell.change.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.UpgradePathRule;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** The planner against a breadth-first search that knows nothing but real plans and {@code diff}. */
class ShortestUpgradeTest {
    private static final Path FILE = Path.of("swell.yaml");
    private static final List<String> NAMES = List.of("a", "b", "c");
    private static final int LINES = 4;

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Property(tries = 60, seed = "8", shrinking = ShrinkingMode.OFF)
    void everyStepIsAdmittedAndNoSequenceIsShorter(@ForAll("seeds") long seed) {
        World world = new World(new Random(seed));
        UpgradePlan upgrade = UpgradePlan.of(world.planner, FILE, world.text(world.start), world.goal);
        Map<List<Integer>, Integer> admitted = world.search(false);
        Map<List<Integer>, Integer> supported = world.search(true);
        String story = world.catalog + world.text(world.start) + world.goal + "\n" + upgrade.steps();
        Statistics.label("outcome")
                .collect(upgrade.possible() ? Math.min(upgrade.steps().size(), 3) + " steps" : "no way")
                .coverage(seen -> List.of("no way", "1 steps", "2 steps", "3 steps")
                        .forEach(outcome -> seen.check(outcome).count(count -> count >= 5)));

        assertThat(upgrade.possible())
                .as(story)
                .isEqualTo(admitted.keySet().stream().anyMatch(world::arrived));
        if (!upgrade.possible()) {
            return;
        }
        List<Integer> at = world.start;
        String text = world.text(at);
        boolean keptSupported = true;
        for (UpgradePlan.Commit step : upgrade.steps()) {
            List<Integer> next = after(at, step);
            text = step.applyTo(FILE, text);
            assertThat(text).isEqualTo(world.text(next));
            assertThat(world.admits(at, next)).as(story).isTrue();
            keptSupported &= world.keepsSupport(at, next);
            at = next;
        }
        assertThat(world.arrived(at)).as(story).isTrue();

        List<Integer> end = at;
        boolean latest = world.goal.others() == Goal.Others.LATEST;
        Predicate<List<Integer>> asGood = latest ? end::equals : world::arrived;
        List<List<Integer>> ends = supported.keySet().stream().filter(asGood).toList();
        if (!ends.isEmpty()) {
            assertThat(keptSupported).as(story).isTrue();
            int fewest = ends.stream().mapToInt(supported::get).min().orElseThrow();
            assertThat(upgrade.steps()).as(story).hasSize(fewest);
            assertThat(ends)
                    .as(story)
                    .noneMatch(other -> supported.get(other) == fewest && world.touched(other) < world.touched(end));
        }
        if (latest) {
            assertThat(supported.keySet())
                    .as(story)
                    .noneMatch(other ->
                            world.arrived(other) && world.unsupported(other).isEmpty() && sum(other) > sum(end));
        }
    }

    private static int sum(List<Integer> state) {
        return state.stream().mapToInt(Integer::intValue).sum();
    }

    private static List<Integer> after(List<Integer> state, UpgradePlan.Commit step) {
        List<Integer> next = new ArrayList<>(state);
        step.changes()
                .forEach(change -> next.set(NAMES.indexOf(change.component()) + 1, (int)
                        Version.parse(change.to()).minor()));
        return next;
    }

    /** A random catalog, cluster and goal. A state is the minor of Kubernetes and of each component. */
    private static final class World {
        final String catalog;
        final Planner planner;
        final List<Integer> start;
        final Goal goal;
        private final Random random;
        private final Map<List<Integer>, Plan> plans = new HashMap<>();
        private final Map<Object, Boolean> verdicts = new HashMap<>();

        World(Random random) {
            this.random = random;
            List<Integer> state = List.of(30, random.nextInt(2), random.nextInt(2), random.nextInt(2));
            String text;
            Planner made;
            do {
                text = "kubernetes:\n  releases: [{from: 1.30.0, latest: 1.32.0}]\n"
                        + "  upgrade: [{step: minor, strength: required}]\n"
                        + IntStream.range(0, NAMES.size())
                                .mapToObj(this::component)
                                .collect(Collectors.joining());
                made = new Planner(Specs.catalog(Catalog.EMPTY, text), SpecEnvironment.local(Path.of("")));
            } while (made.plan(FILE, text(state)).refused());
            this.catalog = text;
            this.planner = made;
            this.start = state;
            Map<String, Version> named = new HashMap<>();
            NAMES.stream()
                    .filter(name -> chance(35))
                    .forEach(name -> named.put(name, Version.of(1, 2 + random.nextInt(2), 1)));
            this.goal = new Goal(
                    Version.kubernetes("1." + (30 + random.nextInt(3))),
                    named,
                    chance(30) ? Goal.Others.LATEST : Goal.Others.STAY);
        }

        private boolean chance(int percent) {
            return random.nextInt(100) < percent;
        }

        private String maybe(int percent, String fact) {
            return chance(percent) ? fact + ", " : "";
        }

        private String range() {
            return "\"" + (chance(50) ? ">=" : "<") + "1." + (1 + random.nextInt(LINES - 1)) + ".0\"";
        }

        private String component(int index) {
            String name = NAMES.get(index);
            String earlier = NAMES.get(random.nextInt(Math.max(1, index)));
            String other = NAMES.get((index + 1 + random.nextInt(2)) % NAMES.size());
            boolean statesSupport = chance(50);
            StringBuilder releases = new StringBuilder();
            for (int line = 0; line < LINES; line++) {
                int low = 28 + line + random.nextInt(2);
                releases.append("{from: 1.%d.0, %s%s latest: 1.%d.1}, "
                        .formatted(
                                line,
                                maybe(
                                        15,
                                        "kubeVersion: '" + (line < 2 ? "<1." : ">=1.") + (31 + random.nextInt(2))
                                                + ".0'"),
                                statesSupport
                                        ? "supported: 1." + low + "-1." + (low + 1 + random.nextInt(2)) + ","
                                        : "",
                                line));
            }
            String strength = chance(50) ? "required" : "recommended";
            String upgrade = maybe(50, "{step: minor, strength: " + strength + "}")
                    + maybe(25, "{stop: '1." + (1 + random.nextInt(2)) + "', strength: " + strength + "}")
                    + maybe(10, "{from: 1.0.x, to: 1.3.x, strength: allowed, reason: tested}")
                    + maybe(10, "{avoid: 1.2.1, reason: broken}");
            String requires = index == 0
                    ? ""
                    : maybe(
                                    45,
                                    "{component: " + earlier + ", range: " + range() + ", when: {version: " + range()
                                            + "}}")
                            + maybe(20, "{component: " + earlier + ", skew: {ahead: " + random.nextInt(2) + "}}")
                            + maybe(
                                    25,
                                    "{api: " + earlier + ".example/v1, kinds: [K], when: {version: " + range() + "}}");
            String conflicts = maybe(
                    35,
                    "{component: " + other + ", range: " + range() + ", when: {version: " + range()
                            + "}, reason: clash}");
            return """
                    %s:
                      chart: {repoURL: "https://charts.example", name: %s}
                      releases: [%s]
                      provides: [{api: %s.example/v1, kinds: [K], versions: %s}]
                      upgrade: [%s]
                      requires: [%s]
                      conflicts: [%s]
                    """
                    .formatted(name, name, releases, name, range(), upgrade, requires, conflicts);
        }

        String text(List<Integer> state) {
            return Specs.text(
                    "kubernetes: '1.%d'\ncomponents: {a: 1.%d.1, b: 1.%d.1, c: 1.%d.1}".formatted(state.toArray()));
        }

        private Plan plan(List<Integer> state) {
            return plans.computeIfAbsent(state, key -> planner.plan(FILE, text(state)));
        }

        boolean arrived(List<Integer> state) {
            return state.get(0) == goal.kubernetes().minor()
                    && goal.versions().entrySet().stream()
                            .allMatch(named -> state.get(NAMES.indexOf(named.getKey()) + 1)
                                    == named.getValue().minor());
        }

        long touched(List<Integer> state) {
            return IntStream.range(1, state.size())
                    .filter(i -> !state.get(i).equals(start.get(i)))
                    .count();
        }

        boolean admits(List<Integer> from, List<Integer> to) {
            List<Integer> clusterFirst = new ArrayList<>(from);
            clusterFirst.set(0, to.get(0));
            return !plan(to).refused()
                    && !plan(clusterFirst).refused()
                    && verdicts.computeIfAbsent(
                            List.of(from, to), key -> PlanDiff.of(plan(from), plan(to)).findings().stream()
                                    .noneMatch(f -> f.error() || f.rule() == RuleId.UPGRADE_PATH));
        }

        List<String> unsupported(List<Integer> state) {
            return plan(state).findings().stream()
                    .filter(finding -> finding.rule() == RuleId.KUBERNETES_VERSION)
                    .map(Finding::message)
                    .toList();
        }

        boolean keepsSupport(List<Integer> from, List<Integer> to) {
            List<Integer> clusterFirst = new ArrayList<>(from);
            clusterFirst.set(0, to.get(0));
            return unsupported(from).containsAll(unsupported(to))
                    && unsupported(from).containsAll(unsupported(clusterFirst));
        }

        /** The fewest commits to every state that can be reached. */
        Map<List<Integer>, Integer> search(boolean keepingSupport) {
            Map<List<Integer>, Integer> commits = new HashMap<>(Map.of(start, 0));
            Deque<List<Integer>> queue = new ArrayDeque<>(List.of(start));
            while (!queue.isEmpty()) {
                List<Integer> from = queue.remove();
                for (List<Integer> to : ahead(from)) {
                    if (!commits.containsKey(to)
                            && !skips(from, to)
                            && (!keepingSupport || keepsSupport(from, to))
                            && admits(from, to)) {
                        commits.put(to, commits.get(from) + 1);
                        queue.add(to);
                    }
                }
            }
            return commits;
        }

        /** The part of a diff that is cheap to ask, which spares most of them. */
        private boolean skips(List<Integer> from, List<Integer> to) {
            return IntStream.range(1, from.size()).anyMatch(i -> {
                InventoryEntry entry = plan(start).inventory().get(new EntryId("acme:" + NAMES.get(i - 1)));
                InstalledComponent install = entry.installs().get(0).at(Version.of(1, to.get(i), 1));
                return !UpgradePathRule.check(entry, install, Version.of(1, from.get(i), 1))
                        .isEmpty();
            });
        }

        private List<List<Integer>> ahead(List<Integer> from) {
            List<List<Integer>> states = new ArrayList<>();
            for (int k = from.get(0);
                    k <= Math.min(from.get(0) + 1, goal.kubernetes().minor());
                    k++) {
                for (int a = from.get(1); a < LINES; a++) {
                    for (int b = from.get(2); b < LINES; b++) {
                        for (int c = from.get(3); c < LINES; c++) {
                            states.add(List.of(k, a, b, c));
                        }
                    }
                }
            }
            return states;
        }
    }
}
