package dev.swell.cli;

import dev.swell.io.progress.ProgressMeter;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Help.Ansi;

/** Runs picocli directly. Only {@code swell webhook} starts Quarkus, so no other command pays for it. */
@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... args) {
        // As Quarkus' own launcher does. Without it, the first library to ask for a logger prints a complaint.
        System.setProperty("java.util.logging.manager", "org.jboss.logmanager.LogManager");
        // AUTO is on for a terminal, and heeds NO_COLOR and CLICOLOR_FORCE.
        Ansi colour = "dumb".equals(System.getenv("TERM")) ? Ansi.OFF : Ansi.AUTO;
        BrokenPipeStream out = new BrokenPipeStream(new FileOutputStream(FileDescriptor.out));
        PrintWriter err = utf8(new FileOutputStream(FileDescriptor.err));
        if (stderrIsTerminal()) {
            ProgressMeter.showOn(new ProgressMeter.Terminal(err, () -> System.nanoTime() / 1_000_000));
        }
        System.exit(SwellCommand.run(utf8(out), err, colour, out::unwanted, args));
    }

    /** Java can only ask about stdin and stdout together, which has to do where there is no /proc. */
    @SuppressWarnings("SystemConsoleNull") // From Java 22 on, picocli is the one that asks the console.
    private static boolean stderrIsTerminal() {
        if ("dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException noProc) {
            return Ansi.AUTO.enabled() && System.console() != null;
        }
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }
}
