package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Argo CD Application, as a view of its tree. Nothing is copied, so unknown fields, key order and positions survive.
 * A field that is absent, or of the wrong type, reads as empty.
 */
public final class Application {
    public static final String API_VERSION = "argoproj.io/v1alpha1";
    public static final String KIND = "Application";
    /** Where Argo CD is usually installed, and so where an Application that names no namespace is taken to be. */
    public static final String DEFAULT_NAMESPACE = "argocd";

    public static final Application NONE = new Application(Mapping.EMPTY);

    private final Mapping node;
    private final Node metadata;
    private final Node spec;

    /** Every rule asks for them. Two threads may both work them out, with the same result. */
    private @Nullable List<ApplicationSource> sources;

    public Application(Mapping node) {
        this.node = node;
        this.metadata = node.get("metadata");
        this.spec = node.get("spec");
    }

    public static Application of(Node node) {
        return new Application(node.asMapping());
    }

    public static Application create(
            Mapping metadata, String project, ApplicationSource source, Mapping destination, SyncPolicy policy) {
        Mapping spec = Mapping.of(
                "project",
                project,
                "source",
                source.node(),
                "destination",
                destination,
                SyncPolicy.FIELD,
                policy.node());
        return new Application(Mapping.of("apiVersion", API_VERSION, "kind", KIND, "metadata", metadata, "spec", spec));
    }

    public static boolean is(Node object) {
        return object.get("kind").text().equals(KIND)
                && object.get("apiVersion").text().startsWith("argoproj.io/");
    }

    public Mapping node() {
        return node;
    }

    public Node metadata() {
        return metadata;
    }

    public String name() {
        return metadata().get("name").text();
    }

    public String namespace() {
        return metadata().get("namespace").textOr(DEFAULT_NAMESPACE);
    }

    /** {@code namespace/name}. */
    public String id() {
        return namespace() + "/" + name();
    }

    public Node labels() {
        return metadata().get("labels");
    }

    public Node annotations() {
        return metadata().get("annotations");
    }

    public SwellMetadata swell() {
        return new SwellMetadata(metadata());
    }

    public int syncWave() {
        return SyncWave.of(node);
    }

    public Hooks hooks() {
        return Hooks.of(node);
    }

    /** How a live Application is tied to the Application that applies it. */
    public ParentTracking parent() {
        return new ParentTracking(this);
    }

    public boolean isBeingDeleted() {
        return metadata().get("deletionTimestamp").isSet();
    }

    /** Whether deleting it deletes its workloads. */
    public boolean cascades() {
        for (Node finalizer : metadata().get("finalizers").items()) {
            if (finalizer.text().startsWith(SwellMetadata.FINALIZER)) {
                return true;
            }
        }
        return false;
    }

    public Node spec() {
        return spec;
    }

    public String project() {
        return spec().get("project").text();
    }

    public Destination destination() {
        return new Destination(spec().get("destination"));
    }

    public SyncPolicy syncPolicy() {
        return new SyncPolicy(spec().get(SyncPolicy.FIELD));
    }

    /** The sources that Argo CD renders, in order. */
    public List<ApplicationSource> sources() {
        List<ApplicationSource> known = sources;
        if (known == null) {
            known = List.copyOf(ApplicationSource.listedIn(spec));
            sources = known;
        }
        return known;
    }

    /** The sources that its manifests come from. Argo CD syncs a hydrator's output, which is its dry source rendered. */
    public List<ApplicationSource> renderedSources() {
        return isHydrated() ? List.of(new ApplicationSource(spec().at("sourceHydrator", "drySource"))) : sources();
    }

    public boolean isHydrated() {
        return spec().get("sourceHydrator").isSet();
    }

    /** {@code spec.source} alone, or where a spec has given a component further sources, the component's own. */
    public ApplicationSource source() {
        return hasFurtherSources() ? sources().get(0) : new ApplicationSource(spec().get("source"));
    }

    /** Those that a component's {@code sources} add to its own. */
    public List<ApplicationSource> furtherSources() {
        return hasFurtherSources() ? sources().subList(1, sources().size()) : List.of();
    }

    public boolean hasFurtherSources() {
        return spec.get("sources") instanceof Sequence list
                && list.truthy()
                && annotations().get(SwellMetadata.FURTHER_SOURCES).isSet();
    }

    public boolean hasSourceList() {
        return spec().get("sources").truthy();
    }

    public Node status() {
        return node.get("status");
    }

    public Application withSource(ApplicationSource source) {
        return new Application(node.with(List.of("spec", "source"), source.node()));
    }

    /** With {@code spec.sources} in place of {@code spec.source}. */
    public Application withSourceList(List<ApplicationSource> sources) {
        return new Application(node.with(List.of("spec", "source"), null)
                .with(
                        List.of("spec", "sources"),
                        sources.stream().map(ApplicationSource::node).toList()));
    }

    public Application withSyncPolicy(SyncPolicy policy) {
        return new Application(node.with(List.of("spec", SyncPolicy.FIELD), policy.node()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Application that && node.equals(that.node);
    }

    @Override
    public int hashCode() {
        return node.hashCode();
    }

    @Override
    public String toString() {
        return node.toString();
    }
}
