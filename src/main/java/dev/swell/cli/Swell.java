package dev.swell.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The root command. */
@Command(
        name = "swell",
        description = "Wave-ordered, version-checked Argo CD Applications from one cluster spec.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {})
public final class Swell {
    /** Runs one command line and gives its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        int code = new CommandLine(new Swell()).setOut(out).setErr(err).execute(args);
        out.flush();
        err.flush();
        return code;
    }
}
