package dev.swell.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Component;
import dev.swell.catalog.Facts;
import dev.swell.catalog.UpgradeFact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CompatibilityPageTest {
    private static final Path PAGE = Path.of("docs/compatibility.md");
    private static final String REFRESH = "mvn test -Dtest=CompatibilityPageTest -Dgolden=update";
    private static final String INTRODUCTION =
            """
            # Compatibility

            The releases that the built-in catalog knows, as of %s. `swell catalog NAME` adds a component's APIs,
            requirements, value traps, notes and unknowns. The facts were read from upstream's files, not tried on clusters.

            Outside *installs on*, the chart's own `kubeVersion`, a version is refused. Outside *supported on* it warns. An empty
            cell is unknown or has no limit, and where rows overlap the later one counts. For newer releases, see
            [Keeping it fresh](catalog.md#keeping-it-fresh).

            This page is generated: `%s`.
            """;

    @Test
    void thePageIsCurrent() throws IOException {
        String page = page(Catalog.builtIn());
        if ("update".equals(System.getProperty("golden"))) {
            Files.writeString(PAGE, page);
        }
        assertThat(PAGE).as("refresh it with: " + REFRESH).hasContent(page);
    }

    private static String page(Catalog catalog) {
        List<Component> versioned = catalog.components().stream()
                .filter(component -> !component.facts().releases().isEmpty())
                .toList();
        TextTable overview = new TextTable("Component", "Default", "Known", "As of");
        for (Component component : versioned) {
            overview.add(
                    "[" + component.name() + "](#" + component.name() + ")",
                    component.version(),
                    CatalogText.known(component.facts()),
                    String.valueOf(component.facts().asOf()));
        }
        return INTRODUCTION.formatted(catalog.asOf().orElseThrow(), REFRESH)
                + markdown(overview)
                + versioned.stream().map(CompatibilityPageTest::section).collect(Collectors.joining());
    }

    private static String section(Component component) {
        Facts facts = component.facts();
        String limits = Stream.of(
                        Stream.ofNullable(facts.retired())
                                .map(retired ->
                                        item("Retired", retired.date() + "; " + retired.reason(), retired.source())),
                        facts.requires().stream()
                                .filter(r -> r.kubernetes() != null
                                        || r.skew() != null
                                        || (r.range() != null && r.refuses()))
                                .map(r -> item("Needs", FactText.of(r), r.source())),
                        facts.conflicts().stream()
                                .filter(Facts.Conflict::refuses)
                                .map(c -> item(
                                        "Conflict", c.component() + " " + c.range() + "; " + c.reason(), c.source())),
                        facts.upgrade().stream()
                                .filter(fact -> !(fact instanceof UpgradeFact.Work))
                                .map(fact -> item("Upgrade", FactText.of(fact), fact.source())),
                        facts.advisories().stream().map(a -> item("Advisory", FactText.of(a), a.source())))
                .flatMap(items -> items)
                .collect(Collectors.joining());
        return "\n## " + component.name() + "\n\n" + component.description() + ".\n"
                + markdown(CatalogText.releases(facts, CompatibilityPageTest::ends))
                + (limits.isEmpty() ? "" : "\n" + limits);
    }

    private static String item(String kind, String text, Citation source) {
        return "- " + kind + ": " + text.replace("<", "\\<").replace("*", "\\*") + " (" + link(source) + ")\n";
    }

    /** A row's first source is for its chart, and its last for its support. */
    private static String ends(Citation source) {
        String last = source.urls().get(source.urls().size() - 1);
        return last.equals(source.url()) ? link(source) : "[1](" + source.url() + "), [2](" + last + ")";
    }

    private static String link(Citation source) {
        return "[source](" + source.url() + ")";
    }

    private static String markdown(TextTable table) {
        List<List<String>> cells = table.cells();
        Stream<String> header = cells.get(0).stream()
                .map(title -> title.charAt(0) + title.substring(1).toLowerCase(Locale.ROOT));
        return "\n" + row(header) + row(Collections.nCopies(cells.get(0).size(), "---").stream())
                + cells.stream().skip(1).map(cell -> row(cell.stream())).collect(Collectors.joining());
    }

    private static String row(Stream<String> cells) {
        return cells.map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
