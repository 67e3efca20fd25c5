package dev.swell.webhook.telemetry;

import dev.swell.rules.RuleId;
import dev.swell.webhook.admission.AdmissionRequest;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;

/** What Prometheus scrapes. Every label comes from a fixed set, so every series exists from the start. */
public final class Metrics {
    private static final String PREFIX = "swell_webhook_";
    private static final long[] BUCKET_MICROS = {
        500, 1_000, 2_500, 5_000, 10_000, 25_000, 100_000, 250_000, 1_000_000, 2_500_000, 5_000_000
    };

    private record Gauge(String help, LongSupplier value) {}

    /** A counter's series, by their labels as they are written. */
    private static final class Counter {
        final Map<String, LongAdder> series = new TreeMap<>();

        void declare(String labels) {
            series.put(labels, new LongAdder());
        }

        void add(String labels) {
            LongAdder count = series.get(labels);
            if (count == null) {
                throw new IllegalArgumentException("no series " + labels);
            }
            count.increment();
        }
    }

    private final Counter requests = new Counter();
    private final Counter findings = new Counter();
    private final Counter liveReads = new Counter();
    private final LongAdder rejected = new LongAdder();
    private final LongAdder failures = new LongAdder();
    private final LongAdder watchFailures = new LongAdder();
    private final LongAdder nanos = new LongAdder();
    private final LongAdder[] buckets = new LongAdder[BUCKET_MICROS.length + 1];
    private final Map<String, Gauge> gauges = new ConcurrentSkipListMap<>();

    public Metrics() {
        for (String operation : AdmissionRequest.OPERATIONS) {
            List.of("allowed", "denied").forEach(verdict -> requests.declare(labels("operation", operation, verdict)));
        }
        for (String rule : RuleId.ids()) {
            List.of("denied", "would-deny", "waived", "warned")
                    .forEach(verdict -> findings.declare(labels("rule", rule, verdict)));
        }
        List.of(true, false).forEach(ok -> liveReads.declare(result(ok)));
        Arrays.setAll(buckets, i -> new LongAdder());
    }

    public void request(String operation, boolean allowed, long tookNanos) {
        requests.add(labels("operation", operation, allowed ? "allowed" : "denied"));
        int bucket = Arrays.binarySearch(BUCKET_MICROS, tookNanos / 1000);
        buckets[bucket < 0 ? -bucket - 1 : bucket].increment();
        nanos.add(tookNanos);
    }

    public void finding(RuleId rule, String verdict) {
        findings.add(labels("rule", rule.id(), verdict));
    }

    public void liveRead(boolean ok) {
        liveReads.add(result(ok));
    }

    public void rejected() {
        rejected.increment();
    }

    public void failure() {
        failures.increment();
    }

    public void watchFailure() {
        watchFailures.increment();
    }

    public void gauge(String name, String help, LongSupplier value) {
        gauges.put(name, new Gauge(help, value));
    }

    /** In the text exposition format. */
    public String text() {
        StringBuilder out = new StringBuilder();
        counter(out, "requests_total", "Reviews answered.", requests.series);
        counter(out, "verdicts_total", "Findings, by rule and by what came of them.", findings.series);
        counter(out, "live_reads_total", "Verdicts checked against the API server.", liveReads.series);
        counter(out, "bad_requests_total", "Requests that were not reviews, or too large.", Map.of("", rejected));
        counter(out, "internal_errors_total", "Applications that Swell failed to judge.", Map.of("", failures));
        counter(out, "watch_failures_total", "Lists and watches that failed.", Map.of("", watchFailures));
        String duration = "request_duration_seconds";
        head(out, duration, "From the arrival of a review to its answer.", "histogram");
        long count = 0;
        for (int i = 0; i < buckets.length; i++) {
            count += buckets[i].sum();
            String bound = i < BUCKET_MICROS.length ? decimal(BUCKET_MICROS[i], 6) : "+Inf";
            sample(out, duration + "_bucket{le=\"" + bound + "\"}", count);
        }
        sample(out, duration + "_sum", decimal(nanos.sum(), 9));
        sample(out, duration + "_count", count);
        gauges.forEach((name, gauge) -> {
            head(out, name, gauge.help, "gauge");
            sample(out, name, gauge.value.getAsLong());
        });
        return out.toString();
    }

    private static void counter(StringBuilder out, String name, String help, Map<String, LongAdder> series) {
        head(out, name, help, "counter");
        series.forEach((labels, count) -> sample(out, name + labels, count.sum()));
    }

    private static void head(StringBuilder out, String name, String help, String type) {
        out.append("# HELP " + PREFIX + name + " " + help + "\n# TYPE " + PREFIX + name + " " + type + "\n");
    }

    private static void sample(StringBuilder out, String series, Object value) {
        out.append(PREFIX).append(series).append(' ').append(value).append('\n');
    }

    private static String decimal(long units, int scale) {
        return BigDecimal.valueOf(units, scale).stripTrailingZeros().toPlainString();
    }

    private static String labels(String key, String value, String verdict) {
        return "{" + key + "=\"" + value + "\",verdict=\"" + verdict + "\"}";
    }

    private static String result(boolean ok) {
        return ok ? "{result=\"ok\"}" : "{result=\"failed\"}";
    }
}
