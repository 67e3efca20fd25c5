package dev.swell.tools;

import dev.swell.catalog.charts.ChartIndex;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;

/** Downloads a Helm repository's index, within a limit on size and one on time. */
public final class IndexDownload {
    private IndexDownload() {}

    /** @param location the URL of the index, or of its repository */
    public static ChartIndex from(String location, Duration timeout) {
        URI given = parse(location);
        String path = given.getRawPath();
        if (!path.matches(".*\\.(yaml|yml|json)")) {
            path += path.endsWith("/") ? "index.yaml" : "/index.yaml";
        }
        // A query may hold a token, so it is sent but never shown or written.
        String url = given.getScheme() + "://" + given.getRawAuthority() + path;
        URI request = URI.create(given.getRawQuery() == null ? url : url + "?" + given.getRawQuery());
        return ChartIndex.parse(HttpDownload.text(request, url, timeout, "--timeout"), url, url);
    }

    private static URI parse(String location) {
        if (!location.matches("(?is)https?://.*")) {
            throw new BadInput(Position.NONE, "INDEX must be a file, or an http, https or oci URL");
        }
        URI uri;
        try {
            uri = new URI(location);
        } catch (URISyntaxException e) {
            throw new BadInput(Position.NONE, "INDEX is not a valid URL: " + e.getReason());
        }
        if (uri.getHost() == null) {
            throw new BadInput(Position.NONE, "INDEX is not a valid URL: it has no host");
        } else if (uri.getRawUserInfo() != null) {
            throw new BadInput(Position.NONE, "INDEX may not hold credentials; download the index and pass the file");
        }
        return uri;
    }
}
