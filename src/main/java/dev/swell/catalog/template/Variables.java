package dev.swell.catalog.template;

import dev.swell.io.files.NativeImage;
import dev.swell.io.input.Memo;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that templates and conditions can read. */
@FunctionalInterface
public interface Variables {
    List<String> VERSION = List.of("component", "version");
    List<String> KUBERNETES = List.of("cluster", "kubernetes");

    /** The first words that are not inputs. */
    Set<String> RESERVED = Set.of(
            "cluster",
            "component",
            "components",
            "argocd",
            "gitops",
            "each",
            "item",
            "values",
            "edition",
            "syncOptions",
            "skipCrds");

    Memo<String, List<String>> PATHS = new Memo<>(Variables::steps);

    /** The value: {@link Node#ABSENT} if it is not set, null if it cannot be known. */
    @Nullable
    Node lookup(List<String> path);

    /** This scope with one more first word. */
    default Variables with(String name, Node value) {
        return path -> path.get(0).equals(name) ? value.at(path, 1) : lookup(path);
    }

    /** The steps of {@code a.b[c.d]}. */
    static List<String> path(String text) {
        return PATHS.get(text);
    }

    private static List<String> steps(String text) {
        List<String> steps = new ArrayList<>();
        int i = 0;
        while (i < text.length()) {
            boolean bracket = text.charAt(i) == '[';
            int start = bracket ? i + 1 : i;
            int end = start;
            while (end < text.length() && (bracket ? "]" : ".[").indexOf(text.charAt(end)) < 0) {
                end++;
            }
            String step = text.substring(start, end);
            steps.add(NativeImage.isBeingBuilt() ? step.intern() : step);
            i = bracket ? end + 1 : end;
            i += text.startsWith(".", i) ? 1 : 0;
        }
        return steps.isEmpty() ? List.of("") : List.copyOf(steps);
    }
}
