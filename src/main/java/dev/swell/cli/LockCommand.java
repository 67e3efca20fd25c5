package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.change.lock.LockChange;
import dev.swell.cli.workspace.WorkspaceLock;
import dev.swell.io.files.AtomicWriter;
import dev.swell.report.FindingsText;
import dev.swell.report.LockText;
import dev.swell.report.TerminalStyle;
import dev.swell.rules.Finding;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell lock}. */
@Command(
        name = "lock",
        description = "Open the charts of specs, and write what they provide and use to swell.lock.",
        footer = {"%nExamples:", "  swell lock clusters", "  swell lock clusters --check"})
final class LockCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "PATH", description = "The folder of a spec or a fleet (default: here).")
    Path path = Path.of(".");

    @Option(names = "--check", description = "Write nothing, and fail if the lock is out of date.")
    boolean check;

    @Mixin
    RenderOptions rendering = new RenderOptions();

    @Override
    public Integer call() {
        Catalog catalog = CatalogLoader.load();
        WorkspaceLock lock = WorkspaceLock.of(catalog, rendering.tools(catalog, true), path, !check);
        PrintWriter out = command.commandLine().getOut();
        TerminalStyle style = CommandOutput.style(command.commandLine());
        new FindingsText(style, FindingsText.Detail.NORMAL).write(lock.findings(), out);
        Path file = lock.next().file();
        String name = TerminalStyle.line(file.toString());
        if (Finding.refuses(lock.findings())) {
            out.println(name + (check ? " cannot be checked" : " was not written") + " until every chart renders");
            return SwellCommand.REFUSED;
        }
        List<LockChange> changes = LockChange.between(lock.old(), lock.next());
        new LockText(style, out).changes(changes);
        if (changes.isEmpty()
                && Files.exists(file)
                && (check || !lock.old().renders().isEmpty())) {
            out.println(name + " is up to date");
        } else if (check) {
            out.println(name + (Files.exists(file) ? " is out of date" : " does not exist") + "; run swell lock");
            return SwellCommand.REFUSED;
        } else {
            AtomicWriter.write(file, lock.next().text());
            out.println("wrote " + name);
        }
        return 0;
    }
}
