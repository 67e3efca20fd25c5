package dev.swell.change.upgrade;

import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.io.yaml.YamlEdit;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The real plan of each state: the spec's text is edited as {@code --write} would edit it, and planned again. */
final class CandidatePlans implements Candidates {
    private final Planner planner;
    private final Plan start;
    private final String text;
    private final List<VersionTrack> tracks;
    private final Map<List<Integer>, Plan> plans = new HashMap<>();

    CandidatePlans(Planner planner, Plan start, String text, List<VersionTrack> tracks) {
        this.planner = planner;
        this.start = start;
        this.text = text;
        this.tracks = tracks;
    }

    Plan written() {
        return start;
    }

    @Override
    public List<VersionTrack> tracks() {
        return tracks;
    }

    @Override
    public Candidate at(int[] state) {
        Plan plan = plan(state);
        return new Candidate(plan.inventory(), plan.findings());
    }

    @Override
    public List<Finding> diff(int[] from, int[] to) {
        return PlanDiff.of(plan(from), plan(to)).findings();
    }

    @Override
    public boolean stops(Finding error) {
        return true;
    }

    @Override
    public boolean hasBlueprint() {
        return !start.cluster().spec().blueprint().isEmpty();
    }

    private Plan plan(int[] state) {
        Map<List<String>, String> values = new LinkedHashMap<>();
        for (int i = 0; i < state.length; i++) {
            if (state[i] > 0) {
                values.put(tracks.get(i).path(), tracks.get(i).versions().get(state[i]));
            }
        }
        Path file = start.cluster().spec().file();
        return values.isEmpty()
                ? start
                : plans.computeIfAbsent(
                        Arrays.stream(state).boxed().toList(),
                        key -> planner.plan(file, edited(text, file, values)).withNewRulesAsWarnings());
    }

    static String edited(String text, Path file, Map<List<String>, String> values) {
        try {
            return YamlEdit.set(text, file.toString(), values);
        } catch (BadInput sharedAnchor) {
            // The plan is still good for someone who edits by hand, so only --write refuses.
            Mapping tree = Yaml.read(text, file.toString(), Limits.SPEC).get(0).asMapping();
            for (Map.Entry<List<String>, String> value : values.entrySet()) {
                tree = tree.with(value.getKey(), value.getValue());
            }
            return Yaml.write(tree);
        }
    }
}
