package dev.swell.io.files;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern for paths. Argo CD has several dialects, which differ in whether a star crosses a slash. */
public final class Glob {
    private static final Pattern NOTHING = Pattern.compile("(?!)");

    private final Pattern pattern;

    private Glob(String glob, boolean crossing) {
        pattern = compile(glob, crossing);
    }

    /** A star matches anything, slashes too, as in {@code directory.include}. */
    public static Glob crossing(String glob) {
        return new Glob(glob, true);
    }

    /** A star stays within one folder, and a double star does not. */
    public static Glob bySegment(String glob) {
        return new Glob(glob, false);
    }

    public boolean matches(String path) {
        return pattern.matcher(path).matches();
    }

    private static Pattern compile(String glob, boolean crossing) {
        StringBuilder regex = new StringBuilder();
        int braces = 0;
        int at = 0;
        while (at < glob.length()) {
            int start = at;
            char c = glob.charAt(at++);
            if (c == '*') {
                while (glob.startsWith("*", at)) {
                    at++;
                }
                boolean twice = at - start > 1;
                if (!crossing && twice && glob.startsWith("/", at)) {
                    regex.append("(?:.*/)?");
                    at++;
                } else {
                    regex.append(crossing || twice ? ".*" : "[^/]*");
                }
            } else if (c == '?') {
                regex.append(crossing ? "." : "[^/]");
            } else if (c == '[' && glob.indexOf(']', at) > at) {
                at = glob.indexOf(']', at) + 1;
                regex.append(glob.substring(start, at).replaceFirst("^\\[!", "[^"));
            } else if (c == '{') {
                braces++;
                regex.append("(?:");
            } else if (braces > 0 && (c == ',' || c == '}')) {
                braces -= c == '}' ? 1 : 0;
                regex.append(c == ',' ? '|' : ')');
            } else {
                char literal = c == '\\' && at < glob.length() ? glob.charAt(at++) : c;
                regex.append(Pattern.quote(String.valueOf(literal)));
            }
        }
        try {
            return Pattern.compile(regex.toString());
        } catch (PatternSyntaxException e) {
            return NOTHING;
        }
    }
}
