package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.RepositoryDiff;
import dev.swell.cli.workspace.DiffBaseline;
import dev.swell.cli.workspace.Workspace;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.report.DiffJson;
import dev.swell.report.DiffMarkdown;
import dev.swell.report.DiffSummary;
import dev.swell.report.DiffText;
import dev.swell.report.FindingsText;
import dev.swell.report.TerminalStyle;
import dev.swell.repository.Coverage;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell diff}. */
@Command(
        name = "diff",
        description = "Show what a change does, wave by wave, and whether it would be admitted.",
        footer = {"%nExamples:", "  swell diff HEAD", "  swell diff origin/main clusters/home --format markdown"})
final class DiffCommand implements Callable<Integer> {
    /** What it can write. */
    enum DiffFormat {
        TEXT,
        JSON,
        MARKDOWN
    }

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "A git revision such as HEAD or origin/main, REV:PATH, or a path.")
    String old = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NEW",
            description = "A spec, or a folder of specs or of hand-written Applications (default: here).")
    Path next = Path.of(".");

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default), json or markdown.")
    DiffFormat format = DiffFormat.TEXT;

    @Option(
            names = "--kubernetes",
            paramLabel = "VERSION",
            description = "Judge both sides against this Kubernetes version (default: the spec's).")
    @Nullable
    Version kubernetes;

    @Mixin
    FindingOptions verdict = new FindingOptions();

    @Override
    public Integer call() {
        if (next.toString().equals("-") || old.equals("-")) {
            throw new BadInput(Position.NONE, "diff reads no stdin; write the manifests to a file, and give its path");
        }
        Workspace subject = Workspace.at(next);
        CommitDiff diff;
        try (DiffBaseline baseline = DiffBaseline.of(old, next)) {
            diff = compared(baseline, subject);
        }
        ScannedRepository repository = subject.repository();
        return report(diff, repository == null ? Coverage.NONE : repository.coverage());
    }

    private CommitDiff compared(DiffBaseline baseline, Workspace subject) {
        try {
            Workspace was = Workspace.before(baseline, next);
            if (baseline.copy() == null && overlaps(baseline.path(), was, subject)) {
                command.commandLine()
                        .getErr()
                        .println(TerminalStyle.line("warning: '" + old + "' is part of '" + next
                                + "', so it is compared with itself; for its changes since the last commit: swell diff HEAD "
                                + old));
            }
            SpecFiles before = was.specs();
            SpecFiles specs = subject.specs();
            if (kubernetes != null
                    && !before.files().isEmpty()
                    && !specs.files().isEmpty()) {
                command.commandLine()
                        .getErr()
                        .println(
                                "warning: --kubernetes replaces spec.kubernetes on both sides, so a change to it is not judged");
            }
            Planner planner = new Planner(
                    Catalog.builtIn(), SpecEnvironment.local(specs.folder()).on(kubernetes));
            CommitDiff diff = CommitDiff.of(
                    new CommitDiff.Side(
                            new Planner(
                                    Catalog.builtIn(),
                                    baseline.setting(before.folder()).on(kubernetes)),
                            before),
                    new CommitDiff.Side(planner, specs));
            if (was.repository() != null || subject.repository() != null) {
                Set<String> adopted = new HashSet<>();
                planner.each(specs.files(), plan -> Stream.concat(
                                        Stream.of(plan.cluster().name()),
                                        plan.inventory().all().stream()
                                                .filter(entry -> entry.origin() == InventoryEntry.Origin.SWELL)
                                                .map(InventoryEntry::name))
                                .toList())
                        .forEach(adopted::addAll);
                diff = diff.plus(RepositoryDiff.of(
                        Catalog.builtIn(), was.repository(), subject.repository(), kubernetes, adopted));
            }
            return new CommitDiff(
                    diff.clusters().stream()
                            .map(c -> new ClusterDiff(
                                    c.name(),
                                    c.action(),
                                    c.from(),
                                    c.unreadable().stream().map(baseline::shown).toList(),
                                    c.changes()))
                            .toList(),
                    diff.findings().stream().map(baseline::shown).toList(),
                    diff.preExisting(),
                    diff.rendered());
        } catch (BadInput bad) {
            throw new BadInput(bad.problems().stream().map(baseline::shown).toList());
        }
    }

    /** As after {@code swell diff PATH}, typed as for git, which would find no change and pass. */
    private boolean overlaps(Path path, Workspace was, Workspace now) {
        Path from = path.toAbsolutePath().normalize();
        Path to = next.toAbsolutePath().normalize();
        if (was.repository() != null && now.repository() != null && from.startsWith(to)) {
            // Hidden folders are not searched.
            return !("/" + to.relativize(from)).contains("/.");
        }
        Set<Path> files = new HashSet<>();
        now.specs().files().forEach(file -> files.add(file.toAbsolutePath().normalize()));
        return was.specs().files().stream()
                .anyMatch(file -> files.contains(file.toAbsolutePath().normalize()));
    }

    private int report(CommitDiff diff, Coverage coverage) {
        PrintWriter out = command.commandLine().getOut();
        DiffSummary words = new DiffSummary(verdict.verbose);
        // Under --strict an old warning fails the run, so it has to be seen.
        List<Finding> shown = verdict.verbose || verdict.strict ? diff.all() : diff.findings();
        switch (format) {
            case JSON -> DiffJson.write(diff, coverage.equals(Coverage.NONE) ? Mapping.EMPTY : coverage.json(), out);
            case MARKDOWN ->
                out.print(new DiffMarkdown(words)
                        .comment(
                                diff,
                                shown,
                                new FindingsText(
                                        TerminalStyle.PLAIN,
                                        verdict.text(command.commandLine()).detail())));
            case TEXT -> text(diff, shown, words);
        }
        if (format != DiffFormat.JSON && !coverage.equals(Coverage.NONE)) {
            out.println((format == DiffFormat.MARKDOWN ? "\n" : "") + coverage.line());
        }
        return verdict.exit(shown);
    }

    private void text(CommitDiff diff, List<Finding> shown, DiffSummary words) {
        PrintWriter out = command.commandLine().getOut();
        TerminalStyle style = CommandOutput.style(command.commandLine());
        new DiffText(words, style, out).changes(diff);
        int hidden = diff.findings().size() + diff.preExisting().size() - shown.size();
        if (hidden > 0) {
            out.println(style.dim(DiffSummary.preExisting(hidden) + " (--verbose shows all)"));
        }
        if (!shown.isEmpty()) {
            verdict.report(shown, "", command.commandLine());
        }
        out.println(diff.admitted() ? style.green(DiffSummary.verdict(diff)) : style.red(DiffSummary.verdict(diff)));
    }
}
