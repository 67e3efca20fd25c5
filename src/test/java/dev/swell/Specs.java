package dev.swell;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.cli.SwellCommand;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.Finding;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Specs for tests, from the part that matters: what stands under {@code spec}. */
public final class Specs {
    public static final String HEAD = "apiVersion: swell.dev/v1alpha1\nkind: Cluster\nmetadata: {name: acme}\nspec:\n";
    public static final String GITOPS = "gitops: {repoURL: 'https://git.example/acme.git', path: acme}\n";
    public static final String AWS =
            """
            blueprint: aws-management
            kubernetes: "1.32"
            inputs: {accountId: "111122223333", region: eu-west-1, domain: acme.example, email: ops@acme.example, githubOrg: acme}
            """;

    private Specs() {}

    /** What a command line gave. */
    public record Result(int code, String out, String err) {
        public List<Node> objects() {
            return Yaml.read(out, "stdout", Limits.MANIFESTS);
        }
    }

    /** The body starts on line 5. */
    public static String text(String body) {
        return HEAD + body.indent(2) + (body.contains("gitops:") ? "" : GITOPS.indent(2));
    }

    public static Path write(Path folder, String body) {
        return file(folder.resolve("swell.yaml"), text(body));
    }

    public static Path file(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Plan plan(String body) {
        return plan(Catalog.builtIn(), body);
    }

    public static Plan plan(Catalog catalog, String body) {
        return new Planner(catalog, SpecEnvironment.local(Path.of(""))).plan(Path.of("swell.yaml"), text(body));
    }

    public static Plan plan(Path file) {
        return new Planner(Catalog.builtIn(), SpecEnvironment.local(file.getParent())).plan(file);
    }

    /** A catalog from a mapping of names to the {@code spec} of components, or with {@code Blueprint/NAME} blueprints. */
    public static Catalog catalog(Catalog base, String yaml) {
        List<CatalogFile> files = new ArrayList<>();
        Yaml.parse(yaml)
                .entries()
                .forEach((name, spec) -> files.add(new CatalogFile(
                        name.startsWith("Blueprint/"),
                        name.replace("Blueprint/", ""),
                        spec.asMapping(),
                        spec.position())));
        return base.with(files);
    }

    public static PlannedComponent part(Plan plan, String name) {
        return plan.parts().stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Findings as {@code error[order] cert-issuers}, sorted and joined with commas. */
    public static String summary(List<Finding> findings) {
        return findings.stream()
                .map(f -> f.severity() + "[" + f.rule().id() + "] " + f.component())
                .sorted()
                .collect(Collectors.joining(", "));
    }

    public static Result run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = SwellCommand.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Result(code, out.toString(), err.toString());
    }
}
