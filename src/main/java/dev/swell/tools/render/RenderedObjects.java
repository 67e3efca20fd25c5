package dev.swell.tools.render;

import dev.swell.io.yaml.Mapping;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SkippedInput;
import java.util.ArrayList;
import java.util.List;

/** Turns a program's output into what the rules read. */
final class RenderedObjects {
    private RenderedObjects() {}

    /** @param read the same source as far as it can be read with no program */
    static RenderedSource of(
            RenderedSource.SourceType kind,
            RenderRequest request,
            RenderedSource read,
            ProgramOutput output,
            StandIns standIns,
            RenderReport report) {
        WrittenPlaces places = new WrittenPlaces(request, read);
        List<Mapping> objects = new ArrayList<>();
        List<SkippedInput> skipped = new ArrayList<>();
        for (ProgramOutput.Document document : output.documents()) {
            ManifestReader reader = new ManifestReader();
            reader.objects(List.of(standIns.reveal(document.node())))
                    .forEach(object -> objects.add(places.locate(object, document.template())));
            reader.skipped()
                    .forEach(input -> skipped.add(new SkippedInput(
                            input.reason(), document.template(), WrittenPlaces.of(request), input.message())));
        }
        return new RenderedSource(kind, objects, read.charts(), skipped, !standIns.used(), report, read.named());
    }
}
