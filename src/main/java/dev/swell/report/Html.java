package dev.swell.report;

import dev.swell.io.files.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** What Swell's pages share. */
public final class Html {
    private Html() {}

    /** For an element's content, or an attribute in double quotes. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** A user's catalog can name any URL, and only a web page is safe to link to. */
    public static boolean isWebPage(String url) {
        return url.startsWith("https://") || url.startsWith("http://");
    }

    /** By which a page's policy allows its one script. */
    public static String hash(String script) {
        return Base64.getEncoder().encodeToString(Sha256.of(script.getBytes(StandardCharsets.UTF_8)));
    }
}
