package dev.swell.live.kube;

import com.fasterxml.jackson.core.JsonParser;
import dev.swell.io.yaml.Node;
import io.fabric8.kubernetes.client.http.AsyncBody;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;

/** The API server's answer, read no faster than it is used, and given up when it falls silent. */
public final class StreamedResponse extends InputStream {
    private static final int READ_AHEAD = 8;

    private final ByteBuffer end = ByteBuffer.allocate(0);
    private final BlockingQueue<ByteBuffer> chunks = new LinkedBlockingQueue<>();
    private final CompletableFuture<HttpResponse<AsyncBody>> response;
    private final String request;
    private final Duration patience;
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private boolean ended;

    @SuppressWarnings("FutureReturnValueIgnored") // A failure reaches the reader through the response.
    StreamedResponse(HttpClient client, HttpRequest request, Duration patience) {
        this.request = request.method() + " " + request.uri().getPath();
        this.patience = patience;
        this.response = client.consumeBytes(request, (buffers, body) -> chunks.addAll(buffers));
        response.thenAccept(head -> {
            head.body().done().whenComplete((done, failure) -> chunks.add(end));
            for (int i = 0; i < READ_AHEAD; i++) {
                head.body().consume();
            }
        });
    }

    public static String reason(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return root.getMessage() == null ? root.getClass().getSimpleName() : root.getMessage();
    }

    public int code() throws IOException {
        return head().code();
    }

    public StreamedResponse expectSuccess() throws IOException {
        if (!head().isSuccessful()) {
            throw new IOException(request + ": HTTP " + code() + (code() == 403 ? ", forbidden by RBAC" : ""));
        }
        return this;
    }

    /** The body, unpacked if it came compressed. */
    public InputStream decoded() throws IOException {
        boolean packed = head().headers().entrySet().stream()
                .anyMatch(header -> header.getKey().equalsIgnoreCase("Content-Encoding")
                        && header.getValue().contains("gzip"));
        return packed ? new GZIPInputStream(this, 16 << 10) : this;
    }

    /** The whole body, or absent for a 404. Closes the reply. */
    public Node object() throws IOException {
        try (JsonParser parser = code() == 404 ? null : PruningJsonReader.parser(expectSuccess())) {
            if (parser == null) {
                // Left unread, the body would cost the connection, and each denial a TLS handshake.
                readAllBytes();
                return Node.ABSENT;
            }
            Node object = PruningJsonReader.next(parser);
            // Reading to the end keeps the connection for the next request.
            parser.nextToken();
            return object;
        } finally {
            close();
        }
    }

    @Override
    public int read() throws IOException {
        return fill() ? chunk.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }

    /** May be called from another thread, to end a watch. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // With no response there is nothing to close.
    public void close() {
        response.thenAccept(head -> {
            if (!head.body().done().isDone()) {
                head.body().cancel();
            }
        });
        chunks.add(end);
    }

    @SuppressWarnings({"ReferenceEquality", "ByteBufferBackingArray"})
    private boolean fill() throws IOException {
        AsyncBody body = head().body();
        while (!ended && !chunk.hasRemaining()) {
            ByteBuffer next;
            try {
                next = chunks.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException(request + ": interrupted", e);
            }
            if (next == null) {
                throw new IOException(request + ": silent for " + patience.toMillis() + " ms");
            }
            ended = next == end;
            chunk = next;
            if (!body.done().isDone()) {
                body.consume();
            } else if (ended && body.done().isCompletedExceptionally()) {
                throw new IOException(request + ": the connection was lost");
            }
        }
        return !ended;
    }

    private HttpResponse<AsyncBody> head() throws IOException {
        try {
            return response.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(request + ": interrupted", e);
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException(request + ": " + reason(e), e);
        }
    }
}
