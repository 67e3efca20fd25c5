package dev.swell.cluster.schema;

import static dev.swell.cluster.schema.JsonSchemaTypes.fields;
import static dev.swell.cluster.schema.JsonSchemaTypes.list;
import static dev.swell.cluster.schema.JsonSchemaTypes.mapping;
import static dev.swell.cluster.schema.JsonSchemaTypes.oneOf;
import static dev.swell.cluster.schema.JsonSchemaTypes.text;

import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.RuleId;
import java.util.List;
import java.util.TreeSet;

/** The JSON Schema of a repository's settings file. */
public final class SettingsSchema {
    private static final String GROUP = "^[a-z0-9-]+(\\.[a-z0-9-]+)+$";

    private SettingsSchema() {}

    public static Mapping of(Catalog catalog) {
        Mapping cluster = fields(
                        "A cluster that Argo CD knows.",
                        Mapping.of(
                                "name", text("Its name in Argo CD."),
                                "server", text("The URL of its API server."),
                                "project", text("The AppProject that it is scoped to."),
                                "labels", mapping("The labels of its Secret."),
                                "annotations", mapping("The annotations of its Secret."),
                                "kubernetes", version("Its Kubernetes version.")))
                .with("type", List.of("object", "string"));
        Mapping external = Mapping.of(
                "anyOf",
                List.of(
                        oneOf("A component.", new TreeSet<>(catalog.names())),
                        text("An API group.").with("pattern", GROUP)));
        Mapping waiver = fields(
                        "",
                        Mapping.of(
                                "rule", oneOf("The rule whose errors become warnings.", RuleId.ids()),
                                "applications",
                                        list("Names of Applications, with * for any text. By default all.", text(""))
                                                .with("minItems", 1),
                                "reason", text("Why, in words that the warning will quote.")))
                .with("required", List.of("rule", "reason"));
        return Mapping.of(
                        "$schema",
                        "http://json-schema.org/draft-07/schema#",
                        "title",
                        "Swell's settings for a repository")
                .mergePatch(fields(
                        "",
                        Mapping.of(
                                "kubernetes",
                                version("The Kubernetes version of each cluster that states none."),
                                "clusters",
                                list(
                                                "Every cluster that Argo CD knows, or the path of a file that lists them.",
                                                cluster)
                                        .with("type", List.of("array", "string", "null")),
                                "mirrors",
                                list(
                                        "Your addresses that serve copies of upstream's, as URL or URL=UPSTREAM.",
                                        text("").with("pattern", "^[^=]+(=[^=]+)?$")),
                                "external",
                                list("What is installed by other means.", external),
                                "exclude",
                                list("Files and folders in which nothing is looked for.", text("")),
                                "allow",
                                list("Waivers.", waiver))));
    }

    private static Mapping version(String description) {
        return text(description).with("pattern", "^v?[0-9]+\\.[0-9]+");
    }
}
