package dev.swell.change.importer;

import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.io.yaml.Mapping;
import java.nio.file.Path;
import java.util.Map;

/**
 * The spec that is being written, all but its components.
 *
 * @param folder where it is in the repository, as git writes it
 * @param head the fields of {@code spec}
 */
record SpecHeader(String name, Path file, String folder, Mapping head, Planner planner) {
    String text(Map<String, Mapping> components) {
        return ImportedSpecWriter.of(name, head, components);
    }

    /** From the very text that would be written, so that what is proved is what is kept. */
    Plan plan(Map<String, Mapping> components) {
        return planner.plan(file, text(components));
    }
}
