package dev.swell.cli;

import dev.swell.plan.Setting;
import dev.swell.rules.Finding;
import dev.swell.spec.Gitops;
import dev.swell.spec.SpecFiles;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The OLD of a diff, on disk: a path, or a copy of the repository at a revision that lasts until this is closed.
 *
 * @param path what to compare with NEW; at a revision it need not exist
 * @param copy the root of the copy, or null for a path
 */
record Baseline(Path path, @Nullable Path copy, String revision) implements AutoCloseable {
    /** @param old a path if there is one of that name, else {@code REV} or {@code REV:PATH} in the repository of NEW */
    static Baseline of(String old, Path next) {
        if (!old.isEmpty() && Files.exists(Path.of(old))) {
            return new Baseline(Path.of(old), null, "");
        }
        Boundary checkout = Boundary.checkout(next);
        if (checkout == null) {
            throw new BadInput(
                    Position.NONE,
                    "'" + old + "' is no file or folder, and cannot be a revision: '" + next
                            + "' is not in a git repository");
        }
        Git git = new Git(checkout.root());
        String revision = old;
        String inner = checkout.relative(next);
        Git.Answer commit = commit(git, old);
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

    private static Git.Answer commit(Git git, String revision) {
        // No revision starts with a dash, and git would take it for an option.
        return revision.startsWith("-")
                ? new Git.Answer(false, "", "a revision cannot start with '-'")
                : git.ask("rev-parse", "--verify", "--quiet", revision + "^{commit}");
    }

    private static Baseline copied(Git git, String commit, String revision, String inner, boolean named) {
        try {
            Path copy = Files.createTempDirectory("swell-diff-").toRealPath();
            boolean kept = false;
            try {
                new TreeCopy(git, copy).write(commit);
                Path path = new Boundary(copy).resolve(copy, inner, Position.NONE);
                if (named && !Files.exists(path)) {
                    throw new BadInput(Position.of(revision + ":" + inner), "no such file or folder");
                }
                kept = true;
                return new Baseline(path, copy, revision);
            } finally {
                if (!kept) {
                    Folders.delete(copy);
                }
            }
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "the revision '" + revision + "' cannot be read: " + Folders.why(e));
        }
    }

    /** None, if the path did not exist then. */
    SpecFiles specs() {
        return Files.exists(path) ? SpecFiles.at(path) : new SpecFiles(path, List.of(), true);
    }

    Setting setting(Path folder) {
        return new Setting(folder, Gitops.UNKNOWN, copy == null ? null : new Boundary(copy), null, null);
    }

    /** A text with the copy's files named as {@code REV:path}. */
    String shown(String text) {
        return copy == null ? text : text.replace(copy + "/", revision + ":").replace(copy.toString(), revision + ":");
    }

    Problem shown(Problem problem) {
        return new Problem(shown(problem.position()), shown(problem.message()));
    }

    Finding shown(Finding f) {
        return new Finding(
                f.rule(),
                f.error(),
                f.cluster(),
                f.component(),
                shown(f.message()),
                shown(f.why()),
                shown(f.fix()),
                shown(f.position()),
                f.source(),
                f.key(),
                f.waiver());
    }

    private Position shown(Position at) {
        return new Position(shown(at.file()), at.line(), at.column());
    }

    @Override
    public void close() {
        try {
            if (copy != null) {
                Folders.delete(copy);
            }
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "a temporary folder cannot be removed: " + Folders.why(e));
        }
    }
}
