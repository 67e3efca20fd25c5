package dev.swell.tools.render;

import dev.swell.catalog.Api;
import dev.swell.io.yaml.Mapping;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.version.Version;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the text of a chart and its subcharts says, before anything is rendered. */
final class ChartText {
    private static final Pattern API =
            Pattern.compile("\"((?:[a-z0-9.-]++/)?v\\d++(?:(?:alpha|beta)\\d++)?)(?:/([A-Z]\\w*+))?\"");
    private static final Pattern VARYING = Pattern.compile(
            "(?<![\\w.$\"/-])(?:(now)|rand[A-Z]\\w*|uuidv4|gen(?:CA|Private|SelfSigned|Signed)\\w*|htpasswd|bcrypt|shuffle|encryptAES|(?:keys|values)(?=\\s*[)|]|\\s+[.$(]))\\b");

    private final StringBuilder actions = new StringBuilder();
    private final Mapping metadata;
    private final Mapping defaults;
    private final Mapping dependencyDefaults;
    private final Set<Api> apis = new TreeSet<>();
    private final boolean varies;
    private final boolean readsClock;

    ChartText(ChartFiles chart) {
        metadata = chart.yaml(ChartFiles.METADATA);
        dependencyDefaults = readSubcharts(chart);
        defaults = dependencyDefaults.mergeKeepingNulls(read(chart));
        String text = actions.toString();
        if (text.contains("APIVersions")) {
            apis.addAll(apisIn(text));
        }
        List<MatchResult> varying = VARYING.matcher(text).results().toList();
        varies = !varying.isEmpty();
        readsClock = varying.stream().anyMatch(match -> match.group(1) != null);
    }

    /** Takes in a chart's own templates, and gives its own defaults. */
    private Mapping read(ChartFiles chart) {
        chart.files().keySet().stream()
                .filter(name -> name.startsWith("templates/") || name.equals("values.yaml"))
                .map(chart::text)
                .forEach(text -> {
                    for (int open = text.indexOf("{{"); open >= 0; ) {
                        int close = text.indexOf("}}", open);
                        close = close < 0 ? text.length() : close;
                        if (!text.startsWith("/*", open + 2) && !text.startsWith("- /*", open + 2)) {
                            actions.append(text, open, close).append("|\n");
                        }
                        open = text.indexOf("{{", close);
                    }
                });
        return chart.yaml("values.yaml");
    }

    private Mapping readSubcharts(ChartFiles chart) {
        Mapping all = Mapping.EMPTY;
        for (ChartFiles subchart : chart.subcharts()) {
            String name = subchart.yaml(ChartFiles.METADATA).get("name").text();
            Mapping own = readSubcharts(subchart).mergeKeepingNulls(read(subchart));
            List<String> keys = chart.dependencies().stream()
                    .filter(dependency -> dependency.get("name").text().equals(name))
                    .map(dependency -> dependency.get("alias").textOr(name))
                    .toList();
            for (String key : keys.isEmpty() ? List.of(name) : keys) {
                all = all.with(key, own);
            }
            all = all.mergeKeepingNulls(Mapping.of("global", own.get("global")));
        }
        return all;
    }

    private static List<Api> apisIn(String text) {
        return API.matcher(text)
                .results()
                .map(match -> Api.of(match.group(1), Objects.toString(match.group(2), "")))
                .toList();
    }

    /** Its Chart.yaml. */
    Mapping metadata() {
        return metadata;
    }

    /** Its values.yaml, over those of its subcharts. */
    Mapping defaults() {
        return defaults;
    }

    /** The defaults of its subcharts alone, each under its key. */
    Mapping dependencyDefaults() {
        return dependencyDefaults;
    }

    /** The APIs that it may ask {@code .Capabilities} about by name. */
    Set<Api> apis() {
        return apis;
    }

    /** Whether a template has this text between braces. */
    boolean mentions(String text) {
        return actions.indexOf(text) >= 0;
    }

    /** Whether it calls a function that can give another result each time. */
    boolean varies() {
        return varies;
    }

    boolean readsClock() {
        return readsClock;
    }

    /** A chart may run a value as a template. */
    static boolean varies(HelmArguments arguments) {
        return arguments.values().stream()
                .anyMatch(layer -> layer.text().contains("{{")
                        && VARYING.matcher(layer.text()).find());
    }

    /**
     * The {@code --api-versions} for a cluster. It has only those that the chart can ask about, so that clusters which
     * differ in others share one render.
     *
     * @param inValues whether the values name an API group, which a template may then ask about
     */
    Set<String> askedOf(BuiltInApis builtIn, Version kubernetes, Set<Api> provided, Predicate<String> inValues) {
        Set<String> served = new TreeSet<>();
        if (mentions("APIVersions")) {
            apis.stream()
                    .filter(api -> builtIn.serves(api, kubernetes) || provided.contains(api.withKind("")))
                    .forEach(api -> served.add(flagOf(api)));
            Map<String, Boolean> named = new HashMap<>();
            for (Api api : provided) {
                if (named.computeIfAbsent(api.group(), group -> mentions(group) || inValues.test(group))) {
                    served.addAll(List.of(api.apiVersion(), flagOf(api)));
                }
            }
        }
        return served;
    }

    static String flagOf(Api api) {
        return api.kind().isEmpty() ? api.apiVersion() : api.id();
    }
}
