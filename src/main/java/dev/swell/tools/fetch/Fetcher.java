package dev.swell.tools.fetch;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.tools.HttpDownload;
import dev.swell.tools.ProcessRunner;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Everything that a render may need from outside the checkout. */
public final class Fetcher {
    private final FetchOptions options;
    private final Duration timeLimit;
    private final ChartStore charts;
    private final GitStore repositories;
    private final OncePerKey<String, String> files = new OncePerKey<>();

    public Fetcher(FetchOptions options, ProcessRunner runner) {
        this.options = options;
        this.timeLimit = runner.timeLimit();
        this.charts = new ChartStore(options, runner);
        this.repositories = new GitStore(options, runner);
    }

    public boolean offline() {
        return options.offline();
    }

    public ChartFiles chart(ChartReference chart, Position at) {
        return charts.get(chart, at);
    }

    public RepositoryRoot repository(String url, String revision, Position at) {
        return repositories.get(url, revision, at);
    }

    /** A manifest or a values file that is named by its URL. */
    public byte[] file(String url, Position at) {
        String shown = url.replaceFirst("\\?.*", "");
        String entry = "files/" + new Sha256().add(url).hex();
        try {
            return files.get(url, () -> {
                        if (!options.offline()) {
                            options.cache()
                                    .write(
                                            entry,
                                            HttpDownload.text(URI.create(url), shown, timeLimit, "--render-timeout"));
                        } else if (options.cache().read(entry) == null) {
                            throw new BadInput(Position.NONE, "is not in the cache, and --offline is set");
                        }
                        return options.cache().text(entry);
                    })
                    .getBytes(StandardCharsets.UTF_8);
        } catch (BadInput bad) {
            throw new Unavailable(at, shown + " " + bad.problems().get(0).message());
        } catch (IllegalArgumentException invalid) {
            throw new Unavailable(at, shown + " is not a valid URL");
        }
    }
}
