package dev.swell.cluster.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rule {@code rollout} on random commits, against the table in docs/fleets.md. */
class RolloutPropertiesTest {
    private static final int COMMITS = Integer.getInteger("fleets", 80);
    private static final List<String> STAGES = List.of("dev", "edge", "staging", "prod");
    private static final List<String> PINS = List.of("kubernetes", "reloader", "own", "own/boards");

    /** @param pins the minor version of each thing that it runs */
    private record Cluster(String name, String stage, Map<String, Integer> pins, boolean waived) {}

    @Test
    void itRefusesWhatTheDocsSay(@TempDir Path base, @TempDir Path commit) {
        Fleet old = Fleet.in(base);
        Fleet next = Fleet.in(commit);
        Set<String> verdicts = new TreeSet<>();
        for (int seed = 0; seed < COMMITS; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            Map<String, List<String>> after = new TreeMap<>();
            List<Cluster> before = new ArrayList<>();
            List<Cluster> now = new ArrayList<>();
            for (String stage : STAGES) {
                after.put(
                        stage,
                        STAGES.subList(0, STAGES.indexOf(stage)).stream()
                                .filter(ahead -> random.nextBoolean())
                                .toList());
                for (String name : List.of(stage + "-a", stage + "-b")) {
                    Cluster cluster = cluster(name, stage, random);
                    before.add(cluster);
                    // A new name in the same file is a cluster that the base commit did not have.
                    now.add(
                            random.nextBoolean()
                                    ? cluster
                                    : cluster(random.nextInt(4) == 0 ? name + "2" : name, stage, random));
                }
            }
            write(old, after, before);
            write(next, after, now);
            Set<String> expected = new TreeSet<>();
            now.forEach(cluster -> cluster.pins().keySet().stream()
                    .filter(pin -> isEarly(cluster, pin, before, after))
                    .forEach(pin ->
                            expected.add((cluster.waived() ? "warning " : "error ") + cluster.name() + " " + pin)));
            assertThat(findings(old, next)).as("seed %d", seed).isEqualTo(expected);
            expected.forEach(finding -> verdicts.add(finding.split(" ")[0]));
        }
        assertThat(verdicts).containsExactly("error", "warning");
    }

    private static Cluster cluster(String name, String stage, Random random) {
        Map<String, Integer> pins = new TreeMap<>();
        for (String pin : PINS) {
            if (pin.equals("kubernetes")
                    || (random.nextInt(3) > 0 && (!pin.contains("/") || pins.containsKey("own")))) {
                pins.put(pin, random.nextInt(3));
            }
        }
        return new Cluster(name, stage, pins, random.nextInt(8) == 0);
    }

    private static boolean isEarly(Cluster cluster, String pin, List<Cluster> before, Map<String, List<String>> after) {
        int version = cluster.pins().get(pin);
        List<Integer> peers = versions(before, cluster.stage(), pin);
        Integer had = before.stream()
                .filter(old -> old.name().equals(cluster.name()) && old.pins().containsKey(pin))
                .map(old -> old.pins().get(pin))
                .findFirst()
                .orElseGet(() -> peers.stream().max(Integer::compare).orElse(-1));
        if (version <= had || after.get(cluster.stage()).isEmpty()) {
            return false;
        }
        List<Integer> ahead = ahead(cluster.stage(), pin, before, after);
        return ahead.isEmpty() ? peers.isEmpty() : ahead.stream().anyMatch(there -> there < version);
    }

    private static List<Integer> ahead(
            String stage, String pin, List<Cluster> before, Map<String, List<String>> after) {
        List<Integer> all = new ArrayList<>();
        for (String earlier : after.get(stage)) {
            List<Integer> there = versions(before, earlier, pin);
            all.addAll(there.isEmpty() ? ahead(earlier, pin, before, after) : there);
        }
        return all;
    }

    private static List<Integer> versions(List<Cluster> clusters, String stage, String pin) {
        return clusters.stream()
                .filter(cluster ->
                        cluster.stage().equals(stage) && cluster.pins().containsKey(pin))
                .map(cluster -> cluster.pins().get(pin))
                .toList();
    }

    private static void write(Fleet fleet, Map<String, List<String>> after, List<Cluster> clusters) {
        after.forEach((stage, ahead) -> fleet.layer(stage, "stage: {name: " + stage + ", after: " + ahead + "}"));
        for (int i = 0; i < clusters.size(); i++) {
            Cluster cluster = clusters.get(i);
            Map<String, Integer> pins = cluster.pins();
            String components = pins.keySet().stream()
                    .filter(pin -> pin.equals("reloader") || pin.equals("own"))
                    .map(pin ->
                            pin + ": {version: 2." + pins.get(pin) + ".0" + (pin.equals("own") ? own(pins) : "") + "}")
                    .collect(Collectors.joining(", "));
            fleet.file(
                    "clusters/" + i + "/swell.yaml",
                    Specs.HEAD.replace("acme", cluster.name())
                            + ("extends: [/layers/" + cluster.stage() + ".yaml]\nkubernetes: '1.3"
                                            + (3 + pins.get("kubernetes")) + "'\ncomponents: {" + components + "}\n"
                                            + (cluster.waived() ? "allow: {rollout: urgent}" : ""))
                                    .indent(2));
        }
    }

    private static String own(Map<String, Integer> pins) {
        String chart = "chart: {repoURL: 'https://charts.example', name: ";
        return ", " + chart + "own}"
                + (pins.containsKey("own/boards")
                        ? ", sources: [{" + chart + "boards}, version: 1." + pins.get("own/boards") + ".0}]"
                        : "");
    }

    private static Set<String> findings(Fleet old, Fleet next) {
        Set<String> found = new TreeSet<>();
        for (Node finding : next.json("diff", old.root()).get("findings").items()) {
            if (finding.get("rule").text().equals("rollout")) {
                finding.get("clusters")
                        .texts()
                        .forEach(cluster -> found.add(finding.get("severity").text() + " " + cluster + " "
                                + finding.get("component").text()));
            }
        }
        return found;
    }
}
