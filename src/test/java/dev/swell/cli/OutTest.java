package dev.swell.cli;

import static dev.swell.Specs.run;
import static dev.swell.cli.ExampleRepository.contents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.Specs.Result;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.files.AtomicRenames;
import dev.swell.io.files.GeneratedFolder;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code swell generate --out}. */
class OutTest {
    private static final String APPLICATIONS = "clusters/acme/applications/";

    private ExampleRepository repo;
    private Path out;

    @BeforeEach
    void repository(@TempDir Path dir) {
        repo = new ExampleRepository(dir).init();
        out = dir.resolve("plain/out");
    }

    private Result generate(String body) {
        return run("generate", repo.cluster("acme", body), "--out", out);
    }

    private static List<Node> objects(Path folder) {
        return new RepositoryRoot(folder)
                .files(folder, ".yaml").stream()
                        .flatMap(file -> Yaml.read(file, Limits.MANIFESTS).stream())
                        .toList();
    }

    private List<Node> held(Node application) {
        return objects(
                repo.root().resolve(application.at("spec", "source", "path").text()));
    }

    @ParameterizedTest
    @MethodSource("dev.swell.cli.ExampleRepository#examples")
    void theTreeHoldsWhatThePluginRendersAndPassesCheck(Path example) throws IOException {
        String home = Specs.plan(example.resolve("swell.yaml"))
                .cluster()
                .spec()
                .gitops()
                .path();
        contents(example).forEach((name, text) -> {
            if (!text.equals("/")) {
                repo.file(home + "/" + name, text);
            }
        });
        Path cluster = repo.root().resolve(home);
        assertThat(run("generate", cluster, "--out", out))
                .matches(r -> r.code() == 0 && r.out().isEmpty());
        List<Node> plain = held(objects(out.resolve("roots")).get(0));
        List<Node> rendered = run("generate", cluster).objects();
        assertThat(plain).hasSameSizeAs(rendered);
        for (Node object : rendered) {
            if (object.at("spec", "source", "plugin").isSet()) {
                Node twin = plain.stream()
                        .filter(o -> o.get("metadata").equals(object.get("metadata")))
                        .findFirst()
                        .orElseThrow();
                String component =
                        object.at("metadata", "labels", SwellMetadata.COMPONENT).text();
                assertThat(held(twin))
                        .containsExactlyInAnyOrderElementsOf(run("generate", cluster, "--component", component)
                                .objects());
            } else {
                assertThat(plain).contains(object);
            }
        }
        assertThat(objects(out))
                .noneMatch(object -> object.at("spec", "source", "plugin").isSet());
        assertThat(run("check", repo.root()).code()).isZero();
        Files.delete(cluster.resolve("swell.yaml"));
        Result check = run("check", out);
        assertThat(check.code()).as(check.out() + check.err()).isZero();
    }

    @Test
    void aRegistrysMembersAreWrittenToo() {
        repo.file("acme/fleet/shop.swell.yaml", Specs.HEAD.replace("acme", "shop") + "  components: {reloader: true}");
        assertThat(generate("components: {fleet-registry: true, argocd: {external: true}}")
                        .code())
                .isZero();
        assertThat(objects(out.resolve("roots"))).hasSize(1);
        Node member =
                objects(out.resolve("clusters/acme/payloads/fleet-registry")).get(0);
        assertThat(member.at("spec", "source", "repoURL").text()).isEqualTo("https://git.example/acme.git");
        assertThat(held(member))
                .extracting(o -> o.at("metadata", "name").text())
                .containsExactly("shop-reloader", "shop");
    }

    @Test
    void outsideTheRepositoryThePathIsStatedOrAssumed(@TempDir Path elsewhere) {
        Path acme = repo.cluster("acme", "components: {}");
        assertThat(run("generate", acme, "--out", elsewhere).err()).contains("--repo-path");
        assertThat(contents(elsewhere).get("roots/acme.yaml")).contains("path: rendered/clusters/acme/applications");
        assertThat(run("generate", acme, "--out", elsewhere, "--repo-path", "a/b/")
                        .err())
                .doesNotContain("warning");
        assertThat(contents(elsewhere).get("roots/acme.yaml")).contains("path: a/b/clusters/acme/applications");
    }

    @Test
    void whatIsStaleGoesAndUsersFilesStay() {
        generate(Specs.AWS);
        Map<String, String> users = Map.of(
                "README.md", "a", APPLICATIONS + "mine.yaml", "b", "clusters/acme/payloads/secrets/mine.yaml", "c");
        users.forEach((name, text) -> Specs.file(out.resolve(name), text));
        Specs.file(out.resolve(APPLICATIONS + "application-acme-atlantis.yaml"), "mine now");
        assertThat(generate("components: {reloader: true}").code()).isZero();
        Map<String, String> after = contents(out);
        assertThat(after).containsAllEntriesOf(users).doesNotContainKey("clusters/acme/payloads/cert-issuers");
        assertThat(after.keySet().stream()
                        .filter(name -> name.startsWith(APPLICATIONS))
                        .map(name -> name.substring(APPLICATIONS.length())))
                .containsExactly(
                        "application-acme-atlantis.yaml",
                        "application-acme-reloader.yaml",
                        "appproject-acme.yaml",
                        "mine.yaml");
        generate("components: {reloader: true}");
        assertThat(contents(out)).isEqualTo(after);
    }

    @Test
    void aUsersFileOrLinkInTheWayStopsEverything(@TempDir Path elsewhere) throws IOException {
        Specs.file(out.resolve("roots/acme.yaml"), "mine");
        Files.createSymbolicLink(out.resolve("clusters"), elsewhere);
        Map<String, String> before = contents(out);
        Result result = generate("components: {}");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err())
                .contains("roots/acme.yaml: error: is in the way", "out/clusters: error: is in the way");
        assertThat(contents(out)).isEqualTo(before);
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void theRecordCannotPointOutside() {
        Path victim = repo.file("plain/victim.yaml", GeneratedFolder.HEADER);
        for (String entry : List.of("../victim.yaml", "roots/../../victim.yaml", victim.toString())) {
            Specs.file(out.resolve(GeneratedFolder.RECORD), GeneratedFolder.HEADER + entry + "\n");
            assertThat(generate("components: {}").err()).contains(".swell-generated:2: error:");
            assertThat(victim).exists();
        }
    }

    @Test
    void anErrorWritesNothing() {
        assertThat(generate(Specs.AWS + "components: {cert-issuers: {wave: 1}}").code())
                .isEqualTo(1);
        Path unplaced = repo.file("bare/swell.yaml", Specs.HEAD + "  components: {reloader: true}");
        assertThat(run("generate", unplaced, "--out", out).err()).contains("needs spec.gitops.repoURL");
        assertThat(out.getParent()).doesNotExist();
        repo.file("plain/a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        assertThat(generate("components: {own: {path: ../plain}}").err()).contains("the output cannot go inside it");
        assertThat(run("generate", repo.cluster("acme", "components: {}"), "--out", repo.file("file", ""))
                        .err())
                .contains("cannot be written", "is in the way");
    }

    private int replace(IntPredicate fails, String text, String... names) {
        AtomicInteger turn = new AtomicInteger();
        AtomicRenames.Mover mover = (from, to) -> {
            if (fails.test(turn.getAndIncrement())) {
                throw new IOException("the disk failed");
            }
            AtomicRenames.RENAME.move(from, to);
        };
        new GeneratedFolder(out, mover).replace(files -> List.of(names).forEach(name -> files.accept(name, text)));
        return turn.get();
    }

    @Test
    void aFailureAtAnyRenameIsUndone() {
        Specs.file(out.resolve("mixed/mine"), "mine");
        String[] first = {"whole/a", "mixed/a", "mixed/stale"};
        String[] second = {"whole/b", "mixed/a", "fresh/a"};
        replace(turn -> false, "1", first);
        int renames = replace(turn -> false, "2", second);
        replace(turn -> false, "1", first);
        Map<String, String> before = contents(out);
        assertThat(renames).isGreaterThan(5);
        for (int i = 0; i < renames; i++) {
            int failing = i;
            assertThatThrownBy(() -> replace(turn -> turn == failing, "2", second))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("the disk failed");
            assertThat(contents(out)).isEqualTo(before);
        }
    }

    @Test
    void theNextRunFinishesOneThatCouldNotBeUndone() {
        replace(turn -> false, "3", "a/new", "b/new");
        Map<String, String> wanted = contents(out);
        replace(turn -> false, "1", "a/old", "b/old");
        assertThatThrownBy(() -> replace(turn -> turn >= 4, "2", "a/half", "b/half"))
                .hasMessageContaining("what was there before is in");
        assertThat(contents(out)).containsKeys("a/half", "b/old");
        replace(turn -> false, "3", "a/new", "b/new");
        assertThat(contents(out)).isEqualTo(wanted);
    }
}
