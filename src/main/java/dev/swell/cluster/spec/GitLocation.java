package dev.swell.cluster.spec;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.RepoUrl;
import java.io.File;
import java.nio.file.Path;

/** Where a spec lives. A part that nobody has stated is empty. */
public record GitLocation(String repoUrl, String path, String revision) {
    public static final GitLocation UNKNOWN = new GitLocation("", "", "");

    public boolean known() {
        return !repoUrl.isEmpty();
    }

    /** With the gaps filled from the Application being rendered, unless this names another repository. */
    public GitLocation or(GitLocation application) {
        boolean same = !known() || RepoUrl.key(repoUrl).equals(RepoUrl.key(application.repoUrl));
        return new GitLocation(
                known() ? repoUrl : application.repoUrl,
                first(path, application.path, "."),
                first(revision, same ? application.revision : "", "HEAD"));
    }

    public ApplicationSource source() {
        return ApplicationSource.ofPath(repoUrl, path, revision);
    }

    /** Whether a source is at this revision, so that each commit reaches it. */
    public boolean isFollowedBy(ApplicationSource source) {
        return source.targetRevision().text().equals(revision);
    }

    /** The same repository, at a path relative to this one. */
    public GitLocation resolve(String relative) {
        String joined = Path.of(path).resolve(relative).normalize().toString().replace(File.separatorChar, '/');
        return new GitLocation(repoUrl, joined.isEmpty() ? "." : joined, revision);
    }

    private static String first(String own, String inherited, String fallback) {
        return !own.isEmpty() ? own : !inherited.isEmpty() ? inherited : fallback;
    }
}
