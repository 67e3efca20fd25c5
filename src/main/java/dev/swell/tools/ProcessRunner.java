package dev.swell.tools;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/**
 * Runs a program with no shell and no input, within a limit on time and one on output.
 *
 * @param environment all that the program sees of the environment
 */
public record ProcessRunner(Map<String, String> environment, Duration timeLimit) {
    public static final int OUTPUT_LIMIT = 64 << 20;
    public static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(90);

    /** What a program gave. A program that was stopped at a limit has failed, and {@code err} names the limit. */
    public record Finished(boolean ok, String out, String err, boolean stopped) {}

    public Path locate(Program program) {
        return program.locate(environment.getOrDefault("PATH", ""));
    }

    /** Changes whenever the program is replaced. Asking a program for its version takes as long as a small render. */
    public String identity(Program program) {
        try {
            Path file = locate(program).toRealPath();
            return program + " " + Files.size(file) + " "
                    + Files.getLastModifiedTime(file).toMillis();
        } catch (IOException e) {
            throw BadInput.unreadable(program.toString(), e);
        }
    }

    public ProcessRunner with(Map<String, String> variables) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(variables);
        return new ProcessRunner(all, timeLimit);
    }

    /** Without the user's settings and credentials, for a program that works on a pull request's content. */
    public ProcessRunner isolated(Path home) {
        return new ProcessRunner(
                Map.of(
                        "PATH",
                        environment.getOrDefault("PATH", ""),
                        "HOME",
                        home.toString(),
                        "TMPDIR",
                        home.toString()),
                timeLimit);
    }

    public Finished run(Program program, Path folder, List<String> arguments) {
        Process process = start(command(program, folder, arguments));
        try {
            process.getOutputStream().close();
            CompletableFuture<byte[]> out = drain(process, process.getInputStream());
            CompletableFuture<byte[]> err = drain(process, process.getErrorStream());
            if (!process.waitFor(timeLimit.toMillis(), TimeUnit.MILLISECONDS)) {
                return new Finished(
                        false, "", program + " was stopped at the time limit of " + timeLimit.toSeconds() + " s", true);
            } else if (Math.max(out.join().length, err.join().length) > OUTPUT_LIMIT) {
                return new Finished(
                        false,
                        "",
                        program + " was stopped at the output limit of " + (OUTPUT_LIMIT >> 20) + " MiB",
                        true);
            }
            return new Finished(
                    process.exitValue() == 0,
                    new String(out.join(), StandardCharsets.UTF_8),
                    new String(err.join(), StandardCharsets.UTF_8).strip(),
                    false);
        } catch (IOException | CompletionException e) {
            throw new BadInput(Position.NONE, program + " failed: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInput(Position.NONE, program + " was interrupted");
        } finally {
            stop(process);
        }
    }

    ProcessBuilder command(Program program, Path folder, List<String> arguments) {
        List<String> words = new ArrayList<>(List.of(locate(program).toString()));
        words.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(words).directory(folder.toAbsolutePath().toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        // Git sets these for a hook, relative to a folder that need not be this one.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        return builder;
    }

    static Process start(ProcessBuilder command) {
        try {
            return command.start();
        } catch (IOException e) {
            throw new BadInput(Position.NONE, command.command().get(0) + " cannot be run: " + e.getMessage());
        }
    }

    private static CompletableFuture<byte[]> drain(Process process, InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        byte[] bytes = stream.readNBytes(OUTPUT_LIMIT + 1);
                        if (bytes.length > OUTPUT_LIMIT) {
                            stop(process);
                        }
                        return bytes;
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                work -> {
                    Thread thread = new Thread(work, "process output");
                    thread.setDaemon(true);
                    thread.start();
                });
    }

    private static void stop(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> children = process.descendants().toList();
            // By its handle, which leaves the streams open for their readers.
            process.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
