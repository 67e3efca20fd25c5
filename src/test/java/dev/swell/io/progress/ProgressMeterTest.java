package dev.swell.io.progress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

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
    void checkingAFleetCountsItsClusters() {
        ProgressMeter.showOn(new ProgressMeter.Terminal(new PrintWriter(shown), () -> clock.addAndGet(1000)));
        assertThat(Specs.run("check", "examples/fleet").out()).doesNotContain("planning");
        assertThat(shown.toString()).contains("planning clusters: 12 of 12");
    }
}
