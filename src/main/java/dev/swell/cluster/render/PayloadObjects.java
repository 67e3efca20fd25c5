package dev.swell.cluster.render;

import dev.swell.argocd.Application;
import dev.swell.argocd.PluginParameters;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.cluster.plan.Payload;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.ResolvedSpec;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a payload's Application holds. It is made from that Application's parameters, never from the spec. */
public final class PayloadObjects {
    private PayloadObjects() {}

    /**
     * @param parameters those of the payload's Application
     * @param environment the spec's folder, and where it is in git
     * @param catalog is asked for only by a registry, which reads its members' specs
     */
    public static List<Mapping> of(
            PluginParameters parameters, SpecEnvironment environment, Supplier<Catalog> catalog) {

        if (!parameters.get(PluginParameters.MANIFESTS).isEmpty()) {
            Node objects = Json.read(parameters.get(PluginParameters.MANIFESTS), "the parameter manifests");
            if (!(objects instanceof Sequence) || !objects.items().stream().allMatch(Mapping.class::isInstance)) {
                throw new BadInput(Position.NONE, "the parameter manifests must be a JSON list of objects");
            }
            return objects.items().stream().map(Node::asMapping).toList();
        }
        RepositoryRoot repository = environment.boundary(
                environment.folder(), environment.application().path());
        if (!parameters.get(PluginParameters.FOLDER).isEmpty()) {
            return folder(
                    repository.resolve(environment.folder(), parameters.get(PluginParameters.FOLDER), Position.NONE),
                    repository);
        } else if (!parameters.get(PluginParameters.FLEET).isEmpty()) {
            Path fleet =
                    repository.resolve(environment.folder(), parameters.get(PluginParameters.FLEET), Position.NONE);
            return Files.isDirectory(fleet)
                    ? RootApplications.of(
                            SpecFiles.at(fleet).files(), catalog.get(), environment, RootApplications.DEFAULT_PROJECT)
                    : List.of();
        }
        String name = parameters.get(PluginParameters.PAYLOAD).isEmpty()
                ? parameters.get(PluginParameters.COMPONENT)
                : parameters.get(PluginParameters.PAYLOAD);
        Component component = Catalog.builtIn(name);
        if (component == null) {
            throw new BadInput(
                    Position.NONE,
                    "this Swell has no payload '" + name
                            + "'; is the sidecar older than the one that rendered the root?");
        }
        return Payload.replay(component, Json.read(parameters.get(PluginParameters.INPUTS), "the parameter inputs"));
    }

    /** The payload of one of a plan's components, by any of its names. */
    public static List<Mapping> of(Plan plan, String name) {
        ResolvedSpec cluster = plan.cluster();
        Component alias = cluster.catalog().component(name);
        PlannedComponent part = Stream.of(name, alias == null ? name : alias.name())
                .flatMap(wanted -> plan.parts().stream().filter(p -> p.name().equals(wanted)))
                .findFirst()
                .orElse(null);
        Position at = Position.of(cluster.spec().file().toString());
        List<String> payloads = plan.parts().stream()
                .filter(PayloadObjects::hasPayload)
                .map(PlannedComponent::name)
                .toList();
        if (part == null) {
            throw new BadInput(at, "the cluster has no component '" + name + "'" + Suggestion.forName(name, payloads));
        } else if (!hasPayload(part)) {
            throw new BadInput(
                    at, "'" + name + "' is a chart or a folder, not a payload, so Swell renders only its Application");
        } else if (!part.objects().isEmpty()) {
            return part.objects();
        }
        SpecEnvironment environment =
                new SpecEnvironment(cluster.spec().folder(), cluster.gitops(), cluster.repository(), null, null);
        return of(part.pluginParameters(), environment, cluster::baseCatalog);
    }

    /** Reads the folders that a plan's payloads render at every commit, and throws what those renders would. */
    public static void checkFolders(Plan plan) {
        Problems problems = new Problems();
        for (PlannedComponent part : plan.parts()) {
            Path read = part.folder() == null ? plan.folder(part) : null;
            if (read != null) {
                problems.attempt(() -> folder(read, plan.cluster().repository()));
            }
        }
        problems.throwIfAny();
    }

    public static boolean hasPayload(PlannedComponent part) {
        return !part.application().truthy()
                || new Application(part.application()).source().isRenderedBySwell();
    }

    /** A file that cannot be read fails the whole render: leaving it out would prune what it holds. */
    private static List<Mapping> folder(Path folder, RepositoryRoot repository) {
        List<Mapping> objects = new ArrayList<>();
        Problems problems = new Problems();
        for (Path file :
                Files.isDirectory(folder) ? repository.files(folder, ".yaml", ".yml", ".json") : List.<Path>of()) {
            if (Set.of("Chart.yaml", "kustomization.yaml", "kustomization.yml")
                    .contains(file.getFileName().toString())) {
                throw new BadInput(
                        Position.of(file.toString()),
                        "only plain manifests are read here; for a chart or Kustomize, set 'path' on the component");
            }
            for (Node document : Objects.requireNonNullElse(
                    problems.attempt(() -> Yaml.read(file, Limits.MANIFESTS.in(Limits.Dialect.PAYLOAD))),
                    List.<Node>of())) {
                if (document.get("apiVersion").isSet() && document.get("kind").isSet()) {
                    objects.add(document.asMapping());
                } else {
                    problems.add(document.position(), "this is not a Kubernetes object: it needs apiVersion and kind");
                }
            }
        }
        problems.throwIfAny();
        return objects;
    }
}
