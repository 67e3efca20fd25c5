package dev.swell.change.upgrade;

import dev.swell.rules.Finding;
import java.util.List;

/** The states that a search may pass through, as a spec or as hand-written Applications would have them. */
interface Candidates {
    List<VersionTrack> tracks();

    Candidate at(int[] state);

    default Candidate start() {
        return at(new int[tracks().size()]);
    }

    /** What {@code swell diff} says of the commit between two states. */
    List<Finding> diff(int[] from, int[] to);

    /** Whether an error of the state rules stops a commit. */
    boolean stops(Finding error);

    boolean hasBlueprint();
}
