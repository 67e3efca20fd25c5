package dev.swell.tools.refresh;

import dev.swell.catalog.Api;
import dev.swell.io.yaml.Node;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.version.Version;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The CRDs of one release of a chart.
 *
 * @param served the name of the CRD of each API that is served
 */
record ReleaseCrds(Version version, ChartFiles files, Map<Api, String> served) {
    private static final Pattern CRD_NAME =
            Pattern.compile("(?m)^  name: [\"']?([a-z0-9]+\\.[-a-z0-9]+\\.[-a-z0-9.]+)");

    static ReleaseCrds of(Version version, ChartFiles files, List<AppliedObject> objects) {
        Map<Api, String> served = new TreeMap<>();
        for (AppliedObject object : objects) {
            Node spec = object.is(AppliedObject.CRD) ? object.node().get("spec") : Node.ABSENT;
            // In apiextensions.k8s.io/v1beta1 a single version needs no list.
            List<String> versions =
                    spec.get("version").truthy() && !spec.get("versions").truthy()
                            ? List.of(spec.get("version").text())
                            : spec.get("versions").items().stream()
                                    .filter(one -> one.get("served").truthy())
                                    .map(one -> one.get("name").text())
                                    .toList();
            versions.forEach(name -> served.put(
                    new Api(
                            spec.get("group").text(),
                            name,
                            spec.at("names", "kind").text()),
                    object.key().name()));
        }
        return new ReleaseCrds(version, files, served);
    }

    boolean serves(Api api) {
        return served.containsKey(api);
    }

    /** Whether it has the CRD of this API, at whatever version. */
    boolean hasCrdOf(Api api) {
        return served.keySet().stream()
                .anyMatch(own -> own.group().equals(api.group()) && own.kind().equals(api.kind()));
    }

    /** Whether the chart or a subchart has a file with this CRD, which other values might install. */
    boolean mentions(String crd) {
        return texts(files).anyMatch(text -> text.contains(crd));
    }

    /** The names of the CRDs that are in the chart's files, and were not rendered. */
    List<String> switchedOff() {
        return texts(files)
                .flatMap(text -> CRD_NAME.matcher(text).results())
                .map(name -> name.group(1))
                .filter(name -> !served.containsValue(name))
                .toList();
    }

    /** The files that hold CRDs. A name alone may be in a role's rules. */
    private static Stream<String> texts(ChartFiles chart) {
        return Stream.concat(
                chart.files().keySet().stream()
                        .filter(name -> !name.startsWith("charts/") && !name.endsWith(".md"))
                        .map(chart::text)
                        .filter(text -> text.contains("kind: " + AppliedObject.CRD)),
                chart.subcharts().stream().flatMap(ReleaseCrds::texts));
    }
}
