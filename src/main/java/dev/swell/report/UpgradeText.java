package dev.swell.report;

import static dev.swell.report.Columns.padded;
import static dev.swell.report.Columns.width;

import dev.swell.change.upgrade.ClusterUpgradeStatus;
import dev.swell.change.upgrade.UpgradePlan;
import dev.swell.rules.Finding;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An upgrade for a person. */
public record UpgradeText(TerminalStyle style, PrintWriter out) {

    public void cluster(UpgradePlan upgrade, boolean written) {
        String name = upgrade.start().cluster().name();
        List<UpgradePlan.Commit> steps = upgrade.steps();
        if (!upgrade.possible()) {
            new FindingsText(style, FindingsText.Detail.VERBOSE).write(upgrade.findings(), out);
            out.println(style.red("no sequence of commits takes " + name + " there"
                    + (upgrade.findings().size() > 1 ? ": every one meets at least one of these errors" : "")));
            return;
        } else if (steps.isEmpty()) {
            upgrade.findings().forEach(this::warning);
            out.println(
                    upgrade.findings().isEmpty()
                            ? style.green(name + " is there already: nothing to change")
                            : style.yellow(name + " can go no further: nothing to change"));
            return;
        }
        for (int i = 0; i < (written ? 1 : steps.size()); i++) {
            out.println(style.bold("Step " + (i + 1) + " of " + steps.size()));
            step(steps.get(i));
            out.println();
        }
        if (written) {
            out.println(style.green("wrote step 1 to "
                            + upgrade.start().cluster().spec().file()) + "; commit it"
                    + (steps.size() == 1
                            ? ", and " + name + " is there"
                            : ", let it sync, and run this again for the "
                                    + (steps.size() == 2 ? "last step" : "other " + (steps.size() - 1) + " steps")));
            return;
        }
        List<Finding> unsaid = upgrade.findings().stream()
                .filter(finding -> steps.stream()
                        .flatMap(step -> step.warnings().stream())
                        .noneMatch(said -> said.message().equals(finding.message())))
                .toList();
        if (!unsaid.isEmpty()) {
            out.println(style.bold("After the last step"));
            unsaid.forEach(this::warning);
            out.println();
        }
        out.println(style.bold(TerminalStyle.count(steps.size(), "commit") + " for " + name)
                + (steps.size() == 1
                        ? "; --write applies it"
                        : "; --write applies the first, and each must sync before the next"));
    }

    private void step(UpgradePlan.Commit step) {
        int names = width(step.changes(), UpgradePlan.VersionEdit::component);
        int versions = width(step.changes(), UpgradeText::from);
        for (UpgradePlan.VersionEdit change : step.changes()) {
            out.println("  " + padded(change.component(), names) + padded(from(change), versions) + "\u2192  "
                    + style.green(change.to()) + (change.external() ? style.dim("  (external)") : ""));
        }
        List<UpgradePlan.ManualWork> works = step.work();
        for (int i = 0; i < works.size(); i++) {
            UpgradePlan.ManualWork work = works.get(i);
            String subject = work.text().startsWith(work.component() + " ") ? "" : work.component() + ": ";
            out.println("  - " + TerminalStyle.line(subject + work.text()));
            // A jump over many versions takes many notes from one page.
            if (i + 1 == works.size()
                    || !works.get(i + 1).source().url().equals(work.source().url())) {
                source(work.source().url());
            }
        }
        step.warnings().forEach(this::warning);
    }

    private static String from(UpgradePlan.VersionEdit change) {
        return change.from().isEmpty() ? "unknown" : change.from();
    }

    private void warning(Finding finding) {
        out.println("  " + style.yellow("warning[" + finding.rule().id() + "]") + ": "
                + TerminalStyle.line(finding.text()));
        source(finding.source().url());
    }

    private void source(String url) {
        if (!url.isEmpty()) {
            out.println("    " + style.dim("source: " + url));
        }
    }

    public void fleet(List<ClusterUpgradeStatus> fleet) {
        boolean unique =
                fleet.stream().map(ClusterUpgradeStatus::cluster).distinct().count() == fleet.size();
        Function<ClusterUpgradeStatus, String> name =
                cluster -> cluster.cluster() + (unique ? "" : " (" + cluster.file() + ")");
        int names = Math.max("CLUSTER".length(), width(fleet, name));
        int versions = Math.max("KUBERNETES".length(), width(fleet, ClusterUpgradeStatus::kubernetes));
        String head = padded("CLUSTER", names) + padded("KUBERNETES", versions) + "STATE    COMMITS  ";
        out.println(style.bold(head + "HELD BY"));
        for (ClusterUpgradeStatus cluster : fleet) {
            String state = padded(word(cluster.state()), "blocked".length());
            boolean unplanned = cluster.steps().isEmpty() && cluster.state() != ClusterUpgradeStatus.Progress.DONE;
            String row = padded(name.apply(cluster), names)
                    + padded(cluster.kubernetes().isEmpty() ? "-" : cluster.kubernetes(), versions)
                    + switch (cluster.state()) {
                        case DONE, READY -> style.green(state);
                        case HELD -> style.yellow(state);
                        case BLOCKED -> style.red(state);
                    }
                    + padded(unplanned ? "-" : Integer.toString(cluster.steps().size()), "COMMITS".length())
                    + cluster.heldBy().stream()
                            .map(hold -> TerminalStyle.line(hold.reason()))
                            .collect(Collectors.joining("\n" + " ".repeat(head.length())));
            out.println(row.stripTrailing());
        }
        out.println();
        out.println(style.bold(Arrays.stream(ClusterUpgradeStatus.Progress.values())
                        .map(state -> fleet.stream()
                                        .filter(cluster -> cluster.state() == state)
                                        .count()
                                + " " + word(state))
                        .collect(Collectors.joining(", ")))
                + fleet.stream()
                        .filter(cluster ->
                                !cluster.steps().isEmpty() || cluster.state() == ClusterUpgradeStatus.Progress.BLOCKED)
                        .findFirst()
                        .map(cluster ->
                                TerminalStyle.line("; for a cluster's steps, name its spec, such as " + cluster.file()))
                        .orElse(""));
    }

    private static String word(ClusterUpgradeStatus.Progress state) {
        return state.name().toLowerCase(Locale.ROOT);
    }
}
