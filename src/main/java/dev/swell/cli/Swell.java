package dev.swell.cli;

import dev.swell.version.Version;
import dev.swell.webhook.WebhookCommand;
import dev.swell.yaml.BadInput;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;

/** The root command. */
@Command(
        name = "swell",
        description = "Wave-ordered, version-checked Argo CD Applications from one cluster spec.",
        version = "swell " + Swell.VERSION,
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            GenerateCommand.class,
            CheckCommand.class,
            DiffCommand.class,
            PluginCommand.class,
            CommandLine.HelpCommand.class,
            WebhookCommand.class,
        })
public final class Swell implements Runnable {
    static final String VERSION = "0.1.0";
    static final int REFUSED = 1;
    static final int BAD_INPUT = 2;

    @CommandLine.Spec
    CommandLine.Model.CommandSpec root;

    /** With no command. */
    @Override
    public void run() {
        root.commandLine().usage(root.commandLine().getOut());
    }

    /** Runs one command line, without colour, and gives its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(out, err, Ansi.OFF, args);
    }

    static int run(PrintWriter out, PrintWriter err, Ansi colour, String... args) {
        int code = new CommandLine(new Swell())
                .registerConverter(Version.class, Swell::kubernetes)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setColorScheme(CommandLine.Help.defaultColorScheme(colour))
                .setParameterExceptionHandler(Usage::refuse)
                .setExecutionExceptionHandler(Swell::failed)
                .setOut(out)
                .setErr(err)
                .execute(args);
        // A full disk must not pass for a complete render.
        if (out.checkError() && code == 0) {
            err.println("error: the output could not be written");
            code = BAD_INPUT;
        }
        err.flush();
        return code;
    }

    private static Version kubernetes(String text) {
        Version version = Version.tryKubernetes(text);
        if (version == null) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a Kubernetes version, such as 1.32");
        }
        return version;
    }

    private static int failed(Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
        if (failure instanceof BadInput bad) {
            bad.problems().forEach(problem -> command.getErr().println(Style.line(problem.toString())));
        } else {
            command.getErr().println("error: this is a fault in Swell, not in your input; please report it");
            failure.printStackTrace(command.getErr());
        }
        return BAD_INPUT;
    }
}
