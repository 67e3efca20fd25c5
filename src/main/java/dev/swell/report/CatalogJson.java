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
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Scalar;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** What {@code swell catalog} knows, for a program. */
public final class CatalogJson {
    private CatalogJson() {}

    public static Mapping of(Catalog catalog) {
        return of(catalog, catalog.components(), catalog.blueprints());
    }

    /** The same form, with only the component and the blueprint of that name. */
    public static Mapping of(Catalog catalog, String name) {
        CatalogText.requireKnown(catalog, name);
        return of(
                catalog,
                Stream.ofNullable(catalog.component(name)).toList(),
                Stream.ofNullable(catalog.blueprint(name)).toList());
    }

    private static Mapping of(Catalog catalog, Collection<Component> components, Collection<Blueprint> blueprints) {
        return Mapping.of(
                "asOf", catalog.asOf().map(LocalDate::toString).orElse(""),
                "edition", Catalog.EDITION,
                "components", components.stream().map(CatalogJson::component).toList(),
                "blueprints",
                        blueprints.stream()
                                .map(blueprint -> blueprint(blueprint, catalog))
                                .toList());
    }

    private static Mapping component(Component component) {
        Facts facts = component.facts();
        Facts.Retired retired = facts.retired();
        return Mapping.of(
                "name", component.name(),
                "description", component.description(),
                "aliases", component.aliases(),
                "source", source(component.content()),
                "default", component.version(),
                "newest",
                        facts.latest().isEmpty()
                                ? ""
                                : facts.latest().get(facts.latest().size() - 1),
                "asOf", Objects.toString(facts.asOf(), ""),
                "inputs", inputs(component.inputs()),
                "releases", facts.releases().stream().map(CatalogJson::release).toList(),
                "advisories",
                        facts.advisories().stream().map(CatalogJson::advisory).toList(),
                "retired",
                        retired == null
                                ? Scalar.NULL
                                : Mapping.of(
                                        "date",
                                        retired.date(),
                                        "reason",
                                        retired.reason(),
                                        "sources",
                                        retired.source().urls()),
                "serves", inWords(facts.provides(), FactText::of, ProvidedApi::source),
                "needs", inWords(facts.requires(), FactText::of, Requirement::source),
                "conflicts", inWords(facts.conflicts(), FactText::of, Facts.Conflict::source),
                "values", inWords(facts.traps(), FactText::of, Facts.Trap::source),
                "upgrades", inWords(facts.upgrade(), FactText::of, UpgradeFact::source),
                "notes", inWords(facts.notes(), Facts.Note::text, Facts.Note::source),
                "unknown", facts.unknown());
    }

    private static Mapping source(ComponentSource content) {
        if (content instanceof ComponentSource.Chart chart) {
            return Mapping.of("kind", "chart", "repository", chart.repoUrl(), "name", chart.name());
        }
        return content instanceof ComponentSource.GitPath git
                ? Mapping.of("kind", "git", "repository", git.repoUrl(), "name", git.path())
                : Mapping.of("kind", content.isPayload() ? "payload" : "none", "repository", "", "name", "");
    }

    private static Mapping release(Release release) {
        return Mapping.of(
                "from", release.from(),
                "latest", release.latest(),
                "app", Objects.toString(release.app(), ""),
                "appLatest", Objects.toString(release.appLatest(), ""),
                "kubeVersion", Objects.toString(release.kubeVersion(), ""),
                "supported", release.supportedText(),
                "endOfLife", release.eolText(),
                "sources", release.source().urls());
    }

    private static Mapping advisory(Facts.Advisory advisory) {
        return Mapping.of(
                "id",
                advisory.id(),
                "severity",
                advisory.severity(),
                "summary",
                advisory.summary(),
                advisory.ofApp() ? "appVersions" : "versions",
                advisory.affected().toString(),
                "sources",
                advisory.source().urls());
    }

    private static <T> List<Mapping> inWords(List<T> facts, Function<T, String> words, Function<T, Citation> source) {
        return facts.stream()
                .map(fact -> Mapping.of(
                        "text", words.apply(fact), "sources", source.apply(fact).urls()))
                .toList();
    }

    private static Mapping blueprint(Blueprint blueprint, Catalog catalog) {
        List<Mapping> rows = new ArrayList<>();
        for (Blueprint.Row row : blueprint.rows()) {
            Component component = catalog.component(row.component());
            rows.add(Mapping.of(
                    "name", row.name(),
                    "component", row.component(),
                    "version", row.version().isEmpty() && component != null ? component.version() : row.version(),
                    "wave", row.wave(),
                    "runsOn", row.onHub() ? "hub" : "target"));
        }
        return Mapping.of(
                "name",
                blueprint.name(),
                "description",
                blueprint.description(),
                "components",
                rows,
                "inputs",
                inputs(catalog.inputs(blueprint)));
    }

    private static List<Mapping> inputs(Map<String, InputDeclaration> inputs) {
        return inputs.entrySet().stream()
                .map(input -> Mapping.of(
                        "name", input.getKey(),
                        "type", input.getValue().type().name().toLowerCase(Locale.ROOT),
                        "description", input.getValue().description(),
                        "required", input.getValue().required(),
                        "default", input.getValue().fallback()))
                .toList();
    }
}
