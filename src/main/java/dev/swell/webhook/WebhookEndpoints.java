package dev.swell.webhook;

import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.live.kube.ApiClient;
import dev.swell.webhook.admission.AdmissionDecider;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.admission.AdmissionVerdict;
import dev.swell.webhook.admission.VerdictRecorder;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLPeerUnverifiedException;

/** HTTP: {@code POST /validate}, and {@code GET /healthz}, {@code /readyz} and {@code /metrics}. */
final class WebhookEndpoints {
    static final int MAX_BODY = 8 << 20;

    /** A larger review would hold up the others on its event loop. */
    private static final int SMALL_BODY = 256 << 10;

    private static final long LINGER_MILLIS = 30_000;
    private static final String TEXT = "text/plain; charset=utf-8";

    private final AdmissionDecider decider;
    private final VerdictRecorder recorder;
    private final Executor workers;
    private final BackgroundTasks tasks;
    private final boolean authenticates;
    private final AtomicInteger inFlight = new AtomicInteger();
    private volatile boolean certified;
    private volatile boolean draining;

    WebhookEndpoints(
            AdmissionDecider decider,
            VerdictRecorder recorder,
            Executor workers,
            BackgroundTasks tasks,
            boolean authenticates) {
        this.authenticates = authenticates;
        this.tasks = tasks;
        this.decider = decider;
        this.recorder = recorder;
        this.workers = workers;
    }

    void certified() {
        certified = true;
    }

    /** From now on it is not ready, and each answer closes its connection so that the client picks another replica. */
    void drain() {
        draining = true;
    }

    boolean idle() {
        return inFlight.get() == 0;
    }

    void secure(HttpServerRequest request) {
        if (!"/validate".equals(request.path())) {
            plain(request);
        } else if (authenticates && !hasClientCertificate(request)) {
            recorder.metrics().badRequest();
            send(request, 403, TEXT, "/validate needs a client certificate that --client-ca signed\n");
        } else if (request.method().equals(HttpMethod.POST)) {
            receive(request);
        } else {
            request.response().putHeader(HttpHeaders.ALLOW, "POST");
            send(request, 405, TEXT, "/validate takes POST\n");
        }
    }

    void plain(HttpServerRequest request) {
        switch (String.valueOf(request.path())) {
            case "/healthz" -> {
                boolean broken = tasks.broken();
                send(request, broken ? 500 : 200, TEXT, broken ? "a thread has died\n" : "ok\n");
            }
            case "/readyz" -> {
                String fault = unready();
                send(request, fault.isEmpty() ? 200 : 503, TEXT, fault.isEmpty() ? "ok\n" : fault + "\n");
            }
            case "/metrics" ->
                send(
                        request,
                        200,
                        "text/plain; version=0.0.4; charset=utf-8",
                        recorder.metrics().text());
            default -> send(request, 404, TEXT, "no such path\n");
        }
    }

    /** The handshake has verified any certificate that was sent. */
    private static boolean hasClientCertificate(HttpServerRequest request) {
        try {
            return request.connection().sslSession().getPeerCertificates().length > 0;
        } catch (SSLPeerUnverifiedException none) {
            return false;
        }
    }

    private String unready() {
        if (draining) {
            return "shutting down";
        } else if (!decider.watcher().synced()) {
            return "the Applications have not been read yet";
        }
        return certified ? "" : "there is no certificate yet";
    }

    private void receive(HttpServerRequest request) {
        long started = System.nanoTime();
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > MAX_BODY) {
            tooLarge(request);
            return;
        } else if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.response().writeContinue();
        }
        Context context = Vertx.currentContext();
        Buffer body = Buffer.buffer(length == null ? 8192 : Math.min(Integer.parseInt(length), SMALL_BODY));
        request.exceptionHandler(gone -> {});
        request.handler(chunk -> {
            if (body.length() + chunk.length() > MAX_BODY) {
                tooLarge(request);
            } else {
                body.appendBuffer(chunk);
            }
        });
        request.endHandler(end -> {
            inFlight.incrementAndGet();
            Exchange exchange = new Exchange(request, context, started);
            if (body.length() <= SMALL_BODY) {
                exchange.review(body);
            } else {
                exchange.later(() -> exchange.review(body));
            }
        });
    }

    /** Closing with bytes unread would reset the connection and lose the answer, so what follows is dropped a while. */
    private void tooLarge(HttpServerRequest request) {
        recorder.metrics().badRequest();
        request.handler(dropped -> {});
        request.endHandler(end -> request.connection().close());
        Vertx.currentContext().owner().setTimer(LINGER_MILLIS, timer -> request.connection()
                .close());
        request.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        send(request, 413, TEXT, "error: the request is larger than 8 MiB\n");
    }

    private void send(HttpServerRequest request, int code, String type, String body) {
        HttpServerResponse response = request.response();
        if (draining) {
            response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        }
        if (!response.closed()) {
            response.setStatusCode(code)
                    .putHeader(HttpHeaders.CONTENT_TYPE, type)
                    .end(body);
        }
    }

    /** One review, from its last byte to its answer. */
    private final class Exchange {
        private final HttpServerRequest request;
        private final Context context;
        private final long started;

        Exchange(HttpServerRequest request, Context context, long started) {
            this.request = request;
            this.context = context;
            this.started = started;
        }

        void review(Buffer body) {
            AdmissionRequest review;
            try {
                review = AdmissionRequest.read(body.getBytes());
            } catch (BadInput malformed) {
                recorder.metrics().badRequest();
                finish(400, TEXT, malformed.getMessage() + "\n");
                return;
            }
            Optional<AdmissionVerdict> verdict = decider.atOnce(review);
            if (verdict.isPresent()) {
                answer(review, verdict.get());
            } else {
                later(() -> decider.confirmed(review)
                        .ifPresentOrElse(
                                confirmed -> answer(review, confirmed),
                                () -> finish(503, TEXT, "the Applications have not been read yet\n")));
            }
        }

        void later(Runnable work) {
            try {
                workers.execute(work);
            } catch (RejectedExecutionException full) {
                finish(503, TEXT, "too many reviews are waiting\n");
            }
        }

        private void answer(AdmissionRequest review, AdmissionVerdict verdict) {
            String response = Json.write(verdict.response(review.uid()));
            recorder.record(review, verdict, System.nanoTime() - started);
            finish(200, ApiClient.JSON, response);
        }

        private void finish(int code, String type, String body) {
            if (!Context.isOnEventLoopThread()) {
                context.runOnContext(now -> finish(code, type, body));
                return;
            }
            try {
                send(request, code, type, body);
            } finally {
                inFlight.decrementAndGet();
            }
        }
    }
}
