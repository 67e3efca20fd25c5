package dev.swell.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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
        System.exit(SwellCommand.run(
                utf8(out), utf8(new FileOutputStream(FileDescriptor.err)), colour, out::unwanted, args));
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }
}
