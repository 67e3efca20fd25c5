package dev.swell.io.progress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressMeterTest {
    private final StringWriter shown = new StringWriter();
    private final AtomicLong clock = new AtomicLong();

    @BeforeEach
    void aTerminal() {
        ProgressMeter.showOn(new ProgressMeter.Terminal(new PrintWriter(shown), clock::get));
    }

    @AfterEach
    void noTerminal() {
        ProgressMeter.showOn(null);
    }

    @Test
    void workThatIsSoonOverShowsNothing() {
        try (ProgressMeter meter = ProgressMeter.start("planning", 2)) {
            meter.count(() -> clock.addAndGet(100));
        }
        assertThat(shown.toString()).isEmpty();
    }

    @Test
    void longWorkIsCountedOnOneLineThatIsWipedAtTheEnd() {
        try (ProgressMeter meter = ProgressMeter.start("planning", 3)) {
            meter.count(() -> clock.addAndGet(600));
            meter.count(() -> clock.addAndGet(10));
            try (ProgressMeter inner = ProgressMeter.start("nested", 2)) {
                meter.count(() -> inner.count(() -> clock.addAndGet(600)));
            }
        }
        assertThat(shown.toString().split("\r\033\\[K", -1))
                .containsExactly("", "planning: 1 of 3", "planning: 3 of 3", "");
    }

    @Test
    void renderingCountsItsSources(@TempDir Path cache) {
        ProgressMeter.showOn(new ProgressMeter.Terminal(new PrintWriter(shown), () -> clock.addAndGet(1000)));
        Specs.run("check", "examples/fleet", "--render", "--offline", "--cache", cache);
        assertThat(shown.toString()).contains("finding sources in clusters: 12 of 12", "rendering sources: 2 of ");
    }

    @Test
    void checkingAFleetCountsItsClusters() {
        ProgressMeter.showOn(new ProgressMeter.Terminal(new PrintWriter(shown), () -> clock.addAndGet(1000)));
        assertThat(Specs.run("check", "examples/fleet").out()).doesNotContain("planning");
        assertThat(shown.toString()).contains("planning clusters: 12 of 12");
    }
}
