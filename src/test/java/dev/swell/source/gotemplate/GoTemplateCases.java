package dev.swell.source.gotemplate;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;

/** The table that both Swell's Go templates and the real ApplicationSet controller are held to. */
public final class GoTemplateCases {
    public static final Node PARAMETERS = Yaml.parse(
            """
            {name: web, env: {tier: prod, region: eu-west-1}, zones: [b, a, c], apps: [{id: one}],
             count: 3, big: 1234567, ratio: 0.25, flag: true, nothing: null}
            """);

    /** @param expected the text, or a part of Swell's message if the template fails */
    public record TemplateCase(String template, boolean fails, String expected) {}

    private GoTemplateCases() {}

    public static List<TemplateCase> all() {
        return TextFile.read(Path.of("src/test/resources/appset/templates.txt"), Limits.SPEC)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" => ", 2))
                .map(row -> new TemplateCase(
                        row[0],
                        row[1].startsWith("FAILS "),
                        row[1].replaceFirst("^FAILS ", "").replace("\\n", "\n")))
                .toList();
    }
}
