package dev.swell.tools.fetch;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.ScratchFolder;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives a chart from {@code --charts}, else from the cache, else from its repository by {@code helm pull}. */
public final class ChartStore {
    private final FetchOptions options;
    private final ProcessRunner runner;
    private final ChartFolders folders;
    private final OncePerKey<ChartReference, ChartFiles> charts = new OncePerKey<>();
    private final OncePerKey<Program, Map<String, String>> repositoryNames = new OncePerKey<>();
    private final OncePerKey<String, ProcessRunner.Finished> indexes = new OncePerKey<>();

    public ChartStore(FetchOptions options, ProcessRunner runner) {
        this.options = options;
        this.folders = new ChartFolders(options.chartFolders());
        // Helm keeps the user's repositories and logins, and gets no plugins and an index cache of Swell's.
        this.runner = runner.with(Map.of(
                "HELM_NO_PLUGINS", "1",
                "HELM_PLUGINS",
                        options.cache().path("no-plugins").toAbsolutePath().toString(),
                "HELM_REPOSITORY_CACHE",
                        options.cache().path("indexes").toAbsolutePath().toString()));
    }

    /** @param at where the chart is named */
    public ChartFiles get(ChartReference chart, Position at) {
        try {
            return charts.get(chart, () -> folders.find(chart).orElseGet(() -> cachedOrPulled(chart)));
        } catch (Unavailable e) {
            throw new Unavailable(
                    at, "the chart " + chart + " cannot be had: " + e.problem().message());
        }
    }

    private ChartFiles cachedOrPulled(ChartReference chart) {
        CacheFolder cache = options.cache();
        String pointer = "versions/"
                + new Sha256()
                        .add(List.of(chart.repository(), chart.name(), chart.version()))
                        .hex();
        String digest = cache.text(pointer);
        // A range moves, so the cache answers for one only when nothing else can.
        boolean current = options.offline() || (chart.isExact() && !options.refetch());
        byte[] archive = current && digest.matches("[0-9a-f]{64}") ? cache.read(archiveName(digest)) : null;
        if (archive == null || !Sha256.hex(archive).equals(digest)) {
            archive = pull(chart);
            cache.write(archiveName(Sha256.hex(archive)), archive);
            cache.write(pointer, Sha256.hex(archive));
        }
        return ChartFiles.unpack(archive, "it");
    }

    private static String archiveName(String digest) {
        return "charts/" + digest + ".tgz";
    }

    private byte[] pull(ChartReference chart) {
        if (options.offline()) {
            throw new Unavailable(
                    Position.NONE,
                    "it is not in the cache" + (options.chartFolders().isEmpty() ? "" : " or under --charts")
                            + ", and --offline is set");
        } else if (!chart.isSafe()) {
            throw new Unavailable(
                    Position.NONE, "Swell fetches only charts with a plain name, over http, https or oci");
        }
        try (ScratchFolder scratch = options.cache().scratch()) {
            List<String> arguments = new ArrayList<>(List.of("pull", "--version=" + chart.version()));
            String named = chart.isOci() ? "" : nameOf(chart.repository(), scratch);
            if (chart.isOci()) {
                // As docker does, for a registry on this machine.
                if (chart.repository().matches("oci://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?(/.*)?")) {
                    ProcessRunner.Finished plain =
                            helm(scratch, arguments, "--plain-http", "--", chart.repository() + "/" + chart.name());
                    if (plain.ok()) {
                        return pulled(plain, scratch);
                    }
                }
                return pulled(helm(scratch, arguments, "--", chart.repository() + "/" + chart.name()), scratch);
            } else if (named.isEmpty()) {
                return pulled(helm(scratch, arguments, "--repo=" + chart.repository(), "--", chart.name()), scratch);
            }
            // Helm uses the credentials of a repository only when it is asked for by name.
            ProcessRunner.Finished index =
                    indexes.get(named, () -> helm(scratch, List.of("repo", "update"), "--", named));
            return pulled(index.ok() ? helm(scratch, arguments, "--", named + "/" + chart.name()) : index, scratch);
        }
    }

    private ProcessRunner.Finished helm(ScratchFolder scratch, List<String> first, String... rest) {
        return runner.run(
                Program.HELM,
                scratch.path(),
                Stream.concat(first.stream(), Stream.of(rest)).toList());
    }

    /** The name that {@code helm repo add} gave a repository, or empty. */
    private String nameOf(String repository, ScratchFolder scratch) {
        if (repository.startsWith("@")) {
            return repository.substring(1);
        }
        return repositoryNames
                .get(Program.HELM, () -> {
                    ProcessRunner.Finished list = helm(scratch, List.of("repo", "list", "--output=json"));
                    Map<String, String> names = new HashMap<>();
                    if (list.ok()) {
                        Json.read(list.out(), "helm repo list")
                                .items()
                                .forEach(item -> names.putIfAbsent(
                                        item.get("url").text().replaceFirst("/+$", ""),
                                        item.get("name").text()));
                    }
                    return names;
                })
                .getOrDefault(repository, "");
    }

    private static byte[] pulled(ProcessRunner.Finished pull, ScratchFolder scratch) {
        List<Path> files = RepositoryRoot.list(scratch.path());
        if (!pull.ok() || files.size() != 1) {
            throw new Unavailable(Position.NONE, pull.err().replaceFirst("(?s)^.*?Error: ", ""));
        }
        try (InputStream in = Files.newInputStream(files.get(0))) {
            return in.readNBytes(ChartFiles.SIZE_LIMIT);
        } catch (IOException e) {
            throw BadInput.unreadable(files.get(0).toString(), e);
        }
    }
}
