package dev.swell.change.upgrade;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Citation;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Platform;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.ScalarEdit;
import dev.swell.repository.FoundApplication;
import dev.swell.repository.ScannedRepository;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An upgrade of hand-written Applications, and the edits of its first step. */
public final class RepositoryUpgrade {
    private final RepositoryVersions start;
    private final UpgradePlan plan;

    /** @param kubernetes the version of the clusters for which the repository states none */
    public RepositoryUpgrade(ScannedRepository repository, Path path, @Nullable Version kubernetes, Goal goal) {
        this.start = new RepositoryVersions(
                repository.withEntries(entry -> entry.kubernetes() == null
                        ? entry.toBuilder().kubernetes(kubernetes).build()
                        : entry),
                path);
        UpgradePlan found = UpgradePlan.of(
                start, goal, tracks -> new Solver(start, new CandidateRepositories(start, tracks), goal).solve());
        this.plan = new UpgradePlan(
                found.cluster(),
                found.components(),
                found.steps().stream().map(RepositoryUpgrade::withLocks).toList(),
                found.findings());
    }

    public UpgradePlan plan() {
        return plan;
    }

    /** Argo CD refuses a chart whose lock file does not match its dependencies, and only Helm can write that file. */
    private static UpgradePlan.Commit withLocks(UpgradePlan.Commit step) {
        List<UpgradePlan.ManualWork> work = new ArrayList<>(step.work());
        for (UpgradePlan.VersionEdit change : step.changes()) {
            Path file = Path.of(change.position().file());
            if (file.endsWith("Chart.yaml") && Files.exists(file.resolveSibling("Chart.lock"))) {
                work.add(new UpgradePlan.ManualWork(
                        change.component(),
                        "run helm dependency update, and commit " + file.resolveSibling("Chart.lock"),
                        Citation.NONE));
            }
        }
        return new UpgradePlan.Commit(step.changes(), List.copyOf(work), step.warnings());
    }

    /** None if there is no step. Refuses if a version cannot be set alone where it stands. */
    public List<AtomicWriter.FileEdit> firstEdits() {
        List<UpgradePlan.VersionEdit> changes =
                plan.steps().isEmpty() ? List.of() : plan.steps().get(0).changes();
        Map<Position, UpgradePlan.VersionEdit> byPosition = new HashMap<>();
        Map<String, String> targets = new HashMap<>();
        List<ScalarEdit> edits = new ArrayList<>();
        Set<Position> tags = gitTags();
        for (UpgradePlan.VersionEdit change : changes) {
            targets.put(change.component(), change.to());
            if (change.position().known()) {
                byPosition.put(change.position(), change);
                edits.add(new ScalarEdit(
                        change.position(),
                        change.from(),
                        tags.contains(change.position()) ? speltLike(change.from(), change.to()) : change.to()));
            } else {
                statedKubernetes()
                        .forEach(stated -> edits.add(new ScalarEdit(
                                stated.position(), stated.text(), Platform.keptIn(change.to(), stated.text()))));
            }
        }
        start.places().forEach((place, label) -> {
            UpgradePlan.VersionEdit change = byPosition.get(place.position());
            if (change != null && !change.to().equals(targets.get(label))) {
                throw shared(change, label);
            }
        });
        refuseUnknownCharts(byPosition);
        List<AtomicWriter.FileEdit> files = new ArrayList<>();
        edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.position().file(), TreeMap::new, Collectors.toList()))
                .forEach((name, inFile) -> {
                    String text = TextFile.read(Path.of(name), Limits.MANIFESTS);
                    files.add(new AtomicWriter.FileEdit(Path.of(name), text, ScalarEdit.applyAll(text, inFile)));
                });
        return files;
    }

    /** Where a version is a git tag, which may have a {@code v} that the chart's version lacks. */
    private Set<Position> gitTags() {
        Set<Position> tags = new HashSet<>();
        for (FoundApplication found : start.repository().everyApplication()) {
            found.application().sources().stream()
                    .filter(source -> source.path().truthy() && !source.isOci())
                    .forEach(source -> tags.add(source.targetRevision().position()));
        }
        Stream.concat(start.repository().entries().stream(), start.repository().looseCharts().entries().stream())
                .flatMap(entry -> entry.installs().stream())
                .filter(install -> install.component().content() instanceof ComponentSource.GitPath)
                .forEach(install -> tags.add(install.position()));
        return tags;
    }

    private static String speltLike(String written, String version) {
        return (written.startsWith("v") ? "v" : "") + version.replaceFirst("^v", "");
    }

    /** Where the Applications have their Kubernetes version from, unless that is a list of clusters or a flag. */
    private Stream<Node> statedKubernetes() {
        Version present = Version.kubernetes(start.cluster().installs().get(0).revision());
        Node shared = start.repository().repositorySettings().kubernetes();
        List<FoundApplication> planned = start.repository().installations().stream()
                .flatMap(tree -> tree.applications().stream())
                .toList();
        // The settings also speak for the Applications outside the path.
        boolean whole = planned.size() == start.repository().everyApplication().size();
        return Stream.concat(
                        planned.stream()
                                .map(found -> found.application().annotations().get(SwellMetadata.KUBERNETES)),
                        Stream.of(whole ? shared : Node.ABSENT))
                .filter(stated -> Optional.ofNullable(Version.tryKubernetes(stated.text()))
                        .filter(present::sameLine)
                        .isPresent());
    }

    /** A set's template or an anchor may give the same version to a chart that the catalog lacks. */
    private void refuseUnknownCharts(Map<Position, UpgradePlan.VersionEdit> edited) {
        for (FoundApplication found : start.repository().everyApplication()) {
            for (ApplicationSource source : found.application().sources()) {
                Position at = source.targetRevision().position();
                UpgradePlan.VersionEdit change = edited.get(at);
                if (change != null
                        && found.entry().installs().stream()
                                .noneMatch(install -> install.position().equals(at))) {
                    throw shared(change, found.entry().name());
                }
            }
        }
    }

    private static BadInput shared(UpgradePlan.VersionEdit change, String other) {
        return new BadInput(
                change.position(),
                "cannot set " + change.component() + " to " + change.to() + " and nothing else: " + other
                        + " has its version from the same place; name it in --to too, or make this edit by hand");
    }
}
