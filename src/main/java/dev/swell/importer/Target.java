package dev.swell.importer;

import dev.swell.plan.Plan;
import dev.swell.plan.Planner;
import dev.swell.yaml.Mapping;
import java.nio.file.Path;
import java.util.Map;

/**
 * The spec that is being written, all but its components.
 *
 * @param folder where it is in the repository, as git writes it
 * @param head the fields of {@code spec}
 */
record Target(String name, Path file, String folder, Mapping head, Planner planner) {
    String text(Map<String, Mapping> components) {
        return SpecText.of(name, head, components);
    }

    /** From the very text that would be written, so that what is proved is what is kept. */
    Plan plan(Map<String, Mapping> components) {
        return planner.plan(file, text(components));
    }
}
