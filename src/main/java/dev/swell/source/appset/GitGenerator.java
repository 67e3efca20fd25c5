package dev.swell.source.appset;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.Unknown;
import dev.swell.io.files.Glob;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.gotemplate.GoMap;
import dev.swell.source.gotemplate.GoValues;
import dev.swell.source.manifests.ManifestReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code git} generator, for the folders and files of this repository. */
final class GitGenerator {
    private final GeneratorInputs inputs;
    private final Map<Node, List<String>> matches = new HashMap<>();

    GitGenerator(GeneratorInputs inputs) {
        this.inputs = inputs;
    }

    /** Where a pattern has an unknown part, each path that might match gives a stand-in of its own. */
    List<GeneratorElement> elements(Node git, ApplicationSetTemplate template, @Nullable GeneratorElement outer) {
        boolean folders = git.get("directories").truthy();
        Node patterns = git.get(folders ? "directories" : "files");
        List<String> paths =
                inputs.mayBeThisRepository(new ApplicationSource(git).repoUrl().text())
                        ? matches.computeIfAbsent(
                                Mapping.of(Boolean.toString(folders), patterns), key -> matching(patterns, folders))
                        : List.of();
        boolean guessed = Unknown.in(patterns);
        List<GeneratorElement> elements = new ArrayList<>();
        for (String path : paths) {
            for (Node item : folders ? List.<Node>of(Mapping.EMPTY) : items(path, template, guessed)) {
                GoMap parameters = template.shaped(GoValues.map(item)).copy();
                location(path, folders, git.get("pathParamPrefix").text(), template.isGo())
                        .entries()
                        .forEach(parameters::put);
                elements.add(new GeneratorElement(
                        parameters,
                        (folders ? "the folder " : "the file ") + path,
                        List.of(item),
                        guessed ? "[" + path + "]" : null));
            }
        }
        // Within a matrix it is usual for some patterns to match nothing.
        if (paths.isEmpty()
                && (outer == null
                        || guessed
                        || !inputs.mayBeThisRepository(
                                new ApplicationSource(git).repoUrl().text()))) {
            elements.add(GeneratorElement.unknown("any path of its git generator"));
        }
        elements.replaceAll(element -> template.withValues(element, git.get("values"), outer));
        return elements;
    }

    private List<Node> items(String path, ApplicationSetTemplate template, boolean guessed) {
        ManifestReader reader = new ManifestReader();
        List<Node> documents = reader.read(inputs.locate(path));
        reader.skipped().stream()
                .filter(file -> file.fatal() && !guessed)
                .forEach(file -> template.reportFailure(
                        file.position(), "cannot read " + path + ": " + file.message(), "correct the file"));
        if (documents == null || documents.isEmpty()) {
            return documents == null ? List.of() : List.of(Mapping.EMPTY);
        }
        return documents.get(0) instanceof Sequence list ? list.items() : documents.subList(0, 1);
    }

    /** For files, Argo CD by default asks git, whose star crosses folders. */
    private List<String> matching(Node patterns, boolean folders) {
        Function<Boolean, List<Glob>> globs = exclude -> patterns.items().stream()
                .filter(pattern -> pattern.get("exclude").truthy() == exclude)
                .map(pattern -> pattern.get("path").text())
                .filter(path -> !Unknown.in(path)
                        || !(exclude || Unknown.replaced(path, "").matches("[*/]*")))
                .map(path -> Unknown.replaced(path, "*"))
                .map(path -> folders
                        ? Glob.bySegment(path.replace("**", "*"))
                        : Glob.crossing(path.replaceFirst("^\\./", "")))
                .toList();
        List<Glob> included = globs.apply(false);
        List<Glob> excluded = globs.apply(true);
        return (folders ? inputs.folders() : inputs.files())
                .stream()
                        .filter(name -> included.stream().anyMatch(glob -> glob.matches(name))
                                && excluded.stream().noneMatch(glob -> glob.matches(name)))
                        .toList();
    }

    private static GoMap location(String name, boolean isFolder, String prefix, boolean go) {
        int slash = name.lastIndexOf('/');
        String folder = isFolder ? name : slash < 0 ? "." : name.substring(0, slash);
        List<String> segments = List.of(folder.split("/"));
        String base = segments.get(segments.size() - 1);
        GoMap parts = GoMap.ofAny().put("basename", base).put("basenameNormalized", KubernetesNames.normalized(base));
        if (!isFolder) {
            String file = name.substring(slash + 1);
            parts.put("filename", file).put("filenameNormalized", KubernetesNames.normalized(file));
        }
        if (go) {
            GoMap path = GoMap.ofAny().put("path", parts.put("path", folder).put("segments", segments));
            return prefix.isEmpty() ? path : GoMap.ofAny().put(prefix, path);
        }
        String key = prefix.isEmpty() ? "path" : prefix + ".path";
        GoMap flat = GoMap.ofAny().put(key, parts).flattened().put(key, folder);
        for (int i = 0; i < segments.size(); i++) {
            flat.put(key + "[" + i + "]", segments.get(i));
        }
        return flat;
    }
}
