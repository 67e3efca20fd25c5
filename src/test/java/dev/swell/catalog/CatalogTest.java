package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for every built-in component, whoever adds one. */
class CatalogTest {
    private static final Catalog CATALOG = Catalog.builtIn();

    /** Served by a cloud provider, so by nothing that can be installed. */
    private static final List<String> MANAGED_GROUPS = List.of("monitoring.googleapis.com");

    /** Meant to be refused as they stand: they need providers that only clusterctl installs. */
    private static final Map<String, Range> INCOMPLETE = Map.of("cluster-api-provider-aws", Range.parse("<0.7.0"));

    static Stream<Component> components() {
        return CATALOG.components().stream();
    }

    static Stream<Component> versioned() {
        return components()
                .filter(component -> !(component.content() instanceof ComponentSource.None))
                .filter(component -> !component.facts().releases().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("components")
    void everyFactHasASource(Component component) {
        assertThat(unsourced(component)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("components")
    void everyReferenceLeadsSomewhere(Component component) {
        assertThat(dangling(component)).isEmpty();
    }

    @Test
    void theseChecksCanFail() {
        Mapping spec = Yaml.parse(
                        """
                        releases: [{from: 1.0.0, latest: 1.0.0}]
                        defaults: [{when: {components.nobody: true}}]
                        requires:
                          - {component: cert-manger, source: "https://docs.example"}
                          - {api: cert-manager.io/v1, kinds: [Isuer], source: "https://docs.example"}
                        """)
                .asMapping();
        Component broken = CATALOG.with(List.of(new CatalogFile(false, "broken", spec, Position.NONE)))
                .component("broken");
        assertThat(unsourced(broken)).containsExactly("releases");
        assertThat(dangling(broken)).containsExactlyInAnyOrder("cert-manger", "nobody", "Isuer (cert-manager.io/v1)");
    }

    @ParameterizedTest
    @MethodSource("versioned")
    void theDefaultIsAPublishedVersionAndTheFactsAreDated(Component component) {
        assertThat(component.facts().latest()).map(Version::text).contains(component.version());
        assertThat(component.facts().asOf()).isNotNull();
        assertThat(component.description()).isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource("versioned")
    void itsDefaultsBreakNoRuleAtAnyListedVersion(Component component, @TempDir Path folder) throws IOException {
        List<String> versions = component.facts().releases().stream()
                .flatMap(release ->
                        Stream.of(release.from().text(), release.latest().text()))
                .distinct()
                .toList();
        for (String version : versions) {
            Map<String, Object> components = new LinkedHashMap<>();
            add(component, version, components);
            Ran.spec(folder, Mapping.of("components", components, "inputs", inputs(components.keySet())));
            Ran ran = Ran.swell("check", folder, "--format", "json");
            Range incomplete = INCOMPLETE.get(component.name());
            if (incomplete != null && incomplete.covers(Version.parse(version))) {
                assertThat(ran.rules("error")).as(version).containsExactly("missing-api");
                continue;
            }
            assertThat(ran.code())
                    .as("%s: %s%s", components, ran.out(), ran.err())
                    .isZero();
            assertThat(ran.rules("warning"))
                    .as("%s: %s", components, ran.out())
                    .doesNotContain("values", "unknown-version");
        }
    }

    /** Adds a component with what it needs when no value is changed, each at the newest version that will do. */
    private static void add(Component component, String version, Map<String, Object> components) {
        components.put(component.name(), version.isEmpty() ? true : version);
        Mapping known = Mapping.of(
                "values", component.facts().chartDefaults(),
                "skipCrds", false,
                "component", Mapping.of("version", version));
        if (component.content() instanceof ComponentSource.Manifests payload) {
            payload.template().source().items().stream()
                    .map(object -> Api.of(
                            object.get("apiVersion").text(), object.get("kind").text()))
                    .flatMap(api -> CATALOG.providers(api.group()).stream().limit(1))
                    .filter(provider -> provider.content() instanceof ComponentSource.Chart)
                    .filter(provider -> !components.containsKey(provider.name()))
                    .forEach(provider -> add(provider, provider.version(), components));
        }
        for (Requirement need : component.facts().requires()) {
            Component needed = CATALOG.component(need.component());
            if (needed != null
                    && !components.containsKey(needed.name())
                    && need.force() != Requirement.Force.OPTIONAL
                    && need.when().holds(known::at)) {
                Optional<String> fitting =
                        need.skew() == null ? fitting(needed, component, version) : Optional.of(version);
                // What needs a release older than the catalog gets it by other means.
                fitting.ifPresentOrElse(
                        found -> add(needed, found, components),
                        () -> components.put(needed.name(), Mapping.of("external", true)));
            }
        }
    }

    private static Optional<String> fitting(Component needed, Component by, String version) {
        Mapping known = Mapping.of("component", Mapping.of("version", version));
        return needed.facts().latest().stream()
                .filter(candidate -> by.facts().requires().stream()
                        .filter(need -> need.component().equals(needed.name())
                                && need.when().holds(known::at))
                        .allMatch(need -> need.range() == null || need.range().covers(candidate)))
                .max(Comparator.naturalOrder())
                .map(Version::text);
    }

    private static Map<String, Node> inputs(Iterable<String> components) {
        Map<String, Node> inputs = new LinkedHashMap<>();
        for (String name : components) {
            CATALOG.component(name).inputs().forEach((key, input) -> {
                if (!input.fallback().isSet() && input.example().isSet()) {
                    inputs.put(key, input.example());
                }
            });
        }
        return inputs;
    }

    /** The kinds of fact of which one has no source. */
    private static List<String> unsourced(Component component) {
        Facts facts = component.facts();
        Map<String, Stream<Citation>> sources = new LinkedHashMap<>();
        if (component.content() instanceof ComponentSource.Chart chart) {
            sources.put("chart", Stream.of(chart.source()));
        } else if (component.content() instanceof ComponentSource.GitPath git) {
            sources.put("git", Stream.of(git.source()));
        }
        sources.put("releases", facts.releases().stream().map(Release::source));
        sources.put("provides", facts.provides().stream().map(ProvidedApi::source));
        sources.put("secrets", facts.secrets().stream().map(Facts.MadeSecret::source));
        sources.put("requires", facts.requires().stream().map(Requirement::source));
        sources.put("conflicts", facts.conflicts().stream().map(Facts.Conflict::source));
        sources.put("traps", facts.traps().stream().map(Facts.Trap::source));
        sources.put("upgrade", facts.upgrade().stream().map(UpgradeFact::source));
        sources.put("advisories", facts.advisories().stream().map(Facts.Advisory::source));
        sources.put("retired", Stream.ofNullable(facts.retired()).map(Facts.Retired::source));
        sources.put("notes", facts.notes().stream().map(Facts.Note::source));
        return sources.keySet().stream()
                .filter(kind ->
                        sources.get(kind).anyMatch(source -> !source.url().matches("(https|oci)://.+")))
                .toList();
    }

    private static List<String> dangling(Component component) {
        Facts facts = component.facts();
        List<String> dangling = new ArrayList<>();
        Stream<String> rows = component.defaults().stream()
                .flatMap(layer -> layer.when().paths())
                .filter(path -> path.get(0).equals("components"))
                .map(path -> path.get(1))
                .filter(name -> CATALOG.blueprints().stream()
                        .flatMap(blueprint -> blueprint.rows().stream())
                        .noneMatch(row -> row.name().equals(name)));
        Stream.of(
                        facts.requires().stream().map(Requirement::component),
                        facts.conflicts().stream().map(Facts.Conflict::component),
                        rows)
                .flatMap(names -> names)
                // An alias is no good here, as the rules look a component up by its own name.
                .filter(name -> !name.isEmpty() && !name.equals(Objects.toString(CATALOG.component(name))))
                .forEach(dangling::add);
        facts.requires().stream()
                .flatMap(need -> need.apis().stream())
                .filter(api -> !MANAGED_GROUPS.contains(api.group()))
                .filter(api -> components()
                        .flatMap(provider -> provider.facts().provides().stream())
                        .noneMatch(provision -> provision.covers(api)))
                .forEach(api -> dangling.add(api.toString()));
        return dangling;
    }
}
