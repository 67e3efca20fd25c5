package dev.swell.cli.workspace;

import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.FileTrees;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.repository.RepositorySettings;
import dev.swell.rules.Finding;
import dev.swell.tools.Git;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.RevisionExport;
import dev.swell.tools.SubmoduleExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The OLD of a diff, on disk: a path, or a copy of the repository at a revision that lasts until this is closed.
 *
 * @param path what to compare with NEW; at a revision it need not exist
 * @param copy the root of the copy, or null for a path
 * @param uncompared the submodules that have changed, and of which one side is not at hand
 */
public record DiffBaseline(Path path, @Nullable Path copy, String revision, List<Path> uncompared)
        implements AutoCloseable {
    /** @param old a path if there is one of that name, else {@code REV} or {@code REV:PATH} in the repository of NEW */
    public static DiffBaseline of(String old, Path next) {
        if (!old.isEmpty() && Files.exists(Path.of(old))) {
            return new DiffBaseline(Path.of(old), null, "", List.of());
        }
        RepositoryRoot checkout = RepositoryRoot.checkout(next);
        if (checkout == null) {
            throw new BadInput(
                    Position.NONE,
                    "'" + old + "' is no file or folder, and cannot be a revision: '" + next
                            + "' is not in a git repository");
        }
        Git git = new Git(checkout.root());
        String revision = old;
        String inner = checkout.relative(next);
        ProcessRunner.Finished commit = commit(git, old);
        if (!commit.ok() && old.indexOf(':') > 0) {
            revision = old.substring(0, old.indexOf(':'));
            inner = old.substring(old.indexOf(':') + 1);
            commit = commit(git, revision);
        }
        if (!commit.ok()) {
            throw new BadInput(
                    Position.NONE,
                    "'" + old + "' is neither a file or folder nor a revision of " + checkout.root()
                            + (commit.err().isEmpty() ? whyAbsent(git) : ": " + commit.err()));
        }
        return copied(git, commit.out().strip(), revision, inner, !revision.equals(old));
    }

    private static String whyAbsent(Git git) {
        if (!commit(git, "HEAD").ok()) {
            return ", whose branch has no commit yet";
        }
        return git.ask("rev-parse", "--is-shallow-repository").out().strip().equals("true")
                ? "; this is a shallow clone, so fetch more of it"
                : "; if it is on a remote, fetch it";
    }

    private static ProcessRunner.Finished commit(Git git, String revision) {
        // No revision starts with a dash, and git would take it for an option.
        return revision.startsWith("-")
                ? new ProcessRunner.Finished(false, "", "a revision cannot start with '-'", false)
                : git.ask("rev-parse", "--verify", "--quiet", revision + "^{commit}");
    }

    private static DiffBaseline copied(Git git, String commit, String revision, String inner, boolean named) {
        try {
            Path copy = Files.createTempDirectory("swell-diff-").toRealPath();
            boolean kept = false;
            try {
                new RevisionExport(git, copy).write(commit);
                List<Path> uncompared = new SubmoduleExport(git, copy).write(commit);
                Path path = new RepositoryRoot(copy).resolve(copy, inner, Position.NONE);
                if (named && !Files.exists(path)) {
                    throw new BadInput(Position.of(revision + ":" + inner), "no such file or folder");
                }
                kept = true;
                return new DiffBaseline(path, copy, revision, uncompared);
            } finally {
                if (!kept) {
                    FileTrees.delete(copy);
                }
            }
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "the revision '" + revision + "' cannot be read: " + FileTrees.why(e));
        }
    }

    /** Anything may have changed in such a submodule, so no verdict can be given. */
    void refuseUncompared(Predicate<Path> excluded) {
        Problems problems = new Problems();
        uncompared.stream()
                .filter(excluded.negate())
                .forEach(submodule -> problems.add(
                        Position.of(submodule.toString()),
                        "this submodule has changed since " + revision
                                + " and was not compared, since one of its commits is not here; run git submodule update --init and fetch its history, or exclude it in "
                                + RepositorySettings.FILE_NAME));
        problems.throwIfAny();
    }

    /** None, if the path did not exist then. */
    SpecFiles specs() {
        return Files.exists(path) ? SpecFiles.at(path) : new SpecFiles(path, List.of(), true);
    }

    public SpecEnvironment setting(Path folder) {
        return new SpecEnvironment(
                folder, GitLocation.UNKNOWN, copy == null ? null : new RepositoryRoot(copy), null, null);
    }

    /** A text with the copy's files named as {@code REV:path}. */
    String shown(String text) {
        return copy == null ? text : text.replace(copy + "/", revision + ":").replace(copy.toString(), revision + ":");
    }

    public Problem shown(Problem problem) {
        return new Problem(shown(problem.position()), shown(problem.message()));
    }

    CommitDiff shown(CommitDiff diff) {
        return new CommitDiff(
                diff.clusters().stream()
                        .map(c -> new ClusterDiff(
                                c.name(),
                                c.action(),
                                c.from(),
                                c.unreadable().stream().map(this::shown).toList(),
                                c.changes()))
                        .toList(),
                diff.findings().stream().map(this::shown).toList(),
                diff.preExisting(),
                diff.rendered());
    }

    private Finding shown(Finding f) {
        return f.mapText(this::shown).movedTo(shown(f.position()));
    }

    private Position shown(Position at) {
        return new Position(shown(at.file()), at.line(), at.column());
    }

    @Override
    public void close() {
        try {
            if (copy != null) {
                FileTrees.delete(copy);
            }
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "a temporary folder cannot be removed: " + FileTrees.why(e));
        }
    }
}
