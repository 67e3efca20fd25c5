package dev.swell.rules;

import dev.swell.rules.inventory.InstalledComponent;
import java.util.List;

/**
 * Finds one sort of fault. To add a rule, implement one or more of these interfaces and add a line to {@link RuleId}.
 * {@link StateCheck} drops repeated findings, and applies an entry's waivers to the findings about that entry.
 */
public interface Rule {
    /** For a rule that needs more than these interfaces give, and that its one caller names. */
    Rule CALLED_DIRECTLY = new Rule() {};

    /** The faults of the entry as a whole. */
    interface OfEntry extends Rule {
        List<Finding> check(JudgedEntry judged);
    }

    /** The faults of one catalog component that the entry installs. */
    interface OfInstall extends Rule {
        List<Finding> check(JudgedEntry judged, InstalledComponent install);
    }

    /** The faults that show only in the objects of a whole inventory, which the webhook cannot see. Apply waivers here. */
    interface OfInventory extends Rule {
        List<Finding> check(JudgedInventory judged);
    }

    /** The faults of the step from one commit's objects to the next one's. Apply waivers here. */
    interface OfChange extends Rule {
        List<Finding> check(JudgedChange change);
    }
}
