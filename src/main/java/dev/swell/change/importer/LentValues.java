package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmOptions;
import dev.swell.argocd.HelmValues;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.source.manifests.CheckoutValueFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An Application whose list of sources is one real source and the repositories that lend it values files. In a spec that
 * is one component with {@code valueFiles}.
 *
 * @param application the same Application with one source, which holds the content of the files
 * @param files the component's {@code valueFiles}
 * @param inline the values that the Application itself has
 */
record LentValues(Mapping application, List<Node> files, Mapping inline) {
    /** A client-side apply keeps a copy of an Application in an annotation of at most 256 KiB. */
    private static final int MOST_CHARACTERS = 100_000;

    /** Empty if the component would not give Helm the same values, now and after the next edit of a file. */
    static Optional<LentValues> of(Application application, SpecHeader target, Path root) {
        List<ApplicationSource> real = application.sources().stream()
                .filter(source -> !source.isRefOnly())
                .toList();
        if (real.size() != 1
                || !real.get(0).ref().isEmpty()
                || real.get(0).helm().get("fileParameters").truthy()) {
            return Optional.empty();
        }
        ApplicationSource source = real.get(0);
        Mapping helm = source.helm().asMapping();
        List<String> entries =
                helm.get("valueFiles").texts().stream().distinct().toList();
        // The chart's own files stay with the source, where they lie under the lent ones.
        List<String> own =
                entries.stream().takeWhile(entry -> !entry.startsWith("$")).toList();
        if (own.size() == entries.size()) {
            return Optional.of(new LentValues(single(application, source), List.of(), Mapping.EMPTY));
        }
        RepositoryRoot repository = new RepositoryRoot(root);
        boolean optional = helm.get("ignoreMissingValueFiles").truthy();
        List<Node> files = new ArrayList<>();
        Mapping values = Mapping.EMPTY;
        for (String entry : entries.subList(own.size(), entries.size())) {
            String path = entry.substring(entry.indexOf('/') + 1);
            boolean lent = application.sources().stream()
                    .anyMatch(lender -> entry.startsWith("$" + lender.ref() + "/") && target.follows(lender));
            if (!lent || CheckoutValueFiles.isGlob(path) || path.contains("$") || path.contains(":")) {
                return Optional.empty();
            }
            Path file = repository.resolve(root, path.replaceFirst("^/+", ""), Position.NONE);
            Mapping more = Files.isRegularFile(file)
                    ? HelmValues.merged(Yaml.read(file, Limits.MANIFESTS))
                    : optional ? Mapping.EMPTY : null;
            if (more == null) {
                return Optional.empty();
            }
            values = values.mergeKeepingNulls(more);
            String written = "/" + path.replaceFirst("^(\\.?/)+", "");
            files.add(optional ? Mapping.of("path", written, "optional", true) : Node.of(written));
        }
        HelmValues inline = HelmValues.of(
                Mapping.of("values", helm.get("values"), "valuesObject", helm.get("valuesObject")), entry -> null);
        values = values.mergeKeepingNulls(inline.values());
        if (!inline.complete() || hasNullInList(values) || Json.write(values).length() > MOST_CHARACTERS) {
            return Optional.empty();
        }
        Mapping rendered = HelmOptions.of("", Mapping.EMPTY, values);
        Mapping merged = helm.with("values", null)
                .with("valueFiles", own)
                .with("ignoreMissingValueFiles", own.isEmpty() ? null : helm.get("ignoreMissingValueFiles"))
                .with("valuesObject", rendered.get("valuesObject"))
                .with(
                        "parameters",
                        Stream.concat(
                                        rendered.get("parameters").items().stream(),
                                        helm.get("parameters").items().stream())
                                .toList());
        return Optional.of(new LentValues(single(application, source.with("helm", merged)), files, inline.values()));
    }

    private static Mapping single(Application application, ApplicationSource source) {
        return application.withSource(source.with("name", null)).node().with(List.of("spec", "sources"), null);
    }

    /** An Application's {@code valuesObject} would lose it. */
    private static boolean hasNullInList(Node node) {
        return node.items().stream().anyMatch(LentValues::hasNull)
                || node.entries().values().stream().anyMatch(LentValues::hasNullInList);
    }

    private static boolean hasNull(Node node) {
        return !node.isSet()
                || Stream.concat(node.items().stream(), node.entries().values().stream())
                        .anyMatch(LentValues::hasNull);
    }
}
