package dev.swell.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a finished command left. */
public record Output(List<String> command, int exit, String out, String err) {
    public static Output of(ProcessBuilder builder) {
        try {
            Path out = Files.createTempFile("swell-out", null);
            Path err = Files.createTempFile("swell-err", null);
            try {
                Process process = builder.redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start();
                process.getOutputStream().close();
                if (!process.waitFor(10, TimeUnit.MINUTES)) {
                    process.destroyForcibly();
                    throw new AssertionError(builder.command() + " did not end: " + Text.read(err));
                }
                return new Output(builder.command(), process.exitValue(), Text.read(out), Text.read(err));
            } finally {
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Standard output, if the command succeeded. */
    public String orThrow() {
        if (exit != 0) {
            throw new AssertionError(command + " exited with " + exit + ":\n" + err + out);
        }
        return out;
    }
}
