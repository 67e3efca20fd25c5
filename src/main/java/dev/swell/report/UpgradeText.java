package dev.swell.report;

import static dev.swell.report.Columns.padded;
import static dev.swell.report.Columns.width;

import dev.swell.change.upgrade.ClusterUpgradeStatus;
import dev.swell.change.upgrade.FleetCommit;
import dev.swell.change.upgrade.UpgradePlan;
import dev.swell.cluster.fleet.Stages;
import dev.swell.rules.Finding;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An upgrade for a person. */
public record UpgradeText(TerminalStyle style, PrintWriter out) {

    /** @param files those that the first step was written to */
    public void cluster(UpgradePlan upgrade, List<Path> files) {
        boolean written = !files.isEmpty();
        String name = upgrade.cluster();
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
        upgrade.withNoSupportedRelease()
                .forEach(component -> out.println(style.yellow("no release of " + component
                        + " in the catalog supports that Kubernetes, so it will run unsupported")));
        if (written) {
            out.println(style.green("wrote step 1 to " + (files.size() == 1 ? files.get(0) : files.size() + " files"))
                    + "; commit it"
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
                    + style.green(change.to()) + (change.external() ? style.dim("  (external)") : "")
                    + (change.position().known() ? style.dim(TerminalStyle.line("  " + change.position())) : ""));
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

    /**
     * What was written for a fleet, or why nothing was.
     *
     * @param promotion whether the goal of a later stage changes with this commit, so that its commits cannot be counted
     */
    public void commit(FleetCommit commit, List<ClusterUpgradeStatus> fleet, boolean promotion) {
        String stage = commit.stage().isEmpty() ? "the clusters" : "the stage " + commit.stage();
        new FindingsText(style, FindingsText.Detail.VERBOSE).write(commit.findings(), out);
        if (commit.refused()) {
            out.println(style.red("nothing was written: " + stage + " cannot take the next step"));
            return;
        }
        Map<List<List<String>>, List<ClusterUpgradeStatus>> alike = new LinkedHashMap<>();
        for (ClusterUpgradeStatus cluster : commit.clusters()) {
            UpgradePlan.Commit step = cluster.steps().get(0);
            List<List<String>> said = List.of(
                    step.changes().stream()
                            .flatMap(change -> Stream.of(change.component(), change.from(), change.to()))
                            .toList(),
                    step.work().stream().map(UpgradePlan.ManualWork::text).toList(),
                    step.warnings().stream().map(Finding::text).toList());
            alike.computeIfAbsent(said, key -> new ArrayList<>()).add(cluster);
        }
        for (List<ClusterUpgradeStatus> group : alike.values()) {
            out.println(style.bold(String.join(
                    ", ",
                    new DiffSummary(false)
                            .cut(group.stream()
                                    .map(ClusterUpgradeStatus::cluster)
                                    .toList()))));
            step(group.get(0).steps().get(0));
            out.println();
        }
        int left = fleet.stream()
                        .collect(Collectors.toMap(
                                cluster -> cluster.stage().name(),
                                cluster -> cluster.steps().size(),
                                Math::max))
                        .values()
                        .stream()
                        .mapToInt(Integer::intValue)
                        .sum()
                - 1;
        commit.edits().forEach(edit -> out.println(style.green("wrote " + edit.file())));
        boolean followed =
                fleet.stream().anyMatch(cluster -> cluster.stage().after().contains(commit.stage()));
        boolean blocked = fleet.stream().anyMatch(cluster -> cluster.state() == ClusterUpgradeStatus.Progress.BLOCKED);
        String again = ", let it sync, and run this again";
        out.println("Commit this for " + TerminalStyle.line(stage)
                + (blocked || (promotion && (followed || left > 0))
                        ? again
                        : left > 0 ? again + ": " + TerminalStyle.count(left, "more commit") : "")
                + ".");
    }

    public void fleet(List<ClusterUpgradeStatus> fleet) {
        int stages = fleet.stream().allMatch(cluster -> cluster.stage().name().isEmpty())
                ? 0
                : Math.max("STAGE".length(), width(fleet, cluster -> cluster.stage()
                        .name()));
        int states = Math.max("blocked".length(), width(fleet, cluster -> word(cluster.state())));
        boolean unique =
                fleet.stream().map(ClusterUpgradeStatus::cluster).distinct().count() == fleet.size();
        Function<ClusterUpgradeStatus, String> name =
                cluster -> cluster.cluster() + (unique ? "" : " (" + cluster.file() + ")");
        int names = Math.max("CLUSTER".length(), width(fleet, name));
        int versions = Math.max("KUBERNETES".length(), width(fleet, ClusterUpgradeStatus::kubernetes));
        String head = padded("CLUSTER", names) + (stages == 0 ? "" : padded("STAGE", stages))
                + padded("KUBERNETES", versions) + padded("STATE", states) + "COMMITS  ";
        out.println(style.bold(head + "HELD BY"));
        List<String> order =
                Stages.order(fleet.stream().map(ClusterUpgradeStatus::stage).toList());
        for (ClusterUpgradeStatus cluster : fleet.stream()
                .sorted(Comparator.comparingInt(one -> order.indexOf(one.stage().name())))
                .toList()) {
            String state = padded(word(cluster.state()), states);
            boolean unplanned = cluster.steps().isEmpty() && cluster.state() != ClusterUpgradeStatus.Progress.DONE;
            String row = padded(name.apply(cluster), names)
                    + (stages == 0 ? "" : padded(cluster.stage().name(), stages))
                    + padded(cluster.kubernetes().isEmpty() ? "-" : cluster.kubernetes(), versions)
                    + switch (cluster.state()) {
                        case DONE, READY -> style.green(state);
                        case HELD, UNSUPPORTED -> style.yellow(state);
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
                        .filter(state -> state != ClusterUpgradeStatus.Progress.UNSUPPORTED
                                || fleet.stream().anyMatch(cluster -> cluster.state() == state))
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
