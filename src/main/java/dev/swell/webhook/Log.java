package dev.swell.webhook;

import dev.swell.yaml.BadInput;
import dev.swell.yaml.Json;
import dev.swell.yaml.Mapping;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.stream.Collectors;

/** One JSON object a line. Fields are keys and values in turn. */
record Log(PrintStream out) {
    void info(String event, Object... fields) {
        write("info", event, fields);
    }

    void warn(String event, Object... fields) {
        write("warn", event, fields);
    }

    /** What may be logged of a failure. An unforeseen one may quote Helm values, so only its place is given. */
    static String cause(Exception failure) {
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
                .patched(Mapping.of(fields));
        out.writeBytes((Json.write(line) + "\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
    }
}
