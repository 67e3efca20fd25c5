package dev.swell.cluster.plan;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.InputDeclaration;
import dev.swell.catalog.template.Condition;
import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out which components a cluster has, from its blueprint and its spec. */
final class ComponentResolver {
    private final ResolvedSpec cluster;
    private final Catalog catalog;
    private final Spec spec;
    private final Problems problems;
    private final Mapping names;
    private final Position blueprintPosition;
    private final Map<String, InputDeclaration> declared = new HashMap<>();
    private final Map<String, ExpandedRow> slots = new LinkedHashMap<>();
    private final Map<String, ComponentSpec> choices = new HashMap<>();
    private final Map<String, ComponentSpec> settled = new HashMap<>();
    private final Map<String, Node> present = new HashMap<>();
    private final Set<String> switchedOff = new HashSet<>();
    private final Set<String> checkedInputs = new HashSet<>();
    private final InputResolver inputs;

    ComponentResolver(ResolvedSpec cluster, Problems problems) {
        this.cluster = cluster;
        this.catalog = cluster.catalog();
        this.spec = cluster.spec();
        this.problems = problems;
        this.names = cluster.names();
        this.blueprintPosition = spec.position("blueprint");
        this.inputs = new InputResolver(spec, declared::get, Map.of(), this::builtIn, problems);
    }

    /** What the blueprint's own templates can read. */
    Variables scope() {
        return inputs;
    }

    /** In name order. */
    List<ResolvedComponent> members() {
        declared.putAll(cluster.blueprint().inputs());
        cluster.blueprint().rows().forEach(this::declare);
        for (ExpandedRow slot : ExpandedRow.of(cluster.blueprint(), inputs, problems)) {
            if (slots.put(slot.name(), slot) != null) {
                problems.add(
                        spec.position("inputs"),
                        "two of the blueprint's components would be named '" + slot.name() + "'");
            }
        }
        spec.components().forEach(this::place);
        for (String name : spec.inputs().entries().keySet()) {
            if (!declared.containsKey(name) && !spec.origin().inputsRead().contains(name)) {
                String hint = declared.isEmpty()
                        ? "; nothing in this spec takes inputs"
                        : Suggestion.forName(name, new TreeSet<>(declared.keySet()))
                                .toString();
                problems.add(spec.inputs().keyPosition(name), "unknown input '" + name + "'" + hint);
            }
        }
        inputs.check(cluster.blueprint().inputs().keySet());
        slots.values().forEach(slot -> problems.attempt(() -> admit(slot)));
        // A companion may have companions of its own, in rows above it.
        int before;
        do {
            before = present.size();
            slots.values().forEach(slot -> problems.attempt(() -> dropWithCompanion(slot)));
        } while (present.size() < before);
        List<ResolvedComponent> members = new ArrayList<>();
        for (String name : new TreeSet<>(present.keySet())) {
            problems.attempt(() -> members.add(member(Objects.requireNonNull(slots.get(name)))));
        }
        return members;
    }

    boolean declares(String input) {
        return declared.containsKey(input);
    }

    /** What is wrong with the inputs that the spec gives to components that are switched off or external. */
    List<Problem> problemsOfUnusedInputs() {
        Set<String> unused = new TreeSet<>(spec.inputs().entries().keySet());
        unused.removeAll(cluster.blueprint().inputs().keySet());
        unused.removeAll(checkedInputs);
        Problems found = new Problems();
        new InputResolver(spec, declared::get, Map.of(), this::builtIn, found).check(unused);
        return found.all();
    }

    private @Nullable Node builtIn(List<String> path) {
        if (path.get(0).equals("components") && path.size() == 2) {
            return present.getOrDefault(path.get(1), Node.ABSENT);
        }
        Node value = names.at(path);
        return value.isSet()
                        || (path.get(0).equals("cluster")
                                && path.get(path.size() - 1).startsWith("kubernetes"))
                ? value
                : null;
    }

    private void declare(Blueprint.Row row) {
        Component component = catalog.component(row.component());
        if (component != null) {
            component.inputs().forEach((name, input) -> {
                if (!row.with().entries().containsKey(name)) {
                    declared.putIfAbsent(name, input);
                }
            });
        } else if (!row.component().isEmpty()) {
            problems.add(
                    row.position(),
                    "unknown component '" + row.component() + "'"
                            + Suggestion.forName(row.component(), catalog.names()));
        }
    }

    /** The name that a component goes by here, given any of its aliases. */
    private String canonical(String name) {
        Component component = catalog.component(name);
        if (slots.containsKey(name) || component == null) {
            return name;
        }
        List<ExpandedRow> holding = slots.values().stream()
                .filter(slot -> slot.row().position().known()
                        && component.equals(catalog.component(slot.row().component())))
                .toList();
        return holding.size() == 1 ? holding.get(0).name() : component.name();
    }

    private void place(ComponentSpec choice) {
        Component named = catalog.component(choice.component().isEmpty() ? choice.name() : choice.component());
        boolean sameChart = named != null
                && named.content() instanceof ComponentSource.Chart chart
                && chart.name().equals(choice.chartName());
        boolean own = !choice.path().isEmpty() || (!choice.chartName().isEmpty() && !sameChart);
        String name = own || !choice.component().isEmpty() ? choice.name() : canonical(choice.name());
        ComponentSpec earlier = choices.putIfAbsent(name, choice);
        if (earlier != null) {
            problems.add(
                    choice.position(),
                    "'" + choice.name() + "' and '" + earlier.name()
                            + (earlier.position()
                                            .file()
                                            .equals(choice.position().file())
                                    ? "' on line " + earlier.position().line()
                                    : "' at " + earlier.position())
                            + " are one component; keep one");
        } else if (slots.containsKey(name)) {
            if (!choice.component().isEmpty()) {
                problems.add(
                        choice.position("component"),
                        "'" + name + "' is a component of the blueprint; give this one another name");
            }
        } else if (named == null && !(own && choice.component().isEmpty())) {
            String unknown = choice.component().isEmpty() ? name : choice.component();
            Set<String> valid = new HashSet<>(catalog.names());
            valid.addAll(slots.keySet());
            Suggestion hint = Suggestion.forName(unknown, valid);
            problems.add(
                    choice.position("component"),
                    "unknown component '" + unknown + "'" + hint
                            + (hint.meant().isPresent()
                                    ? ""
                                    : "; one that is not in the catalog needs 'chart' or 'path'"));
        } else if (named != null && named.name().equals(Catalog.KUBERNETES)) {
            problems.add(choice.position(), "the cluster's own version goes in spec.kubernetes");
        } else {
            boolean fromCatalog = named != null
                    && (!own || !choice.component().isEmpty() || named.content().isPayload());
            Blueprint.Row row = Blueprint.Row.added(name, named != null && fromCatalog ? named.name() : "");
            slots.put(name, new ExpandedRow(name, row, Node.ABSENT));
            declare(row);
        }
    }

    private ComponentSpec choice(ExpandedRow slot) {
        ComponentSpec choice = settled.get(slot.name());
        if (choice == null) {
            choice = Objects.requireNonNullElseGet(
                    choices.get(slot.name()), () -> ComponentSpec.unmentioned(slot.name(), blueprintPosition));
            settled.put(slot.name(), choice);
        }
        return choice;
    }

    private @Nullable Component component(ExpandedRow slot) {
        Component component = catalog.component(slot.row().component());
        ComponentSpec choice = choice(slot);
        if (component == null || !choice.component().isEmpty()) {
            return component;
        } else if (!choice.path().isEmpty()) {
            return component.content().isPayload() ? component : null;
        }
        boolean kept = choice.chartName().isEmpty()
                || (component.content() instanceof ComponentSource.Chart chart
                        && chart.name().equals(choice.chartName()));
        return kept ? component : null;
    }

    private boolean external(ExpandedRow slot) {
        Condition external = slot.row().external();
        return choice(slot).external() || (external != null && external.holds(inputs.with("each", slot.each())));
    }

    private String version(ExpandedRow slot) {
        Component component = component(slot);
        String given = choice(slot).version();
        if (!given.isEmpty() || component == null || external(slot)) {
            return given;
        }
        return slot.row().version().isEmpty() ? component.version() : slot.row().version();
    }

    private boolean admit(ExpandedRow slot) {
        if (!slot.row().when().holds(inputs.with("each", slot.each()))) {
            return switchedOff.add(slot.name());
        }
        if (choice(slot).wanted() && (!slot.row().optIn() || choices.containsKey(slot.name()))) {
            present.put(slot.name(), version(slot).isEmpty() ? Node.of(true) : Scalar.of(version(slot)));
        }
        return true;
    }

    private boolean dropWithCompanion(ExpandedRow slot) {
        String leader = slot.row().companionOf();
        Variables scope = inputs.with("each", slot.each());
        boolean gone = !leader.isEmpty()
                && slot.resolve(leader, slots, cluster.blueprint(), scope).stream()
                        .noneMatch(other -> present.containsKey(other.name()));
        return gone && present.remove(slot.name()) != null;
    }

    private ResolvedComponent member(ExpandedRow slot) {
        Blueprint.Row row = slot.row();
        ComponentSpec choice = choice(slot);
        Component component = component(slot);
        String version = version(slot);
        Variables rowScope = inputs.with("each", slot.each());
        Mapping self =
                Mapping.of("name", slot.name(), "version", version.isEmpty() ? null : forDefaults(component, version));
        Node written = row.namespace().isSet() || component == null ? row.namespace() : component.namespace();
        String namespace = choice.namespace().isEmpty()
                ? Template.fill(written, path -> scope(slot, component, self).lookup(path))
                        .textOr(component == null ? slot.name() : component.name())
                : choice.namespace();
        InputResolver scope = scope(slot, component, self.with("namespace", namespace));
        boolean external = external(slot);
        if (component != null
                && !component.inputs().isEmpty()
                && !external
                && choice.path().isEmpty()) {
            scope.check(component.inputs().keySet());
            checkedInputs.addAll(component.inputs().keySet());
        }
        Set<String> dependsOn = new TreeSet<>(links(slot, row.dependsOn(), rowScope));
        choice.dependsOn().forEach(link -> dependsOn.add(dependency(link)));
        String connection = cluster.blueprint().connection();
        if (!connection.isEmpty() && (!row.onHub() || row.nested()) && !switchedOff.contains(connection)) {
            dependsOn.add(connection);
        }
        List<String> leader =
                links(slot, row.companionOf().isEmpty() ? List.of() : List.of(row.companionOf()), rowScope);
        List<String> after = links(slot, row.after(), rowScope);
        after.removeIf(name -> !present.containsKey(name));
        return new ResolvedComponent(
                slot.name(),
                row,
                choice,
                component,
                version,
                namespace,
                external,
                scope,
                List.copyOf(dependsOn),
                List.copyOf(after),
                leader.isEmpty() ? "" : leader.get(0));
    }

    /** Defaults differ by version, so a range gets those of the newest known version in it, or else of one at its edge. */
    private static String forDefaults(@Nullable Component component, String version) {
        Range range = Version.exact(version) == null ? Range.tryParse(version) : null;
        if (range == null || component == null || component.content().isPayload()) {
            return version;
        }
        return component.facts().latest().stream()
                .filter(range::admits)
                .reduce((older, newer) -> newer)
                .or(range::edge)
                .map(Version::text)
                .orElse(version);
    }

    private InputResolver scope(ExpandedRow slot, @Nullable Component component, Mapping self) {
        Mapping values = choice(slot).values();
        Variables outer = path -> switch (path.get(0)) {
            case "values" -> values.at(path, 1);
            case "component" -> self.at(path, 1);
            case "each" -> slot.each().at(path, 1);
            default -> inputs.lookup(path);
        };
        Map<String, InputDeclaration> own = component == null ? Map.of() : component.inputs();
        Map<String, Node> fixed = new HashMap<>();
        slot.row().with().entries().forEach((name, template) -> {
            if (component != null && !own.containsKey(name)) {
                throw new BadInput(
                        template.position(),
                        component.name() + " has no input '" + name + "'" + Suggestion.forName(name, own.keySet()));
            }
            fixed.put(name, Template.fill(template, outer));
        });
        Map<String, InputDeclaration> shared = cluster.blueprint().inputs();
        return new InputResolver(
                spec,
                name -> shared.containsKey(name) && !fixed.containsKey(name) ? null : own.get(name),
                fixed,
                outer,
                problems);
    }

    private List<String> links(ExpandedRow slot, List<String> links, Variables scope) {
        List<String> names = new ArrayList<>();
        for (String link : links) {
            slot.resolve(link, slots, cluster.blueprint(), scope).forEach(other -> names.add(other.name()));
        }
        names.removeIf(switchedOff::contains);
        return names;
    }

    /** One that exists but is not installed is the rules' to report, with what to add. */
    private String dependency(Scalar link) {
        String name = canonical(link.text());
        if (!slots.containsKey(name) && !choices.containsKey(name) && catalog.component(name) == null) {
            problems.add(
                    link.position(),
                    "dependsOn names the unknown component '" + name + "'" + Suggestion.forName(name, slots.keySet()));
        }
        return name;
    }
}
