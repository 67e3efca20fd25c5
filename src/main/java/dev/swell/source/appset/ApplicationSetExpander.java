package dev.swell.source.appset;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.LabelSelector;
import dev.swell.io.files.Glob;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.manifests.ManifestReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands the list, git and matrix generators of ApplicationSets. The others ask a cluster or a service. */
public final class ApplicationSetExpander {
    private static final int MOST = 50_000;
    private static final List<String> NAME = List.of("metadata", "name");

    private final GeneratorInputs inputs;
    private final Map<Node, List<String>> matches = new HashMap<>();

    /** The Applications that could be worked out, and why any others could not. */
    public record Expansion(List<Mapping> applications, List<String> gaps) {}

    public ApplicationSetExpander(GeneratorInputs inputs) {
        this.inputs = inputs;
    }

    public static boolean is(Node object) {
        return object.get("kind").text().equals("ApplicationSet")
                && object.get("apiVersion").text().startsWith("argoproj.io/");
    }

    public Expansion expand(Mapping set) {
        Node spec = set.get("spec");

        boolean go = spec.get("goTemplate").truthy();
        List<Mapping> applications = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        Consumer<String> skip = skipped::add;
        for (Node generator : spec.get("generators").items()) {
            Mapping template = generator.entries().values().stream()
                    .map(body -> withoutBlanks(body.get("template").asMapping()))
                    .reduce(spec.get("template").asMapping(), Mapping::mergePatch);
            for (Mapping parameters : parameters(generator, go, skip)) {
                Mapping application = application(set, template, new ApplicationSetTemplate(parameters, go));
                if (application.truthy()) {
                    applications.add(application);
                } else {
                    skip.accept("its template needs more than look-ups and simple functions");
                }
            }
        }
        return new Expansion(applications, skipped);
    }

    /** A generator's template must repeat the required fields, and leaves them blank to keep the set's. */
    private static Mapping withoutBlanks(Mapping template) {
        Mapping.Builder kept = Mapping.builder();
        template.entries()
                .forEach((key, value) ->
                        kept.putUnlessEmpty(key, value instanceof Mapping inner ? withoutBlanks(inner) : value));
        return kept.build();
    }

    /** Empty if what decides its findings cannot be worked out. */
    private static Mapping application(Mapping set, Mapping template, ApplicationSetTemplate filler) {
        Mapping filled = filler.fill(template).asMapping();
        Node patch = filler.fill(set.at("spec", "templatePatch"));
        if (patch.truthy()) {
            List<Node> parsed = ApplicationSetTemplate.unfilled(patch)
                    ? null
                    : new ManifestReader()
                            .parse(
                                    "\n".repeat(patch.position().line()) + patch.text(),
                                    patch.position().file());
            if (parsed == null) {
                return Mapping.EMPTY;
            }
            filled = parsed.stream().map(Node::asMapping).reduce(filled, Mapping::mergePatch);
        }
        Application generated = new Application(filled);
        generated = generated.withSourceList(generated.sources().stream()
                .map(source -> ApplicationSetTemplate.unfilled(source.helm())
                        ? source.with("helm", unknownValues(source.helm()))
                        : source)
                .toList());
        Node spec = generated.spec();
        if (Stream.of(
                                filled.at(NAME),
                                spec.get("sources"),
                                generated.syncPolicy().node())
                        .anyMatch(ApplicationSetTemplate::unfilled)
                || ApplicationSetTemplate.unfilled(
                        spec.get("destination").asMapping().with("namespace", null))) {
            return Mapping.EMPTY;
        }
        return filled.with("apiVersion", set.get("apiVersion"))
                .with("kind", "Application")
                .with(List.of("metadata", "namespace"), set.at("metadata", "namespace"))
                .with("spec", spec);
    }

    private static Mapping unknownValues(Node helm) {
        return Mapping.of("valueFiles", List.of("$unknown"), "skipCrds", helm.get("skipCrds"));
    }

    private List<Mapping> parameters(Node generator, boolean go, Consumer<String> skip) {
        List<Mapping> all = new ArrayList<>();
        if (generator.at("list", "elements").isSet()
                && !generator.at("list", "elementsYaml").truthy()) {
            generator.at("list", "elements").items().forEach(element -> all.add(shaped(element, go)));
        } else if (generator.get("git").isSet()) {
            all.addAll(git(generator.get("git"), go, skip));
        } else if (generator.at("matrix", "generators").items().size() == 2) {
            List<Node> pair = generator.at("matrix", "generators").items();
            for (Mapping first : parameters(pair.get(0), go, skip)) {
                parameters(new ApplicationSetTemplate(first, go).fill(pair.get(1)), go, skip)
                        .forEach(second -> all.add(second.mergeKeepingNulls(first)));
                if (all.size() > MOST) {
                    skip.accept("it makes more than " + MOST + " Applications");
                    return List.of();
                }
            }
        } else {
            skip.accept("its generator cannot be run from the repository: "
                    + String.join(", ", generator.entries().keySet()));
        }
        LabelSelector selector = LabelSelector.of(generator.get("selector"));
        return all.stream()
                .filter(parameters -> selector.terms().isEmpty() || selector.test(shaped(parameters, false)))
                .toList();
    }

    private List<Mapping> git(Node git, boolean go, Consumer<String> skip) {
        boolean folders = git.get("directories").truthy();
        Node patterns = git.get(folders ? "directories" : "files");
        List<String> paths =
                inputs.mayBeThisRepository(new ApplicationSource(git).repoUrl().text())
                        ? matches.computeIfAbsent(
                                Mapping.of(Boolean.toString(folders), patterns), k -> matching(patterns, folders))
                        : List.of();
        if (paths.isEmpty()) {
            skip.accept("its git generator matches nothing in this repository");
        }
        List<Mapping> all = new ArrayList<>();
        for (String path : paths) {
            Node content = folders ? Mapping.EMPTY : first(new ManifestReader().read(inputs.locate(path)));
            for (Node item : content instanceof Sequence ? content.items() : List.of(content)) {
                Mapping parameters = shaped(item, go)
                        .mergeKeepingNulls(location(
                                path, folders, git.get("pathParamPrefix").text(), go));
                Node values = new ApplicationSetTemplate(parameters, go).fill(git.get("values"));
                all.add(parameters.mergeKeepingNulls(shaped(Mapping.of("values", values), go)));
            }
        }
        return all;
    }

    private static Node first(@Nullable List<Node> documents) {
        return documents == null || documents.isEmpty() ? Mapping.EMPTY : documents.get(0);
    }

    /** For files, Argo CD by default asks git, whose star crosses folders. */
    private List<String> matching(Node patterns, boolean folders) {
        Function<Boolean, List<Glob>> globs = exclude -> patterns.items().stream()
                .filter(pattern -> pattern.get("exclude").truthy() == exclude)
                .map(pattern -> pattern.get("path").text())
                .map(path -> folders ? Glob.bySegment(path.replace("**", "*")) : Glob.crossing(path))
                .toList();
        List<Glob> included = globs.apply(false);
        List<Glob> excluded = globs.apply(true);
        return (folders ? inputs.folders() : inputs.files())
                .stream()
                        .filter(name -> included.stream().anyMatch(glob -> glob.matches(name))
                                && excluded.stream().noneMatch(glob -> glob.matches(name)))
                        .toList();
    }

    private static Mapping location(String name, boolean isFolder, String prefix, boolean go) {
        int slash = name.lastIndexOf('/');
        String folder = isFolder ? name : slash < 0 ? "." : name.substring(0, slash);
        List<String> segments = List.of(folder.split("/"));
        String base = segments.get(segments.size() - 1);
        Mapping parts = Mapping.of("basename", base, "basenameNormalized", ApplicationSetTemplate.normalized(base));
        if (!isFolder) {
            String file = name.substring(slash + 1);
            parts = parts.with("filename", file).with("filenameNormalized", ApplicationSetTemplate.normalized(file));
        }
        List<String> key = prefix.isEmpty() ? List.of("path") : List.of(prefix, "path");
        if (go) {
            return Mapping.EMPTY.with(key, parts.with("path", folder).with("segments", segments));
        }
        String dotted = String.join(".", key);
        Mapping.Builder flat = Mapping.builder().put(dotted, folder);
        flatten(dotted, parts, flat);
        for (int i = 0; i < segments.size(); i++) {
            flat.put(dotted + "[" + i + "]", segments.get(i));
        }
        return flat.build();
    }

    private static Mapping shaped(Node parameters, boolean go) {
        if (go) {
            return parameters.asMapping();
        }
        Mapping.Builder flat = Mapping.builder();
        parameters.entries().forEach((key, value) -> flatten(key, value, flat));
        return flat.build();
    }

    private static void flatten(String key, Node node, Mapping.Builder into) {
        node.entries().forEach((name, value) -> flatten(key + "." + name, value, into));
        for (int i = 0; i < node.items().size(); i++) {
            flatten(key + "." + i, node.items().get(i), into);
        }
        if (node instanceof Scalar) {
            into.put(key, node);
        }
    }
}
