package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.template.Variables;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;

/** Helm values or sync options that a version cannot work with. */
final class ValuesRule implements Rule {

    @Override
    public List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        InventoryEntry entry = judged.entry();

        Variables scope = install.scope(entry, judged.kubernetes());
        List<Finding> findings = new ArrayList<>();
        for (Facts.Trap trap : install.facts().traps()) {
            if (trap.when().holds(scope)) {
                findings.add(
                        Finding.of(RuleId.VALUES, entry, trap.reason(), install.describe(entry) + " " + trap.reason())
                                .errorIf(trap.refuses())
                                .because("", trap.source())
                                .fix(trap.fix())
                                .withCommonFault(install.component() + " " + trap.reason())
                                .at(inApplication(entry, trap) ? entry.position() : install.valuesPosition()));
            }
        }
        return findings;
    }

    /** A hand-written Application's sync options may be in another file than its chart's values. */
    private static boolean inApplication(InventoryEntry entry, Facts.Trap trap) {
        return !trap.when().readsValues()
                || (!entry.inSpec()
                        && trap.when().paths().anyMatch(path -> path.get(0).equals("syncOptions")));
    }
}
