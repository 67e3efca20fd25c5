package dev.swell.rules.inventory;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.MissingFile;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SkipReason;
import dev.swell.source.manifests.SkippedInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The documents behind an entry: its Application, and the objects that it applies. The webhook's cache keeps none.
 *
 * @param application empty for an entry that is no Application
 * @param set the ApplicationSet that generates the Application, or absent
 * @param complete whether every source was rendered whole, so that an object which is not listed does not exist
 * @param exact false if a step that was not run, or a pinned revision, may make the real objects differ from these
 * @param kustomized whether Kustomize builds a source
 * @param inflatedChart where a kustomization lists a Helm chart, if one does
 */
public record Manifests(
        Application application,
        Node set,
        List<Mapping> objects,
        boolean complete,
        boolean exact,
        boolean kustomized,
        Position inflatedChart,
        List<MissingFile> missing,
        List<ReadSource> sources) {

    public static final Manifests NONE = unrendered(Application.NONE);

    /** For an Application whose sources are not read. */
    public static Manifests unrendered(Application application) {
        return new Manifests(
                application, Node.ABSENT, List.of(), false, true, false, Position.NONE, List.of(), List.of());
    }

    /** For an Application that applies just these objects. {@link #plus} says how its sources were read. */
    public static Manifests of(Application application, List<Mapping> objects) {
        return new Manifests(application, Node.ABSENT, objects, true, true, false, Position.NONE, List.of(), List.of());
    }

    /**
     * Takes account of how well one source was read. It adds no objects.
     *
     * @param folder where the source was read on disk, whatever revision it names
     */
    public Manifests plus(
            ApplicationSource source, RenderedSource rendered, @Nullable Path folder, Supplier<Mapping> values) {
        if (source.isRefOnly()) {
            return this;
        }
        boolean kustomize = rendered.kind() == RenderedSource.SourceType.KUSTOMIZE;
        boolean faithful = folder == null || !source.isPinned();
        for (SkippedInput skipped : rendered.skipped()) {
            faithful &= skipped.reason() != SkipReason.NOT_RUN;
        }
        Position chart = kustomize && !rendered.charts().isEmpty()
                ? rendered.charts().get(0).version().position().or(source.path().position())
                : Position.NONE;
        List<ReadSource> read = new ArrayList<>(sources);
        read.add(new ReadSource(source, folder, rendered, values));
        return new Manifests(
                application,
                set,
                objects,
                complete && rendered.complete(),
                exact && faithful,
                kustomized || kustomize,
                inflatedChart.or(chart),
                missing,
                List.copyOf(read));
    }

    public Manifests withObjects(List<Mapping> others) {
        return new Manifests(application, set, others, complete, exact, kustomized, inflatedChart, missing, sources);
    }

    public Manifests generatedBy(Node applicationSet) {
        return new Manifests(
                application, applicationSet, objects, complete, exact, kustomized, inflatedChart, missing, sources);
    }

    public Manifests lacking(List<MissingFile> files) {
        return new Manifests(application, set, objects, complete, exact, kustomized, inflatedChart, files, sources);
    }

    /** What the programs said of those sources that they were run on. */
    public List<RenderReport> reports() {
        List<RenderReport> reports = new ArrayList<>(0);
        for (ReadSource source : sources) {
            if (source.report().outcome() != RenderReport.RenderOutcome.NOT_RUN) {
                reports.add(source.report());
            }
        }
        return reports;
    }

    /** Whether its objects come from {@code --render}. */
    public boolean rendered() {
        for (RenderReport report : reports()) {
            if (report.rendered()) {
                return true;
            }
        }
        return false;
    }
}
