package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.cluster.schema.SettingsSchema;
import dev.swell.cluster.schema.SpecSchema;
import dev.swell.io.yaml.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code swell schema}. */
@Command(
        name = "schema",
        description = "Print a JSON Schema of the spec, or of a repository's settings, for editors.",
        footer = {"%nExamples:", "  swell schema > swell.schema.json"})
final class SchemaCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Option(names = "--catalog", paramLabel = "DIR", description = "A folder of your own catalog files. Repeatable.")
    List<Path> catalogs = new ArrayList<>();

    @Option(names = "--settings", description = "Print the schema of .swellrc.yaml instead.")
    boolean settings;

    @Override
    public Integer call() {

        Catalog catalog = CatalogLoader.load(CatalogLoader.read(catalogs));
        command.commandLine()
                .getOut()
                .print(Json.pretty(
                        settings ? SettingsSchema.of(catalog) : new SpecSchema(catalog, !catalogs.isEmpty()).schema()));
        return 0;
    }
}
