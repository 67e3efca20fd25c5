package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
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
        description = "Print a JSON Schema of the spec, for editors.",
        footer = {"%nExamples:", "  swell schema > swell.schema.json"})
final class SchemaCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Option(names = "--catalog", paramLabel = "DIR", description = "A folder of your own catalog files. Repeatable.")
    List<Path> catalogs = new ArrayList<>();

    @Override
    public Integer call() {

        command.commandLine()
                .getOut()
                .print(Json.pretty(new SpecSchema(CatalogLoader.load(CatalogLoader.read(catalogs)), !catalogs.isEmpty())
                        .schema()));
        return 0;
    }
}
