package dev.swell.io.files;

import dev.swell.io.files.AtomicRenames.Rename;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The folder of {@code generate --out}. A file there is Swell's only if the record lists it and it still starts with
 * the header. Each folder that holds nothing else is swapped whole; any other is entered, and a user's file never moves.
 */
public final class GeneratedFolder {
    /** Argo CD reads only .yaml, .yml, .json and .jsonnet files. */
    public static final String RECORD = ".swell-generated";

    public static final String HEADER = "# Written by swell generate --out. Edits are overwritten.\n";

    private final Path folder;
    private final AtomicRenames.Mover mover;
    private final Set<String> recorded = new TreeSet<>();
    private final Set<String> recordedFolders = new HashSet<>();
    private final Set<String> written = new ConcurrentSkipListSet<>();
    private final Problems problems = new Problems();

    public GeneratedFolder(Path folder, AtomicRenames.Mover mover) {
        this.folder = folder;
        this.mover = mover;
    }

    /** Replaces the last output with the files that {@code content} gives, and says how many those are. */
    public int replace(Consumer<BiConsumer<String, String>> content) {
        try (StagingFolder stage = StagingFolder.in(folder)) {
            read();
            content.accept((name, text) -> staged(stage, name, text));
            List<Rename> swaps = new ArrayList<>();
            enter("", stage, swaps);
            problems.throwIfAny();
            // While files move the record lists both sets, so that a run after a crash knows them all.
            Set<String> both = new TreeSet<>(recorded);
            both.addAll(written);
            Path record = folder.resolve(RECORD);
            List<Rename> moves = new ArrayList<>(FileTrees.exists(record) ? List.of(stage.aside(record)) : List.of());
            moves.add(new Rename(stage.write(RECORD + "-both", record(both)), record));
            moves.addAll(swaps);
            moves.add(stage.aside(record));
            moves.add(new Rename(stage.write(RECORD, record(written)), record));
            stage.commit(moves, mover);
            return written.size();
        } catch (IOException e) {
            throw failed(e);
        } catch (UncheckedIOException e) {
            throw failed(e.getCause() == null ? new IOException(e) : e.getCause());
        }
    }

    private BadInput failed(IOException failure) {
        return new BadInput(Position.of(folder.toString()), "cannot be written: " + FileTrees.why(failure));
    }

    private void staged(StagingFolder stage, String name, String text) {
        try {
            stage.write(name, HEADER + text);
            written.add(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String record(Collection<String> names) {
        return names.stream().map(name -> name + "\n").collect(Collectors.joining("", HEADER, ""));
    }

    private void read() throws IOException {
        Path record = folder.resolve(RECORD);
        if (!FileTrees.exists(record)) {
            return;
        } else if (!headed(record)) {
            throw foreign(record);
        }
        List<String> lines = Files.readAllLines(record, StandardCharsets.ISO_8859_1);
        for (int i = 1; i < lines.size(); i++) {
            String name = lines.get(i);
            if (!name.matches("[\\w-][\\w./-]*") || List.of(name.split("/")).contains("..")) {
                throw new BadInput(
                        new Position(record.toString(), i + 1, 0),
                        "'" + name + "' is not a file inside this folder; restore the record, or remove the line");
            }
            recorded.add(name);
            for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
                recordedFolders.add(name.substring(0, slash));
            }
        }
    }

    private void enter(String name, StagingFolder stage, List<Rename> moves) throws IOException {
        Set<String> children = new TreeSet<>();
        for (Path side : List.of(folder.resolve(name), stage.file(name))) {
            // With the dot, the folder itself may be a link.
            FileTrees.entries(side.resolve(".")).forEach(entry -> children.add(child(name, entry)));
        }
        for (String child : children) {
            if (recorded.contains(child) || recordedFolders.contains(child) || FileTrees.exists(stage.file(child))) {
                swap(child, stage, moves);
            }
        }
    }

    private void swap(String name, StagingFolder stage, List<Rename> moves) throws IOException {
        Path target = folder.resolve(name);
        Path staged = stage.file(name);
        if (!FileTrees.exists(target) || ours(name)) {
            if (FileTrees.exists(target)) {
                moves.add(stage.aside(target));
            }
            if (FileTrees.exists(staged)) {
                moves.add(new Rename(staged, target));
            }
        } else if (FileTrees.isFolder(target) && !Files.isRegularFile(staged)) {
            enter(name, stage, moves);
        } else if (FileTrees.exists(staged)) {
            foreign(target).problems().forEach(problem -> problems.add(problem.position(), problem.message()));
        }
    }

    private static BadInput foreign(Path file) {
        return new BadInput(
                Position.of(file.toString()),
                "is in the way, and Swell did not write it; move it, or choose another folder");
    }

    private boolean ours(String name) throws IOException {
        Path path = folder.resolve(name);
        if (!FileTrees.isFolder(path)) {
            return recorded.contains(name) && headed(path);
        } else if (!recordedFolders.contains(name)) {
            return false;
        }
        for (Path entry : FileTrees.entries(path)) {
            if (!ours(child(name, entry))) {
                return false;
            }
        }
        return true;
    }

    private static String child(String parent, Path entry) {
        return (parent.isEmpty() ? "" : parent + "/") + entry.getFileName();
    }

    /** Without its line end, which a checkout may have changed. */
    private static boolean headed(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String header = HEADER.strip();
            return new String(in.readNBytes(header.length()), StandardCharsets.UTF_8).equals(header);
        }
    }
}
