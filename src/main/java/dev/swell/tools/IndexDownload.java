package dev.swell.tools;

import dev.swell.catalog.charts.ChartIndex;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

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
        // The client's own timeout ends with the headers, and a body can stall too.
        FutureTask<String> download = new FutureTask<>(() -> get(request, url));
        Thread thread = new Thread(download, "index-download");
        thread.setDaemon(true);
        thread.start();
        try {
            return ChartIndex.parse(download.get(timeout.toMillis(), TimeUnit.MILLISECONDS), url, url);
        } catch (TimeoutException e) {
            throw failure(url, "it did not arrive in " + timeout.toSeconds() + " s; raise --timeout");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(url, "interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof BadInput bad) {
                throw bad;
            }
            throw failure(
                    url,
                    e.getCause() instanceof ConnectException
                            ? "no connection to the server"
                            : String.valueOf(e.getCause()));
        } finally {
            download.cancel(true);
        }
    }

    private static URI parse(String location) {
        if (!location.matches("(?is)https?://.*")) {
            throw new BadInput(
                    Position.NONE, "INDEX must be a file or an http or https URL; an OCI registry has no index");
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

    private static String get(URI uri, String name) throws IOException, InterruptedException {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        HttpResponse<InputStream> response =
                client.send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            if (response.statusCode() != 200) {
                throw failure(name, "the server answered HTTP " + response.statusCode());
            }
            return TextFile.read(body, name, ChartIndex.LIMITS);
        }
    }

    private static BadInput failure(String url, String why) {
        return new BadInput(Position.of(url), "cannot be downloaded: " + why);
    }
}
