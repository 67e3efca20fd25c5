package dev.swell.cluster.spec;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The specs at a path: one cluster's, or a fleet's.
 *
 * @param folder the folder that was named, or that holds the file that was
 * @param excluded where no other spec is looked for
 */
public record SpecFiles(Path folder, List<Path> files, boolean fleet, Predicate<Path> excluded) {
    /** From this many entries on, a folder is searched on all cores. */
    private static final int MANY = 100;

    public SpecFiles(Path folder, List<Path> files, boolean fleet) {
        this(folder, files, fleet, file -> false);
    }

    /** A folder with no spec in it gives an empty fleet. */
    public static SpecFiles at(Path given) {
        Path path = given.normalize();
        if (!Files.exists(path)) {
            throw new BadInput(Position.of(given.toString()), "no such file or folder");
        } else if (!Files.isDirectory(path)) {
            return new SpecFiles(path.getParent() == null ? Path.of("") : path.getParent(), List.of(path), false);
        } else if (isCluster(path)) {
            return new SpecFiles(path, List.of(path.resolve(Spec.FILE_NAME)), false);
        }
        return new SpecFiles(path, beneath(path), true);
    }

    /** The specs below a folder, even if it is a cluster's. */
    public static List<Path> beneath(Path folder) {
        List<Path> entries = RepositoryRoot.list(folder);
        return (entries.size() < MANY ? entries.stream() : entries.parallelStream())
                .flatMap(entry -> in(entry).stream())
                .toList();
    }

    public SpecFiles without(Predicate<Path> others) {
        return new SpecFiles(folder, files.stream().filter(others.negate()).toList(), fleet, others);
    }

    /** As {@link #everywhereIn}, less the excluded: the clusters that may be a stage ahead of these. */
    public List<Path> neighboursIn(Path around) {
        return everywhereIn(around).stream().filter(excluded.negate()).toList();
    }

    /** This, unless it is empty: rendering nothing would make Argo CD prune everything. */
    public SpecFiles required() {
        if (files.isEmpty()) {
            String hint = Files.exists(folder.resolve("swell.yml")) ? "rename swell.yml" : "swell init writes one";
            throw new BadInput(
                    Position.of(folder.toString().isEmpty() ? "." : folder.toString()),
                    "there is no swell.yaml or *.swell.yaml in this folder or beneath it; " + hint);
        }
        return this;
    }

    /**
     * Whether a file has a spec's name and is not plainly something else, such as the Application that installs Swell. A
     * file in doubt is a spec, since to pass one over would prune its cluster.
     */
    public static boolean isSpec(Path file) {
        if (!file.toString().endsWith(Spec.FILE_NAME) || !Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try {
            String text = TextFile.read(file, Limits.SPEC);
            List<Node> documents =
                    text.contains(Spec.API_VERSION) ? List.of() : Yaml.read(text, file.toString(), Limits.MANIFESTS);
            return documents.isEmpty()
                    || documents.stream()
                            .anyMatch(document -> !document.get("kind").truthy()
                                    || document.get("kind").text().equals("Cluster")
                                    || document.get("apiVersion")
                                            .textOr("swell")
                                            .startsWith("swell"));
        } catch (BadInput unreadable) {
            return true;
        }
    }

    private static boolean isCluster(Path folder) {
        return isSpec(folder.resolve(Spec.FILE_NAME));
    }

    private static List<Path> in(Path entry) {
        if (entry.getFileName().toString().endsWith("." + Spec.FILE_NAME) && isSpec(entry)) {
            return List.of(entry);
        } else if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        return isCluster(entry) ? List.of(entry.resolve(Spec.FILE_NAME)) : beneath(entry);
    }

    /** Every file named as a spec below a folder, those inside a cluster's own folder too. */
    public static List<Path> everywhereIn(Path folder) {
        List<Path> files = new ArrayList<>();
        for (Path entry : RepositoryRoot.list(folder)) {
            String name = entry.getFileName().toString();
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                files.addAll(everywhereIn(entry));
            } else if (name.equals(Spec.FILE_NAME) || name.endsWith("." + Spec.FILE_NAME)) {
                files.add(entry);
            }
        }
        return files;
    }
}
