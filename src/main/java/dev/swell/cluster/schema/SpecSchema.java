package dev.swell.cluster.schema;

import static dev.swell.cluster.schema.JsonSchemaTypes.choice;
import static dev.swell.cluster.schema.JsonSchemaTypes.fields;
import static dev.swell.cluster.schema.JsonSchemaTypes.flag;
import static dev.swell.cluster.schema.JsonSchemaTypes.integer;
import static dev.swell.cluster.schema.JsonSchemaTypes.list;
import static dev.swell.cluster.schema.JsonSchemaTypes.mapping;
import static dev.swell.cluster.schema.JsonSchemaTypes.text;

import dev.swell.argocd.KubernetesNames;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.InputDeclaration;
import dev.swell.catalog.Platform;
import dev.swell.cluster.spec.Hub;
import dev.swell.cluster.spec.Layer;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.RuleId;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON Schema (draft 7, which editors support best) of the spec.
 *
 * @param complete whether the catalog has the user's files too; if not, a spec that adds its own may use any name
 */
public record SpecSchema(Catalog catalog, boolean complete) {
    private static final Mapping CHOICE = ref("component");
    private static final Mapping VARIABLE_OR_NULL = Mapping.of("type", List.of("string", "null"), "pattern", "\\$\\{");

    public Mapping schema() {
        Mapping name = Mapping.of(
                "description",
                "The cluster's name, with which every Application's name starts.",
                "type",
                List.of("string", "number", "boolean"),
                "pattern",
                "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$",
                "maxLength",
                KubernetesNames.LABEL);
        return Mapping.of(
                "$schema",
                "http://json-schema.org/draft-07/schema#",
                "title",
                "Swell cluster spec or layer",
                "type",
                "object",
                "required",
                List.of("apiVersion", "kind", "spec"),
                "additionalProperties",
                false,
                "properties",
                Mapping.of(
                        "apiVersion", Mapping.of("const", Spec.API_VERSION),
                        "kind", Mapping.of("enum", List.of("Cluster", Layer.KIND)),
                        "metadata",
                                fields(
                                        "",
                                        Mapping.of(
                                                "name",
                                                text("A cluster's name. A layer needs none."),
                                                "labels",
                                                mapping("What layers read as ${labels.NAME}.")
                                                        .with("additionalProperties", text("")))),
                        "spec",
                                fields("The cluster, or what a layer gives to clusters.", described())
                                        .with("type", "object")),
                "if",
                Mapping.of("properties", Mapping.of("kind", Mapping.of("const", Layer.KIND))),
                "then",
                Mapping.of("properties", Mapping.of("spec", ref("layered"))),
                "else",
                needing(
                        Mapping.of(
                                "properties",
                                Mapping.of(
                                        "metadata",
                                        needing(
                                                Mapping.of("type", "object", "properties", Mapping.of("name", name)),
                                                "name"),
                                        "spec",
                                        cluster())),
                        "metadata"),
                "definitions",
                Mapping.of(
                        "component",
                        component(),
                        "layered",
                        partial(),
                        "partial",
                        partialComponent(),
                        "allow",
                        allow(),
                        "catalog",
                        known(),
                        "inputs",
                        inputs()));
    }

    /** Each field's shape depends on whether the file stands alone. */
    private Mapping described() {
        return specFields().mapped((name, shape) -> Mapping.of("description", shape.get("description")));
    }

    private Mapping specFields() {
        Mapping gitops = Mapping.of(
                "repoURL", text("The git repository."),
                "path", text("This file's folder, from the root of the repository."),
                "revision", text("The branch, tag or commit to follow. Default: HEAD."));
        Mapping destination = Mapping.of("name", text("Its name in Argo CD."), "server", text("Its API server's URL."));
        Mapping argocd = Mapping.of(
                "namespace", text("Where Applications are created. Default: argocd."),
                "project", text("An existing AppProject. Default: one that Swell renders."),
                "hosted", choice("The service that runs Argo CD, if you do not.", Hub.HOSTS),
                "hub", fields("The hub, as a hosted Argo CD knows it: a name or a server.", destination));
        List<String> blueprints =
                catalog.blueprints().stream().map(Blueprint::name).toList();
        Mapping stage = Mapping.of(
                "name",
                text("The stage's name."),
                "after",
                list("The stage, or stages, that must have a version first.", text(""))
                        .with("type", List.of("string", "number", "boolean", "array", "null")));
        return Mapping.of(
                "extends", list("Layers, each laid over those before it.", text("")),
                "stage",
                        fields("The cluster's place in a rollout.", stage)
                                .with("type", List.of("string", "number", "boolean", "object", "null")),
                "edition",
                        integer("The edition of the catalog's defaults.")
                                .with("minimum", 1)
                                .with("maximum", Catalog.EDITION),
                "blueprint",
                        text("A whole cluster's components. Without one, only those listed.")
                                .with("examples", blueprints),
                "kubernetes",
                        text("The cluster's Kubernetes version.")
                                .with("examples", versions(catalog.component(Catalog.KUBERNETES), true)),
                "platform", choice("Where the cluster runs. Default: what the version's suffix says.", Platform.NAMES),
                "gitops", fields("Where this file lives. Under Argo CD, the Application being rendered.", gitops),
                "destination", fields("The cluster described: a name or a server.", destination),
                "argocd", fields("Where Argo CD keeps this cluster's Applications.", argocd),
                "inputs", mapping("Values that the blueprint and the components declare."),
                "components", mapping("What to install, change or drop."),
                "catalogs", list("Folders of your own Component and Blueprint files.", text("")),
                "allow", ref("allow"));
    }

    /** A layer, or a cluster that extends one: other files may declare its components and give its inputs. */
    private Mapping partial() {
        Mapping named = refs().mapped((name, shape) -> {
            Component component = Objects.requireNonNull(catalog.component(name));
            return offered(component, ref("partial"));
        });
        Mapping fields = specFields().with("allow", allow()).mapped((name, shape) -> switch (name) {
            case "extends" -> shape;
            case "components" ->
                shape.asMapping().with("properties", named).with("additionalProperties", ref("partial"));
            default -> layered(shape.asMapping());
        });
        return Mapping.of("properties", fields);
    }

    /** A part of a chart may be inherited, and null removes the component. */
    private static Mapping partialComponent() {
        Mapping component = component();
        Mapping fields = component
                .get("properties")
                .asMapping()
                .with("allow", allow())
                .mapped((name, shape) -> layered(shape.asMapping().with("required", null)));
        return component
                .with("properties", fields)
                .with("type", List.of("boolean", "string", "number", "object", "null"));
    }

    /** A field as a layer may write it: at any depth, a value may be a variable, or a null that removes it. */
    private static Mapping layered(Mapping shape) {
        Mapping inner = shape.mapped((keyword, value) -> switch (keyword) {
            case "properties" -> value.asMapping().mapped((name, field) -> layered(field.asMapping()));
            case "items" -> layered(value.asMapping());
            default -> value;
        });
        return Mapping.of("description", shape.get("description"), "anyOf", List.of(inner, VARIABLE_OR_NULL));
    }

    private Mapping cluster() {
        Mapping extending = Mapping.of("properties", Mapping.of("extends", Mapping.of("type", "array", "minItems", 1)));
        return Mapping.of(
                "if",
                needing(extending, "extends"),
                "then",
                ref("layered"),
                "else",
                Mapping.of("allOf", List.of(Mapping.of("properties", specFields()), standalone())));
    }

    private Mapping standalone() {
        List<String> blueprints =
                catalog.blueprints().stream().map(Blueprint::name).toList();
        List<Mapping> cases = new ArrayList<>();
        cases.add(Mapping.of("properties", Mapping.of("blueprint", choice("", blueprints))));
        cases.add(Mapping.of(
                "if",
                Mapping.of("properties", Mapping.of("blueprint", choice("", List.of()))),
                "then",
                names(Blueprint.NONE)));
        for (Blueprint blueprint : catalog.blueprints()) {
            Mapping chosen = Mapping.of("properties", Mapping.of("blueprint", Mapping.of("const", blueprint.name())));
            cases.add(Mapping.of("if", needing(chosen, "blueprint"), "then", names(blueprint)));
        }
        Mapping ownCatalogs =
                Mapping.of("properties", Mapping.of("catalogs", Mapping.of("type", "array", "minItems", 1)));
        return complete
                ? Mapping.of("allOf", cases)
                : Mapping.of("if", needing(ownCatalogs, "catalogs"))
                        .with(
                                "then",
                                Mapping.of(
                                        "properties",
                                        Mapping.of(
                                                "components",
                                                Mapping.of("properties", refs(), "additionalProperties", CHOICE))))
                        .with("else", Mapping.of("allOf", cases));
    }

    /** The components and inputs that a spec with this blueprint can name. */
    private Mapping names(Blueprint blueprint) {
        Mapping.Builder rows = refs().toBuilder();
        Mapping.Builder repeated = Mapping.builder();
        for (Blueprint.Row row : blueprint.rows()) {
            Component component = catalog.component(row.component());
            Mapping shape = component == null ? CHOICE : ref("catalog/definitions/" + component.name());
            if (row.name().contains("${")) {
                repeated.put("^" + row.name().replaceAll("\\$\\{[^}]*}", ".+") + "$", shape);
            } else {
                rows.put(row.name(), shape);
            }
        }
        Mapping own = Mapping.of(
                "description",
                "Not in the catalog, so it needs chart, path or component.",
                "type",
                "object",
                "allOf",
                List.of(CHOICE),
                "anyOf",
                Stream.of("chart", "path", "component")
                        .map(key -> needing(Mapping.EMPTY, key))
                        .toList());
        Mapping.Builder inputs = Mapping.builder();
        inputs().get("definitions")
                .entries()
                .keySet()
                .forEach(name -> inputs.put(name, ref("inputs/definitions/" + name)));
        JsonSchemaTypes.inputs(catalog.inputs(blueprint)).entries().forEach(inputs::put);
        List<String> required = JsonSchemaTypes.required(blueprint.inputs());
        return Mapping.of(
                "required",
                required.isEmpty() ? null : List.of("inputs"),
                "properties",
                Mapping.of(
                        "components",
                                Mapping.of(
                                        "properties",
                                        rows.build(),
                                        "patternProperties",
                                        repeated.build(),
                                        "additionalProperties",
                                        own),
                        "inputs", fields("", inputs.build()).with("required", required)));
    }

    private Mapping refs() {
        Mapping.Builder refs = Mapping.builder();
        for (String name : new TreeSet<>(catalog.names())) {
            Component component = catalog.component(name);
            if (component != null && !component.name().equals(Catalog.KUBERNETES)) {
                refs.put(name, ref("catalog/definitions/" + component.name()));
            }
        }
        return refs.build();
    }

    /** What an editor offers for each component. */
    private Mapping known() {
        Mapping.Builder known = Mapping.builder();
        catalog.components().forEach(component -> known.put(component.name(), offered(component, CHOICE)));
        return Mapping.of("definitions", known.build());
    }

    private static Mapping offered(Component component, Mapping shape) {
        List<String> versions = versions(component, false);
        return Mapping.builder()
                .put("description", component.description())
                .put("allOf", List.of(shape))
                .putUnlessEmpty("examples", versions)
                .put("properties", versions.isEmpty() ? null : Mapping.of("version", Mapping.of("examples", versions)))
                .build();
    }

    /** The components' own inputs. Two may declare one name differently, and then either is right. */
    private Mapping inputs() {
        Map<String, List<InputDeclaration>> declared = new TreeMap<>();
        catalog.components().forEach(component -> component.inputs().forEach((name, input) -> declared.computeIfAbsent(
                        name, key -> new ArrayList<>())
                .add(input)));
        Mapping.Builder inputs = Mapping.builder();
        declared.forEach((name, all) -> {
            List<Mapping> shapes =
                    all.stream().map(JsonSchemaTypes::input).distinct().toList();
            inputs.put(name, shapes.size() == 1 ? shapes.get(0) : Mapping.of("anyOf", shapes));
        });
        return Mapping.of("definitions", inputs.build());
    }

    private static Mapping component() {
        Mapping chart =
                Mapping.of("repoURL", text("The Helm repository or OCI registry."), "name", text("The chart's name."));
        Mapping properties = Mapping.of(
                "version",
                text("The chart's version."),
                "values",
                mapping("Helm values, merged over the catalog's. Null removes one."),
                "valueFiles",
                valueFiles(),
                "namespace",
                text("Where it installs to."),
                "dependsOn",
                list("Components that must sync first.", text("")),
                "wave",
                integer("Its sync wave, checked like any other. Default: derived from what it needs."),
                "external",
                flag("Installed by other means: checked, but not rendered."),
                "chart",
                needing(fields("A chart that is not in the catalog.", chart), "repoURL", "name"),
                "path",
                text("A folder beside this file: plain YAML, Kustomize or a chart."),
                "revision",
                text("Pins the git revision of its path."),
                "component",
                text("The catalog's component, to install it under another name."),
                "releaseName",
                text("The Helm release's name."),
                "applicationName",
                text("The Application's name. Default: CLUSTER-COMPONENT."),
                "protect",
                flag("Whether pruning or deleting it needs confirmation."),
                "patch",
                mapping("A JSON merge patch on its Application."),
                "allow",
                ref("allow"));
        Mapping source = properties
                .mapped((key, value) -> SpecReader.SOURCE_FIELDS.contains(key) ? value : Node.ABSENT)
                .with("repoURL", text("The git repository that its path is in, if it is not this one."));
        return fields(
                        "True, false, a version or a mapping.",
                        properties.with(
                                "sources",
                                list("More charts and folders in the same Application.", fields("", source))))
                .with("type", List.of("boolean", "string", "number", "object"));
    }

    private static Mapping valueFiles() {
        Mapping entry = Mapping.of(
                "path",
                text("From this file, or with a leading / from the top of the repository."),
                "optional",
                flag("Whether the file may be missing."));
        return list(
                "Files of Helm values, in order, under 'values'.",
                needing(fields("", entry), "path").with("type", List.of("string", "object")));
    }

    private static Mapping allow() {
        Mapping.Builder rules = Mapping.builder();
        for (RuleId rule : RuleId.values()) {
            rules.put(
                    rule.id(),
                    Mapping.of("description", rule.summary(), "type", List.of("string", "number"), "minLength", 1));
        }
        return fields("Turns a rule's error into a warning that quotes this reason.", rules.build());
    }

    /** Newest first. */
    private static List<String> versions(@Nullable Component component, boolean lines) {
        return component == null
                ? List.of()
                : component.facts().latest().stream()
                        .sorted(Comparator.reverseOrder())
                        .map(version -> lines ? version.line() : version)
                        .map(Version::text)
                        .distinct()
                        .toList();
    }

    private static Mapping needing(Mapping shape, String... keys) {
        return shape.with("required", Node.of(List.of(keys)));
    }

    private static Mapping ref(String definition) {
        return Mapping.of("$ref", "#/definitions/" + definition);
    }
}
