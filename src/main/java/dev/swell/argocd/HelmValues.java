package dev.swell.argocd;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that Argo CD gives Helm for one source.
 *
 * @param complete false if a file that could not be read lies under them
 */
public record HelmValues(Mapping values, boolean complete, Position position) {
    /**
     * In Argo CD's order: files, then {@code valuesObject} or else {@code values}, then parameters.
     *
     * @param files gives the content of an entry of {@code valueFiles}, or null if it cannot be seen
     */
    public static HelmValues of(Node helm, Function<String, @Nullable Mapping> files) {
        Mapping values = Mapping.EMPTY;
        boolean complete = true;
        for (String name : helm.get("valueFiles").texts()) {
            Mapping file = files.apply(name);
            // An unseen file may override anything before it.
            values = file == null ? Mapping.EMPTY : values.mergeKeepingNulls(file);
            complete &= file != null;
        }
        String key = helm.get("valuesObject").isSet() ? "valuesObject" : "values";
        Mapping inline = inline(helm.get(key));
        values = inline == null ? Mapping.EMPTY : values.mergeKeepingNulls(inline);
        for (Node parameter : helm.get("parameters").items()) {
            String text = parameter.get("value").text();
            boolean typed = !parameter.get("forceString").truthy() && text.matches("(?i)true|false|null|0|[1-9][0-9]*");
            Node value = typed ? Scalar.plain(text.toLowerCase(Locale.ROOT), Position.NONE) : Scalar.of(text);
            values = set(values, parameter.get("name").text(), value);
        }
        for (Node parameter : helm.get("fileParameters").items()) {
            values = set(values, parameter.get("name").text(), parameter.get("path"));
        }
        return new HelmValues(
                values, complete && inline != null, helm.asMapping().keyPosition(key));
    }

    private static @Nullable Mapping inline(Node node) {
        if (!(node instanceof Scalar)) {
            return node.asMapping();
        }
        try {
            List<Node> documents = Yaml.read(node.text(), "values", Limits.MANIFESTS);
            return documents.isEmpty() ? Mapping.EMPTY : documents.get(0).asMapping();
        } catch (BadInput unreadable) {
            return null;
        }
    }

    /** As {@code --set}. An item of a list is added to it, since conditions ask only what a list holds. */
    private static Mapping set(Mapping values, String name, Node value) {
        int index = name.indexOf('[');
        List<String> path = Arrays.stream((index < 0 ? name : name.substring(0, index)).split("(?<!\\\\)\\.", 100))
                .map(step -> step.replace("\\.", "."))
                .toList();
        return values.with(
                path,
                index < 0
                        ? value
                        : Stream.concat(values.at(path).items().stream(), Stream.of(value))
                                .toList());
    }
}
