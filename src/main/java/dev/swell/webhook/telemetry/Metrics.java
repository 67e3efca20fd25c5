package dev.swell.webhook.telemetry;

import dev.swell.rules.RuleId;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The series that Prometheus scrapes. Every label comes from a fixed set, so every series exists from the start. */
public final class Metrics {
    private static final String PREFIX = "swell.webhook.";

    /** A sample's value or a bucket's bound, as Java writes a double. */
    private static final Pattern DOUBLE = Pattern.compile("(?m)(?<= |le=\")[0-9]+\\.[0-9]+(E-?[0-9]+)?(?=\"|$)");

    /** What came of a finding. */
    public enum Outcome {
        DENIED,
        WOULD_DENY,
        WAIVED,
        WARNED;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<String, Counter> allowed = new HashMap<>();
    private final Map<String, Counter> denied = new HashMap<>();
    private final Map<Outcome, Map<RuleId, Counter>> findings = new EnumMap<>(Outcome.class);
    private final Counter liveReads = liveReads("ok");
    private final Counter failedLiveReads = liveReads("failed");
    private final Counter badRequests = counter("bad.requests", "Requests that were not reviews, or too large.");
    private final Counter internalErrors = counter("internal.errors", "Applications that Swell failed to judge.");
    private final Counter watchFailures = counter("watch.failures", "Lists and watches that failed.");
    private final Timer duration = Timer.builder(PREFIX + "request.duration")
            .description("From the arrival of a review to its answer.")
            .serviceLevelObjectives(LongStream.of(
                            500, 1_000, 2_500, 5_000, 10_000, 25_000, 100_000, 250_000, 1_000_000, 2_500_000, 5_000_000)
                    .mapToObj(micros -> Duration.ofNanos(micros * 1000))
                    .toArray(Duration[]::new))
            .register(registry);

    /** @param operations those that a review can name */
    public Metrics(List<String> operations) {
        for (String operation : operations) {
            String help = "Reviews answered.";
            allowed.put(operation, counter("requests", help, "operation", operation, "verdict", "allowed"));
            denied.put(operation, counter("requests", help, "operation", operation, "verdict", "denied"));
        }
        for (Outcome outcome : Outcome.values()) {
            Map<RuleId, Counter> byRule = new EnumMap<>(RuleId.class);
            for (RuleId rule : RuleId.values()) {
                String help = "Findings, by rule and by what came of them.";
                byRule.put(rule, counter("verdicts", help, "rule", rule.id(), "verdict", outcome.label()));
            }
            findings.put(outcome, byRule);
        }
    }

    public void request(String operation, boolean wasAllowed, long tookNanos) {
        Objects.requireNonNull((wasAllowed ? allowed : denied).get(operation)).increment();
        duration.record(tookNanos, TimeUnit.NANOSECONDS);
    }

    public void finding(RuleId rule, Outcome outcome) {
        Objects.requireNonNull(findings.getOrDefault(outcome, Map.of()).get(rule))
                .increment();
    }

    public void liveRead(boolean ok) {
        (ok ? liveReads : failedLiveReads).increment();
    }

    public void badRequest() {
        badRequests.increment();
    }

    public void internalError() {
        internalErrors.increment();
    }

    public void watchFailure() {
        watchFailures.increment();
    }

    public void gauge(String name, String help, Supplier<Number> value) {
        Gauge.builder(PREFIX + name, value).description(help).register(registry);
    }

    /**
     * In the text format, with plain decimals. The released bucket labels are {@code le="0.0005"} and {@code le="1"}, and
     * to Prometheus 2, Micrometer's {@code 5.0E-4} and {@code 1.0} would be other series.
     */
    public String text() {
        return DOUBLE.matcher(registry.scrape())
                .replaceAll(number ->
                        new BigDecimal(number.group()).stripTrailingZeros().toPlainString());
    }

    private Counter liveReads(String result) {
        return counter("live.reads", "Verdicts checked against the API server.", "result", result);
    }

    private Counter counter(String name, String help, String... labels) {
        return Counter.builder(PREFIX + name).description(help).tags(labels).register(registry);
    }
}
