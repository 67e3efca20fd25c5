package dev.swell.tools.render;

import dev.swell.argocd.Application;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.progress.ProgressMeter;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Renders the sources of one commit with the real programs. What a chart renders depends on the APIs of earlier waves,
 * and its Applications name further sources, so a commit is read in passes. A pass gets what is rendered so far, and
 * what it asked for is then rendered on all cores, until a pass learns nothing new.
 */
public final class RenderSession implements SourceRenderer {
    /** A chart that renders its own Application with other values could go on for ever. */
    private static final int MOST_PASSES = 60;

    private final RenderTools tools;
    private final Purpose purpose;
    private final Consumer<RenderSession> reading;
    private final Map<Object, PendingSource> sources = new ConcurrentHashMap<>();
    private final Map<Object, RenderedSource> read = new ConcurrentHashMap<>();
    private final Set<PendingSource> asked = ConcurrentHashMap.newKeySet();
    private final Map<Object, Capabilities> capabilities = new ConcurrentHashMap<>();
    private final Map<Object, InventoryEntry> entries = new ConcurrentHashMap<>();

    /** What the renders are for. */
    public enum Purpose {
        /** Values are probed for their effect. */
        JUDGE,
        /** The old side of a diff. */
        COMPARE,
        /** The waves are yet to be derived, so the APIs of every wave count as served. */
        LOCK,
        /** No API that another Application brings counts as served. */
        LOCK_ALONE
    }

    /** @param reading reads the commit with this renderer, and passes each inventory to {@link #learn} */
    public RenderSession(RenderTools tools, Purpose purpose, Consumer<RenderSession> reading) {
        this.tools = tools;
        this.purpose = purpose;
        this.reading = reading;
    }

    @Override
    public RenderedSource render(RenderRequest request) {
        PendingSource source = sources.computeIfAbsent(
                cacheKey(request),
                key -> new PendingSource(
                        tools,
                        request,
                        read.computeIfAbsent(
                                StaticRenderer.INSTANCE.cacheKey(request),
                                same -> StaticRenderer.INSTANCE.render(request))));
        asked.add(source);
        return source.result();
    }

    @Override
    public Object cacheKey(RenderRequest request) {
        return List.of(
                request.application(),
                request.application().node().position(),
                request.source(),
                Optional.ofNullable(request.folder()));
    }

    private static Object identity(Application application) {
        return List.of(
                application.name(),
                application.destination(),
                application.node().position());
    }

    /** Takes note of the Applications of one Argo CD. Only these are rendered, and the sources that may lead to them. */
    public void learn(Catalog catalog, List<InventoryEntry> inventory, @Nullable Version kubernetes) {
        Function<InventoryEntry, Capabilities> of = Capabilities.among(catalog, inventory, kubernetes);
        for (InventoryEntry entry : inventory) {
            if (!entry.manifests().sources().isEmpty()) {
                Capabilities cluster = of.apply(entry);
                Object application = identity(entry.manifests().application());
                entries.put(application, entry);
                capabilities.merge(
                        application,
                        switch (purpose) {
                            case LOCK -> new Capabilities(cluster.kubernetes(), cluster.anyWave(), cluster.anyWave());
                            case LOCK_ALONE -> new Capabilities(cluster.kubernetes(), Set.of(), Set.of());
                            case JUDGE, COMPARE -> cluster;
                        },
                        Capabilities::plus);
            }
        }
    }

    /** Renders everything, and refuses if a source cannot be had. */
    public RenderSession settle() {
        List<Problem> unavailable = renderAvailable();
        if (!unavailable.isEmpty()) {
            throw new BadInput(unavailable);
        }
        return this;
    }

    /** Renders all that can be had, and returns why the rest cannot. */
    public List<Problem> renderAvailable() {
        inPasses(() -> render(readOnce(), source -> true));
        return unavailable(Set.of());
    }

    /** @param pass says whether it gave anything new */
    static void inPasses(BooleanSupplier pass) {
        for (int passes = 1; pass.getAsBoolean(); passes++) {
            if (passes == MOST_PASSES) {
                throw new BadInput(
                        Position.NONE,
                        "charts render Applications that render further ones, past the limit of " + MOST_PASSES
                                + " levels");
            }
        }
    }

    /** The sources that the commit needs, as far as it can be read yet. */
    List<PendingSource> readOnce() {
        asked.clear();
        entries.clear();
        try {
            reading.accept(this);
        } catch (BadInput bad) {
            // A repository of templates has no Application until they are rendered. Any other fault comes again.
            entries.clear();
        }
        return asked.stream()
                .filter(source -> entry(source) != null || source.mayHoldApplications())
                .toList();
    }

    /** @return whether that gave anything new */
    boolean render(List<PendingSource> needed, Predicate<PendingSource> wanted) {
        List<PendingSource> sources = needed.stream().filter(wanted).toList();
        try (ProgressMeter meter = ProgressMeter.start("rendering sources", sources.size())) {
            return sources.parallelStream()
                    .map(source -> meter.count(() ->
                            source.render(capabilities(source), purpose == Purpose.JUDGE && entry(source) != null)))
                    .toList()
                    .contains(true);
        }
    }

    Capabilities capabilities(PendingSource source) {
        return capabilities.getOrDefault(identity(source.request().application()), Capabilities.UNKNOWN);
    }

    @Nullable
    InventoryEntry entry(PendingSource source) {
        return entries.get(identity(source.request().application()));
    }

    Collection<InventoryEntry> entries() {
        return entries.values();
    }

    /** @param waived the names of Applications that may go unrendered, beside those that say so themselves */
    List<Problem> unavailable(Set<String> waived) {
        List<Problem> problems = new ArrayList<>();
        for (InventoryEntry entry : entries.values()) {
            for (RenderReport report : entry.manifests().reports()) {
                Problem problem = report.problem();
                if (problem != null
                        && report.outcome() == RenderReport.RenderOutcome.UNAVAILABLE
                        && !waives(entry)
                        && !waived.contains(entry.name())) {
                    problems.add(new Problem(
                            problem.position().or(entry.position()),
                            entry.label() + ": " + problem.message().replaceAll("\\s*\\R\\s*", " ")
                                    + "; to go on without it, waive the rule 'render' for " + entry.label()));
                }
            }
        }
        return problems.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::position).thenComparing(Problem::message))
                .toList();
    }

    static boolean waives(InventoryEntry entry) {
        return entry.waivers().containsKey(RuleId.RENDER.id());
    }
}
