package dev.swell.tools;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Downloads one text, within a limit on size and one on time. */
public final class HttpDownload {
    private HttpDownload() {}

    /**
     * @param name what messages call it: a query may hold a token, so it is sent but never shown
     * @param timeoutFlag the flag that raises the limit on time
     */
    public static String text(URI uri, String name, Duration timeout, String timeoutFlag) {
        return get(HttpRequest.newBuilder(uri).build(), name, timeout, timeoutFlag)
                .textIfOk(name);
    }

    /** What a server said. The text is empty unless the status is 200. */
    public record HttpAnswer(int status, HttpHeaders headers, String text) {
        public String textIfOk(String name) {
            if (status != 200) {
                throw failure(name, "the server answered HTTP " + status);
            }
            return text;
        }
    }

    /** The same for any request, and whatever the status. */
    public static HttpAnswer get(HttpRequest request, String name, Duration timeout, String timeoutFlag) {
        // The client's own timeout ends with the headers, and a body can stall too.
        FutureTask<HttpAnswer> download = new FutureTask<>(() -> send(request, name));
        Thread thread = new Thread(download, "download");
        thread.setDaemon(true);
        thread.start();
        try {
            return download.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw failure(name, "it did not arrive in " + timeout.toSeconds() + " s; raise " + timeoutFlag);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(name, "interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof BadInput bad) {
                throw bad;
            }
            throw failure(
                    name,
                    e.getCause() instanceof ConnectException
                            ? "no connection to the server"
                            : String.valueOf(e.getCause()));
        } finally {
            download.cancel(true);
        }
    }

    private static HttpAnswer send(HttpRequest request, String name) throws IOException, InterruptedException {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            int status = response.statusCode();
            return new HttpAnswer(
                    status, response.headers(), status == 200 ? TextFile.read(body, name, Limits.MANIFESTS) : "");
        }
    }

    private static BadInput failure(String url, String why) {
        return new BadInput(Position.of(url), "cannot be downloaded: " + why);
    }
}
