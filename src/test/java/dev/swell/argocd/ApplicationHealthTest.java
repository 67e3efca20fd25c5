package dev.swell.argocd;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code ApplicationHealthLab} holds the Lua script to the same table. */
class ApplicationHealthTest {
    @ParameterizedTest
    @MethodSource("dev.swell.argocd.HealthCases#rows")
    void readsTheTable(HealthCases.Row row) {
        String waitingFor = ApplicationHealth.waitingFor(row.application());

        assertThat(waitingFor.replace(" at its current spec", "")).isEqualTo(row.waitingFor());
        assertThat(waitingFor.isEmpty()).isEqualTo(row.health().equals("Healthy"));
    }
}
