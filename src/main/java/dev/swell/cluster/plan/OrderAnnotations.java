package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.input.Lazy;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.DeclaredDependencies;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Writes a component's place in the order onto its objects.
 *
 * @param dependsOn the Applications that it waits for, in name order
 */
record OrderAnnotations(int wave, Set<String> dependsOn, DeclaredDependencies links) {

    PlannedComponent on(UnorderedComponent draft) {
        String name = draft.resolved().name();
        Application application = new Application(draft.application());
        if (draft.resolved().plain()) {
            List<Mapping> objects = draft.objects().stream()
                    .map(object -> annotated(object, syncWave()))
                    .toList();
            return new PlannedComponent(
                    name, wave, Application.NONE, new Lazy<>(() -> Mapping.EMPTY), objects, null, draft.source());
        } else if (!draft.inner().truthy()) {
            Lazy<Mapping> ordered = new Lazy<>(() -> ordered(application).node());
            return new PlannedComponent(
                    name, wave, application, ordered, draft.objects(), draft.folder(), draft.source());
        }
        List<Mapping> inner = List.of(annotated(draft.inner(), external().with(SwellMetadata.SYNC_WAVE, "0")));
        Position at = draft.resolved().spec().position();
        Lazy<Mapping> ordered = new Lazy<>(() -> holding(ordered(application), name, Node.of(inner), at));
        // If it may be too large, the plan must say so.
        ordered = PluginParameters.surelyHold(Node.of(inner)) ? ordered : ordered.made();
        return new PlannedComponent(name, wave, application, ordered, inner, null, draft.source());
    }

    private static Mapping holding(Application outer, String name, Node inner, Position at) {
        Mapping parameters =
                Mapping.of(PluginParameters.COMPONENT, name, PluginParameters.MANIFESTS, Json.write(inner));
        return outer.withSource(outer.source().with("plugin", PluginParameters.plugin(parameters, at)))
                .node();
    }

    private Application ordered(Application application) {
        return new Application(annotated(
                application.node(),
                syncWave().mergePatch(external()).toBuilder()
                        .putUnlessEmpty(SwellMetadata.DEPENDS_ON, String.join(",", dependsOn))
                        .putUnlessEmpty(SwellMetadata.AFTER, String.join(",", new TreeSet<>(links.after())))
                        .putUnlessEmpty(SwellMetadata.COMPANIONS, String.join(",", links.companions()))
                        .build()));
    }

    private Mapping syncWave() {
        return Mapping.of(SwellMetadata.SYNC_WAVE, Integer.toString(wave));
    }

    private Mapping external() {
        return Mapping.builder()
                .putUnlessEmpty(SwellMetadata.EXTERNAL, String.join(",", links.external()))
                .build();
    }

    private static Mapping annotated(Mapping object, Mapping annotations) {
        List<String> path = List.of("metadata", "annotations");
        return object.with(
                path, object.at(path).asMapping().mergePatch(annotations).sorted());
    }
}
