package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.upgrade.ClusterDiff;
import dev.swell.upgrade.FleetDiff;
import dev.swell.yaml.BadInput;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell diff}. */
@Command(name = "diff", description = "Show what a change does, wave by wave, and whether it would be admitted.")
final class DiffCommand implements Callable<Integer> {
    /** What it can write. */
    enum Output {
        TEXT,
        JSON,
        MARKDOWN
    }

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(index = "0", paramLabel = "OLD", description = "A path, or REV or REV:PATH in NEW's git repository.")
    String old = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "A path (default: here).")
    Path next = Path.of(".");

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json or markdown.")
    Output format = Output.TEXT;

    @Mixin
    Verdict verdict = new Verdict();

    @Override
    public Integer call() {
        SpecFiles specs = SpecFiles.at(next);
        FleetDiff diff;
        try (Baseline baseline = Baseline.of(old, next)) {
            diff = compared(baseline, specs);
        }
        return report(diff);
    }

    private static FleetDiff compared(Baseline baseline, SpecFiles specs) {
        try {
            SpecFiles before = baseline.specs();
            FleetDiff diff = FleetDiff.of(
                    new FleetDiff.Side(new Planner(Catalog.builtIn(), baseline.setting(before.folder())), before),
                    new FleetDiff.Side(
                            new Planner(Catalog.builtIn(), Setting.local(specs.folder())), specs.required()));
            return new FleetDiff(
                    diff.clusters().stream()
                            .map(c -> new ClusterDiff(
                                    c.name(),
                                    c.action(),
                                    c.from(),
                                    c.unreadable().stream().map(baseline::shown).toList(),
                                    c.changes()))
                            .toList(),
                    diff.findings().stream().map(baseline::shown).toList(),
                    diff.standing(),
                    diff.rendered());
        } catch (BadInput bad) {
            throw new BadInput(bad.problems().stream().map(baseline::shown).toList());
        }
    }

    private int report(FleetDiff diff) {
        PrintWriter out = command.commandLine().getOut();
        DiffWords words = new DiffWords(verdict.verbose);
        // Under --strict an old warning fails the run, so it has to be seen.
        List<Finding> shown = verdict.verbose || verdict.strict ? diff.all() : diff.findings();
        switch (format) {
            case JSON -> DiffJson.write(diff, out);
            case MARKDOWN ->
                out.print(new DiffMarkdown(words)
                        .comment(
                                diff,
                                shown,
                                new FindingsText(
                                        Style.PLAIN,
                                        verdict.text(command.commandLine()).detail())));
            case TEXT -> text(diff, shown, words);
        }
        return verdict.exit(shown);
    }

    private void text(FleetDiff diff, List<Finding> shown, DiffWords words) {
        PrintWriter out = command.commandLine().getOut();
        Style style = Style.of(command.commandLine());
        new DiffText(words, style, out).changes(diff);
        int hidden = diff.findings().size() + diff.standing().size() - shown.size();
        if (hidden > 0) {
            out.println(style.dim(DiffWords.standing(hidden) + " (--verbose shows all)"));
        }
        if (!shown.isEmpty()) {
            verdict.report(shown, "", command.commandLine());
        }
        out.println(diff.admitted() ? style.green(DiffWords.verdict(diff)) : style.red(DiffWords.verdict(diff)));
    }
}
