package dev.swell.cluster.plan;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A row of the blueprint, or one added by the spec, under its final name.
 *
 * @param each the {@code key} and {@code value} it was made for, or absent
 */
record ExpandedRow(String name, Blueprint.Row row, Node each) {
    /** The rows of a blueprint, each repeated as its {@code each} says. */
    static List<ExpandedRow> of(Blueprint blueprint, Variables scope, Problems problems) {
        List<ExpandedRow> slots = new ArrayList<>();
        for (Blueprint.Row row : blueprint.rows()) {
            problems.attempt(() -> {
                Node map = row.each().isEmpty() ? Node.ABSENT : scope.lookup(Variables.path(row.each()));
                if (map == null) {
                    throw new BadInput(
                            row.position(), "'each' names '" + row.each() + "', which is not a declared input");
                }
                for (Node each : row.each().isEmpty() ? List.of(Node.ABSENT) : Template.entries(map)) {
                    slots.add(new ExpandedRow(
                            Template.text(row.name(), row.position(), scope.with("each", each)), row, each));
                }
                return slots;
            });
        }
        return slots;
    }

    /** The slots that a name in this row's {@code dependsOn}, {@code after} or {@code companionOf} means. */
    List<ExpandedRow> resolve(String link, Map<String, ExpandedRow> slots, Blueprint blueprint, Variables scope) {
        Blueprint.Row target = blueprint.row(link);
        if (target != null && !target.each().isEmpty() && !target.each().equals(row.each())) {
            return slots.values().stream()
                    .filter(slot -> slot.row.name().equals(link))
                    .toList();
        }
        ExpandedRow slot = slots.get(Template.text(link, row.position(), scope));
        if (slot == null && !link.contains("${")) {
            throw new BadInput(
                    row.position(),
                    "the row '" + name + "' refers to '" + link + "', which is not a row"
                            + Suggestion.forName(link, slots.keySet()));
        }
        return slot == null ? List.of() : List.of(slot);
    }
}
