package dev.swell.change.importer;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import java.util.List;
import java.util.Map;

/**
 * A spec that was rendered and found to give the Applications it came from.
 *
 * @param folder where it belongs in the repository
 * @param root the root Application that adopts it; empty if the repository's URL is not known
 * @param differences for each field that is written differently or added, the Applications in which it is
 * @param notes what the spec says that the Applications did not
 * @param warnings what would go wrong on committing the new files, or on deleting the old
 */
public record ImportResult(
        String spec,
        String folder,
        Mapping root,
        List<ApplicationOutcome> imported,
        List<ApplicationOutcome> staying,
        Map<String, List<String>> differences,
        List<String> notes,
        List<String> warnings) {

    /** The file that {@code root} is written to, beside the spec. */
    public static final String ROOT_FILE = "root.yaml";

    /** An object of the repository, and for one that stays, why. */
    public record ApplicationOutcome(String name, Position position, String reason) {}
}
