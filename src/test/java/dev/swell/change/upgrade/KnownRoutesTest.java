package dev.swell.change.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.testing.Text;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownRoutesTest {
    @TempDir
    Path root;

    /** What a cluster of the example's blueprint shares its search by. */
    private List<Object> problem(String name, String accountId, String more) {
        String text = Text.read(Path.of("examples/aws-management/swell.yaml"))
                        .replace("name: acme", "name: " + name)
                        .replace("clusters/acme", "clusters/" + name)
                        .replace("111122223333", accountId)
                + more;
        Planner planner = new Planner(Catalog.builtIn(), SpecEnvironment.local(root));
        SpecVersions start = SpecVersions.of(planner.plan(root.resolve("clusters/" + name + "/swell.yaml"), text));
        Goal goal = new Goal(Version.kubernetes("1.35"), Map.of(), Goal.Others.STAY);
        return KnownRoutes.problem(
                new CandidatePlans(planner, start.plan(), text, new VersionTrackBuilder(start, goal).all()), goal);
    }

    @Test
    void aNameAndAnAccountMakeNoOtherProblemAndAVersionDoes() {
        List<Object> first = problem("north", "111122223333", "");
        assertThat(problem("south", "444455556666", "")).isEqualTo(first);
        assertThat(problem("north", "111122223333", "  components: {cert-manager: v1.16.5}\n"))
                .isNotEqualTo(first);
    }

    @Test
    void aLockThatLimitsKubernetesMakesAnotherProblem() {
        String pin = "  components: {reloader: 2.1.0}\n";
        Specs.file(
                root.resolve("clusters/north/swell.lock"),
                """
                apiVersion: swell.dev/v1alpha1
                kind: Lock
                sources:
                  - name: reloader
                    repository: https://stakater.github.io/stakater-charts
                    version: "2.1.0"
                    kubeVersion: "<1.34.0-0"
                    renders: [{release: reloader, inputs: a313295d12}]
                """);
        assertThat(problem("north", "111122223333", pin)).isNotEqualTo(problem("south", "111122223333", pin));
    }
}
