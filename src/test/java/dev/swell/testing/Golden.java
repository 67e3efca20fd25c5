package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files in src/test/golden. Refresh them with {@code -Dgolden=update}, and review the difference like code. */
public final class Golden {
    private Golden() {}

    public static void compare(String name, String actual) throws IOException {
        Path file = Path.of("src/test/golden", name);
        if ("update".equals(System.getProperty("golden"))) {
            Text.write(file, actual);
        }
        assertThat(actual).as(file.toString()).isEqualTo(Files.readString(file));
    }
}
