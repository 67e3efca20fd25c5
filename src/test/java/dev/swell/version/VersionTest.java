package dev.swell.version;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionTest {
    @Test
    void ordersAsSemver() {
        List<Version> ascending = Stream.of(
                        "v0.9.9",
                        "1.0.0-1",
                        "1.0.0-alpha",
                        "1.0.0-alpha.2",
                        "1.0.0-alpha.10",
                        "1.0.0-rc.1",
                        "v1.0.0",
                        "1.2.0",
                        "1.10.0")
                .map(Version::parse)
                .toList();
        List<Version> shuffled = new ArrayList<>(ascending);
        Collections.shuffle(shuffled, new Random(1));
        Collections.sort(shuffled);
        assertThat(shuffled)
                .map(Version::text)
                .isEqualTo(ascending.stream().map(Version::text).toList());
        assertThat(Version.parse("v1.2.3+build")).isEqualTo(Version.parse("1.2.3"));
    }

    @ParameterizedTest
    @CsvSource({
        "1.20+, 1.20.0",
        "v1.30.2-eks-4f4795d, 1.30.2",
        "v1.31.4+k3s1, 1.31.4",
        "1.29.1-gke.1589020, 1.29.1",
        "1.30, 1.30.0"
    })
    void aVendorSuffixIsNotAPreRelease(String text, String plain) {
        assertThat(Version.kubernetes(text)).isEqualTo(Version.parse(plain));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.14", "1.x", "^1.2.3", "main", "HEAD", ""})
    void aRangeOrABranchNamesNoOneVersion(String revision) {
        assertThat(Version.exact(revision)).isNull();
    }
}
