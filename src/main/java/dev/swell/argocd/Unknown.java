package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Marks text that an ApplicationSet fills in from something Swell cannot see, such as a cluster's label. The mark stands
 * in the text, as in {@code ‹name›-ingress}, so the rest of an Application can still be judged.
 */
public final class Unknown {
    /** The result of a function or a condition that could not be worked out. */
    public static final String VALUE = of("?");

    private static final char OPEN = '‹';
    private static final Pattern MARKS_ONLY = Pattern.compile("(?:‹[^›]*+›)++");

    private static final Pattern MARK = Pattern.compile("‹[^›]*+›");

    private Unknown() {}

    /** The mark for a parameter. */
    public static String of(String parameter) {
        return OPEN + parameter + "›";
    }

    public static boolean in(String text) {
        return text.indexOf(OPEN) >= 0;
    }

    /** Whether any key or value in a tree is unknown, in whole or in part. */
    public static boolean in(Node node) {
        for (Node item : node.items()) {
            if (in(item)) {
                return true;
            }
        }
        for (Map.Entry<String, Node> entry : node.entries().entrySet()) {
            if (in(entry.getKey()) || in(entry.getValue())) {
                return true;
            }
        }
        return in(node.text());
    }

    /** Whether no character of a text is known, so that it may be empty, or may not be text at all. */
    public static boolean isWhole(String text) {
        return in(text) && MARKS_ONLY.matcher(text).matches();
    }

    /** A text with another in place of each mark. */
    public static String replaced(String text, String by) {
        return in(text) ? MARK.matcher(text).replaceAll(by) : text;
    }
}
