package dev.swell.cli;

import dev.swell.argo.Repository;
import dev.swell.argo.RepositoryReader;
import dev.swell.catalog.Catalog;
import dev.swell.spec.Spec;
import dev.swell.spec.SpecFiles;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Limits;
import dev.swell.yaml.Position;
import dev.swell.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a PATH holds: specs, hand-written Applications, or both. {@code -} is manifests on stdin.
 *
 * @param repository null if it has no hand-written Application
 */
record Subject(SpecFiles specs, @Nullable Repository repository) {
    private static final String STDIN = "stdin";

    /** Refuses a path that holds neither: to find nothing wrong with nothing would pass for a check. */
    static Subject at(Path path) {
        RepositoryReader reader = new RepositoryReader(Catalog.builtIn());
        SpecFiles none = new SpecFiles(path, List.of(), true);
        if (path.toString().equals("-")) {
            Repository piped = reader.read(stdin(), STDIN, Path.of(""));
            if (piped.isEmpty()) {
                throw new BadInput(Position.of(STDIN), "there is no Argo CD Application in the input");
            }
            return new Subject(none, piped);
        }
        SpecFiles specs = SpecFiles.at(path);
        if (!Files.isDirectory(path)) {
            Repository file = mayBeApplications(path) ? reader.read(path) : null;
            return file == null || file.isEmpty() ? new Subject(specs, null) : new Subject(none, file);
        } else if (!specs.files().isEmpty() && !RepositoryReader.anyIn(path)) {
            return new Subject(specs, null);
        }
        Repository repository = reader.read(path);
        if (repository.isEmpty() && specs.files().isEmpty()) {
            if (repository.coverage().skipped().isEmpty()) {
                specs.required();
            }
            throw new BadInput(
                    Position.of(path.toString()),
                    "there is no swell.yaml here, and no Application that can be read. "
                            + repository.coverage().notJudged()
                            + " If a tool renders them, pipe its output to swell check -");
        }
        return new Subject(specs, repository.isEmpty() ? null : repository);
    }

    /** Only the hand-written Applications, whatever specs lie beside them. */
    static Repository handWritten(Path path) {
        RepositoryReader reader = new RepositoryReader(Catalog.builtIn());
        Repository repository =
                path.toString().equals("-") ? reader.read(stdin(), STDIN, Path.of("")) : reader.read(path);
        if (repository.isEmpty()) {
            throw new BadInput(
                    Position.of(path.toString()),
                    ("there is no Application here that can be read. "
                                    + repository.coverage().notJudged())
                            .strip());
        }
        return repository;
    }

    /** The OLD of a diff, which may hold nothing. */
    static Subject before(Baseline baseline, Path next) {
        Path path = baseline.path();
        Path copy = baseline.copy();
        boolean folder = Files.isDirectory(path);
        if (folder ? !baseline.specs().files().isEmpty() && !RepositoryReader.anyIn(path) : !mayBeApplications(path)) {
            return new Subject(baseline.specs(), null);
        }
        RepositoryReader reader = new RepositoryReader(Catalog.builtIn());
        Repository repository = copy == null ? reader.read(path) : reader.readCopy(path, copy, next);
        return repository.isEmpty()
                ? new Subject(baseline.specs(), null)
                : new Subject(folder ? baseline.specs() : new SpecFiles(path, List.of(), true), repository);
    }

    private static boolean mayBeApplications(Path file) {
        return Files.isRegularFile(file)
                && !file.toString().endsWith(Spec.FILE_NAME)
                && Yaml.text(file, Limits.MANIFESTS).contains("argoproj.io/v1alpha1");
    }

    private static String stdin() {
        try {
            return Yaml.text(System.in, STDIN, Limits.MANIFESTS);
        } catch (IOException e) {
            throw BadInput.unreadable(STDIN, e);
        }
    }
}
