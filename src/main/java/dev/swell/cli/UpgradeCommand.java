package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.change.upgrade.ClusterUpgradeStatus;
import dev.swell.change.upgrade.EditionUpgrade;
import dev.swell.change.upgrade.FleetCommit;
import dev.swell.change.upgrade.Goal;
import dev.swell.change.upgrade.PlanDepth;
import dev.swell.change.upgrade.RepositoryUpgrade;
import dev.swell.change.upgrade.UpgradePlan;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.fleet.RegistryMembers;
import dev.swell.cluster.fleet.RolloutCheck;
import dev.swell.cluster.fleet.Stages;
import dev.swell.cluster.plan.LockFinder;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.files.AtomicRenames;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Json;
import dev.swell.report.EditionReport;
import dev.swell.report.TerminalStyle;
import dev.swell.report.UpgradeJson;
import dev.swell.report.UpgradeText;
import dev.swell.repository.ScannedRepository;
import dev.swell.repository.Skipped;
import dev.swell.rules.Finding;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code swell upgrade}. */
@Command(
        name = "upgrade",
        description = "Plan the shortest safe sequence of commits to newer versions.",
        footer = {
            "%nExamples:",
            "  swell upgrade clusters/home --to crossplane=2.3.4",
            "  swell upgrade clusters/home --kubernetes 1.35 --latest --write",
            "  swell upgrade clusters --kubernetes 1.35",
            "  swell upgrade clusters --promote --write",
            "  swell upgrade apps --from-kubernetes 1.33 --kubernetes 1.35"
        })
final class UpgradeCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A spec, a folder of specs, or hand-written Applications (default: here).")
    Path path = Path.of(".");

    @Option(
            names = "--kubernetes",
            paramLabel = "VERSION",
            description = "Take the cluster to this Kubernetes version.")
    @Nullable
    Version kubernetes;

    @Option(
            names = "--from-kubernetes",
            paramLabel = "VERSION",
            description = "The Kubernetes version that hand-written Applications are on now.")
    @Nullable
    Version fromKubernetes;

    @Mixin
    KnowledgeOptions knowledge = new KnowledgeOptions();

    @Option(names = "--to", paramLabel = "NAME=VERSION", description = "Take a component to this version. Repeatable.")
    List<String> targets = new ArrayList<>();

    @Option(names = "--latest", description = "Take every other component to the newest version that fits.")
    boolean latest;

    @Option(names = "--promote", description = "Take each stage to the versions that the stage ahead of it runs.")
    boolean promote;

    @Option(names = "--edition", paramLabel = "N", description = "Take the spec to this edition of Swell's defaults.")
    @Nullable
    Integer edition;

    @Option(names = "--stage", paramLabel = "NAME", description = "Only the clusters of this stage.")
    @Nullable
    String stage;

    @Option(
            names = "--write",
            description = "Apply the first step; in a fleet, that of the earliest stage that has one.")
    boolean write;

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default) or json.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    public Integer call() {
        if (edition != null) {
            return edition(edition);
        }
        Goal goal = goal();
        WorkspaceReader reader = reader();
        ScannedRepository repository = reader.handWrittenOnly(path);
        if (repository != null) {
            return repository(repository, goal);
        }
        SpecFiles specs = reader.includedSpecs(path);
        if (fromKubernetes != null) {
            throw mistake("--from-kubernetes is for hand-written Applications; a spec has spec.kubernetes");
        }
        Planner planner = reader.planner(specs);
        return specs.fleet() || promote || stage != null
                ? fleet(planner, RegistryMembers.addedTo(specs, planner), goal)
                : cluster(planner, specs, goal);
    }

    private WorkspaceReader reader() {
        return new WorkspaceReader(knowledge.catalog(), fromKubernetes)
                .with(knowledge.clusters())
                .with(knowledge.mirrors());
    }

    private int edition(int wanted) {
        if (kubernetes != null || fromKubernetes != null || !targets.isEmpty() || latest || promote) {
            throw mistake("--edition is a commit of its own, so it takes no other goal");
        } else if (wanted < 1 || wanted > Catalog.EDITION) {
            throw mistake("there is no edition " + wanted + " in this Swell, whose newest is " + Catalog.EDITION);
        }
        WorkspaceReader reader = reader();
        SpecFiles specs = reader.includedSpecs(path);
        SpecEnvironment environment = SpecEnvironment.local(specs.folder());
        Planner planner = reader.planner(specs);
        SpecFiles all = RegistryMembers.addedTo(specs, planner);
        List<Path> files =
                stage == null ? all.files() : List.copyOf(stages(planner, all).keySet());
        EditionUpgrade upgrade = EditionUpgrade.of(planner, specs, files, wanted);
        boolean possible = upgrade.edits().isEmpty() || upgrade.diff().admitted();
        boolean written = write && possible && !upgrade.edits().isEmpty();
        if (written) {
            AtomicWriter.editAll(
                    environment.boundary(specs.folder(), "").root(), upgrade.edits(), AtomicRenames.RENAME);
            remindOfLocks(files);
        }
        EditionReport report = new EditionReport(upgrade, written, out());
        if (format == OutputFormat.JSON) {
            report.json();
        } else {
            report.text(CommandOutput.style(command.commandLine()));
        }
        return possible ? 0 : SwellCommand.REFUSED;
    }

    private int cluster(Planner planner, SpecFiles specs, Goal goal) {
        Path file = specs.files().get(0);
        String text = planner.text(file);
        UpgradePlan upgrade = UpgradePlan.of(planner, file, text, goal);
        boolean written = write && !upgrade.steps().isEmpty();
        if (written) {
            upgrade.steps().get(0).requireRoomIn(planner, file);
            String edited = upgrade.steps().get(0).applyTo(file, text);
            List<Finding> early = RolloutCheck.ofEdits(
                    planner,
                    specs,
                    SpecEnvironment.local(specs.folder()).boundary(specs.folder(), ""),
                    specs.files(),
                    Map.of(new RepositoryRoot(file).root(), edited));
            CommandOutput.toStderr(early, true, command.commandLine());
            if (Finding.refuses(early)) {
                command.commandLine().getErr().println("nothing was written: it is not this stage's turn");
                if (format == OutputFormat.JSON) {
                    report(upgrade.stoppedBy(early), List.of());
                }
                return SwellCommand.REFUSED;
            }
            AtomicWriter.edit(file, text, edited);
            remindOfLocks(List.of(file));
        } else if (write) {
            AtomicWriter.removeLeftovers(file);
        }
        return report(upgrade, written ? List.of(file) : List.of());
    }

    private int repository(ScannedRepository repository, Goal goal) {
        if (promote || stage != null) {
            throw mistake("--promote and --stage need specs, since hand-written Applications have no stages");
        }
        RepositoryUpgrade upgrade = new RepositoryUpgrade(repository, path, fromKubernetes, goal);
        List<AtomicWriter.FileEdit> edits = write ? upgrade.firstEdits() : List.of();
        if (!edits.isEmpty()) {
            AtomicWriter.editAll(repository.root().toAbsolutePath(), edits, AtomicRenames.RENAME);
        } else if (write && !upgrade.plan().steps().isEmpty()) {
            warn(
                    "nothing was written: only Kubernetes moves in step 1, and no annotation or setting of this path holds its version");
        }
        if (repository.coverage(fromKubernetes).skipped().stream()
                .anyMatch(skipped -> skipped.kind() == Skipped.Kind.KUBERNETES_VERSION)) {
            warn(
                    "the Kubernetes version is not known, so the plan may choose releases that do not run on it; pass --from-kubernetes");
        }
        return report(
                upgrade.plan(), edits.stream().map(AtomicWriter.FileEdit::file).toList());
    }

    private int report(UpgradePlan upgrade, List<Path> written) {
        if (format == OutputFormat.JSON) {
            out().print(Json.pretty(UpgradeJson.of(upgrade, !written.isEmpty())));
        } else {
            new UpgradeText(CommandOutput.style(command.commandLine()), out()).cluster(upgrade, written);
        }
        return upgrade.possible() ? 0 : SwellCommand.REFUSED;
    }

    private int fleet(Planner planner, SpecFiles specs, Goal goal) {
        RepositoryRoot repository = SpecEnvironment.local(specs.folder()).boundary(specs.folder(), "");
        List<ClusterUpgradeStatus> fleet = statuses(planner, specs, repository, goal);
        FleetCommit commit = write ? FleetCommit.next(planner, specs, repository, fleet) : null;
        if (commit != null && !commit.refused()) {
            AtomicWriter.editAll(repository.root(), commit.edits(), AtomicRenames.RENAME);
            remindOfLocks(commit.edits().isEmpty() ? List.of() : specs.files());
        }
        UpgradeText text = new UpgradeText(CommandOutput.style(command.commandLine()), out());
        if (format == OutputFormat.JSON) {
            out().print(Json.pretty(UpgradeJson.of(fleet, commit)));
        } else if (commit == null || (commit.edits().isEmpty() && !commit.refused())) {
            text.fleet(fleet);
            out().print(commit == null ? "" : "nothing to change\n");
        } else {
            text.commit(commit, fleet, promote);
        }
        boolean blocked = fleet.stream().anyMatch(cluster -> cluster.state() == ClusterUpgradeStatus.Progress.BLOCKED);
        return (commit == null ? blocked : commit.refused()) ? SwellCommand.REFUSED : 0;
    }

    private List<ClusterUpgradeStatus> statuses(
            Planner planner, SpecFiles specs, RepositoryRoot repository, Goal goal) {
        Map<Path, Stage> stages = stages(planner, specs);
        List<Path> files = stage == null ? specs.files() : List.copyOf(stages.keySet());
        // The text shows no more of a later commit than its changes.
        PlanDepth depth = format == OutputFormat.JSON ? PlanDepth.EVERY_COMMIT : PlanDepth.NEXT_COMMIT;
        if (!promote) {
            return ClusterUpgradeStatus.of(planner, specs.folder(), files, goal, depth);
        }
        Set<String> ahead =
                stages.values().stream().flatMap(one -> one.after().stream()).collect(Collectors.toSet());
        if (ahead.isEmpty()) {
            throw mistake("--promote needs a cluster with a stage ahead of it, as in stage: {name: prod, after: dev}");
        }
        return ClusterUpgradeStatus.promoted(
                planner, files, Stages.around(planner, specs, ahead, repository).requiring(stages.values()), depth);
    }

    /** Those of the specs that --stage or --promote concerns. */
    private Map<Path, Stage> stages(Planner planner, SpecFiles specs) {
        Map<Path, Stage> stages = new LinkedHashMap<>();
        Problems problems = new Problems();
        for (Path file : promote || stage != null ? specs.files() : List.<Path>of()) {
            problems.attempt(
                    () -> stages.put(file, planner.header(file, problems).stage()));
        }
        problems.throwIfAny();
        List<String> names = Stages.order(stages.values());
        if (stage != null && !names.contains(stage)) {
            throw mistake("no cluster here is in the stage '" + stage + "'" + Suggestion.forName(stage, names));
        }
        stages.values().removeIf(one -> stage != null && !one.name().equals(stage));
        return stages;
    }

    private Goal goal() {
        Map<String, Version> versions = new TreeMap<>();
        if (kubernetes != null) {
            versions.put(Catalog.KUBERNETES, kubernetes);
        }
        for (String target : targets) {
            String[] parts = target.split("=", 2);
            if (parts.length < 2 || parts[0].isEmpty()) {
                throw mistake("--to takes NAME=VERSION, not '" + target + "'");
            }
            boolean cluster = parts[0].equals(Catalog.KUBERNETES);
            Version version = cluster ? Version.tryKubernetes(parts[1]) : Version.exact(parts[1]);
            if (version == null) {
                throw mistake("--to " + parts[0] + " takes one exact version, such as " + (cluster ? "1.32" : "1.2.3")
                        + ", not '" + parts[1] + "'; swell catalog " + parts[0] + " lists them");
            }
            Version other = versions.put(parts[0], version);
            if (other != null && !other.equals(version)) {
                throw mistake(parts[0] + " is given two versions, " + other + " and " + version);
            }
        }
        if (promote && (latest || !versions.isEmpty())) {
            throw mistake("--promote takes its versions from the stage ahead, so it takes no other goal");
        } else if (versions.isEmpty() && !latest && !promote) {
            throw mistake("name a goal: --kubernetes VERSION, --to NAME=VERSION, --latest, --promote or --edition N");
        }
        return new Goal(versions.remove(Catalog.KUBERNETES), versions, latest ? Goal.Others.LATEST : Goal.Others.STAY);
    }

    private void remindOfLocks(List<Path> specs) {
        specs.stream()
                .flatMap(spec -> Stream.ofNullable(LockFinder.nearest(spec.resolveSibling(""), null)))
                .distinct()
                .forEach(lock -> command.commandLine()
                        .getErr()
                        .println(TerminalStyle.line("lock again before you commit: swell lock "
                                + Objects.toString(lock.getParent(), "."))));
    }

    private void warn(String text) {
        command.commandLine().getErr().println("warning: " + text);
    }

    private PrintWriter out() {
        return command.commandLine().getOut();
    }

    private ParameterException mistake(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
