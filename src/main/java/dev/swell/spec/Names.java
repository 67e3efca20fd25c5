package dev.swell.spec;

import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import java.util.regex.Pattern;

/** The names that Kubernetes and Helm accept. One that is too long is refused, never cut. */
public final class Names {
    /** A label's value, which an Application's name becomes when Argo CD tracks by label. */
    public static final int LABEL = 63;

    public static final int RELEASE = 53;
    public static final int OBJECT = 253;

    private static final Pattern DNS_LABEL = Pattern.compile("[a-z0-9]([-a-z0-9]*[a-z0-9])?");
    private static final Pattern DOTTED = Pattern.compile("[a-z0-9]([-.a-z0-9]*[a-z0-9])?");

    private Names() {}

    /** Lower-case letters, digits and dashes. */
    public static boolean checkLabel(String what, String name, Position at, Problems problems) {
        if (!DNS_LABEL.matcher(name).matches()) {
            problems.add(
                    at,
                    what + " '" + name
                            + "' must be lower-case letters, digits and '-', and start and end with a letter or digit");
        } else {
            checkLength(what, name, LABEL, "", at, problems);
        }
        return DNS_LABEL.matcher(name).matches() && name.length() <= LABEL;
    }

    /** The same, and dots. */
    public static void checkDotted(String what, String name, int limit, String advice, Position at, Problems problems) {
        if (!DOTTED.matcher(name).matches()) {
            problems.add(
                    at,
                    what + " '" + name
                            + "' must be lower-case letters, digits, '-' and '.', and start and end with a letter or digit");
        } else {
            checkLength(what, name, limit, advice, at, problems);
        }
    }

    public static void checkLength(String what, String name, int limit, String advice, Position at, Problems problems) {
        if (name.length() > limit) {
            problems.add(
                    at,
                    what + " '" + name + "' has " + name.length() + " characters, over the limit of " + limit + advice);
        }
    }
}
