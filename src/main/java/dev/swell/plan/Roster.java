package dev.swell.plan;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.Condition;
import dev.swell.catalog.Content;
import dev.swell.catalog.Input;
import dev.swell.catalog.Scope;
import dev.swell.catalog.Template;
import dev.swell.spec.Choice;
import dev.swell.spec.Spec;
import dev.swell.version.Range;
import dev.swell.version.Version;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import dev.swell.yaml.Scalar;
import dev.swell.yaml.Suggestion;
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
final class Roster {
    private final Cluster cluster;
    private final Catalog catalog;
    private final Spec spec;
    private final Problems problems;
    private final Mapping names;
    private final Position blueprintPosition;
    private final Map<String, Input> declared = new HashMap<>();
    private final Map<String, Slot> slots = new LinkedHashMap<>();
    private final Map<String, Choice> choices = new HashMap<>();
    private final Map<String, Node> present = new HashMap<>();
    private final Set<String> switchedOff = new HashSet<>();
    private final Inputs inputs;

    Roster(Cluster cluster, Problems problems) {
        this.cluster = cluster;
        this.catalog = cluster.catalog();
        this.spec = cluster.spec();
        this.problems = problems;
        this.names = cluster.names();
        this.blueprintPosition = spec.position("blueprint");
        this.inputs = new Inputs(spec, declared::get, Map.of(), this::builtIn, problems);
    }

    /** What the blueprint's own templates can read. */
    Scope scope() {
        return inputs;
    }

    /** In name order. */
    List<Member> members() {
        declared.putAll(cluster.blueprint().inputs());
        cluster.blueprint().rows().forEach(this::declare);
        for (Slot slot : Slot.of(cluster.blueprint(), inputs, problems)) {
            if (slots.put(slot.name(), slot) != null) {
                problems.add(
                        spec.position("inputs"),
                        "two of the blueprint's components would be named '" + slot.name() + "'");
            }
        }
        spec.components().forEach(this::place);
        for (String name : spec.inputs().entries().keySet()) {
            if (!declared.containsKey(name)) {
                String hint = declared.isEmpty()
                        ? "; nothing in this spec takes inputs"
                        : Suggestion.forName(name, new TreeSet<>(declared.keySet()));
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
        List<Member> members = new ArrayList<>();
        for (String name : new TreeSet<>(present.keySet())) {
            problems.attempt(() -> members.add(member(Objects.requireNonNull(slots.get(name)))));
        }
        return members;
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
        List<Slot> holding = slots.values().stream()
                .filter(slot -> slot.row().position().known()
                        && component.equals(catalog.component(slot.row().component())))
                .toList();
        return holding.size() == 1 ? holding.get(0).name() : component.name();
    }

    private void place(Choice choice) {
        Component named = catalog.component(choice.component().isEmpty() ? choice.name() : choice.component());
        boolean sameChart = named != null
                && named.content() instanceof Content.Chart chart
                && chart.name().equals(choice.chartName());
        boolean own = !choice.path().isEmpty() || (!choice.chartName().isEmpty() && !sameChart);
        String name = own || !choice.component().isEmpty() ? choice.name() : canonical(choice.name());
        Choice earlier = choices.putIfAbsent(name, choice);
        if (earlier != null) {
            problems.add(
                    choice.position(),
                    "'" + choice.name() + "' and '" + earlier.name() + "' on line "
                            + earlier.position().line() + " are one component; keep one");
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
            String hint = Suggestion.forName(unknown, valid);
            problems.add(
                    choice.position("component"),
                    "unknown component '" + unknown + "'" + hint
                            + (hint.endsWith("?") ? "" : "; one that is not in the catalog needs 'chart' or 'path'"));
        } else if (named != null && named.name().equals(Catalog.KUBERNETES)) {
            problems.add(choice.position(), "the cluster's own version goes in spec.kubernetes");
        } else {
            boolean fromCatalog = named != null
                    && (!own || !choice.component().isEmpty() || named.content().isPayload());
            Blueprint.Row row = Blueprint.Row.added(name, named != null && fromCatalog ? named.name() : "");
            slots.put(name, new Slot(name, row, Node.ABSENT));
            declare(row);
        }
    }

    private Choice choice(Slot slot) {
        Choice choice = choices.get(slot.name());
        return choice != null ? choice : Choice.unmentioned(slot.name(), blueprintPosition);
    }

    private @Nullable Component component(Slot slot) {
        Component component = catalog.component(slot.row().component());
        Choice choice = choice(slot);
        if (component == null || !choice.component().isEmpty()) {
            return component;
        } else if (!choice.path().isEmpty()) {
            return component.content().isPayload() ? component : null;
        }
        boolean kept = choice.chartName().isEmpty()
                || (component.content() instanceof Content.Chart chart
                        && chart.name().equals(choice.chartName()));
        return kept ? component : null;
    }

    private boolean external(Slot slot) {
        Condition external = slot.row().external();
        return choice(slot).external() || (external != null && external.holds(inputs.with("each", slot.each())));
    }

    private String version(Slot slot) {
        Component component = component(slot);
        String given = choice(slot).version();
        if (!given.isEmpty() || component == null || external(slot)) {
            return given;
        }
        return slot.row().version().isEmpty() ? component.version() : slot.row().version();
    }

    private boolean admit(Slot slot) {
        if (!slot.row().when().holds(inputs.with("each", slot.each()))) {
            return switchedOff.add(slot.name());
        }
        if (choice(slot).wanted()) {
            present.put(slot.name(), version(slot).isEmpty() ? Node.of(true) : Scalar.of(version(slot)));
        }
        return true;
    }

    private boolean dropWithCompanion(Slot slot) {
        String leader = slot.row().companionOf();
        Scope scope = inputs.with("each", slot.each());
        boolean gone = !leader.isEmpty()
                && slot.resolve(leader, slots, cluster.blueprint(), scope).stream()
                        .noneMatch(other -> present.containsKey(other.name()));
        return gone && present.remove(slot.name()) != null;
    }

    private Member member(Slot slot) {
        Blueprint.Row row = slot.row();
        Choice choice = choice(slot);
        Component component = component(slot);
        String version = version(slot);
        Scope rowScope = inputs.with("each", slot.each());
        Mapping self =
                Mapping.of("name", slot.name(), "version", version.isEmpty() ? null : forDefaults(component, version));
        Node written = row.namespace().isSet() || component == null ? row.namespace() : component.namespace();
        String namespace = choice.namespace().isEmpty()
                ? Template.fill(written, path -> scope(slot, component, self).lookup(path))
                        .textOr(component == null ? slot.name() : component.name())
                : choice.namespace();
        Inputs scope = scope(slot, component, self.with("namespace", namespace));
        boolean external = external(slot);
        if (component != null && !external && choice.path().isEmpty()) {
            scope.check(component.inputs().keySet());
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
        return new Member(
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

    private Inputs scope(Slot slot, @Nullable Component component, Mapping self) {
        Scope outer = inputs.with("each", slot.each())
                .with("component", self)
                .with("values", choice(slot).values());
        Map<String, Input> own = component == null ? Map.of() : component.inputs();
        Map<String, Node> fixed = new HashMap<>();
        slot.row().with().entries().forEach((name, template) -> {
            if (component != null && !own.containsKey(name)) {
                throw new BadInput(
                        template.position(),
                        component.name() + " has no input '" + name + "'" + Suggestion.forName(name, own.keySet()));
            }
            fixed.put(name, Template.fill(template, outer));
        });
        Map<String, Input> shared = cluster.blueprint().inputs();
        return new Inputs(
                spec,
                name -> shared.containsKey(name) && !fixed.containsKey(name) ? null : own.get(name),
                fixed,
                outer,
                problems);
    }

    private List<String> links(Slot slot, List<String> links, Scope scope) {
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
