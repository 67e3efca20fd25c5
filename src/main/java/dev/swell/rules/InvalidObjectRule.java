package dev.swell.rules;

import dev.swell.rules.objects.AppliedObject;
import java.util.ArrayList;
import java.util.List;

/** An object has a label or an annotation that Kubernetes refuses, or that Argo CD misreads. */
final class InvalidObjectRule implements Rule.OfInventory {
    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        for (AppliedObject object : judged.objects().all()) {
            if (!Declaration.isDeclaration(object.api())) {
                MetadataFaults.of(object.node())
                        .forEach(fault -> findings.add(fault.of(RuleId.INVALID_OBJECT, object)));
            }
        }
        return findings;
    }
}
