package dev.swell.io.files;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes files whole or not at all, by way of a {@link StagingFolder}. */
public final class AtomicWriter {
    private static final String DRAFT = "draft";

    private AtomicWriter() {}

    /** A user's file, the text that it had when it was read, and the text that it is to have. */
    public record FileEdit(Path file, String read, String edited) {}

    /** Work in a staging folder. */
    private interface Staged {
        void run(StagingFolder stage) throws IOException;
    }

    /** Creates or replaces one file. */
    public static void write(Path file, String text) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInput(Position.of(file.toString()), "is not a regular file");
        }
        staged(
                file.toAbsolutePath().resolveSibling(""),
                file,
                stage -> AtomicRenames.RENAME.move(stage.write(DRAFT, text), file));
    }

    /** Creates or replaces files of one folder, all of them or none. */
    public static void write(Path folder, Map<String, String> textsByName) {
        staged(folder, folder, stage -> {
            List<AtomicRenames.Rename> renames = new ArrayList<>();
            for (Map.Entry<String, String> file : textsByName.entrySet()) {
                Path target = folder.resolve(file.getKey());
                if (FileTrees.exists(target)) {
                    renames.add(stage.aside(target));
                }
                renames.add(new AtomicRenames.Rename(stage.write(file.getKey(), file.getValue()), target));
            }
            stage.commit(renames, AtomicRenames.RENAME);
        });
    }

    /**
     * Edits a user's file. Its encoding and its mode stay, and so does a link that leads to it.
     *
     * @param read the text that {@code edited} was made from, which the file must still have
     */
    public static void edit(Path file, String read, String edited) {
        staged(realFolder(file), file, stage -> {
            Path real = file.toRealPath();
            AtomicRenames.RENAME.move(draft(new FileEdit(file, read, edited), stage.file(DRAFT)), real);
        });
    }

    /**
     * Edits files as {@link #edit} does, all of them or none. Each is replaced in one rename, so none is ever missing.
     *
     * @param folder one that holds them all
     */
    public static void editAll(Path folder, List<FileEdit> edits, AtomicRenames.Mover mover) {
        staged(folder, folder, stage -> {
            List<AtomicRenames.Rename> renames = new ArrayList<>();
            Map<Path, Path> originals = new HashMap<>();
            for (FileEdit edit : edits) {
                Path real = edit.file().toRealPath();
                Path draft = draft(edit, stage.file(DRAFT + renames.size()));
                originals.put(draft, Files.copy(real, stage.aside(real).to(), StandardCopyOption.COPY_ATTRIBUTES));
                renames.add(new AtomicRenames.Rename(draft, real));
            }
            // To take a rename back is to put the original in the file's place.
            stage.commit(renames, (from, to) -> {
                Path original = originals.get(to);
                mover.move(original == null ? from : original, original == null ? to : from);
            });
        });
    }

    private static Path draft(FileEdit edit, Path draft) throws IOException {
        Files.copy(edit.file(), draft, StandardCopyOption.COPY_ATTRIBUTES);
        TextFile current = TextFile.open(draft, Limits.SPEC);
        if (!current.text().equals(edit.read())) {
            throw new BadInput(
                    Position.of(edit.file().toString()), "was changed while Swell planned; run the command again");
        }
        return Files.write(
                draft, current.encode(edit.edited()), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
    }

    /** Removes what a run that was killed while it edited this file left beside it. */
    public static void removeLeftovers(Path file) {
        if (FileTrees.exists(realFolder(file).resolve(StagingFolder.NAME))) {
            staged(realFolder(file), file, stage -> {});
        }
    }

    private static Path realFolder(Path file) {
        return new RepositoryRoot(file).root().resolveSibling("");
    }

    private static void staged(Path folder, Path shown, Staged work) {
        try (StagingFolder stage = StagingFolder.in(folder)) {
            work.run(stage);
        } catch (IOException e) {
            throw new BadInput(Position.of(shown.toString()), "cannot be written: " + FileTrees.why(e));
        }
    }
}
