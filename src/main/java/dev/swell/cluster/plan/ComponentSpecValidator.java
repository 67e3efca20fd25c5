package dev.swell.cluster.plan;

import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncPolicy;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.RuleId;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.stream.Stream;

/** Finds the fields of a component that would have no effect, or could not work. */
record ComponentSpecValidator(ResolvedComponent member, Problems problems) {
    static void waivers(Mapping allow, Problems problems) {
        for (String rule : allow.keys()) {
            if (!RuleId.ids().contains(rule)) {
                problems.add(
                        allow.keyPosition(rule),
                        "unknown rule '" + rule + "'" + Suggestion.forName(rule, RuleId.ids()));
            }
        }
    }

    void run() {
        ComponentSpec choice = member.spec();
        ComponentSource content = member.content();
        Component component = member.component();
        KubernetesNames.checkLabel("the component's name", member.name(), choice.position(), problems);
        waivers(choice.allow(), problems);
        patch(choice);
        if (member.hasPath()) {
            return;
        }
        boolean chart = content instanceof ComponentSource.Chart;
        if (!chart && !member.external() && choice.written().isSet()) {
            Stream.of(choice.written().get("valueFiles").isSet() ? "valueFiles" : "values", "releaseName")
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
        } else if (version.isEmpty() && !member.external() && (chart || content instanceof ComponentSource.GitPath)) {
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

    private void patch(ComponentSpec choice) {
        if (member.plain() || !choice.patch().truthy()) {
            return;
        }
        FieldReader patch =
                new FieldReader(choice.patch(), "the patch of " + member.name(), problems, "metadata", "spec");
        patch.child("metadata", "name", "namespace", "labels", "annotations", "finalizers");
        patch.child(
                "spec",
                "project",
                "source",
                "sources",
                "sourceHydrator",
                "destination",
                SyncPolicy.FIELD,
                "ignoreDifferences",
                "info",
                "revisionHistoryLimit");
        Node wave = choice.patch().at("metadata", "annotations", SwellMetadata.SYNC_WAVE);
        if (wave.isSet() && !SyncWave.IN_SPEC.matcher(wave.text()).matches()) {
            problems.add(wave.position(), "a sync wave must be a whole number, not " + wave.describe());
        }
    }
}
