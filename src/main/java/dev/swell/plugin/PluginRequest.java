package dev.swell.plugin;

import dev.swell.argocd.Application;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.PluginParameters;
import dev.swell.catalog.CatalogLoader;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.plan.TenantRestrictions;
import dev.swell.cluster.render.PayloadObjects;
import dev.swell.cluster.render.RenderResult;
import dev.swell.cluster.render.RootApplications;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Argo CD asks of the plugin: a folder, and the environment that describes the Application. */
public record PluginRequest(Path folder, Map<String, String> environment) {

    public RenderResult render() {
        PluginParameters parameters = new PluginParameters(
                Json.read(variable("PARAMETERS").isBlank() ? "null" : variable("PARAMETERS"), "ARGOCD_APP_PARAMETERS"));
        for (String name : parameters.names()) {
            // A misspelt "restricted" must not pass for an unrestricted root.
            if (!PluginParameters.KNOWN.contains(name)) {
                throw new BadInput(
                        Position.NONE,
                        "unknown plugin parameter '" + name + "'" + Suggestion.forName(name, PluginParameters.KNOWN));
            }
        }
        GitLocation application = new GitLocation(
                variable("SOURCE_REPO_URL"), variable("SOURCE_PATH"), variable("SOURCE_TARGET_REVISION"));
        Path root = application.known() ? SpecEnvironment.above(folder, application.path()) : null;
        TenantRestrictions tenant = tenant(parameters);
        SpecEnvironment setting =
                new SpecEnvironment(folder, application, root == null ? null : new RepositoryRoot(root), tenant, null);
        if (tenant == null && parameters.carryPayload()) {
            return new RenderResult(PayloadObjects.of(parameters, setting, CatalogLoader::load), List.of());
        }
        String picked = parameters.get(PluginParameters.SPEC);
        Path path = picked.isEmpty()
                ? folder
                : setting.boundary(folder, application.path()).resolve(folder, picked, Position.NONE);
        SpecFiles specs = SpecFiles.at(path).required();
        String component = parameters.get(PluginParameters.COMPONENT);
        if (!specs.fleet()) {
            Plan plan = new Planner(CatalogLoader.load(), setting)
                    .plan(specs.files().get(0))
                    .underItsEdition();
            return RenderResult.of(component.isEmpty() ? underRoot(plan) : plan, component);
        } else if (tenant != null || !component.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "this folder is a fleet, and " + (tenant != null ? "restricted mode" : "a component")
                            + " is for one cluster; pick its file with the parameter 'spec'");
        }
        String project = variable("PROJECT_NAME");
        return new RenderResult(
                RootApplications.of(
                        specs.files(),
                        CatalogLoader.load(),
                        setting,
                        project.isEmpty() ? RootApplications.DEFAULT_PROJECT : project),
                List.of());
    }

    /** Argo CD calls an Application NAMESPACE_NAME, but one in its own namespace, which it does not tell, just NAME. */
    private Plan underRoot(Plan plan) {
        String root = variable("NAME");
        int mark = root.indexOf('_');
        return plan.under(mark < 0 ? Application.DEFAULT_NAMESPACE : root.substring(0, mark), root.substring(mark + 1));
    }

    private String variable(String name) {
        return environment.getOrDefault("ARGOCD_APP_" + name, "");
    }

    /** Anything but an explicit "false" restricts. */
    private @Nullable TenantRestrictions tenant(PluginParameters parameters) {
        boolean given = parameters.names().contains(PluginParameters.RESTRICTED);
        if (!given || parameters.get(PluginParameters.RESTRICTED).equals("false")) {
            return null;
        }
        Problems problems = new Problems();
        List<String> missing = Stream.of(
                        PluginParameters.CLUSTER, PluginParameters.PROJECT, PluginParameters.DESTINATION)
                .filter(name -> parameters.get(name).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "in restricted mode the root Application must also set the plugin parameters "
                            + String.join(", ", missing));
        }
        KubernetesNames.checkLabel(
                "the parameter cluster", parameters.get(PluginParameters.CLUSTER), Position.NONE, problems);
        problems.throwIfAny();
        String destination = parameters.get(PluginParameters.DESTINATION);
        return new TenantRestrictions(
                parameters.get(PluginParameters.CLUSTER),
                parameters.get(PluginParameters.PROJECT),
                Mapping.of(destination.contains("://") ? "server" : "name", destination),
                variable("NAMESPACE").isEmpty() ? Application.DEFAULT_NAMESPACE : variable("NAMESPACE"));
    }
}
