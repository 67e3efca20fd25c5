package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.CatalogLoader;
import dev.swell.io.yaml.Json;
import dev.swell.report.CatalogJson;
import dev.swell.report.CatalogText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code swell catalog}. */
@Command(
        name = "catalog",
        description = "List the components and blueprints, or show one with its facts and sources.",
        subcommands = RefreshCommand.class,
        footer = {"%nExamples:", "  swell catalog", "  swell catalog cert-manager"})
final class CatalogCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "A component, a chart's name or a blueprint (default: list all).")
    @Nullable
    String name;

    @Option(
            names = "--catalog",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "A folder of your own catalog files. Repeatable.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default) or json.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    public void run() {
        Catalog catalog = CatalogLoader.load(files());
        PrintWriter out = spec.commandLine().getOut();
        if (format == OutputFormat.JSON) {
            out.print(Json.pretty(name == null ? CatalogJson.of(catalog) : CatalogJson.of(catalog, name)));
        } else {
            out.print(name == null ? CatalogText.of(catalog) : CatalogText.of(catalog, name));
        }
    }

    List<CatalogFile> files() {
        return CatalogLoader.read(folders);
    }
}
