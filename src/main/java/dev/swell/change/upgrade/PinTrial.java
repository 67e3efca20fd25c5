package dev.swell.change.upgrade;

import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Clusters as they would be with one field's version written in some files. They are read as for a plan, since a variable
 * or an empty key in any of their files can change what an edit does.
 */
final class PinTrial {
    private final Planner before;
    private final List<String> field;
    private final Map<Path, String> texts;
    private final Planner after;

    /** @param field {@code [kubernetes]} or {@code [components, NAME]} */
    PinTrial(Planner planner, List<String> field) {
        this(planner, field, Map.of());
    }

    private PinTrial(Planner planner, List<String> field, Map<Path, String> texts) {
        this.before = planner;
        this.field = field;
        this.texts = texts;
        this.after = planner.withEdits(texts);
    }

    /** Where a file with this {@code spec} mapping holds the version. */
    List<String> pathIn(Mapping spec) {
        List<String> path = new ArrayList<>(List.of("spec"));
        path.addAll(field);
        if (spec.at(field) instanceof Mapping) {
            path.add("version");
        }
        return path;
    }

    /** With the version in one more file, which has this {@code spec} mapping. */
    PinTrial with(Path file, Mapping spec, String version) {
        Map<Path, String> more = new HashMap<>(texts);
        more.put(
                new RepositoryRoot(file).root(),
                CandidatePlans.edited(before.text(file), file, Map.of(pathIn(spec), version)));
        return new PinTrial(before, field, more);
    }

    /**
     * Whether the cluster has this version, and is otherwise as it was. Not if it cannot be read.
     *
     * @param version null for the one that it had
     */
    boolean gives(Path file, @Nullable String version) {
        return Objects.requireNonNullElse(
                new Problems().attempt(() -> said(before.spec(file), version).equals(said(after.spec(file), null))),
                false);
    }

    /** Refuses unless the cluster's own file can take the version. */
    void requireRoomIn(Spec spec, String version) {
        if (!with(spec.file(), spec.origin().own(), version).gives(spec.file(), version)) {
            throw new BadInput(
                    spec.namePosition(),
                    "cannot set spec." + String.join(".", field) + " to " + version
                            + " and nothing else: the entry would replace a mapping that a layer's variable gives,"
                            + " or undo an empty 'components:'; make this edit by hand");
        }
    }

    /** Other fields follow the version of Kubernetes through its variables, so they are left out for it. */
    private Mapping said(Spec spec, @Nullable String version) {
        Mapping.Builder said = Mapping.builder();
        if (field.size() == 1) {
            return said.put(
                            "version",
                            version != null ? version : spec.written().at(field).text())
                    .build();
        }
        for (ComponentSpec component : spec.components()) {
            said.put(
                    component.name(),
                    component.wanted() ? component.written().asMapping().with("version", component.version()) : false);
        }
        return version == null ? said.build() : said.build().with(List.of(field.get(1), "version"), version);
    }
}
