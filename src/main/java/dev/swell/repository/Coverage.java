package dev.swell.repository;

import dev.swell.io.input.Omission;
import dev.swell.io.yaml.Mapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What was and was not judged in a hand-written repository.
 *
 * @param charts the installs of components that the catalog knows
 * @param wavesUnknown whether Applications have waves and nothing tells if Argo CD waits for them
 */
public record Coverage(int applications, int charts, int objects, List<Skipped> skipped, boolean wavesUnknown) {
    public static final Coverage NONE = new Coverage(0, 0, 0, List.of(), false);

    public Coverage {
        Set<String> seen = new HashSet<>();
        skipped = skipped.stream()
                .sorted(Comparator.comparing(Skipped::kind).thenComparing(Skipped::position))
                .filter(item -> seen.add(item.kind() + " " + item.name()))
                .toList();
    }

    public Coverage plus(Coverage other) {
        return new Coverage(
                applications + other.applications,
                charts + other.charts,
                objects + other.objects,
                Stream.concat(skipped.stream(), other.skipped.stream()).toList(),
                wavesUnknown || other.wavesUnknown);
    }

    /** The closing line. */
    public String line() {
        return ("Judged " + count(applications, "Application") + ", " + count(charts, "known chart") + " and "
                        + count(objects, "manifest") + ". " + notJudged())
                .strip();
    }

    /** A sentence, or empty if nothing was passed over. */
    public String notJudged() {
        List<String> not = new ArrayList<>();
        Map<Skipped.Kind, Long> counts =
                skipped.stream().collect(Collectors.groupingBy(Skipped::kind, TreeMap::new, Collectors.counting()));
        counts.forEach((kind, count) -> not.add(
                kind == Skipped.Kind.KUBERNETES_VERSION
                        ? "Kubernetes ranges and removed APIs (the Kubernetes version is not known: pass --kubernetes)"
                        : kind.count(count)));
        if (wavesUnknown) {
            not.add("whether waves wait (no argocd-cm is here)");
        }
        return not.isEmpty() ? "" : "Not judged: " + String.join(", ", not) + ".";
    }

    /** The fields that JSON output has beside the findings. */
    public Mapping json() {
        List<Mapping> items = omissions().stream().map(Coverage::json).toList();
        return Mapping.of(
                "judged",
                Mapping.of("applications", applications, "charts", charts, "manifests", objects),
                "skipped",
                items);
    }

    public List<Omission> omissions() {
        return skipped.stream()
                .map(item -> new Omission(item.kind().id(), item.name(), item.detail(), item.position()))
                .toList();
    }

    /** One item of {@code skipped}. */
    public static Mapping json(Omission item) {
        return Mapping.of(
                "kind", item.kind(),
                "name", item.name(),
                "detail", item.detail(),
                "file", item.position().file(),
                "line", item.position().line());
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
