package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** No sequence of admitted requests takes a release past a stop. {@code -Dswell.sequences=N} tries more of them. */
class UpgradeSafetyTest {
    @Test
    void whatRunsOnlyMovesAsUpstreamAllowsAndCanAlwaysBeAskedForAgain() {
        Random random = new Random(14);
        List<String> steps = new ArrayList<>();
        for (int i = Integer.getInteger("swell.sequences", 150); i > 0; i--) {
            ModelChart chart = ModelChart.random("chart", random);
            steps.addAll(
                    new RandomOperator(new InMemoryCluster(ModelChart.catalog(List.of(chart))), chart, random).run(25));
        }
        for (String step : List.of(
                "change .* denied upgrade-path",
                "change .*x from .* denied upgrade-path",
                "change .*mirror.* denied upgrade-path",
                "change .* denied not-ready",
                "change .* warned",
                "rename .* denied upgrade-path",
                "roll back .*",
                "restore",
                "sync 1.4.. to 1.5..")) {
            assertThat(steps.stream().filter(told -> told.matches(step)))
                    .as(step)
                    .isNotEmpty();
        }
    }
}
