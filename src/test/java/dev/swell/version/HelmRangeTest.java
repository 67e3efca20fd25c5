package dev.swell.version;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelmRangeTest {
    @ParameterizedTest
    @MethodSource("dev.swell.version.HelmRanges#rows")
    void admitsWhatHelmAdmits(HelmRanges.Row row) {
        Range range = Range.parse(row.constraint());
        assertThat(HelmRanges.versions().stream().filter(version -> range.admits(Version.parse(version))))
                .as(row.constraint())
                .containsExactlyElementsOf(row.admitted());
    }

    @ParameterizedTest
    @MethodSource("dev.swell.version.HelmRanges#invalid")
    void rejectsWhatHelmRejects(String constraint) {
        assertThat(Range.tryParse(constraint)).as(constraint).isNull();
    }
}
