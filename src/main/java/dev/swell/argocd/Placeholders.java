package dev.swell.argocd;

import dev.swell.io.input.Memo;
import java.util.List;

/** Recognises text that another tool fills in before Argo CD sees it. No rule can judge such text. */
public final class Placeholders {
    private static final List<String> MARKS = List.of("{{", "${", "$(", "<", "__", "%", Unknown.VALUE.substring(0, 1));

    private static final Memo<String, Boolean> KNOWN = new Memo<>(Placeholders::hasMark);

    private Placeholders() {}

    /** Whether the text has a template's marks, or a word in the style of {@code CLUSTER_NAME}. */
    public static boolean in(String text) {
        return KNOWN.get(text);
    }

    private static boolean hasMark(String text) {
        if (isPlain(text)) {
            return false;
        }
        for (String mark : MARKS) {
            if (text.contains(mark)) {
                return true;
            }
        }
        for (int i = 1; i < text.length() - 1; i++) {
            boolean joins =
                    text.charAt(i) == '$' || (text.charAt(i) == '_' && Character.isUpperCase(text.charAt(i - 1)));
            if (joins && Character.isUpperCase(text.charAt(i + 1))) {
                return true;
            }
        }
        return text.length() > 1 && text.charAt(0) == '$' && Character.isUpperCase(text.charAt(1));
    }

    /** Whether it has none of the characters that a placeholder needs, as nearly every name and URL. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < '-' || c > 'z' || c == '<' || c == '_') {
                return false;
            }
        }
        return true;
    }
}
