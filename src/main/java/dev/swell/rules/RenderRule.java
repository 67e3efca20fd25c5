package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.io.input.Problem;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.RenderReport;
import java.util.ArrayList;
import java.util.List;

/** Helm or Kustomize fails on a source, or could not be run on it. */
final class RenderRule implements Rule.OfEntry {
    @Override
    public List<Finding> check(JudgedEntry judged) {
        InventoryEntry entry = judged.entry();
        List<Finding> findings = new ArrayList<>(0);
        for (RenderReport report : entry.manifests().reports()) {
            Problem problem = report.problem();
            boolean fails = report.outcome() == RenderReport.RenderOutcome.FAILED;
            // A file that is missing has a finding of its own.
            if (problem == null
                    || (!entry.manifests().missing().isEmpty()
                            && report.chart().name().isEmpty())) {
                continue;
            }
            Finding finding = Finding.of(
                            RuleId.RENDER,
                            entry,
                            report.chart().name(),
                            entry.label()
                                    + (fails ? " does not render" : " was not rendered, so its objects are not judged"))
                    .errorIf(fails)
                    .withCommonFault(fails ? "" : problem.message())
                    .because(problem.message(), Citation.NONE)
                    .fix(
                            fails
                                    ? "mend that; until then Argo CD shows a ComparisonError and syncs nothing of "
                                            + entry.label()
                                    : "")
                    .at(problem.position());
            findings.add(
                    entry.manifests().application().sources().stream()
                                            .anyMatch(source -> source.isPinned()
                                                    && source.path().truthy())
                                    && !entry.manifests().exact()
                            ? finding.downgraded("the revision that it names may differ from these files")
                            : finding);
        }
        return findings;
    }
}
