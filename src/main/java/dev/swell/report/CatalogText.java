package dev.swell.report;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Facts;
import dev.swell.catalog.InputDeclaration;
import dev.swell.catalog.ProvidedApi;
import dev.swell.catalog.Release;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.UpgradeFact;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code swell catalog} prints. Each fact ends in the numbers of its sources, which are listed last. */
public final class CatalogText {
    private final StringBuilder out = new StringBuilder();
    private final List<String> sources = new ArrayList<>();

    private CatalogText() {}

    public static String of(Catalog catalog) {
        TextTable components = new TextTable("NAME", "DEFAULT", "KNOWN", "AS OF", "DESCRIPTION");
        TextTable payloads = new TextTable("NAME", "DESCRIPTION");
        for (Component component : catalog.components()) {
            if (component.content().isPayload() && component.facts().releases().isEmpty()) {
                payloads.add(component.name(), component.description());
            } else {
                String asOf = Objects.toString(component.facts().asOf(), "");
                components.add(
                        component.name(), component.version(), known(component.facts()), asOf, component.description());
            }
        }
        TextTable blueprints = new TextTable("NAME", "DESCRIPTION");
        catalog.blueprints().forEach(blueprint -> blueprints.add(blueprint.name(), blueprint.description()));
        CatalogText listing = new CatalogText();
        String recent = catalog.asOf()
                .map(date -> "The catalog is as of " + date + ". ")
                .orElse("");
        listing.out.append(recent).append("For versions, facts and sources: swell catalog NAME\n");
        listing.section("Components", components.lines());
        listing.section("Payloads", payloads.lines());
        listing.section("Blueprints", blueprints.lines());
        return listing.out.toString();
    }

    /** The component and the blueprint of that name, whichever there are. */
    public static String of(Catalog catalog, String name) {
        Component component = catalog.component(name);
        Blueprint blueprint = catalog.blueprint(name);
        requireKnown(catalog, name);
        return Stream.concat(
                        Stream.ofNullable(component).map(found -> new CatalogText().component(found)),
                        Stream.ofNullable(blueprint).map(found -> new CatalogText().blueprint(found, catalog)))
                .collect(Collectors.joining("\n"));
    }

    static void requireKnown(Catalog catalog, String name) {
        if (catalog.component(name) == null && catalog.blueprint(name) == null) {
            List<String> names = Stream.concat(
                            catalog.names().stream(),
                            catalog.blueprints().stream().map(Blueprint::name))
                    .toList();
            throw new BadInput(
                    Position.NONE, "unknown component or blueprint '" + name + "'" + Suggestion.forName(name, names));
        }
    }

    static String known(Facts facts) {
        List<Version> versions = facts.releases().stream()
                .flatMap(release -> Stream.of(release.from(), release.latest()))
                .sorted()
                .toList();
        return versions.isEmpty() ? "" : span(versions.get(0), versions.get(versions.size() - 1));
    }

    /** The version matrix. */
    static TextTable releases(Facts facts, Function<Citation, String> cite) {
        TextTable table =
                new TextTable("VERSIONS", "APPLICATION", "INSTALLS ON", "SUPPORTED ON", "END OF LIFE", "SOURCE");
        for (Release release : facts.releases()) {
            table.add(
                    span(release.from(), release.latest()),
                    span(release.app(), release.appLatest()),
                    Objects.toString(release.kubeVersion(), ""),
                    release.supportedText(),
                    release.eolText(),
                    cite.apply(release.source()));
        }
        return table;
    }

    private static String span(@Nullable Version first, @Nullable Version last) {
        return Stream.of(first, last)
                .filter(Objects::nonNull)
                .distinct()
                .map(String::valueOf)
                .collect(Collectors.joining(" to "));
    }

    private String component(Component component) {
        Facts facts = component.facts();
        title(component.name(), component.description());
        field("installs", FactText.of(component.content()) + " " + cite(sourceOf(component.content())));
        field("aliases", String.join(", ", component.aliases()));
        field("default", component.version());
        field(
                "namespace",
                component.content() instanceof ComponentSource.None
                        ? ""
                        : component.namespace().textOr(component.name()));
        field("deleting", component.protect() ? "needs confirmation" : "");
        field("as of", Objects.toString(facts.asOf(), ""));
        section("Releases", releases(facts, this::cite).lines());
        facts(
                "Retired",
                Stream.ofNullable(facts.retired()).toList(),
                retired -> FactText.joined(retired.date(), retired.reason(), retired.fix()),
                Facts.Retired::source);
        section("Inputs", inputs(component.inputs()));
        facts("Serves", facts.provides(), FactText::of, ProvidedApi::source);
        facts(
                "Secrets",
                facts.secrets(),
                made -> FactText.joined(made.name(), FactText.when(made.when())),
                Facts.MadeSecret::source);
        facts("Needs", facts.requires(), FactText::of, Requirement::source);
        facts("Conflicts", facts.conflicts(), FactText::of, Facts.Conflict::source);
        facts("Values", facts.traps(), FactText::of, Facts.Trap::source);
        facts(
                "Classes",
                facts.classes(),
                made -> FactText.joined(made.kind() + " " + made.name(), FactText.when(made.when())),
                Facts.MadeClass::source);
        facts(
                "Platforms",
                Stream.ofNullable(facts.platforms()).toList(),
                works -> FactText.joined("only " + works.titles(), works.reason()),
                Facts.Platforms::source);
        facts(
                "Drift",
                facts.drift(),
                drift -> FactText.joined(drift.pointer() + " in each " + drift.kind(), FactText.when(drift.when())),
                Facts.Drift::source);
        facts(
                "Retired addresses",
                facts.retiredAddresses(),
                address -> FactText.joined(
                        address.image()
                                + address.repository()
                                + (address.charts().isEmpty() ? "" : " " + address.charts()),
                        address.reason(),
                        "use " + address.use()),
                Facts.RetiredAddress::source);
        facts("Upgrades", facts.upgrade(), FactText::of, UpgradeFact::source);
        facts("Advisories", facts.advisories(), FactText::of, Facts.Advisory::source);
        facts("Notes", facts.notes(), Facts.Note::text, Facts.Note::source);
        facts("Unknown", facts.unknown(), text -> text, text -> Citation.NONE);
        section(
                "Sources",
                IntStream.range(0, sources.size())
                        .mapToObj(i -> "[" + (i + 1) + "] " + sources.get(i))
                        .toList());
        return out.toString();
    }

    private static Citation sourceOf(ComponentSource content) {
        if (content instanceof ComponentSource.Chart chart) {
            return chart.source();
        }
        return content instanceof ComponentSource.GitPath git ? git.source() : Citation.NONE;
    }

    private String blueprint(Blueprint blueprint, Catalog catalog) {
        title(blueprint.name() + " (blueprint)", blueprint.description());
        TextTable rows = new TextTable("WAVE", "NAME", "VERSION", "ON", "ONLY");
        List<Blueprint.Row> byWave = blueprint.rows().stream()
                .sorted(Comparator.comparing(row -> Objects.requireNonNullElse(row.wave(), Integer.MAX_VALUE)))
                .toList();
        for (Blueprint.Row row : byWave) {
            Component component = catalog.component(row.component());
            rows.add(
                    Objects.toString(row.wave(), ""),
                    row.name(),
                    row.version().isEmpty() && component != null ? component.version() : row.version(),
                    row.onHub() ? "hub" : "target",
                    FactText.joined(
                            row.each().isEmpty() ? "" : "for each of " + row.each(),
                            row.optIn() ? "if the spec names it" : "",
                            FactText.when(row.when())));
        }
        section("Components", rows.lines());
        section("Inputs", inputs(catalog.inputs(blueprint)));
        facts(
                "Must be there already",
                blueprint.prerequisites(),
                needed -> FactText.joined(
                        (needed.component().isEmpty()
                                        ? "the Secret " + needed.secret().text()
                                        : needed.component())
                                + (needed.onHub() ? " on the hub" : " on the target"),
                        FactText.when(needed.when()),
                        needed.description()),
                needed -> Citation.NONE);
        return out.toString();
    }

    private static List<String> inputs(Map<String, InputDeclaration> inputs) {
        TextTable table = new TextTable("NAME", "TYPE", "DESCRIPTION");
        inputs.forEach((name, input) -> {
            Node fallback = input.fallback();
            String unset = input.optional() ? "optional" : "required";
            String shown =
                    fallback instanceof Scalar && !fallback.text().isEmpty() ? fallback.text() : fallback.toString();
            table.add(
                    name,
                    input.type().name().toLowerCase(Locale.ROOT),
                    (input.description() + " (" + (fallback.isSet() ? "default " + shown : unset) + ")").strip());
        });
        return table.lines();
    }

    private void title(String name, String description) {
        out.append(name).append(description.isEmpty() ? "" : ": " + description).append('\n');
    }

    private void field(String name, String value) {
        if (!value.isEmpty()) {
            out.append("  ")
                    .append(name)
                    .append(" ".repeat(11 - name.length()))
                    .append(value.strip())
                    .append('\n');
        }
    }

    private <T> void facts(String title, List<T> facts, Function<T, String> words, Function<T, Citation> source) {
        section(
                title,
                facts.stream()
                        .map(fact -> ("- " + words.apply(fact) + " " + cite(source.apply(fact))).strip())
                        .toList());
    }

    private void section(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            out.append('\n').append(title).append('\n');
            lines.forEach(line -> out.append("  ").append(line).append('\n'));
        }
    }

    private String cite(Citation source) {
        StringBuilder marks = new StringBuilder();
        for (String url : source.urls()) {
            if (!sources.contains(url)) {
                sources.add(url);
            }
            marks.append('[').append(sources.indexOf(url) + 1).append(']');
        }
        return marks.toString();
    }
}
