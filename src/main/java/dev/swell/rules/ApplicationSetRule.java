package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.appset.ApplicationSetExpander;
import dev.swell.source.appset.ClusterList;
import dev.swell.source.appset.GeneratorInputs;
import dev.swell.source.appset.SetFault;
import java.util.ArrayList;
import java.util.List;

/** An ApplicationSet's generator or template fails, or gives an Application that cannot work. */
public final class ApplicationSetRule implements Rule.OfInventory {
    private static final String CONTROLLER = "applicationset/controllers/applicationset_controller.go";

    /** The sets in a spec's folders. A repository expands its own, with its files and clusters. */
    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        for (Declaration declaration : judged.declarationsWithoutEntry()) {
            if (declaration.isSet() && declaration.owner().inSpec()) {
                new ApplicationSetExpander(GeneratorInputs.NONE, ClusterList.UNKNOWN)
                        .expand(declaration.node())
                        .faults()
                        .forEach(fault -> findings.add(declaration.finding(RuleId.APPLICATION_SET, worded(fault))));
            }
        }
        return findings;
    }

    /** @param applied whether an Application is seen to apply the set as it is written, so that no other tool fills it in */
    public static List<Finding> check(Mapping set, List<SetFault> faults, boolean applied) {
        Application declared = new Application(set);
        Declaration declaration = new Declaration(
                InventoryEntry.builder(declared.namespace(), declared.name())
                        .position(set.position())
                        .build(),
                set,
                false);
        return faults.stream()
                .filter(fault -> applied || fault.kind() != SetFault.Kind.UNFILLED)
                .map(fault -> declaration.finding(
                        fault.kind() == SetFault.Kind.DUPLICATE_NAME ? RuleId.DUPLICATE : RuleId.APPLICATION_SET,
                        worded(fault)))
                .toList();
    }

    private static Fault worded(SetFault fault) {
        String why =
                switch (fault.kind()) {
                    case FAILS -> "the controller then creates and updates none of its Applications";
                    case BAD_FIELD, UNFILLED -> "that Application cannot be created, or cannot sync";
                    case DUPLICATE_NAME -> "the controller creates neither";
                };
        return Fault.warning(fault.position(), fault.problem(), why, fault.fix())
                .errorIf(fault.certain())
                .shownIn(CONTROLLER);
    }
}
