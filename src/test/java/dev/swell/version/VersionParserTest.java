package dev.swell.version;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** The grammars, as patterns. */
class VersionParserTest {
    private static final String IDENTIFIERS = "[0-9A-Za-z-]+(?:\\.[0-9A-Za-z-]+)*";
    private static final Pattern SEMVER = Pattern.compile("v?([0-9]{1,18})(?:\\.([0-9]{1,18}))?(?:\\.([0-9]{1,18}))?"
            + "(?:-(" + IDENTIFIERS + "))?(?:\\+" + IDENTIFIERS + ")?");
    private static final Pattern KUBERNETES =
            Pattern.compile("v?([0-9]{1,4})\\.([0-9]{1,4})(?:\\.([0-9]{1,6}))?(?:[-+][-+.\\w]*)?()");

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> number =
                Arbitraries.of("0", "1", "32", "007", "1234", "12345", "1234567", "9".repeat(18), "9".repeat(19), "");
        return Combinators.combine(
                        Arbitraries.of("", "", "v", "V", " "),
                        number.list().ofMinSize(1).ofMaxSize(4),
                        Arbitraries.of("-", "-", "+", ".", "rc", "1", "_", "Z", " ", "\0", "\u0663")
                                .list()
                                .ofMaxSize(4))
                .as((head, numbers, tail) -> head + String.join(".", numbers) + String.join("", tail));
    }

    @Property(seed = "1", tries = 10_000)
    void readsWhatTheGrammarsAllow(@ForAll("texts") String text) {
        Matcher semver = SEMVER.matcher(text);
        assertThat(parts(Version.tryParse(text))).isEqualTo(parts(semver));
        assertThat(Version.exact(text) != null).isEqualTo(semver.matches() && semver.group(3) != null);
        assertThat(parts(Version.tryKubernetes(text))).isEqualTo(parts(KUBERNETES.matcher(text)));
        Statistics.collect(semver.matches());
        Statistics.coverage(seen -> seen.check(true).count(count -> count > 200));
    }

    private static List<Object> parts(Version version) {
        return version == null ? List.of() : List.of(version.major(), version.minor(), version.patch(), version.pre());
    }

    private static List<Object> parts(Matcher m) {
        return m.matches()
                ? List.of(number(m, 1), number(m, 2), number(m, 3), m.group(4) == null ? "" : m.group(4))
                : List.of();
    }

    private static long number(Matcher m, int group) {
        return m.group(group) == null ? 0 : Long.parseLong(m.group(group));
    }
}
