package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.version.Version;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpgradeCeilingTest {
    /** Null if there is none. */
    private static Version limit(List<UpgradeCeiling> ceilings, Version from) {
        return ceilings.stream()
                .filter(span -> !from.isBefore(span.from()) && (span.until() == null || from.isBefore(span.until())))
                .map(span -> !span.slides()
                        ? span.limit()
                        : span.majors() > 0
                                ? Version.of(from.major() + span.majors(), 0, 0)
                                : Version.of(from.major(), from.minor() + span.minors(), 0))
                .findFirst()
                .orElse(null);
    }

    @ParameterizedTest
    @CsvSource({
        "cert-manager, v1.19.1, 1.20.0",
        "cert-manager, v1.19.6, 1.21.0",
        "cert-manager, v1.90.0, 1.92.0",
        "crossplane, 1.20.99, 2.1.0",
        "crossplane, 1.19.99, 1.21.0",
        "karpenter, 0.32.0, 1.0.0",
        "karpenter, 0.37.0, 1.1.0",
        "karpenter, 1.0.0,",
        "reloader, 1.0.0,"
    })
    void theFirstVersionThatIsTooFar(String component, String from, String expected) {
        assertThat(limit(UpgradeCeiling.of(Catalog.builtIn().component(component)), Version.parse(from)))
                .isEqualTo(expected == null ? null : Version.parse(expected));
    }

    @Test
    void nothingBelowACeilingSkipsAStopAndTheNextReleaseIsAlwaysBelowIt() {
        for (String name : Catalog.builtIn().names()) {
            Component component = Catalog.builtIn().component(name);
            List<UpgradeCeiling> ceilings = UpgradeCeiling.of(component);
            List<Version> known = component.facts().releases().stream()
                    .flatMap(release -> Stream.of(release.from(), release.latest()))
                    .filter(version -> version.pre().isEmpty())
                    .sorted()
                    .distinct()
                    .toList();
            for (int i = 0; i + 1 < known.size(); i++) {
                Version from = known.get(i);
                Version limit = limit(ceilings, from);
                List<Version> allowed = known.subList(i + 1, known.size()).stream()
                        .filter(to -> limit == null || to.isBefore(limit))
                        .toList();
                assertThat(allowed)
                        .as("%s from %s", name, from)
                        .allMatch(to -> UpgradePathRule.isOneStep(component, from, to));
                assertThat(allowed.isEmpty())
                        .as("%s from %s", name, from)
                        .isEqualTo(!UpgradePathRule.isOneStep(component, from, known.get(i + 1)));
            }
        }
    }
}
