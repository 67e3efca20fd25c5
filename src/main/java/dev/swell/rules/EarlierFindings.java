package dev.swell.rules;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The findings of an earlier state, and the one place that says whether a later finding is the same as one of them. */
public final class EarlierFindings {
    private final Set<FindingId> errors = new HashSet<>();
    private final Set<String> messages = new HashSet<>();
    private final Set<String> fullTexts = new HashSet<>();

    private final Map<FindingId, List<String>> advisories = new HashMap<>();

    public EarlierFindings(Collection<Finding> findings) {
        for (Finding finding : findings) {
            if (finding.error()) {
                errors.add(finding.id());
            }
            advisories.put(finding.id(), finding.advisories());
            messages.add(finding.message());
            fullTexts.add(finding.text());
        }
    }

    /** Whether the same fault was an error, at whatever version. Such a fault must not block an unrelated change. */
    public boolean hadError(Finding finding) {
        return errors.contains(finding.id());
    }

    /** Whether the user has seen this message. A warning about another version of the same component is news. */
    public boolean hadMessage(Finding finding) {
        return messages.contains(finding.message());
    }

    /** As {@link #hadMessage}, but a new reason or a new waiver is news too. */
    public boolean hadFullText(Finding finding) {
        return fullTexts.contains(finding.text());
    }

    /** The finding, as a warning if it is an error that was there before. */
    public Finding ratchet(Finding finding) {
        return hadError(finding) ? finding.downgraded("it was so before this change") : finding;
    }

    /** Excuses a warning whose fault was there before, as when a patch release of a retired chart is still retired. */
    public Finding excuseIfKnown(Finding finding) {
        List<String> known = advisories.get(finding.id());
        return !finding.error() && known != null && known.containsAll(finding.advisories())
                ? finding.excuse()
                : finding;
    }
}
