package dev.swell.argocd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.change.importer.Importer;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import dev.swell.lab.Lab;
import dev.swell.testing.Output;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Swell reads values as the real helm does, and resources as the real kustomize does, on seeded random input. */
class HelmValuesLab {
    private static final List<String> WORDS = List.of(
            ("yes No ON off y N true FALSE tRue ~ null 1_000_000 0x1F -0x1f 0X1F -0644 0o17 0b101 -0b11 08 1.0 1.10 .5 1. +1 1e3 1E+3 1e-2"
                            + " 1_0.5 ._5 .5_0 1:30 2001-01-02 0x 1e400 12e03 9007199254740993 123456789012345678901234 -0 _1 = 1.2.3 '1' \"on\"")
                    .split(" "));
    private static final List<String> TAGGED =
            List.of("!!binary aGVsbG8=", "!!str 1", "!!float 1", "!!int '0x10'", "!!bool yes", "!other 5");
    private static final List<String> KEYS =
            List.of("a b c on n Yes 1 0x10 1.0 1.50 1e7 1_000 0644 'on' 0.00001".split(" "));
    private static final List<String> NAMES =
            List.of("a", "b.c", "list[0]", "list[3]", "deep[1].x", "deep[0].y[2]", "grid[1][1]", "dot\\.ted", "m.k");
    private static final List<String> SETTINGS = List.of(
            "1",
            "-5",
            "+7",
            "007",
            "0",
            "1.5",
            "TRUE",
            "false",
            "yes",
            "",
            "a,b",
            "a\\,b",
            "a\\b",
            "{x,2,true}",
            "{a\\,b}",
            "{}",
            "x=y",
            "99999999999999999999");

    @TempDir
    Path folder;

    private final Random random = new Random(13);

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String scalar() {
        if (random.nextBoolean()) {
            return any(random.nextInt(6) == 0 ? TAGGED : WORDS);
        }
        StringBuilder word = new StringBuilder(any(List.of("0", "1", "7", "-0", "+9", ".1", "0x")));
        random.ints(random.nextInt(5), 0, 12).forEach(i -> word.append("00189_.e-xbo".charAt(i)));
        return word.toString();
    }

    /** Keys that are spelt apart may still be one key to JSON, and Go then keeps either, so each mapping has one odd key. */
    private String mapping(String indent) {
        List<String> lines = new ArrayList<>(List.of(any(KEYS) + ": " + scalar(), "p: " + scalar(), "q: " + scalar()));
        lines.add(any(List.of("<<: *one", "<<: [*two, *one]", "r: *two")));
        Collections.shuffle(lines, random);
        return lines.stream().map(line -> indent + line + "\n").collect(Collectors.joining());
    }

    private String document(int count) {
        StringBuilder text = new StringBuilder("one: &one {p: 1, s: 1}\ntwo: &two {q: 2, s: 2}\n");
        for (int i = 0; i < count; i++) {
            text.append("k").append(i).append(":\n").append(mapping("  "));
        }
        return text.toString();
    }

    private Node helm(List<String> arguments) {
        Path chart = folder.resolve("chart");
        Specs.file(chart.resolve("Chart.yaml"), "{apiVersion: v2, name: echo, version: 1.0.0}");
        Specs.file(chart.resolve("templates/values.yaml"), "values: {{ .Values | toJson | b64enc }}");
        List<String> command = new ArrayList<>(List.of(Lab.tool("helm").toString(), "template", chart.toString()));
        command.addAll(arguments);
        String encoded = Yaml.parse(Output.of(new ProcessBuilder(command)).orThrow())
                .get("values")
                .text();
        return comparable(Json.read(Base64.getDecoder().decode(encoded), "helm"));
    }

    /** Numbers as 64-bit floats, and without null keys, which versions of Helm keep or drop. */
    private static Node comparable(Node node) {
        if (node instanceof Scalar scalar) {
            return scalar.kind() == Scalar.Kind.NUMBER ? Node.of(Double.parseDouble(scalar.text()) + 0.0) : node;
        }
        return node instanceof Sequence list
                ? list.mapped(HelmValuesLab::comparable)
                : node.asMapping().mapped((key, value) -> value.isSet() ? comparable(value) : Node.ABSENT);
    }

    private static void assertAlike(Node swell, Node real) {
        assertThat(real.entries()).isNotEmpty();
        assertThat(comparable(swell).entries().keySet())
                .isEqualTo(real.entries().keySet());
        real.entries()
                .forEach((key, value) ->
                        assertThat(comparable(swell).get(key).sorted()).as(key).isEqualTo(value.sorted()));
    }

    @Test
    void aFileOfSeveralDocuments() {
        String text = document(1500) + "---\n---\n" + document(50);
        Path file = folder.resolve("values.yaml");
        Specs.file(file, text);
        assertAlike(
                HelmValues.of(Mapping.of("values", text), entry -> null).values(),
                helm(List.of("-f", file.toString())));
    }

    @Test
    void parameters() {
        StringBuilder text = new StringBuilder();
        List<Mapping> parameters = new ArrayList<>();
        Path file = folder.resolve("values.yaml");
        List<String> arguments = new ArrayList<>(List.of("-f", file.toString()));
        for (int i = 0; i < 300; i++) {
            text.append("k").append(i).append(": {list: [p, q], m: {j: 1}}\n");
            for (int n = 0; n < 3; n++) {
                String name = "k" + i + "." + any(NAMES);
                String value = any(SETTINGS);
                boolean string = random.nextInt(4) == 0;
                parameters.add(Mapping.of("name", name, "value", value, "forceString", string));
                arguments.add(string ? "--set-string" : "--set");
                arguments.add(name + "=" + (value.startsWith("{") ? value : value.replaceAll("(?<!\\\\),", "\\\\,")));
            }
        }
        Specs.file(file, text.toString());
        assertAlike(
                HelmValues.of(Mapping.of("values", text.toString(), "parameters", parameters), entry -> null)
                        .values(),
                helm(arguments));
    }

    @Test
    void importKeepsWhatHelmGets() {
        String text = document(400).replaceAll(": (~|null|[0-9.+-][0-9._]*e-?[0-9_]{2,})\n", ": x\n");
        Repo repo = new Repo(folder.resolve("repo"))
                .app("root", null, Repo.path("apps"))
                .app(
                        "apps/web",
                        null,
                        Repo.chart("https://charts.example", "web", "1.0.0", "helm: " + Mapping.of("values", text)));
        String spec = new Importer(Catalog.builtIn(), repo.read(), null)
                .run("", "", ".", false)
                .spec();
        Path before = folder.resolve("before.yaml");
        Path after = folder.resolve("after.yaml");
        Specs.file(before, text);
        Specs.file(after, Yaml.write(Yaml.parse(spec).at("spec", "components", "web", "values")));
        assertAlike(helm(List.of("-f", after.toString())), helm(List.of("-f", before.toString())));
    }

    @Test
    void aResourceOfKustomize() {
        String text = "apiVersion: x.example/v1\nkind: Thing\nmetadata: {name: a}\nspec:\n  base: &b {p: 1, q: 1}\n"
                + "  merged: {p: 3, <<: *b}\n  on: yes\n  n: [off, True, 1_000, 0x1F, -0644, 1.0]\n";
        Specs.file(folder.resolve("thing.yaml"), text);
        Specs.file(folder.resolve("kustomization.yaml"), "resources: [thing.yaml]");
        String built = Output.of(new ProcessBuilder(Lab.tool("kustomize").toString(), "build", folder.toString()))
                .orThrow();
        assertAlike(
                Yaml.read(text, "thing", Limits.MANIFESTS.in(Limits.Dialect.KUSTOMIZE))
                        .get(0),
                comparable(Yaml.read(built, "built", Limits.MANIFESTS).get(0)));
    }
}
