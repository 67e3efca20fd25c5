package dev.swell.tools;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The git program, in one checkout. Only commands that read objects and settings belong here: they run no hooks. */
public record Git(Path root) {
    /** What a command gave. */
    public record Answer(boolean ok, String out, String err) {}

    public Answer ask(String... args) {
        Process process = start(command(args));
        try (InputStream out = process.getInputStream()) {
            process.getOutputStream().close();
            CompletableFuture<String> err = CompletableFuture.supplyAsync(
                    () -> text(process.getErrorStream()), work -> new Thread(work, "git stderr").start());
            String text = text(out);
            return new Answer(
                    process.onExit().join().exitValue() == 0, text, err.join().strip());
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "git failed: " + e.getMessage());
        }
    }

    /** The URL of origin, or else of the first remote, without credentials. Empty if there is none, or no git. */
    public String remote() {
        try {
            // "remote get-url" would apply insteadOf, by which CI puts a token in.
            String url = ask("config", "--get", "remote.origin.url").out().strip();
            return withoutCredentials(
                    url.isEmpty()
                            ? ask("config", "--get-regexp", "^remote\\..*\\.url$")
                                    .out()
                                    .lines()
                                    .findFirst()
                                    .orElse("")
                                    .replaceFirst("^\\S+ ", "")
                            : url);
        } catch (BadInput noGit) {
            return "";
        }
    }

    /** Over HTTP the user's name can be the token. Over SSH it is part of the address. */
    private static String withoutCredentials(String url) {
        return url.replaceFirst("(?i)^(https?://)[^/]*@", "$1")
                .replaceFirst("^([\\w+]+://[^/:@]*):[^/]*@", "$1@")
                .replaceFirst("\\?.*", "");
    }

    ProcessBuilder command(String... args) {
        List<String> words = new ArrayList<>(List.of("git", "-C", root.toString()));
        words.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(words);
        // Git sets these for a hook, relative to a folder that need not be this one.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        return builder;
    }

    static Process start(ProcessBuilder command) {
        try {
            return command.start();
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "git cannot be run; install it, or give a path in place of a revision");
        }
    }

    private static String text(InputStream in) {
        try {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
