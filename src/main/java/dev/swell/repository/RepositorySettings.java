package dev.swell.repository;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Mirror;
import dev.swell.io.files.Glob;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.DeclaredDependencies;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.appset.ClusterList;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the file at the top of a repository says about its hand-written Applications.
 *
 * @param kubernetes the version of each cluster that states none, as written; absent if there is none
 * @param external components and API groups that are installed by other means
 * @param exclude the files and folders, from {@code top}, in which nothing is looked for
 */
public record RepositorySettings(
        Path top,
        Node kubernetes,
        ClusterList clusters,
        List<Mirror> mirrors,
        List<String> external,
        List<Glob> exclude,
        List<Waiver> allow) {
    public static final String FILE_NAME = ".swellrc.yaml";

    public static final RepositorySettings NONE = new RepositorySettings(
            Path.of(""), Node.ABSENT, ClusterList.UNKNOWN, List.of(), List.of(), List.of(), List.of());

    /** @param applications patterns of names; none for every Application */
    public record Waiver(String rule, List<Glob> applications, String reason) {
        boolean covers(String name) {
            return applications.isEmpty() || applications.stream().anyMatch(glob -> glob.matches(name));
        }
    }

    /** Those of the checkout that holds a file or a folder. */
    public static RepositorySettings around(Path path, Catalog catalog) {
        return SettingsReader.read(
                RepositoryReader.top(Files.isDirectory(path) ? path : path.resolveSibling("")), catalog);
    }

    /** For a copy of an earlier revision. Only its Kubernetes version is its own, so that a change of that is judged. */
    public RepositorySettings in(Path copy) {
        Node before = SettingsReader.kubernetesIn(copy);
        return new RepositorySettings(
                copy, before.isSet() ? before : kubernetes, clusters, mirrors, external, exclude, allow);
    }

    /** Without the patterns that would hide a path that was asked for by name. */
    public RepositorySettings showing(Path path) {
        return new RepositorySettings(
                top,
                kubernetes,
                clusters,
                mirrors,
                external,
                exclude.stream().filter(glob -> !hides(glob, path)).toList(),
                allow);
    }

    /** For a run that is given the version. */
    public RepositorySettings withoutKubernetes() {
        return new RepositorySettings(top, Node.ABSENT, clusters, mirrors, external, exclude, allow);
    }

    public boolean excludes(Path path) {
        return exclude.stream().anyMatch(glob -> hides(glob, path));
    }

    private boolean hides(Glob glob, Path path) {
        Path inside = top.toAbsolutePath()
                .normalize()
                .relativize(path.toAbsolutePath().normalize());
        return IntStream.rangeClosed(1, inside.getNameCount())
                .anyMatch(depth ->
                        glob.matches(inside.subpath(0, depth).toString().replace('\\', '/')));
    }

    /** What the Application itself states comes first. */
    InventoryEntry applyTo(InventoryEntry entry) {
        if (!kubernetes.isSet() && external.isEmpty() && allow.isEmpty()) {
            return entry;
        }
        DeclaredDependencies links = entry.links();
        Map<String, String> waivers = waivers(entry.name());
        waivers.putAll(entry.waivers());
        return entry.toBuilder()
                .kubernetes(entry.kubernetes() != null ? entry.kubernetes() : Version.tryKubernetes(kubernetes.text()))
                .links(new DeclaredDependencies(
                        links.dependsOn(),
                        links.after(),
                        links.companions(),
                        Stream.concat(links.external().stream(), external.stream())
                                .toList()))
                .waivers(waivers)
                .build();
    }

    /** For a finding that belongs to no Application, such as an ApplicationSet's. */
    Finding waive(Finding finding) {
        return finding.waiver().isEmpty()
                ? finding.waivedBy(InventoryEntry.builder("", "")
                        .waivers(waivers(finding.component()))
                        .build())
                : finding;
    }

    private Map<String, String> waivers(String name) {
        Map<String, String> reasons = new TreeMap<>();
        allow.stream()
                .filter(waiver -> waiver.covers(name))
                .forEach(waiver -> reasons.putIfAbsent(waiver.rule(), waiver.reason()));
        return reasons;
    }
}
