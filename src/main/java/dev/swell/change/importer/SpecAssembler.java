package dev.swell.change.importer;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Puts components into one spec, and adds only what that needs in order to render them in their old waves. */
final class SpecAssembler {
    private static final String WAIVER = "it was so before the import";

    private final SpecHeader header;
    private final Catalog catalog;
    private final Set<String> elsewhere;
    private final List<ImportedComponent> imported;
    private final Map<String, Mapping> components = new LinkedHashMap<>();
    private final Map<String, Integer> waves = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** @param elsewhere the components that Applications outside the spec install */
    SpecAssembler(SpecHeader header, Catalog catalog, List<ImportedComponent> imported, Set<String> elsewhere) {
        this.header = header;
        this.catalog = catalog;
        this.elsewhere = elsewhere;
        this.imported = imported;
        for (ImportedComponent converted : imported) {
            components.put(converted.key(), converted.component());
            waves.put(converted.key(), converted.wave());
            converted
                    .found()
                    .application()
                    .swell()
                    .waivers()
                    .forEach((rule, reason) -> set(converted.key(), List.of("allow", rule), reason));
        }
    }

    /** Each round adds something that is never taken away, so it ends. */
    Plan finish() {
        Plan plan = header.plan(components);
        while (externals(plan) || pin(plan) || waive(plan)) {
            plan = header.plan(components);
        }
        return header.planner().plan(header.file(), text());
    }

    String text() {
        return CarriedComments.into(header.text(components), imported);
    }

    /** What was added that the Applications did not say. */
    List<String> notes() {
        return notes;
    }

    private boolean set(String key, List<String> path, Object value) {
        Mapping component = components.get(key);
        if (component == null || component.at(path).isSet()) {
            return false;
        }
        // The patch stays last, where it is easiest to read past.
        components.put(key, component.with("patch", null).with(path, value).with("patch", component.get("patch")));
        return true;
    }

    private boolean pin(Plan plan) {
        boolean changed = false;
        for (PlannedComponent part : plan.parts()) {
            int wave = waves.getOrDefault(part.name(), part.wave());
            changed |= wave != part.wave() && set(part.name(), List.of("wave"), wave);
        }
        return changed;
    }

    /** A spec describes a whole cluster, so it must name what is there by other means. */
    private boolean externals(Plan plan) {
        for (InventoryEntry entry : plan.inventory().all()) {
            for (Need need : entry.destinationFullyKnown() ? Need.of(plan.inventory(), entry) : List.<Need>of()) {
                List<String> candidates = need.met() || !need.hard() ? List.of() : candidates(need);
                if (candidates.isEmpty()
                        || candidates.stream().anyMatch(name -> !plan.inventory()
                                .installing(entry.destination(), name)
                                .isEmpty())) {
                    continue;
                }
                String name = candidates.stream()
                        .filter(elsewhere::contains)
                        .findFirst()
                        .orElse(candidates.get(0));
                boolean taken = waves.containsKey(name);
                Mapping external = Mapping.of("component", taken ? name : null, "external", true);
                if (components.putIfAbsent(taken ? name + "-external" : name, external) == null) {
                    notes.add(name + " is marked external, because " + entry.name() + " needs it and "
                            + (elsewhere.contains(name)
                                    ? "an Application outside the spec installs it"
                                    : "nothing here is seen to install it"));
                    return true;
                }
            }
        }
        return false;
    }

    private List<String> candidates(Need need) {
        Api api = need.api();
        Stream<String> serving = api == null
                ? Stream.empty()
                : catalog.providers(api.group()).stream()
                        .filter(component ->
                                component.facts().provides().stream().anyMatch(p -> p.covers(api)))
                        // Where none is seen, the one that only brings CRDs claims the least about the cluster.
                        .sorted(Comparator.comparingLong(component -> component.facts().provides().stream()
                                        .map(p -> p.api().group())
                                        .distinct()
                                        .count()
                                + component.facts().requires().size()))
                        .map(Component::name);
        return Stream.concat(
                        Stream.of(
                                need.requirement() == null
                                        ? ""
                                        : need.requirement().component()),
                        serving)
                .filter(name -> !name.isEmpty() && !name.equals(Catalog.KUBERNETES))
                .toList();
    }

    /** Mending a fault would change the cluster, which an import must not do. */
    private boolean waive(Plan plan) {
        boolean changed = false;
        for (Finding finding : plan.findings()) {
            if (finding.error()
                    && set(finding.component(), List.of("allow", finding.rule().id()), WAIVER)) {
                notes.add(finding.component() + " allows '" + finding.rule().id() + "', or the spec would not render: "
                        + finding.message());
                changed = true;
            }
        }
        return changed;
    }
}
