package dev.swell.source.manifests;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Unknown;
import dev.swell.io.files.Glob;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values files of one source, found as Argo CD finds them. A glob gives its matches in the order of their names,
 * with a folder's files before its subfolders, and without any file that is named outright or was matched before.
 */
public final class CheckoutValueFiles implements ValueFiles {
    private final RepositoryRoot repository;
    private final Map<String, @Nullable List<Path>> byEntry = new HashMap<>();

    /**
     * A path in the checkout.
     *
     * @param certain whether it is surely in the source's repository, so that a file that it lacks is missing
     */
    public record Located(Path path, boolean certain) {}

    /**
     * Finds every file at once.
     *
     * @param top the top of the repository, from which a name that starts with a slash counts
     * @param chart null for a chart from elsewhere, whose own files cannot be seen
     * @param references gives the top of the repository that a {@code $ref} names, or null if it is not this one
     */
    public CheckoutValueFiles(
            RepositoryRoot repository,
            Path top,
            @Nullable Path chart,
            Node helm,
            Function<String, @Nullable Located> references) {
        this.repository = repository;
        Map<String, Located> located = new LinkedHashMap<>();
        for (String entry : helm.get("valueFiles").texts()) {
            int slash = entry.indexOf('/');
            boolean lent = entry.startsWith("$") && slash > 0;
            Located base = lent
                    ? references.apply(entry.substring(1, slash))
                    : chart == null ? null : new Located(slash == 0 ? top : chart, true);
            Path file = base == null ? null : inside(base.path(), lent ? entry.substring(slash) : entry);
            if (base != null && file != null) {
                located.put(entry, new Located(file, base.certain()));
            }
        }
        Set<Path> taken = new HashSet<>();
        located.values().forEach(file -> taken.add(file.path()));
        boolean optional = helm.get("ignoreMissingValueFiles").truthy();
        located.forEach((entry, file) -> {
            boolean glob = isGlob(entry);
            List<Path> found =
                    glob ? matches(file.path()) : Files.isRegularFile(file.path()) ? List.of(file.path()) : List.of();
            if (!found.isEmpty() || (optional && file.certain())) {
                byEntry.put(entry, glob ? found.stream().filter(taken::add).toList() : found);
            }
        });
    }

    /** Gives the top of the repository that one of an Application's sources lends as a {@code $ref}. */
    public static Function<String, @Nullable Located> references(
            Application application, Function<ApplicationSource, @Nullable Located> top) {
        return ref -> application.sources().stream()
                .filter(source -> source.ref().equals(ref))
                .findFirst()
                .map(top)
                .orElse(null);
    }

    /** The {@code $ref} files of all an Application's sources, which is all that can be seen of a chart from elsewhere. */
    public static ValueFiles lentIn(
            Application application, RepositoryRoot repository, Function<ApplicationSource, @Nullable Located> top) {
        return entry -> application.sources().stream()
                .map(ApplicationSource::helm)
                .filter(helm -> helm.get("valueFiles").texts().contains(entry))
                .findFirst()
                .map(helm -> new CheckoutValueFiles(
                                repository, repository.root(), null, helm, references(application, top))
                        .resolve(entry))
                .orElse(null);
    }

    @Override
    public @Nullable List<Path> resolve(String entry) {
        return byEntry.get(entry);
    }

    public static boolean isGlob(String entry) {
        return entry.contains("*") || entry.contains("?") || entry.contains("[");
    }

    /** Null for a URL, for a name that is not known until Argo CD fills it in, and for one outside the repository. */
    private @Nullable Path inside(Path folder, String name) {
        if (name.isEmpty() || name.contains(":") || name.contains("$") || Unknown.in(name)) {
            return null;
        }
        try {
            return repository.resolve(folder, name.replaceFirst("^/+", ""), Position.NONE);
        } catch (BadInput outside) {
            return null;
        }
    }

    private List<Path> matches(Path pattern) {
        Path folder = pattern;
        while (isGlob(repository.relative(folder)) && !Files.isDirectory(folder)) {
            folder = folder.resolveSibling("");
        }
        String rest = folder.relativize(pattern).toString();
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            int depth = rest.contains("**") ? Integer.MAX_VALUE : Path.of(rest).getNameCount();
            collect(folder, "", Glob.bySegment(rest), depth, found);
        }
        return found;
    }

    private void collect(Path folder, String prefix, Glob glob, int depth, List<Path> found) {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.sorted().toList();
        } catch (IOException unreadable) {
            return;
        }
        entries.stream()
                .filter(entry -> glob.matches(prefix + entry.getFileName()))
                .filter(entry -> Files.isRegularFile(entry) && repository.contains(entry))
                .forEach(found::add);
        for (Path entry : entries) {
            if (depth > 1 && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && !entry.endsWith(".git")) {
                collect(entry, prefix + entry.getFileName() + "/", glob, depth - 1, found);
            }
        }
    }
}
