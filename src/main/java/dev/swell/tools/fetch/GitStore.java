package dev.swell.tools.fetch;

import dev.swell.io.files.FileTrees;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.ScratchFolder;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.Position;
import dev.swell.tools.Git;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.RevisionExport;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the files of another git repository at a revision, fetched with git's own credentials and kept by commit. */
public final class GitStore {
    /** No local path, no {@code file://}, and none of git's helper transports. */
    private static final Pattern REMOTE =
            Pattern.compile("(?i)(https?|ssh|git\\+ssh|git)://[^-\\s]\\S*|\\w[\\w.-]*@\\w[\\w.-]*:[^-\\s]\\S*");

    private static final Pattern REVISION = Pattern.compile("\\w[\\w./+@-]*");
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{40}|[0-9a-f]{64}");

    private final FetchOptions options;
    private final ProcessRunner runner;
    private final OncePerKey<List<String>, Path> trees = new OncePerKey<>();

    public GitStore(FetchOptions options, ProcessRunner runner) {
        this.options = options;
        this.runner = runner.with(Map.of("GIT_TERMINAL_PROMPT", "0"));
    }

    /** @param revision a branch, a tag, a commit or a range of tags; empty for HEAD */
    public RepositoryRoot get(String url, String revision, Position at) {
        String wanted = revision.isEmpty() ? "HEAD" : revision;
        try {
            return new RepositoryRoot(trees.get(List.of(url, wanted), () -> cachedOrFetched(url, wanted)));
        } catch (Unavailable e) {
            throw new Unavailable(
                    at,
                    "the repository " + url + " at " + wanted + " cannot be had: "
                            + e.problem().message());
        }
    }

    private Path cachedOrFetched(String url, String revision) {
        CacheFolder cache = options.cache();
        String pointer = "revisions/" + new Sha256().add(url).add(revision).hex();
        String known = cache.text(pointer);
        boolean fixed = COMMIT.matcher(revision).matches() || (Version.exact(revision) != null && !options.refetch());
        if ((fixed || options.offline())
                && COMMIT.matcher(known).matches()
                && Files.isDirectory(cache.path("git/" + known))) {
            return cache.path("git/" + known);
        } else if (options.offline()) {
            throw new Unavailable(Position.NONE, "it is not in the cache, and --offline is set");
        } else if (!REMOTE.matcher(url).matches()) {
            throw new Unavailable(Position.NONE, "Swell fetches only over http, https, ssh and git");
        }
        try (ScratchFolder scratch = cache.scratch()) {
            Git git = new Git(scratch.path(), runner);
            require(git.ask("init", "--quiet", "--bare", "--template="));
            String commit = fetch(git, url, revision);
            if (!Files.isDirectory(cache.path("git/" + commit))) {
                Path tree = Files.createDirectory(scratch.path().resolve("tree"));
                new RevisionExport(git, tree).write(commit);
                cache.keep(tree, "git/" + commit);
            }
            cache.write(pointer, commit);
            return cache.path("git/" + commit);
        } catch (IOException e) {
            throw new Unavailable(Position.NONE, FileTrees.why(e));
        }
    }

    private static String fetch(Git git, String url, String revision) {
        Range range = Version.exact(revision) == null && revision.matches(".*([*^~<>=]|\\.[xX]).*")
                ? Range.tryParse(revision)
                : null;
        String name = range == null ? revision : highestTag(git, url, range);
        if (!REVISION.matcher(name).matches()) {
            throw new Unavailable(Position.NONE, "that is no branch, tag or commit");
        }
        ProcessRunner.Finished shallow = git.ask("fetch", "--quiet", "--no-tags", "--depth=1", "--", url, name);
        if (!shallow.ok() && name.matches("[0-9a-f]{7,}")) {
            // A server gives a short commit id, and some any commit, only as part of a branch.
            require(git.ask("fetch", "--quiet", "--", url, "+refs/heads/*:refs/heads/*"));
            return require(git.ask("rev-parse", "--verify", name + "^{commit}")).strip();
        }
        require(shallow);
        return require(git.ask("rev-parse", "--verify", "FETCH_HEAD^{commit}")).strip();
    }

    private static String highestTag(Git git, String url, Range range) {
        return require(git.ask("ls-remote", "--tags", "--refs", "--", url))
                .lines()
                .flatMap(line -> Stream.ofNullable(Version.exact(line.replaceFirst(".*refs/tags/", ""))))
                .filter(range::admits)
                .max(Comparator.naturalOrder())
                .map(Version::text)
                .orElseThrow(() -> new Unavailable(Position.NONE, "no tag is in that range"));
    }

    private static String require(ProcessRunner.Finished git) {
        if (!git.ok()) {
            throw new Unavailable(Position.NONE, git.err());
        }
        return git.out();
    }
}
