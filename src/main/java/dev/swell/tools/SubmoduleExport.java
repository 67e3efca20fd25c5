package dev.swell.tools;

import dev.swell.io.files.RepositoryRoot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Adds a commit's submodules to its {@link RevisionExport}, from those that are checked out. Nothing is fetched. */
public record SubmoduleExport(Git git, Path folder) {
    private static final String GITLINK = "160000 ";

    /** @return the submodules of the work tree that differ from the commit's, and cannot be compared with them */
    public List<Path> write(String commit) throws IOException {
        List<Path> uncompared = new ArrayList<>();
        if (!Files.exists(folder.resolve(".gitmodules"))
                && !Files.exists(git.root().resolve(".gitmodules"))) {
            return uncompared;
        }
        Map<String, String> before = links(2, "ls-tree", "-r", "-z", "--full-tree", commit);
        Map<String, String> now = links(1, "ls-files", "--stage", "-z");
        for (String name : Stream.concat(before.keySet().stream(), now.keySet().stream())
                .distinct()
                .toList()) {
            String was = before.get(name);
            Path copy = folder.resolve(name).normalize();
            Git inner = new Git(git.root().resolve(name));
            if (was != null) {
                // The commit's own links are there already, and nothing is written through one.
                if (!copy.startsWith(folder) || !new RepositoryRoot(folder).contains(copy)) {
                    throw new IOException("it holds a path that leaves the repository: " + name);
                }
                Files.createDirectories(copy);
            }
            if (!Files.exists(inner.root().resolve(".git"))) {
                if (!Objects.equals(was, now.get(name))) {
                    uncompared.add(inner.root());
                }
            } else if (was != null
                    && inner.ask("cat-file", "-e", was + "^{commit}").ok()) {
                new RevisionExport(inner, copy).write(was);
                uncompared.addAll(new SubmoduleExport(inner, copy).write(was));
            } else if (was != null) {
                uncompared.add(inner.root());
            }
        }
        return uncompared;
    }

    /** The commit of each submodule, by its path. */
    private Map<String, String> links(int commitField, String... listing) throws IOException {
        ProcessRunner.Finished listed = git.ask(listing);
        if (!listed.ok()) {
            throw new IOException(listed.err());
        }
        Map<String, String> links = new TreeMap<>();
        for (String line : listed.out().split("\0", -1)) {
            if (line.startsWith(GITLINK)) {
                String[] fields = line.split("[ \t]", 4);
                links.put(fields[3], fields[commitField]);
            }
        }
        return links;
    }
}
