package dev.swell.cluster.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.plugin.PluginRequest;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every fleet. {@code -Dfleets=1000} tries more than the few that a build has time for. */
class FleetPropertiesTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void aCheckout() {
        fleet = Fleet.in(root);
    }

    /** On as many fleets that Swell accepts. */
    private void forFleets(int count, Consumer<RandomFleet> property) {
        int wanted = Integer.getInteger("fleets", count);
        int tried = 0;
        for (int seed = 0; tried < wanted && seed < 2 * wanted; seed++) {
            RandomFleet random = new RandomFleet(fleet, seed);
            if (fleet.run("check").code() == 0) {
                tried++;
                try {
                    property.accept(random);
                } catch (AssertionError failed) {
                    throw new AssertionError("seed " + seed + ": " + failed.getMessage(), failed);
                }
            }
        }
        assertThat(tried).isEqualTo(wanted);
    }

    private Specs.Result generate(String path) {
        return Specs.run("generate", root.resolve(path));
    }

    @Test
    void aClusterRendersAsTheFlatSpecThatTheDocsDescribe() {
        forFleets(25, random -> RandomFleet.CLUSTERS.values().forEach(file -> {
            String layered = generate(file).out();
            fleet.file(file, Trees.yaml(MergeOracle.flat(random.files, file)));
            Specs.Result flat = generate(file);
            assertThat(layered).as(flat.err()).isEqualTo(flat.out());
        }));
    }

    @Test
    void aClusterIsRefusedJustIfItsFlatSpecIs() {
        Set<Boolean> outcomes = new TreeSet<>();
        for (int seed = 0; seed < Integer.getInteger("fleets", 40); seed++) {
            RandomFleet random = new RandomFleet(fleet, seed);
            for (String file : RandomFleet.CLUSTERS.values()) {
                Specs.Result layered = generate(file);
                fleet.file(file, Trees.yaml(MergeOracle.flat(random.files, file)));
                Specs.Result flat = generate(file);
                assertThat(layered.code())
                        .as("seed %d: %s%s", seed, layered.err(), flat.err())
                        .isEqualTo(flat.code());
                outcomes.add(layered.code() == 0);
            }
        }
        assertThat(outcomes).containsExactly(false, true);
    }

    @Test
    void theSchemaTakesEveryLayerAndCluster() {
        JsonSchema schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(Specs.run("schema").out());
        forFleets(10, random -> random.files.values().stream()
                .filter(file -> file.path("kind").asText().matches("Layer|Cluster"))
                .forEach(file -> assertThat(schema.validate(file)).isEmpty()));
    }

    @Test
    void aClusterHasTheSameFindingsAloneAndInItsFleet() {
        forFleets(15, random -> {
            Set<String> alone = new TreeSet<>();
            RandomFleet.CLUSTERS.values().forEach(file -> alone.addAll(findings(file)));
            assertThat(findings("clusters")).isEqualTo(alone);
        });
    }

    private Set<String> findings(String path) {
        Set<String> found = new TreeSet<>();
        for (JsonNode finding : Trees.of(
                        Specs.run("check", root.resolve(path), "-o", "json").out())
                .get("findings")) {
            JsonNode fault = Trees.copy(finding).remove(List.of("cluster", "clusters"));
            finding.get("clusters").forEach(cluster -> found.add(cluster + " " + fault));
        }
        return found;
    }

    @Test
    void thePluginAndPlainFilesGiveWhatGenerateGives(@TempDir Path copy, @TempDir Path out) {
        forFleets(6, random -> {
            random.files.keySet().forEach(file -> Specs.file(copy.resolve(file), fleet.read(file)));
            assertThat(plugin(copy, "clusters")).isEqualTo(generate("clusters").objects());
            assertThat(Specs.run("generate", root.resolve("clusters"), "--out", out)
                            .code())
                    .isZero();
            RandomFleet.CLUSTERS.forEach((name, file) -> {
                List<Node> objects = generate(file).objects();
                assertThat(plugin(copy, Path.of(file).getParent().toString())).isEqualTo(objects);
                List<Node> written = RepositoryRoot.list(out.resolve("clusters/" + name + "/applications")).stream()
                        .map(path -> Yaml.parse(Text.read(path)))
                        .toList();
                assertThat(written)
                        .hasSameSizeAs(objects)
                        .containsAll(objects.stream()
                                .filter(object ->
                                        !object.at("spec", "source", "plugin").isSet())
                                .toList());
            });
        });
    }

    private static List<Node> plugin(Path repository, String path) {
        Map<String, String> environment =
                Map.of("ARGOCD_APP_SOURCE_REPO_URL", RandomFleet.URL, "ARGOCD_APP_SOURCE_PATH", path);
        return List.copyOf(new PluginRequest(repository.resolve(path), environment)
                .render()
                .objects());
    }

    @Test
    void diffNamesExactlyTheClustersThatAnEditChanges() {
        Set<Boolean> outcomes = new TreeSet<>();
        forFleets(8, random -> {
            fleet.commit();
            Map<String, List<Object>> before = deployed(random);
            String edited = random.edit();
            if (fleet.run("check").code() == 0) {
                Map<String, List<Object>> after = deployed(random);
                for (String path : List.of("", "clusters/eu", "clusters/six")) {
                    List<String> changed = after.keySet().stream()
                            .filter(name -> RandomFleet.CLUSTERS.get(name).startsWith(path))
                            .filter(name -> !after.get(name).equals(before.get(name)))
                            .toList();
                    JsonNode diff = Trees.of(Specs.run("diff", "HEAD", root.resolve(path), "-o", "json")
                            .out());
                    assertThat(diff.get("clusters").findValuesAsText("name"))
                            .as(edited)
                            .isEqualTo(changed);
                    outcomes.add(changed.isEmpty());
                }
            }
        });
        assertThat(outcomes).containsExactly(false, true);
    }

    /** For each cluster: its root, its objects, and the files of the folders that follow the commit. */
    private Map<String, List<Object>> deployed(RandomFleet random) {
        Map<String, List<Object>> deployed = new TreeMap<>();
        for (Node top : generate("clusters").objects()) {
            String name = top.at("metadata", "name").text();
            List<Node> objects = generate(RandomFleet.CLUSTERS.get(name)).objects();
            List<Object> state = new ArrayList<>(List.of(top, objects));
            objects.stream()
                    .flatMap(one -> Stream.concat(
                            Stream.of(one.at("spec", "source")), one.at("spec", "sources").items().stream()))
                    .filter(source ->
                            source.get("path").isSet() && !source.get("plugin").isSet())
                    .filter(source -> source.get("targetRevision").equals(top.at("spec", "source", "targetRevision")))
                    .forEach(source -> random.files.keySet().stream()
                            .filter(file -> file.startsWith(source.get("path").text() + "/"))
                            .forEach(file -> state.add(fleet.read(file))));
            deployed.put(name, state);
        }
        return deployed;
    }
}
