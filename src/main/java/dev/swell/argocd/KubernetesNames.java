package dev.swell.argocd;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import java.util.Locale;

/** The names that Kubernetes and Helm accept. One that is too long is refused, never cut. */
public final class KubernetesNames {
    /** A label's value, which an Application's name becomes when Argo CD tracks by label. */
    public static final int LABEL = 63;

    public static final int RELEASE = 53;
    public static final int OBJECT = 253;

    private KubernetesNames() {}

    /** As Argo CD makes a name from any text. */
    public static String normalized(String text) {
        String name = text.toLowerCase(Locale.ROOT).replaceAll("[^-a-z0-9.]", "-");
        return name.substring(0, Math.min(name.length(), OBJECT)).replaceAll("^[-.]+|[-.]+$", "");
    }

    /** Lower-case letters, digits and dashes. */
    public static boolean checkLabel(String what, String name, Position at, Problems problems) {
        boolean valid = isMadeOf(name, false);
        if (!valid) {
            problems.add(
                    at,
                    what + " '" + name
                            + "' must be lower-case letters, digits and '-', and start and end with a letter or digit");
        } else {
            checkLength(what, name, LABEL, "", at, problems);
        }
        return valid && name.length() <= LABEL;
    }

    /** The same, and dots. */
    public static void checkDotted(String what, String name, int limit, String advice, Position at, Problems problems) {
        if (!isMadeOf(name, true)) {
            problems.add(
                    at,
                    what + " '" + name
                            + "' must be lower-case letters, digits, '-' and '.', and start and end with a letter or digit");
        } else {
            checkLength(what, name, limit, advice, at, problems);
        }
    }

    /** Whether a namespace can have this name. */
    public static boolean isLabel(String name) {
        return isMadeOf(name, false) && name.length() <= LABEL;
    }

    /** Whether most kinds of object, and an Application, can have this name. */
    public static boolean isSubdomain(String name) {
        return isMadeOf(name, true)
                && name.length() <= OBJECT
                && (name.indexOf('.') < 0 || !(name.contains("..") || name.contains(".-") || name.contains("-.")));
    }

    /** Lower-case letters and digits, and between them dashes and perhaps dots. */
    private static boolean isMadeOf(String name, boolean dots) {
        char[] all = name.toCharArray();
        for (int i = 0; i < all.length; i++) {
            char c = all[i];
            boolean plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
            if (!plain && (i == 0 || i == all.length - 1 || !(c == '-' || (dots && c == '.')))) {
                return false;
            }
        }
        return !name.isEmpty();
    }

    public static void checkLength(String what, String name, int limit, String advice, Position at, Problems problems) {
        if (name.length() > limit) {
            problems.add(
                    at,
                    what + " '" + name + "' has " + name.length() + " characters, over the limit of " + limit + advice);
        }
    }
}
