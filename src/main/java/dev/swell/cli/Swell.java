package dev.swell.cli;

import dev.swell.version.Version;
import dev.swell.webhook.WebhookCommand;
import dev.swell.yaml.BadInput;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;

/** The root command. */
@Command(
        name = "swell",
        description = "Wave-ordered, version-checked Argo CD Applications from one cluster spec.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT)
public final class Swell implements Runnable {
    static final int REFUSED = 1;
    static final int BAD_INPUT = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            InitCommand.class,
            GenerateCommand.class,
            CheckCommand.class,
            DiffCommand.class,
            UpgradeCommand.class,
            GraphCommand.class,
            ImportCommand.class,
            CatalogCommand.class,
            SchemaCommand.class,
            StatusCommand.class,
            DoctorCommand.class,
            PluginCommand.class,
            WebhookCommand.class,
            CompletionCommand.class,
            CommandLine.HelpCommand.class);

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
        int code = commands(args)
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

    /** Describing a command to picocli takes longer than most take to run, so only the one that is named is described. */
    private static CommandLine commands(String... args) {
        CommandLine root = new CommandLine(new Swell());
        // picocli asks for the version whenever it adds a command, and the version needs the whole catalog.
        if (Arrays.stream(args).anyMatch(arg -> arg.equals("-V") || arg.equals("--version"))) {
            root.getCommandSpec().versionProvider(new Build());
        }
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .filter(command -> command != CommandLine.HelpCommand.class && command != CompletionCommand.class)
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(root::addSubcommand);
        return root;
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
