package dev.swell.change.upgrade;

import dev.swell.catalog.Component;
import dev.swell.change.diff.CommitDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.YamlEdit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The one commit that takes specs to a newer edition. It keeps every chart that they have, at its version, so that a new
 * default skips no stop and removes nothing.
 *
 * @param notes what the blueprints say of the move
 */
public record EditionUpgrade(List<AtomicWriter.FileEdit> edits, CommitDiff diff, List<String> notes) {

    /** @param files those of the specs that are to move */
    public static EditionUpgrade of(Planner planner, SpecFiles specs, List<Path> files, int edition) {
        List<AtomicWriter.FileEdit> edits = new ArrayList<>();
        Map<Path, String> texts = new HashMap<>();
        Set<String> notes = new LinkedHashSet<>();
        for (Path file : files) {
            String text = planner.text(file);
            Plan before = planner.plan(file, text);
            Spec spec = before.cluster().spec();
            if (spec.edition() > edition) {
                throw new BadInput(
                        spec.position("edition"),
                        spec.name() + " is at edition " + spec.edition()
                                + " already; to go back, revert the commit that raised it");
            } else if (spec.edition() < edition) {
                Map<List<String>, String> values = new LinkedHashMap<>();
                values.put(List.of("spec", "edition"), Integer.toString(edition));
                Plan after = planner.plan(file, YamlEdit.set(text, file.toString(), values));
                values.putAll(pins(before, after));
                String edited = YamlEdit.set(text, file.toString(), values);
                edits.add(new AtomicWriter.FileEdit(file, text, edited));
                texts.put(new RepositoryRoot(file).root(), edited);
                notes.addAll(after.cluster().blueprint().editionNotes());
            }
        }
        CommitDiff diff = CommitDiff.of(
                new CommitDiff.Side(planner, specs), new CommitDiff.Side(planner.withEdits(texts), specs));
        return new EditionUpgrade(List.copyOf(edits), diff, List.copyOf(notes));
    }

    private static Map<List<String>, String> pins(Plan before, Plan after) {
        Map<String, String> versions =
                after.parts().stream().collect(Collectors.toMap(PlannedComponent::name, PlannedComponent::version));
        Map<List<String>, String> pins = new LinkedHashMap<>();
        for (PlannedComponent part : before.parts()) {
            if (!part.version().isEmpty() && !part.version().equals(versions.get(part.name()))) {
                String written = writtenName(before, part.name());
                boolean mapping = before.cluster().spec().origin().own().at("components", written) instanceof Mapping;
                pins.put(
                        mapping
                                ? List.of("spec", "components", written, "version")
                                : List.of("spec", "components", written),
                        part.version());
            }
        }
        return pins;
    }

    /** A spec may know a component by an alias. */
    private static String writtenName(Plan plan, String name) {
        List<String> written = plan.cluster().spec().components().stream()
                .map(ComponentSpec::name)
                .toList();
        Component component = plan.cluster().catalog().component(name);
        return written.contains(name) || component == null
                ? name
                : written.stream()
                        .filter(alias ->
                                component.equals(plan.cluster().catalog().component(alias)))
                        .findFirst()
                        .orElse(name);
    }
}
