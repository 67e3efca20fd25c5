package dev.swell.cluster.plan;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.catalog.charts.LockFile;
import dev.swell.catalog.template.Template;
import dev.swell.cluster.spec.SharedFiles;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecLoader;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Memo;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.progress.ProgressMeter;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.StaticRenderer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** From a spec to a plan. One planner may serve many specs at once, and reads each user's catalog only once. */
public final class Planner {
    private final CatalogLoader catalogs;
    private final SpecEnvironment environment;
    private final SourceRenderer renderer;
    private final SpecLoader specs;
    private final LockFinder locks = new LockFinder();
    private final SharedFolders folders = new SharedFolders();
    private final Memo<Place, RepositoryRoot> boundaries;

    private record Place(Path folder, String gitopsPath) {}

    /** A planner that runs no other program. */
    public Planner(Catalog base, SpecEnvironment environment) {
        this(base, environment, StaticRenderer.INSTANCE);
    }

    /** @param renderer gives each {@link PlannedComponent#source}, and changes no Application */
    public Planner(Catalog base, SpecEnvironment environment, SourceRenderer renderer) {
        this(new CatalogLoader(base), environment, renderer, Map.of());
    }

    private Planner(
            CatalogLoader catalogs, SpecEnvironment environment, SourceRenderer renderer, Map<Path, String> edits) {
        this.specs = new SpecLoader(new SharedFiles(edits), this::boundary);
        this.renderer = renderer;
        this.catalogs = catalogs;
        this.environment = environment;
        this.boundaries = new Memo<>(place -> environment.boundary(place.folder(), place.gitopsPath()));
    }

    /** A planner with the same catalog and renderer, for specs that stand elsewhere. */
    public Planner in(SpecEnvironment other) {
        return new Planner(catalogs.base(), other, renderer);
    }

    /** A planner that reads these texts in place of the specs and layers that have these real paths. */
    public Planner withEdits(Map<Path, String> texts) {
        return new Planner(catalogs, environment, renderer, texts);
    }

    /** The plans of these specs, in order, made on all cores. Bad input in any of them is reported with the rest. */
    public List<Plan> plans(List<Path> files) {
        return each(files, Function.identity());
    }

    /** Something from each plan, for when there are too many to keep whole. */
    public <T> List<T> each(List<Path> files, Function<Plan, T> kept) {
        Problems problems = new Problems();
        try (ProgressMeter meter = ProgressMeter.start("planning clusters", files.size())) {
            List<T> results = (files.size() > 1 ? files.parallelStream() : files.stream())
                    .flatMap(file ->
                            Stream.ofNullable(problems.attempt(() -> meter.count(() -> kept.apply(plan(file))))))
                    .toList();
            if (files.size() > 1 && problems.any()) {
                // The threads found them in any order, and many clusters may have one at the same line of a layer.
                throw new BadInput(problems.all().stream()
                        .sorted(Comparator.comparing(Problem::position).thenComparing(Problem::message))
                        .toList());
            }
            problems.throwIfAny();
            return results;
        }
    }

    public Plan plan(Path file) {
        return plan(file, text(file));
    }

    /** A spec's text, unless the file is a link that leaves the repository. */
    public String text(Path file) {
        if (Files.isSymbolicLink(file)) {
            environment.boundary(file.resolveSibling("."), "").check(file);
        }
        return specs.files().text(file);
    }

    /** Whether a position is in a layer or a values file of a spec that was planned. */
    public boolean isShared(Position at) {
        return specs.files().hold(at);
    }

    /** A spec over its layers, with nothing planned. */
    public Spec spec(Path file) {
        Problems problems = new Problems();
        Spec spec = specs.load(file, text(file), this::inputDefault, problems);
        problems.throwIfAny();
        return spec;
    }

    /** Only a spec's name and place. */
    public Spec header(Path file, Problems problems) {
        return specs.header(file, text(file), this::inputDefault, problems);
    }

    private @Nullable Node inputDefault(Spec spec, String input) {
        Problems reportedLater = new Problems();
        ComponentResolver resolver = new ComponentResolver(cluster(spec, reportedLater), reportedLater);
        resolver.members();
        return resolver.declares(input) ? resolver.scope().lookup(List.of(input)) : null;
    }

    /** The plan that the file would have with this text. */
    public Plan plan(Path file, String text) {
        Supplier<@Nullable LockFile> lock = locks.startReading(file, environment);
        Problems problems = new Problems();
        Spec written = specs.load(file, text, this::inputDefault, problems);
        TenantRestrictions tenant = environment.tenant();
        Spec spec = tenant == null ? written : tenant.confine(written, problems);
        ResolvedSpec cluster = problems.attempt(() -> cluster(spec, problems));
        if (cluster == null) {
            problems.throwIfAny();
        }
        return plan(Objects.requireNonNull(cluster), lock, problems);
    }

    private ResolvedSpec cluster(Spec spec, Problems problems) {
        RepositoryRoot repository = boundary(spec.folder(), spec.gitops().path());
        EditionCatalog edition = EditionCatalog.of(spec, catalog(spec, repository));
        Catalog catalog = edition.catalog();
        if (spec.edition() < 1 || spec.edition() > Catalog.EDITION) {
            problems.add(
                    spec.position("edition"),
                    "there is no edition " + spec.edition() + " in this Swell, whose newest is " + Catalog.EDITION);
        }
        if (spec.name().equals("default") && spec.project().isEmpty()) {
            problems.add(
                    spec.namePosition(),
                    "a cluster named 'default' would replace Argo CD's default project; rename it, or set spec.argocd.project");
        }
        ComponentSpecValidator.waivers(spec.allow(), problems);
        Blueprint blueprint = spec.blueprint().isEmpty() ? Blueprint.NONE : catalog.blueprint(spec.blueprint());
        if (blueprint == null) {
            List<String> known =
                    catalog.blueprints().stream().map(Blueprint::name).toList();
            throw new BadInput(
                    spec.position("blueprint"),
                    "unknown blueprint '" + spec.blueprint() + "'" + Suggestion.forName(spec.blueprint(), known));
        }
        return new ResolvedSpec(
                spec,
                catalog,
                catalogs.base(),
                edition.widened(),
                blueprint,
                environment.gitops(spec, () -> repository),
                repository,
                environment.kubernetes() != null ? environment.kubernetes() : spec.kubernetes());
    }

    private RepositoryRoot boundary(Path folder, String gitopsPath) {
        return boundaries.get(new Place(folder, gitopsPath));
    }

    private Catalog catalog(Spec spec, RepositoryRoot repository) {
        List<Path> folders = new ArrayList<>();
        for (Scalar name : spec.catalogs()) {
            Path folder = repository.resolve(spec.folder(), name.text(), name.position());
            if (!Files.exists(folder)) {
                throw new BadInput(name.position(), "there is no catalog folder '" + name.text() + "' beside the spec");
            }
            folders.add(folder);
        }
        return catalogs.with(folders, repository);
    }

    private Plan plan(ResolvedSpec cluster, Supplier<@Nullable LockFile> lock, Problems problems) {
        Spec spec = cluster.spec();
        ComponentResolver resolver = new ComponentResolver(cluster, problems);
        List<ResolvedComponent> members = resolver.members();
        Node preferred =
                problems.attempt(() -> Template.fill(cluster.blueprint().destination(), resolver.scope()));
        Mapping target = spec.destination().truthy()
                ? spec.destination()
                : preferred != null && preferred.truthy()
                        ? preferred.asMapping()
                        : spec.hub().workloads();

        ApplicationBuilder builder = new ApplicationBuilder(cluster, target, renderer, folders, problems);
        List<UnorderedComponent> built = new ArrayList<>();
        for (ResolvedComponent member : members) {
            if (environment.tenant() != null && !member.external()) {
                environment.tenant().check(member, problems);
            }
            attempt(
                    member,
                    problems,
                    () -> built.add(new FurtherSources(cluster, builder).addTo(builder.build(member))));
        }
        // As late as can be, since another thread is reading the lock.
        LockedComponents locked = new LockedComponents(cluster, lock.get());
        List<UnorderedComponent> drafts = new ArrayList<>();
        for (UnorderedComponent draft : built) {
            attempt(draft.resolved(), problems, () -> drafts.add(locked.apply(draft)));
        }
        problems.throwIfAny();
        PlanInventoryBuilder entryBuilder = new PlanInventoryBuilder(cluster, target, drafts, renderer);
        IndexedInventory inventory = IndexedInventory.of(cluster.catalog(), entryBuilder.givens(resolver.scope()));
        List<PlannedComponent> parts =
                new WaveScheduler(cluster, entryBuilder, drafts, inventory, locked.preferences()).finish();
        problems.throwIfAny();
        List<Finding> findings = new ArrayList<>(RenderedOrder.check(inventory));
        findings.replaceAll(finding -> ValuePositions.refined(finding, members));
        Function<UnorderedComponent, InventoryEntry> entryOf = draft -> Objects.requireNonNull(
                inventory.get(entryBuilder.id(draft.resolved().name())));
        drafts.forEach(draft -> findings.addAll(InvalidFieldWarnings.check(draft, entryOf.apply(draft))));
        drafts.forEach(draft -> findings.addAll(locked.check(draft, entryOf.apply(draft))));
        findings.addAll(SpecWarnings.check(cluster, resolver, drafts, entryOf));
        drafts.forEach(draft -> findings.addAll(HostedArgoCdLimits.check(cluster, draft, entryOf.apply(draft))));
        findings.sort(Finding.ORDER);
        return new Plan(cluster, target, parts, inventory, List.copyOf(findings));
    }

    /** A problem with no position of its own gets the component's. */
    private static void attempt(ResolvedComponent member, Problems problems, Runnable work) {
        try {
            work.run();
        } catch (BadInput bad) {
            bad.problems()
                    .forEach(problem ->
                            problems.add(problem.position().or(member.spec().position()), problem.message()));
        }
    }
}
