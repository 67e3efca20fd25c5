package dev.swell.plugin;

import dev.swell.argo.Marks;
import dev.swell.catalog.Catalog;
import dev.swell.plan.Plan;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.plan.Tenant;
import dev.swell.render.PayloadObjects;
import dev.swell.render.Rendering;
import dev.swell.render.Roots;
import dev.swell.spec.Gitops;
import dev.swell.spec.Names;
import dev.swell.spec.SpecFiles;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Json;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import dev.swell.yaml.Suggestion;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Argo CD asks of the plugin: a folder, and the environment that describes the Application. */
public record Request(Path folder, Map<String, String> environment) {
    private static final List<String> PARAMETERS = List.of(
            "spec",
            "restricted",
            "cluster",
            "project",
            "destination",
            "component",
            "payload",
            "inputs",
            "manifests",
            "folder",
            "fleet");

    public Rendering render() {
        Node parameters =
                Json.read(variable("PARAMETERS").isBlank() ? "null" : variable("PARAMETERS"), "ARGOCD_APP_PARAMETERS");
        for (Node parameter : parameters.items()) {
            // A misspelt "restricted" must not pass for an unrestricted root.
            String name = parameter.get("name").text();
            if (!PARAMETERS.contains(name)) {
                throw new BadInput(
                        Position.NONE,
                        "unknown plugin parameter '" + name + "'" + Suggestion.forName(name, PARAMETERS));
            }
        }
        Gitops application =
                new Gitops(variable("SOURCE_REPO_URL"), variable("SOURCE_PATH"), variable("SOURCE_TARGET_REVISION"));
        Path root = application.known() ? Setting.above(folder, application.path()) : null;
        Tenant tenant = tenant(parameters);
        Setting setting = new Setting(folder, application, root == null ? null : new Boundary(root), tenant, null);
        if (tenant == null && PayloadObjects.carried(parameters)) {
            return new Rendering(PayloadObjects.of(parameters, setting), List.of());
        }
        String picked = Marks.parameter(parameters, "spec");
        Path path = picked.isEmpty()
                ? folder
                : setting.boundary(folder, application.path()).resolve(folder, picked, Position.NONE);
        SpecFiles specs = SpecFiles.at(path).required();
        String component = Marks.parameter(parameters, "component");
        if (!specs.fleet()) {
            Plan plan = new Planner(Catalog.builtIn(), setting)
                    .plan(specs.files().get(0))
                    .underItsEdition();
            return Rendering.of(component.isEmpty() ? underRoot(plan) : plan, component);
        } else if (tenant != null || !component.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "this folder is a fleet, and " + (tenant != null ? "restricted mode" : "a component")
                            + " is for one cluster; pick its file with the parameter 'spec'");
        }
        String project = variable("PROJECT_NAME");
        return new Rendering(
                Roots.of(specs.files(), setting, project.isEmpty() ? Roots.DEFAULT_PROJECT : project), List.of());
    }

    /** Argo CD calls an Application NAMESPACE_NAME, but one in its own namespace, which it does not tell, just NAME. */
    private Plan underRoot(Plan plan) {
        String root = variable("NAME");
        int mark = root.indexOf('_');
        return plan.under(mark < 0 ? "argocd" : root.substring(0, mark), root.substring(mark + 1));
    }

    private String variable(String name) {
        return environment.getOrDefault("ARGOCD_APP_" + name, "");
    }

    /** Anything but an explicit "false" restricts. */
    private @Nullable Tenant tenant(Node parameters) {
        boolean given = parameters.items().stream()
                .anyMatch(parameter -> parameter.get("name").text().equals("restricted"));
        if (!given || Marks.parameter(parameters, "restricted").equals("false")) {
            return null;
        }
        Problems problems = new Problems();
        List<String> missing = Stream.of("cluster", "project", "destination")
                .filter(name -> Marks.parameter(parameters, name).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "in restricted mode the root Application must also set the plugin parameters "
                            + String.join(", ", missing));
        }
        Names.checkLabel("the parameter cluster", Marks.parameter(parameters, "cluster"), Position.NONE, problems);
        problems.throwIfAny();
        String destination = Marks.parameter(parameters, "destination");
        return new Tenant(
                Marks.parameter(parameters, "cluster"),
                Marks.parameter(parameters, "project"),
                Mapping.of(destination.contains("://") ? "server" : "name", destination),
                variable("NAMESPACE").isEmpty() ? "argocd" : variable("NAMESPACE"));
    }
}
