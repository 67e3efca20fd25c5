package dev.swell.rules;

import dev.swell.rules.inventory.InstalledComponent;
import java.util.List;

/**
 * Judges one entry of an inventory. To add a rule, implement one of these methods and add a line to {@link RuleId}.
 * Waivers and duplicates are dealt with by {@link StateCheck}.
 */
public interface Rule {
    /** For the rules that judge a change or a whole inventory. The code that sees both calls them by name. */
    Rule CALLED_DIRECTLY = new Rule() {};

    /** The faults of the entry as a whole. */
    default List<Finding> check(JudgedEntry judged) {
        return List.of();
    }

    /** The faults of one catalog component that the entry installs. */
    default List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        return List.of();
    }
}
