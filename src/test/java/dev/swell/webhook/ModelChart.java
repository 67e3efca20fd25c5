package dev.swell.webhook;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A made-up chart, and what its upstream allows. It shares no code with the rules: a version is a number, 31 for 1.3.1.
 *
 * @param pace the most minors in one upgrade, or 0 for any
 * @param stops minors that may not be skipped
 */
record ModelChart(String name, int pace, List<Integer> stops, boolean oneWay, boolean singleton) {
    static final String HOME = "https://charts.example";
    static final int MINORS = 7;

    /** A revision as it is written, the published version that it comes to or -1, and whether it spans minors. */
    record Revision(String text, int resolved, boolean wide) {
        static Revision pinned(int version) {
            return new Revision(ModelChart.text(version), version, false);
        }

        /** Mostly near a version, since a walk of wild jumps would be refused at every step. */
        static Revision near(int version, Random random) {
            int minor = Math.max(0, Math.min(MINORS - 1, version / 10 + random.nextInt(5) - 1));
            int exact = minor * 10 + random.nextInt(2);
            return switch (random.nextInt(12)) {
                case 0 -> new Revision("1." + minor + ".x", minor * 10 + 1, false);
                case 1 -> new Revision("~1." + minor + ".0", minor * 10 + 1, false);
                case 2 -> new Revision("=" + ModelChart.text(exact), exact, false);
                case 3 -> new Revision(">=1." + minor + ".0", (MINORS - 1) * 10 + 1, true);
                case 4 -> new Revision("1." + minor + ".9", -1, false);
                default -> pinned(exact);
            };
        }
    }

    static ModelChart random(String name, Random random) {
        List<Integer> stops = IntStream.range(1, MINORS - 1)
                .filter(minor -> random.nextInt(3) == 0)
                .boxed()
                .toList();
        return new ModelChart(name, random.nextInt(3), stops, random.nextBoolean(), random.nextBoolean());
    }

    static String text(int version) {
        return "1." + version / 10 + "." + version % 10;
    }

    boolean allows(int from, int to) {
        if (to / 10 < from / 10) {
            return !oneWay;
        }
        return (pace == 0 || to / 10 - from / 10 <= pace)
                && stops.stream().noneMatch(stop -> from / 10 < stop && stop < to / 10);
    }

    String catalogFile() {
        List<String> facts = new ArrayList<>();
        if (pace > 0) {
            facts.add("{step: minor, max: " + pace + ", strength: required}");
        }
        stops.forEach(stop -> facts.add("{stop: '1." + stop + "', strength: required}"));
        facts.add("{downgrade: " + (oneWay ? "forbidden" : "allowed") + "}");
        String releases = IntStream.range(0, MINORS)
                .mapToObj(minor -> "{from: 1.%d.0, latest: 1.%1$d.1}".formatted(minor))
                .collect(Collectors.joining(", "));
        return """
                {apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: %s},
                 spec: {chart: {repoURL: "%s", name: %1$s}, version: 1.0.0, singleton: %s, releases: [%s], upgrade: %s}}
                """
                .formatted(name, HOME, singleton, releases, facts);
    }

    static Catalog catalog(List<ModelChart> charts) {
        return Catalog.EMPTY.with(charts.stream()
                .map(chart -> new CatalogFile(
                        false,
                        chart.name,
                        Yaml.parse(chart.catalogFile()).get("spec").asMapping(),
                        Position.NONE))
                .toList());
    }
}
