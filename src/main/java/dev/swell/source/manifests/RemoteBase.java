package dev.swell.source.manifests;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder in a git repository, as a kustomization names one.
 *
 * @param revision empty for the default branch
 */
public record RemoteBase(String url, String path, String revision) {
    private static final Pattern ADDRESS = Pattern.compile(
            "(?:git::)?(?<host>[a-zA-Z+]+://[^/]+/|[\\w.-]+@[\\w.-]+[:/]|(?i:github\\.com)[:/])(?<rest>[^?]+)(?:\\?(?<query>.*))?");
    /** The repository ends at the first of these that the address has, or else after two names. */
    private static final List<Pattern> SPLITS = Stream.of(
                    "(.*?_git/[^/]+)(.*)", "(.+?)//(.*)", "(.+?\\.git)(/.*|)", "([^/]+/[^/]+)(.*)")
            .map(Pattern::compile)
            .toList();

    /** Null if it is no such address. */
    public static @Nullable RemoteBase parse(String text) {
        Matcher address = ADDRESS.matcher(text);
        if (!address.matches()) {
            return null;
        }
        String host = address.group("host");
        String query = "&" + Objects.toString(address.group("query"), "");
        String revision = Stream.of("ref", "version")
                .map(key -> Pattern.compile("&" + key + "=([^&]+)").matcher(query))
                .filter(Matcher::find)
                .map(match -> match.group(1).replaceAll("(?i)%2F", "/").replaceAll("(?i)%2B", "+"))
                .findFirst()
                .orElse("");
        return SPLITS.stream()
                .map(split -> split.matcher(address.group("rest")))
                .filter(Matcher::matches)
                .map(match -> new RemoteBase(
                        (host.matches("(?i)github\\.com.") ? "https://github.com/" : host) + match.group(1),
                        match.group(2).replaceFirst("^/+", ""),
                        revision))
                .findFirst()
                .orElse(null);
    }
}
