package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.catalog.Component;
import dev.swell.catalog.Content;
import dev.swell.rules.Rule;
import dev.swell.spec.Choice;
import dev.swell.spec.Names;
import dev.swell.version.Range;
import dev.swell.version.Version;
import dev.swell.yaml.Fields;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Problems;
import dev.swell.yaml.Suggestion;
import java.util.stream.Stream;

/** Finds the fields of a component that would have no effect, or could not work. */
record ChoiceCheck(Member member, Problems problems) {
    static void waivers(Mapping allow, Problems problems) {
        for (String rule : allow.keys()) {
            if (!Rule.ids().contains(rule)) {
                problems.add(
                        allow.keyPosition(rule), "unknown rule '" + rule + "'" + Suggestion.forName(rule, Rule.ids()));
            }
        }
    }

    void run() {
        Choice choice = member.choice();
        Content content = member.content();
        Component component = member.component();
        Names.checkLabel("the component's name", member.name(), choice.position(), problems);
        waivers(choice.allow(), problems);
        patch(choice);
        if (member.hasPath()) {
            return;
        }
        boolean chart = content instanceof Content.Chart;
        if (!chart && !member.external() && choice.written().isSet()) {
            Stream.of("values", "releaseName")
                    .filter(field -> choice.written().get(field).isSet())
                    .forEach(field -> problems.add(
                            choice.position(field),
                            member.name() + " is not a Helm chart, so it takes no '" + field
                                    + "'; use spec.inputs, or write it out and set 'path'"));
        }
        boolean versioned = !content.isPayload()
                || (component != null && !(component.version() + member.row().version()).isEmpty());
        String version = member.version();
        if (!versioned && !version.isEmpty() && !member.external()) {
            problems.add(
                    choice.position("version"),
                    member.name() + " has no versions: its manifests are part of the catalog");
        } else if (version.isEmpty() && !member.external() && (chart || content instanceof Content.Git)) {
            problems.add(choice.position(), "the component '" + member.name() + "' needs a 'version'");
        } else if (!version.isEmpty()
                && chart
                && Version.tryParse(version) == null
                && Range.tryParse(version) == null) {
            problems.add(
                    choice.position("version"),
                    "'" + version + "' is not a chart version or a range, such as 1.2.3"
                            + (component == null ? "" : "; true takes the catalog's"));
        }
    }

    private void patch(Choice choice) {
        if (member.plain() || !choice.patch().truthy()) {
            return;
        }
        Fields patch = new Fields(choice.patch(), "the patch of " + member.name(), problems, "metadata", "spec");
        patch.child("metadata", "name", "namespace", "labels", "annotations", "finalizers");
        patch.child(
                "spec",
                "project",
                "source",
                "sources",
                "sourceHydrator",
                "destination",
                "syncPolicy",
                "ignoreDifferences",
                "info",
                "revisionHistoryLimit");
        Node wave = choice.patch().at("metadata", "annotations", Marks.SYNC_WAVE);
        if (wave.isSet() && !Marks.WAVE.matcher(wave.text()).matches()) {
            problems.add(wave.position(), "a sync wave must be a whole number, not " + wave.describe());
        }
    }
}
