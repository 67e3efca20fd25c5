package dev.swell.cluster.spec;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * From a cluster's file to its spec: merges its layers, fills in their variables and reads its values files.
 *
 * @param boundary the repository of a spec, from its folder and its {@code gitops.path}
 */
public record SpecLoader(SharedFiles files, BiFunction<Path, String, RepositoryRoot> boundary) {

    private static final Set<String> HEADER = Set.of("gitops", "argocd", "stage");

    /** Gives the inputs that a spec leaves to their defaults. */
    @FunctionalInterface
    public interface InputDefaults {
        /** Null if neither the spec's blueprint nor its components declare the input. */
        @Nullable
        Node of(Spec spec, String input);
    }

    /** As much as can be read. It throws only if the cluster's file, a layer or a values file cannot be used at all. */
    public Spec load(Path file, String text, InputDefaults defaults, Problems problems) {
        return load(file, text, defaults, true, problems);
    }

    /** Enough to name a cluster, tell its stage and place its root Application. Its components are left out. */
    public Spec header(Path file, String text, InputDefaults defaults, Problems problems) {
        return load(file, text, defaults, false, problems);
    }

    private Spec load(Path file, String text, InputDefaults defaults, boolean whole, Problems problems) {
        Mapping document = SpecReader.document(file, text, problems);
        if (!(document.get("spec") instanceof Mapping own)) {
            return SpecReader.read(
                    file, document, new SpecOrigin(Mapping.EMPTY, List.of(), Mapping.EMPTY, Set.of()), problems);
        }
        try {
            return overLayers(file, document, defaults, whole, problems);
        } catch (BadInput bad) {
            // A misspelt 'labels' or 'inputs' would otherwise show only as a layer's variable that has no value.
            Problems causes = new Problems();
            Mapping outline = own.mapped((field, value) ->
                    SpecReader.SPEC_FIELDS.contains(field) && !field.equals("inputs") ? Node.ABSENT : value);
            SpecReader.read(
                    file, document.with("spec", outline), new SpecOrigin(own, List.of(), own, Set.of()), causes);
            throw new BadInput(
                    Stream.concat(causes.all().stream(), bad.problems().stream())
                            .toList(),
                    bad.omissions());
        }
    }

    private Spec overLayers(Path file, Mapping document, InputDefaults defaults, boolean whole, Problems problems) {
        Mapping own = document.get("spec").asMapping();
        SpecPaths paths = new SpecPaths(
                file, () -> boundary.apply(file.resolveSibling(".").normalize(), SpecReader.folderInGit(own)), files);
        List<Layer> layers = paths.layers(bases(own));
        Mapping merged = layers.isEmpty() ? own : SpecMerge.specs(files.merged(layers), own);
        Mapping labelled = withLabels(document, layers);
        LayerVariables variables = new LayerVariables(
                file,
                document.at("metadata", "name").text(),
                labelled.at("metadata", "labels").asMapping(),
                merged,
                (deciding, input) -> defaults.of(
                        SpecReader.read(
                                file,
                                labelled.with("spec", paths.withCatalogs(deciding, new Problems())),
                                new SpecOrigin(own, layers, merged, Set.of()),
                                new Problems()),
                        input));
        Mapping unfilled = whole
                ? finished(merged, layers, own, variables)
                : merged.mapped((key, value) -> HEADER.contains(key) ? value : Node.ABSENT);
        Mapping spec = unfilled;
        if (!layers.isEmpty()) {
            Problems ofVariables = new Problems();
            spec = variables.inLayers(spec, ofVariables).asMapping();
            ofVariables.throwIfAny();
        }
        spec = paths.settled(spec, variables);
        Set<String> inputsRead = new HashSet<>(variables.inputsRead());
        layers.forEach(layer -> inputsRead.addAll(layer.inputsRead()));
        return SpecReader.read(
                file,
                labelled.with("spec", spec),
                new SpecOrigin(own, layers, unfilled, Set.copyOf(inputsRead)),
                problems);
    }

    /** The merge, made anew if a variable switches a component on or off. */
    private static Mapping finished(Mapping merged, List<Layer> layers, Mapping own, LayerVariables variables) {
        if (layers.isEmpty()) {
            return merged;
        }
        List<Mapping> written = layers.stream().map(Layer::spec).toList();
        List<Mapping> switched =
                written.stream().map(variables::withSwitchesFilled).toList();
        return SpecMerge.withoutSpentNulls(
                switched.equals(written)
                        ? merged
                        : SpecMerge.specs(
                                switched.stream().reduce(SpecMerge::specs).orElseThrow(), own),
                written);
    }

    /** Wrong entries stop the reading, since all that the layers hold would be reported as missing. */
    private static List<Scalar> bases(Mapping own) {
        if (!own.get("extends").isSet()) {
            return List.of();
        }
        Problems problems = new Problems();
        List<Scalar> bases =
                new FieldReader(own, "spec", problems, own.keys().toArray(String[]::new)).scalars("extends");
        problems.throwIfAny();
        return bases;
    }

    private static Mapping withLabels(Mapping document, List<Layer> layers) {
        Mapping inherited = layers.stream().map(Layer::labels).reduce(Mapping.EMPTY, SpecMerge::fields);
        Node own = document.at("metadata", "labels");
        return !inherited.truthy()
                        || !(document.get("metadata") instanceof Mapping)
                        || (own.isSet() && !(own instanceof Mapping))
                ? document
                : document.with(List.of("metadata", "labels"), SpecMerge.fields(inherited, own.asMapping()));
    }
}
