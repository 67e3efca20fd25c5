package dev.swell.tools.render;

import dev.swell.io.files.Sha256;
import dev.swell.tools.Program;
import dev.swell.tools.fetch.ChartFiles;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of {@code helm template}.
 *
 * @param kubernetes empty to leave it to Helm
 */
record HelmTemplate(
        ChartFiles chart, ChartText text, HelmArguments arguments, String kubernetes, List<String> apiVersions) {
    HelmTemplate with(HelmArguments others) {
        return new HelmTemplate(chart, text, others, kubernetes, apiVersions);
    }

    /** With the fields that differ between two runs masked. */
    ProgramOutput output(OutputCache cache) {
        String input = new Sha256()
                .add(chart.digest())
                .add(arguments.digest())
                .add(kubernetes)
                .add(apiVersions)
                .hex();
        return cache.get(List.of(Program.HELM), input, (scratch, runner) -> {
            chart.withoutExternalSchemas().writeTo(scratch, "chart");
            List<String> words = new ArrayList<>(List.of("template"));
            words.addAll(arguments.writeTo(scratch));
            if (!kubernetes.isEmpty()) {
                words.add("--kube-version=" + kubernetes);
            }
            apiVersions.forEach(api -> words.add("--api-versions=" + api));
            words.addAll(List.of("--", arguments.release(), "./chart"));
            return VaryingFields.run(
                    runner,
                    text.varies() || ChartText.varies(arguments),
                    text.readsClock(),
                    each -> ProgramOutput.of(each.run(Program.HELM, scratch.path(), words), scratch.path()));
        });
    }
}
