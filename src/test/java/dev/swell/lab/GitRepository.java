package dev.swell.lab;

import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A repository that Argo CD in the lab reaches at an ordinary https URL. Its branch is {@code main}. */
public final class GitRepository {
    private final Lab lab;
    private final String url;
    private final Path folder;

    GitRepository(Lab lab, String url) {
        this.lab = lab;
        this.url = url;
        URI address = URI.create(url);
        folder = lab.folder().resolve("www/" + address.getHost() + address.getPath());
        if (!Files.exists(folder)) {
            Output.of(new ProcessBuilder("git", "init", "-q", "-b", "main", folder.toString()))
                    .orThrow();
        }
    }

    public String url() {
        return url;
    }

    /** The work tree. */
    public Path folder() {
        return folder;
    }

    public GitRepository write(String file, String text) {
        Text.write(folder.resolve(file), text);
        return this;
    }

    /** Replaces text that must be there. */
    public GitRepository edit(String file, String before, String after) {
        String text = Text.read(folder.resolve(file));
        if (!text.contains(before)) {
            throw new IllegalArgumentException(file + " does not hold '" + before + "':\n" + text);
        }
        return write(file, text.replace(before, after));
    }

    public GitRepository remove(String path) {
        git("rm", "-rq", path);
        return this;
    }

    /** Commits everything and, as a git host's push notification would, refreshes what tracks it. Gives the commit. */
    public String commit(String message) {
        git("add", "-A");
        git("commit", "-qm", message);
        for (App app : lab.argo().apps()) {
            if (app.at("/spec/source/repoURL").equals(url)) {
                lab.argo().refresh(Kube.nameOf(app.json()));
            }
        }
        return git("rev-parse", "HEAD").strip();
    }

    public String git(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("git", "-c", "user.name=lab", "-c", "user.email=lab@lab.invalid");
        builder.command().addAll(List.of(arguments));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        return Output.of(builder.directory(folder.toFile())).orThrow();
    }
}
