package dev.swell.tools.refresh;

import dev.swell.catalog.ComingEdition;
import dev.swell.catalog.Component;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.ChartReference;
import dev.swell.tools.fetch.Unavailable;
import dev.swell.tools.render.PublishedChart;
import dev.swell.tools.render.RenderTools;
import dev.swell.version.Version;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Fetches and renders releases of one component's chart, and says which it could not. */
record ChartOpener(RenderTools tools, Component component, ChartReference chart, Consumer<String> remarks) {
    /** Indexes list archives that are gone, so those are passed over. Without the newest, the repository counts as down. */
    Map<Version, ChartFiles> fetch(List<Version> versions) {
        Map<Version, ChartFiles> found = new LinkedHashMap<>();
        Map<Version, String> missing = new LinkedHashMap<>();
        for (Version version :
                versions.stream().sorted(Comparator.reverseOrder()).toList()) {
            try {
                found.put(
                        version,
                        PublishedChart.fetch(
                                tools, new ChartReference(chart.repository(), chart.name(), version.text())));
            } catch (Unavailable gone) {
                if (found.isEmpty()) {
                    throw new BadInput(Position.NONE, gone.problem().message());
                }
                missing.put(version, gone.problem().message());
            }
        }
        remark(missing, "passed over %s: %s");
        return found;
    }

    /** The {@code provides} and {@code upgrade} that these releases show, and that the component lacks. */
    Mapping learn(List<Version> versions) {
        Map<Version, ChartFiles> charts = fetch(versions);
        LearntApis apis = new LearntApis(component.facts(), versions);
        LearntBreaks breaks = new LearntBreaks(component.facts());
        Map<Version, String> failed = new LinkedHashMap<>();
        String name = component.releaseName().isEmpty() ? component.name() : component.releaseName();
        for (Version version : versions) {
            ChartFiles files = charts.get(version);
            if (files == null) {
                continue;
            }
            try {
                OpenedRelease release = OpenedRelease.of(
                        version, files, PublishedChart.objects(tools, files, name, component.sampleValues()));
                apis.add(release);
                breaks.add(release);
            } catch (PublishedChart.DoesNotRender | Unavailable failure) {
                failed.put(version, String.valueOf(failure.getMessage()));
            }
        }
        remark(failed, "the APIs and breaks of %s are unknown; sampleValues can give what Helm asks for: %s");
        List<String> off = apis.switchedOff();
        if (!off.isEmpty()) {
            remarks.accept("the APIs of CRDs that are switched off are unknown; sampleValues can switch them on: "
                    + Break.names(off));
        }
        if (!versions.isEmpty()) {
            remarks.accept("opened " + (charts.size() - failed.size()) + " of " + versions.size() + " releases");
        }
        return Mapping.builder()
                .putUnlessEmpty("provides", cited(apis.facts()))
                .putUnlessEmpty("upgrade", cited(breaks.facts()))
                .build();
    }

    /** One line for all these releases, with the newest one's reason. */
    private void remark(Map<Version, String> reasons, String wording) {
        if (!reasons.isEmpty()) {
            Version last = Collections.max(reasons.keySet());
            String releases = reasons.size() == 1
                    ? last.text()
                    : reasons.size() + " releases from " + Collections.min(reasons.keySet()) + " to " + last;
            remarks.accept(wording.formatted(releases, reasons.get(last)));
        }
    }

    private List<Mapping> cited(List<Mapping> facts) {
        return facts.stream()
                .map(fact -> fact.with("edition", ComingEdition.NUMBER).with("source", chart.repository()))
                .toList();
    }
}
