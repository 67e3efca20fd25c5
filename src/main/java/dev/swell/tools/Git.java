package dev.swell.tools;

import dev.swell.io.input.BadInput;
import java.nio.file.Path;
import java.util.List;

/** The git program, in one checkout. Only commands that run no hook and no filter belong here. */
public record Git(Path root, ProcessRunner runner) {
    public Git(Path root) {
        this(root, new ProcessRunner(System.getenv(), ProcessRunner.DEFAULT_TIME_LIMIT));
    }

    public ProcessRunner.Finished ask(String... args) {
        return runner.run(Program.GIT, root, List.of(args));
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
        return runner.command(Program.GIT, root, List.of(args));
    }
}
