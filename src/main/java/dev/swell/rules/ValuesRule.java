package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.template.Variables;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;

/** Helm values or sync options that a version cannot work with. */
final class ValuesRule implements Rule.OfInstall {

    @Override
    public List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        InventoryEntry entry = judged.entry();

        Variables scope = install.scope(entry, judged.kubernetes());
        List<Finding> findings = new ArrayList<>();
        for (Facts.Trap trap : install.facts().traps()) {
            if (trap.when().holds(scope)) {
                Finding finding = Finding.of(
                                RuleId.VALUES, entry, trap.reason(), install.describe(entry) + " " + trap.reason())
                        .errorIf(trap.refuses())
                        .because("", trap.source())
                        .fix(trap.fix())
                        .withCommonFault(install.component() + " " + trap.reason())
                        .at(inApplication(entry, trap) ? entry.position() : install.valuesPosition());
                findings.add(
                        isUnchecked(install, trap)
                                ? finding.downgraded("this is known only of the later versions that the catalog has")
                                : finding);
            }
        }
        return findings;
    }

    /** A trap that names no version was seen in the catalog's releases, and may have begun with any earlier one. */
    private static boolean isUnchecked(InstalledComponent install, Facts.Trap trap) {
        return install.isOlderThanTheCatalog() && trap.when().paths().noneMatch(Variables.VERSION::equals);
    }

    /** A hand-written Application's sync options may be in another file than its chart's values. */
    private static boolean inApplication(InventoryEntry entry, Facts.Trap trap) {
        return !trap.when().readsValues()
                || (!entry.inSpec()
                        && trap.when().paths().anyMatch(path -> path.get(0).equals("syncOptions")));
    }
}
