package dev.swell.cli.workspace;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Mirrors;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.repository.Coverage;
import dev.swell.repository.RepositoryReader;
import dev.swell.repository.RepositorySettings;
import dev.swell.repository.ScannedRepository;
import dev.swell.repository.Skipped;
import dev.swell.source.appset.ClusterList;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.tools.fetch.OncePerKey;
import dev.swell.version.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the specs and hand-written Applications at a PATH, and holds the catalog that they are read with. */
public final class WorkspaceReader {
    private static final String STDIN = "stdin";
    private static final String NO_SPEC =
            "a spec cannot be piped in, since it reads the folders beside it; give its path";

    /** Ends the way up in a checkout that is the whole file system, as in some containers. */
    private static final int HIGHEST = 100;

    private final Catalog catalog;
    private final @Nullable Version kubernetes;
    private final SourceRenderer renderer;
    private final RepositoryReader reader;
    /** A commit may be read several times, and stdin only once. */
    private final OncePerKey<String, String> streams;

    /** @param kubernetes replaces the version that a spec states */
    public WorkspaceReader(Catalog catalog, @Nullable Version kubernetes) {
        this(catalog, kubernetes, StaticRenderer.INSTANCE, ClusterList.UNKNOWN, Mirrors.NONE, new OncePerKey<>());
    }

    /** The same, with another renderer. */
    WorkspaceReader with(SourceRenderer other) {
        return new WorkspaceReader(catalog, kubernetes, other, reader.clusters(), reader.mirrors(), streams);
    }

    /** The same, for an Argo CD that knows these clusters. */
    public WorkspaceReader with(ClusterList clusters) {
        return new WorkspaceReader(catalog, kubernetes, renderer, clusters, reader.mirrors(), streams);
    }

    /** The same, for hand-written Applications that take charts from these mirrors. */
    public WorkspaceReader with(Mirrors mirrors) {
        return new WorkspaceReader(catalog, kubernetes, renderer, reader.clusters(), mirrors, streams);
    }

    private WorkspaceReader(
            Catalog catalog,
            @Nullable Version kubernetes,
            SourceRenderer renderer,
            ClusterList clusters,
            Mirrors mirrors,
            OncePerKey<String, String> streams) {
        this.streams = streams;
        this.catalog = catalog;
        this.kubernetes = kubernetes;
        this.renderer = renderer;
        this.reader = new RepositoryReader(catalog, renderer, clusters, mirrors);
    }

    Catalog catalog() {
        return catalog;
    }

    @Nullable
    Version kubernetes() {
        return kubernetes;
    }

    public Planner planner(SpecFiles specs) {
        return planner(SpecEnvironment.local(specs.folder()));
    }

    Planner planner(SpecEnvironment environment) {
        return new Planner(catalog, environment.on(kubernetes), renderer);
    }

    /** Refuses a path that holds neither: to find nothing wrong with nothing would pass for a check. */
    public Workspace at(Path path) {
        SpecFiles none = new SpecFiles(path, List.of(), true);
        if (path.toString().equals("-")) {
            return new Workspace(none, piped());
        }
        SpecFiles specs = included(SpecFiles.at(path), settings(path));
        if (!Files.isDirectory(path)) {
            ScannedRepository file =
                    mayBeApplications(path) ? reader(path).read(path).parsable() : null;
            return file == null || file.isEmpty() ? new Workspace(specs, null) : new Workspace(none, file);
        } else if (!specs.files().isEmpty() && !RepositoryReader.anyIn(path)) {
            return new Workspace(specs, null);
        }
        ScannedRepository repository = reader(path).read(path).parsable();
        if (repository.isEmpty() && specs.files().isEmpty()) {
            if (repository.coverage().skipped().isEmpty()) {
                throw nothing(specs, "swell.yaml, *.swell.yaml or Argo CD Application");
            }
            Coverage coverage = repository.coverage();
            boolean charts = renderer.equals(StaticRenderer.INSTANCE)
                    && coverage.skipped().stream()
                            .anyMatch(item -> item.kind() == Skipped.Kind.TEMPLATE
                                    && item.position().file().matches("(.*[/\\\\])?templates[/\\\\].*"));
            throw new BadInput(
                    List.of(new Problem(
                            Position.of(path.toString()),
                            "there is no swell.yaml here, and no Application that can be read. " + coverage.notJudged()
                                    + (charts ? " --render runs Helm. If another" : " If a")
                                    + " tool renders them, pipe its output to swell check -")),
                    coverage.omissions());
        }
        return new Workspace(specs, repository.isEmpty() ? null : repository);
    }

    private RepositoryReader reader(Path path) {
        return reader.under(kept(settings(path)));
    }

    /** Those of the repository, without an exclusion of the path itself. */
    RepositorySettings settings(Path path) {
        return RepositorySettings.around(path, catalog).showing(path);
    }

    /** A flag comes before the file. */
    private RepositorySettings kept(RepositorySettings settings) {
        return kubernetes == null ? settings : settings.withoutKubernetes();
    }

    private static SpecFiles included(SpecFiles specs, RepositorySettings settings) {
        return specs.without(settings::excludes);
    }

    /** The hand-written Applications at a path that holds no spec; else null. */
    public @Nullable ScannedRepository handWrittenOnly(Path path) {
        boolean possible = Files.isDirectory(path)
                ? included(SpecFiles.at(path), settings(path)).files().isEmpty()
                : mayBeApplications(path);
        ScannedRepository repository = possible ? reader(path).read(path).parsable() : null;
        return repository == null || repository.isEmpty() ? null : repository;
    }

    /** Only the hand-written Applications, whatever specs lie beside them. */
    public ScannedRepository handWritten(Path path) {
        ScannedRepository repository =
                path.toString().equals("-") ? piped() : reader(path).read(path).parsable();
        if (repository.installations().isEmpty()) {
            throw new BadInput(
                    Position.of(path.toString()),
                    "there is no hand-written Application here"
                            + (repository.coverage().skipped().isEmpty()
                                    ? ""
                                    : " that can be read. "
                                            + repository.coverage().notJudged()
                                            + " If a tool renders them, pipe its output to swell import -"));
        }
        return repository;
    }

    /** As {@link #specs}, without those that the repository's settings exclude. */
    public SpecFiles includedSpecs(Path path) {
        SpecFiles specs = included(specs(path), settings(path));
        if (specs.files().isEmpty()) {
            throw nothing(specs, "swell.yaml or *.swell.yaml");
        }
        return specs;
    }

    /** Only the specs, of which there must be one. */
    public static SpecFiles specs(Path path) {
        if (path.toString().equals("-")) {
            throw new BadInput(Position.of(STDIN), NO_SPEC);
        }
        SpecFiles specs = SpecFiles.at(path);
        if (specs.files().isEmpty()) {
            throw nothing(specs, "swell.yaml or *.swell.yaml");
        }
        return specs;
    }

    private static BadInput nothing(SpecFiles empty, String sought) {
        Path folder = empty.folder().toString().isEmpty() ? Path.of(".") : empty.folder();
        return new BadInput(
                Position.of(folder.toString()),
                "there is no " + sought + " in this folder or beneath it; " + advice(folder));
    }

    private static String advice(Path folder) {
        if (Files.exists(folder.resolve("swell.yml"))) {
            return "rename swell.yml";
        }
        RepositoryRoot checkout = RepositoryRoot.checkout(folder);
        for (Path up = folder.resolve("..");
                checkout != null && checkout.contains(up) && up.getNameCount() < HIGHEST;
                up = up.resolve("..")) {
            if (Files.exists(up.resolve(Spec.FILE_NAME))) {
                return "did you mean " + up.resolve(Spec.FILE_NAME).normalize() + "?";
            }
        }
        return RepositoryReader.anyIn(folder)
                ? "swell import writes one from the Applications here"
                : "swell init writes a spec";
    }

    private ScannedRepository piped() {
        String text = streams.get(STDIN, WorkspaceReader::stdin);
        ScannedRepository repository =
                reader(Path.of("")).read(text, STDIN, Path.of("")).parsable();
        if (repository.isEmpty()) {
            throw new BadInput(
                    Position.of(STDIN),
                    "there is no Argo CD Application in the input"
                            + (text.contains(Spec.API_VERSION) ? "; " + NO_SPEC : ""));
        }
        return repository;
    }

    /** The OLD of a diff, which may hold nothing. */
    Workspace before(DiffBaseline baseline, Path next) {
        Path path = baseline.path();
        Path copy = baseline.copy();
        boolean folder = Files.isDirectory(path);
        RepositorySettings settings =
                copy == null ? settings(path) : settings(next).in(copy).showing(path);
        SpecFiles specs = included(baseline.specs(), settings);
        if (folder ? !specs.files().isEmpty() && !RepositoryReader.anyIn(path) : !mayBeApplications(path)) {
            return new Workspace(specs, null);
        }
        ScannedRepository repository = copy == null
                ? reader(path).read(path)
                : reader.under(kept(settings)).readCopy(path, copy, next);
        return repository.isEmpty()
                ? new Workspace(specs, null)
                : new Workspace(folder ? specs : new SpecFiles(path, List.of(), true), repository);
    }

    private static boolean mayBeApplications(Path file) {
        return Files.isRegularFile(file)
                && !SpecFiles.isSpec(file)
                && TextFile.read(file, Limits.MANIFESTS).contains("argoproj.io/v1alpha1");
    }

    private static String stdin() {
        try {
            return TextFile.read(System.in, STDIN, Limits.MANIFESTS);
        } catch (IOException e) {
            throw BadInput.unreadable(STDIN, e);
        }
    }
}
