package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A folder of clusters for a command to read, which may be a real git repository. */
record ExampleRepository(Path root) {
    static final String CHART = "chart: {repoURL: 'https://charts.example', name: app}";

    Path cluster(String name, String body) {
        return cluster(name, name, body);
    }

    /** Its folder. */
    Path cluster(String path, String name, String body) {
        String gitops = "gitops: {repoURL: 'https://git.example/acme.git', path: '" + path + "'}";
        return file(
                        path + "/swell.yaml",
                        Specs.text(body.strip() + "\n" + gitops).replace("{name: acme}", "{name: " + name + "}"))
                .getParent();
    }

    Path file(String path, String text) {
        return Specs.file(root.resolve(path), text);
    }

    ExampleRepository init() {
        git("init", "-q", "-b", "main");
        return this;
    }

    void commit() {
        git("add", "-A");
        git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "--allow-empty", "-m", "test");
    }

    void git(String... args) {
        List<String> words = new ArrayList<>(List.of("git", "-C", root.toString(), "-c", "gc.auto=0"));
        words.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        try {
            Process git = builder.start();
            String said = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(git.onExit().join().exitValue()).as(said).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every file's bytes and every folder's name, hidden ones too. */
    static Map<String, String> contents(Path folder) {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.toList()) {
                contents.put(
                        folder.relativize(path).toString(),
                        Files.isDirectory(path) ? "/" : Files.readString(path, StandardCharsets.ISO_8859_1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return contents;
    }

    static List<Path> examples() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("examples"))) {
            return folders.filter(folder -> Files.exists(folder.resolve("swell.yaml")))
                    .sorted()
                    .toList();
        }
    }
}
