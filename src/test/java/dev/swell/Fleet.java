package dev.swell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A repository of layers and clusters for a test. It counts as a git checkout. */
public record Fleet(Path root) {
    public static final String LAYER = "apiVersion: swell.dev/v1alpha1\nkind: Layer\nspec:\n";
    public static final String GITOPS = "gitops: {repoURL: 'https://git.example/acme.git'}\n";

    public static Fleet in(Path root) {
        Fleet fleet = new Fleet(root);
        fleet.git("init", "-q", "-b", "main");
        return fleet;
    }

    /** The body starts on line 4. */
    public Path layer(String name, String body) {
        return file("layers/" + name + ".yaml", LAYER + body.indent(2));
    }

    /** Its file, in which the body starts on line 6. */
    public Path cluster(String name, String labels, String layers, String body) {
        String extended = Stream.of(layers.split(" "))
                .map(layer -> "/layers/" + layer + ".yaml")
                .collect(Collectors.joining(", "));
        return file(
                "clusters/" + name + "/swell.yaml",
                "apiVersion: swell.dev/v1alpha1\nkind: Cluster\nmetadata: {name: " + name + ", labels: {" + labels
                        + "}}\nspec:\n  extends: [" + extended + "]\n" + body.indent(2));
    }

    public Path file(String path, String text) {
        return Specs.file(root.resolve(path), text);
    }

    public String read(String path) {
        return Text.read(root.resolve(path));
    }

    public void replace(String path, String old, String next) {
        assertThat(read(path)).contains(old);
        file(path, read(path).replace(old, next));
    }

    public void commit() {
        git("add", "-A");
        git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "--allow-empty", "-m", "test");
    }

    /** The files that differ from the last commit. */
    public List<String> changed() {
        return git("status", "--porcelain")
                .lines()
                .map(line -> line.substring(3))
                .toList();
    }

    public String git(String... args) {
        List<String> words = new ArrayList<>(List.of("git", "-C", root.toString(), "-c", "gc.auto=0"));
        words.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        return Output.of(builder).orThrow();
    }

    /** A command on the whole repository, with its files named from the top. */
    public Specs.Result run(Object... args) {
        Specs.Result result =
                Specs.run(Stream.concat(Stream.of(args), Stream.of(root)).toArray());
        return new Specs.Result(
                result.code(),
                result.out().replace(root + "/", ""),
                result.err().replace(root + "/", ""));
    }

    /** The JSON that a command prints. */
    public Node json(Object... args) {
        Specs.Result result = run(
                Stream.concat(Stream.of(args), Stream.of("--format", "json")).toArray());
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return Json.read(result.out(), "stdout");
    }
}
