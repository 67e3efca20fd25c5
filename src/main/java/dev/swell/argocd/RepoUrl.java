package dev.swell.argocd;

import dev.swell.io.input.Memo;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells whether two URLs name one repository. */
public final class RepoUrl {
    private static final Pattern BEFORE_HOST = Pattern.compile("^([a-z+]+://)?([^/@]+@)?");
    private static final Pattern AFTER_HOST = Pattern.compile(":([0-9]+/|/)?");
    private static final Pattern ENDING = Pattern.compile("(\\.git)?/*$");
    private static final Pattern PASSWORD = Pattern.compile("([A-Za-z][\\w+.-]*://)?[^/@:]*:[^/@]+@");

    private static final Memo<String, String> KEYS = new Memo<>(RepoUrl::bare);

    private RepoUrl() {}

    /** With any scheme, or with none, as in the address of an OCI registry. */
    public static boolean holdsPassword(String url) {
        return url.indexOf('@') >= 0 && PASSWORD.matcher(url).lookingAt();
    }

    /** The same for the HTTPS and SSH forms of one git repository's URL, in any case. */
    public static String key(String url) {
        return KEYS.get(url);
    }

    private static String bare(String url) {
        String bare = BEFORE_HOST.matcher(url.toLowerCase(Locale.ROOT)).replaceFirst("");
        return ENDING.matcher(AFTER_HOST.matcher(bare).replaceFirst("/")).replaceFirst("");
    }

    /**
     * One spelling for a chart or a folder in a repository, with or without a scheme or a closing slash. The port stays,
     * since two registries on one host are two registries.
     */
    public static String location(String repoUrl, String chartOrPath) {
        int scheme = repoUrl.indexOf("://");
        String repo = without(without(repoUrl.substring(scheme < 0 ? 0 : scheme + 3), "/"), ".git")
                .toLowerCase(Locale.ROOT);
        String inner = without(chartOrPath, "/");
        return inner.isEmpty() || inner.equals(".") ? repo : repo + "/" + inner;
    }

    private static String without(String text, String ending) {
        return text.endsWith(ending) ? text.substring(0, text.length() - ending.length()) : text;
    }
}
