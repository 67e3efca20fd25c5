package dev.swell.rules;

import dev.swell.rules.inventory.InstalledComponent;
import java.util.List;

/**
 * Finds one sort of fault. To add a rule, implement one of these methods and add a line to {@link RuleId}.
 * {@link StateCheck} drops repeated findings, and applies an entry's waivers to the findings about that entry.
 */
public interface Rule {
    /** For a rule that needs more than these methods give, and that its one caller names. */
    Rule CALLED_DIRECTLY = new Rule() {};

    /** The faults of the entry as a whole. */
    default List<Finding> check(JudgedEntry judged) {
        return List.of();
    }

    /** The faults of one catalog component that the entry installs. */
    default List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        return List.of();
    }

    /** The faults that show only in the objects of a whole inventory, which the webhook cannot see. Apply waivers here. */
    default List<Finding> check(JudgedInventory judged) {
        return List.of();
    }

    /** The faults of the step from one commit's objects to the next one's. Apply waivers here. */
    default List<Finding> check(JudgedChange change) {
        return List.of();
    }
}
