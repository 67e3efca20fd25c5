package dev.swell.cluster.spec;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Sequence;
import java.util.List;

/**
 * A cluster's place in a rollout.
 *
 * @param name empty for a cluster that is in no stage
 * @param after the stages that must have a version first
 */
public record Stage(String name, List<String> after, Position position) {
    public static final Stage NONE = new Stage("", List.of(), Position.NONE);

    /** From {@code stage: NAME} or {@code stage: {name, after}}, where {@code after} is a name or a list. */
    static Stage read(FieldReader spec, Problems problems) {
        if (!(spec.node("stage") instanceof Mapping)) {
            String name = spec.text("stage");
            return name.isEmpty() ? NONE : new Stage(name, List.of(), spec.position("stage"));
        }
        FieldReader stage = spec.child("stage", "name", "after");
        String name = stage.required("name");
        List<String> after = stage.node("after") instanceof Sequence
                ? stage.texts("after")
                : stage.text("after").isEmpty() ? List.of() : List.of(stage.text("after"));
        if (after.contains(name)) {
            problems.add(stage.position("after"), "the stage '" + name + "' cannot come after itself");
        }
        return new Stage(name, after, stage.position(after.isEmpty() ? "name" : "after"));
    }
}
