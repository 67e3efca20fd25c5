package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.catalog.template.ConditionReader;
import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the {@code spec} of Component and Blueprint files. */
final class CatalogReader {
    private static final List<String> CONTENTS = List.of("chart", "git", "manifests", "folder", "fleet");
    private static final String[] COMPONENT =
            ("description aliases published chart git manifests folder fleet version namespace"
                            + " releaseName protect singleton podNetwork podless inputs defaults sampleValues chartDefaults asOf sources notes unknown releases"
                            + " provides requires conflicts traps classes platforms drift retiredAddresses upgrade advisories retired")
                    .split(" ");
    private static final String[] ROW =
            ("component runsOn wave version namespace releaseName protect values syncOptions"
                            + " patch defaults with dependsOn after companionOf plain nested optIn when external each")
                    .split(" ");
    private static final String[] INPUT =
            "type description default example optional pattern enum minimum items fields keyPattern keyOf".split(" ");

    private final Problems problems;
    private final ConditionReader conditions;

    CatalogReader(Problems problems) {
        this.problems = problems;
        this.conditions = new ConditionReader(problems);
    }

    Component component(CatalogFile file, boolean builtIn) {
        FieldReader spec = new FieldReader(file.spec(), "spec", problems, COMPONENT);
        FactsReader facts = new FactsReader(spec, problems);
        return new Component(
                file.name(),
                spec.text("description"),
                spec.texts("aliases"),
                content(spec, facts),
                spec.text("version"),
                spec.node("namespace"),
                spec.text("releaseName"),
                spec.flag("protect"),
                spec.flag("singleton"),
                spec.flag("podNetwork"),
                spec.flag("podless"),
                declared(spec),
                layers(spec),
                spec.mapping("sampleValues"),
                facts.read(),
                published(spec, facts),
                builtIn,
                file.position());
    }

    private ComponentSource content(FieldReader spec, FactsReader facts) {
        List<String> given = CONTENTS.stream().filter(spec::has).toList();
        if (given.size() > 1) {
            spec.problem(given.get(1), "cannot stand beside " + given.get(0) + ": a component installs one thing");
        }
        if (spec.has("chart")) {
            FieldReader f = spec.child("chart", "repoURL", "name", "otherRepoURLs", "optionalV", "source");
            return new ComponentSource.Chart(
                    f.required("repoURL"),
                    f.required("name"),
                    f.texts("otherRepoURLs"),
                    f.flag("optionalV"),
                    facts.source(f));
        } else if (spec.has("git")) {
            FieldReader f = spec.child("git", "repoURL", "path", "source");
            return new ComponentSource.GitPath(f.required("repoURL"), f.required("path"), facts.source(f));
        } else if (spec.has("manifests")) {
            return new ComponentSource.Manifests(
                    new Template(new Sequence(spec.list("manifests"), spec.position("manifests"))));
        } else if (spec.has("folder")) {
            return new ComponentSource.Folder(spec.node("folder"));
        }
        return spec.has("fleet") ? new ComponentSource.Fleet(spec.node("fleet")) : new ComponentSource.None();
    }

    private static List<Publication> published(FieldReader spec, FactsReader facts) {
        List<Publication> published = new ArrayList<>();
        for (FieldReader f : spec.children(
                "published",
                "repoURL",
                "paths",
                "assets",
                "tagPrefix",
                "form",
                "values",
                "provides",
                "traps",
                "source")) {
            if (!f.has("paths") && !f.has("assets")) {
                f.problem("paths", "or assets must say what is published");
            }
            published.add(new Publication(
                    f.required("repoURL"),
                    f.texts("paths"),
                    f.texts("assets"),
                    f.text("tagPrefix"),
                    Publication.PublishedForm.valueOf(
                            FactsReader.constant(f.choice("form", "manifests", "app-manifests", "chart"))),
                    f.mapping("values"),
                    facts.apis(f),
                    facts.traps(f),
                    facts.source(f)));
        }
        return List.copyOf(published);
    }

    private List<ConditionalDefaults> layers(FieldReader owner) {
        return owner.children("defaults", "when", "values", "syncOptions", "patch").stream()
                .map(f -> layer(conditions.read(f.node("when")), f))
                .toList();
    }

    private static ConditionalDefaults layer(Condition when, FieldReader f) {
        return new ConditionalDefaults(
                when,
                new Template(f.mapping("values")),
                new Template(Node.of(f.list("syncOptions"))),
                new Template(f.mapping("patch")));
    }

    private Map<String, InputDeclaration> declared(FieldReader spec) {
        Mapping inputs = spec.mapping("inputs");
        for (String name : inputs.entries().keySet()) {
            if (Variables.RESERVED.contains(name) || !name.matches("[A-Za-z][\\w-]*")) {
                problems.add(inputs.keyPosition(name), "an input cannot be named '" + name + "'");
            }
        }
        return inputs(inputs);
    }

    private Map<String, InputDeclaration> inputs(Mapping declared) {
        Map<String, InputDeclaration> inputs = new LinkedHashMap<>();
        declared.entries().forEach((name, node) -> inputs.put(name, input(node, name)));
        return Collections.unmodifiableMap(inputs);
    }

    private InputDeclaration input(Node node, String name) {
        FieldReader f = new FieldReader(node, "inputs." + name, problems, INPUT);
        String type = f.choice("type", "string", "integer", "boolean", "list", "map", "object");
        return new InputDeclaration(
                InputDeclaration.Type.valueOf(FactsReader.constant(type)),
                f.text("description"),
                f.node("default"),
                f.node("example"),
                f.flag("optional"),
                f.parsed("pattern", Pattern::compile),
                f.texts("enum"),
                f.integer("minimum"),
                f.has("items") ? input(f.node("items"), name + ".items") : null,
                inputs(f.mapping("fields")),
                f.parsed("keyPattern", Pattern::compile),
                f.text("keyOf"));
    }

    Blueprint blueprint(CatalogFile file) {
        FieldReader spec = new FieldReader(
                file.spec(),
                "spec",
                problems,
                "description",
                "extends",
                "destination",
                "connection",
                "inputs",
                "prerequisites",
                "platform",
                "editionNotes",
                "components");
        spec.child("destination", "name", "server");
        Mapping components = spec.mapping("components");
        List<Blueprint.Row> rows = new ArrayList<>();
        components.entries().forEach((name, row) -> rows.add(row(name, row, components.keyPosition(name))));
        return new Blueprint(
                file.name(),
                spec.text("description"),
                spec.node("destination"),
                spec.text("connection"),
                declared(spec),
                spec.children("prerequisites", "component", "secret", "runsOn", "when", "description").stream()
                        .map(f -> new Blueprint.Prerequisite(
                                f.has("secret") ? f.text("component") : f.required("component"),
                                f.node("secret"),
                                f.choice("runsOn", "hub", "target").equals("hub"),
                                conditions.read(f.node("when")),
                                f.text("description")))
                        .toList(),
                List.copyOf(rows),
                spec.has("platform") ? spec.choice("platform", Platform.NAMES.toArray(String[]::new)) : "",
                spec.texts("editionNotes"),
                file.position());
    }

    private Blueprint.Row row(String name, Node node, Position at) {
        FieldReader f = new FieldReader(node, "spec.components." + name, problems, ROW);
        if (f.has("each") && !name.contains("${each.key}")) {
            f.problem("each", "needs ${each.key} in the row's name");
        }
        Condition external = null;
        if (f.node("external") instanceof Mapping condition) {
            external = conditions.read(condition);
        } else if (f.flag("external")) {
            external = Condition.ALWAYS;
        }
        return new Blueprint.Row(
                name,
                f.text("component", name),
                f.choice("runsOn", "target", "hub").equals("hub") || f.flag("nested"),
                f.integer("wave"),
                f.text("version"),
                f.has("version") ? f.position("version") : Position.NONE,
                f.node("namespace"),
                f.node("releaseName"),
                f.has("protect") ? Boolean.valueOf(f.flag("protect")) : null,
                Stream.concat(Stream.of(layer(Condition.ALWAYS, f)), layers(f).stream())
                        .toList(),
                f.mapping("with"),
                f.texts("dependsOn"),
                f.texts("after"),
                f.text("companionOf"),
                f.flag("plain"),
                f.flag("nested"),
                f.flag("optIn"),
                conditions.read(f.node("when")),
                external,
                f.text("each"),
                at);
    }
}
