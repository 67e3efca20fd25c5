package dev.swell.live.kube;

import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/** The API server's answer to a request that has been sent. Each method waits for the answer, until the deadline. */
public final class ApiResponse {
    private static final Pattern UNAUTHORIZED = Pattern.compile("is forbidden: User \".*\" cannot \\w+ resource ");

    private final HttpRequest request;
    private final CompletableFuture<HttpResponse<byte[]>> response;
    private final Deadline deadline;

    ApiResponse(HttpRequest request, CompletableFuture<HttpResponse<byte[]>> response, Deadline deadline) {
        this.request = request;
        this.response = response;
        this.deadline = deadline;
    }

    /** The message of a failure's root cause. */
    public static String reason(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return root.getMessage() == null ? root.getClass().getSimpleName() : root.getMessage();
    }

    static String describe(int code) {
        return "HTTP " + code + (code == 403 ? ", forbidden by RBAC" : "");
    }

    public int code() throws IOException {
        return await().code();
    }

    /** The object without the bulky fields that no rule reads, or absent for a 404. */
    public Node object() throws IOException {
        if (code() == 404) {
            return Node.ABSENT;
        } else if (!await().isSuccessful()) {
            throw new IOException(name() + ": " + refusal());
        }
        return PruningJsonReader.read(body());
    }

    /** Admission can forbid a write that RBAC allows. Its words may quote the object, so they are never passed on. */
    private String refusal() throws IOException {
        if (code() != 403 || request.method().equals("GET")) {
            return describe(code());
        }
        Node status = json();
        if (status.at("details", "causes").items().stream()
                .anyMatch(cause -> cause.get("reason").text().equals("NamespaceTerminating"))) {
            return "HTTP 403, the namespace is being deleted";
        }
        return UNAUTHORIZED.matcher(status.get("message").text()).find()
                ? describe(403)
                : "HTTP 403, forbidden by admission control";
    }

    /** The whole body at any status, or absent if it is not JSON, as a proxy's error page is not. */
    Node json() throws IOException {
        try {
            return Json.read(body(), name());
        } catch (BadInput notJson) {
            return Node.ABSENT;
        }
    }

    List<String> warnings() throws IOException {
        return await().headers().entrySet().stream()
                .filter(header -> header.getKey().equalsIgnoreCase("Warning"))
                .flatMap(header -> header.getValue().stream())
                .toList();
    }

    private byte[] body() throws IOException {
        return Objects.requireNonNullElse(await().body(), new byte[0]);
    }

    private String name() {
        return request.method() + " " + request.uri().getPath();
    }

    private HttpResponse<byte[]> await() throws IOException {
        try {
            return response.get(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(name() + ": interrupted", e);
        } catch (TimeoutException e) {
            response.cancel(true);
            throw new IOException(name() + ": no answer in time");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof BadInput credentials) {
                throw credentials;
            }
            throw new IOException(name() + ": " + reason(e), e);
        }
    }
}
