package dev.swell.argocd;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A source's {@code helm.parameters} and {@code helm.fileParameters}, as Helm's {@code --set} reads them. */
final class HelmParameters {
    private static final Pattern STEP = Pattern.compile("\\[([0-9]{1,5})]|((?:\\\\.|[^.\\[\\\\])++)", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.?)", Pattern.DOTALL);
    private static final Pattern ITEM = Pattern.compile("\\G[{,]((?:\\\\.|[^,}\\\\])*+)", Pattern.DOTALL);
    private static final Pattern TYPED = Pattern.compile("(?i)true|false|null|0");
    private static final Pattern INTEGER = Pattern.compile("[-+][0-9]{1,19}|[1-9][0-9]{0,18}");

    /** Helm's own limit. */
    private static final int DEEPEST = 30;

    /** An index far past the end of a list would fill memory with nulls, which no rule asks about. */
    private static final int MOST_PADDING = 100;

    private HelmParameters() {}

    /** Helm applies every {@code --set}, then every {@code --set-string}, then every {@code --set-file}. */
    static Mapping applied(Mapping values, Node helm) {
        if (!helm.get("parameters").isSet() && !helm.get("fileParameters").isSet()) {
            return values;
        }
        Node result = values;
        for (boolean strings : List.of(false, true)) {
            for (Node parameter : helm.get("parameters").items()) {
                if (parameter.get("forceString").truthy() == strings) {
                    result = set(result, parameter, value(parameter.get("value").text(), strings));
                }
            }
        }
        for (Node parameter : helm.get("fileParameters").items()) {
            result = set(result, parameter, parameter.get("path"));
        }
        return result.asMapping();
    }

    private static Node set(Node values, Node parameter, Node value) {
        List<MatchResult> steps = STEP.matcher(parameter.get("name").text())
                .results()
                .limit(DEEPEST * 2L)
                .toList();
        return steps.isEmpty() || steps.get(0).group(2) == null ? values : set(values, steps, value);
    }

    private static Node set(Node holder, List<MatchResult> steps, Node value) {
        if (steps.isEmpty()) {
            return value;
        }
        List<MatchResult> rest = steps.subList(1, steps.size());
        if (steps.get(0).group(2) != null) {
            String key = unescaped(steps.get(0).group(2));
            return holder.asMapping().with(key, set(holder.get(key), rest, value));
        }
        List<Node> items = new ArrayList<>(holder.items());
        int index = Math.min(Integer.parseInt(steps.get(0).group(1)), items.size() + MOST_PADDING);
        // Helm makes no new item for an empty value under a key.
        if (index >= items.size()
                && value.equals(Scalar.of(""))
                && steps.get(steps.size() - 1).group(2) != null) {
            return new Sequence(items, holder.position());
        }
        while (items.size() <= index) {
            items.add(Scalar.NULL);
        }
        items.set(index, set(items.get(index), rest, value));
        return new Sequence(items, holder.position());
    }

    /** Argo CD escapes the commas of a value, unless it is a list in braces. */
    private static Node value(String text, boolean string) {
        return text.startsWith("{") && text.endsWith("}")
                ? Node.of(ITEM.matcher(text)
                        .results()
                        .map(item -> typed(unescaped(item.group(1)), string))
                        .toList())
                : typed(unescaped(text), string);
    }

    private static Node typed(String text, boolean string) {
        if (!string && TYPED.matcher(text).matches()) {
            return Scalar.plain(text.toLowerCase(Locale.ROOT), Position.NONE);
        }
        return !string && INTEGER.matcher(text).matches() && new BigInteger(text).bitLength() < Long.SIZE
                ? Node.of(Long.parseLong(text))
                : Scalar.of(text);
    }

    private static String unescaped(String text) {
        return text.indexOf('\\') < 0 ? text : ESCAPE.matcher(text).replaceAll("$1");
    }
}
