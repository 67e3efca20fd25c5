package dev.swell.webhook.telemetry;

import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.stream.Collectors;

/** One JSON object a line. Fields are keys and values in turn. */
public record JsonLog(PrintStream out) {
    public void info(String event, Object... fields) {
        write("info", event, fields);
    }

    public void warn(String event, Object... fields) {
        write("warn", event, fields);
    }

    /** What may be logged of a failure. An unforeseen one may quote Helm values, so only its place is given. */
    public static String cause(Exception failure) {
        if (failure instanceof BadInput || failure.getClass() == IOException.class) {
            return String.valueOf(failure.getMessage());
        }
        return failure.getClass().getName()
                + Arrays.stream(failure.getStackTrace())
                        .limit(5)
                        .map(frame -> " at " + frame)
                        .collect(Collectors.joining());
    }

    private void write(String level, String event, Object... fields) {
        Mapping line = Mapping.of("time", Instant.now(), "level", level, "event", event)
                .mergePatch(Mapping.of(fields));
        out.writeBytes((Json.write(line) + "\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
    }
}
