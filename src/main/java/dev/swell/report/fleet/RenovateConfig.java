package dev.swell.report.fleet;

import dev.swell.catalog.Component;
import dev.swell.cluster.fleet.FleetPins;
import dev.swell.cluster.fleet.TiedPins;
import dev.swell.cluster.fleet.Upstream;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.UpgradeCeiling;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A configuration for Renovate. It depends on where versions are pinned, and not on what they are. */
public final class RenovateConfig {
    private static final String DEP_TYPE = "swell";

    /** JSONata: a mapping with what its {@code <<} brings. Renovate reads YAML 1.2, where that is a key like any other. */
    private static final String MERGED = "$merged := function($m) {$type($m) = 'object' ? "
            + "$merge($append($reverse([$m.`<<`.$merged($)]), $m)) : $m}";

    /**
     * JSONata, over the documents of a file. A range is no pin, and an external component's version only reports. To
     * Renovate {@code yes} and {@code no} are text, and two braces in a row are a template.
     */
    private static final String PINS = "(" + MERGED + "; "
            + "$.$merged($)[apiVersion = '" + Spec.API_VERSION + "'].$merged(spec).$merged(components)"
            + "[$type($) = 'object'].$each(function($entry, $name) {$name = '<<' ? [] : ($c := $merged($entry); $append("
            + "{'depName': $name, 'currentValue': $type($c) = 'object' ? "
            + "($lowercase($string($c.external)) in ['true', 'yes', 'on', 'y'] ? null : $c.version) : $c}, "
            + "$c.sources.$merged($).{'depName': $name & '/' & $merged(chart).name, 'currentValue': version}))}).$"
            + "[$type(currentValue) = 'string' and $contains(currentValue, /^v?\\d+\\.\\d+\\.\\d+([-+]\\S+)?$/)])";

    private static final Pattern SPEC_NAME = Pattern.compile("(.*[/.])?" + Pattern.quote(Spec.FILE_NAME));
    private static final Pattern PLAIN_PATH = Pattern.compile("[\\w./-]+");

    private RenovateConfig() {}

    public static Mapping of(FleetPins fleet) {
        List<Mapping> rules = new ArrayList<>();
        rules.add(Mapping.of(
                "description",
                "A pin is left alone unless a rule below enables it.",
                "matchDepTypes",
                List.of(DEP_TYPE),
                "enabled",
                false,
                // A pin has no place for a digest, so a preset that asks for one would leave a branch that fails.
                "pinDigests",
                false));
        Map<String, List<FleetPins.FilePin>> byName = fleet.pins().stream()
                .collect(Collectors.groupingBy(FleetPins.FilePin::name, TreeMap::new, Collectors.toList()));
        byName.values().forEach(pins -> rules.addAll(upstreams(pins)));
        rules.addAll(groups(fleet.pins()));
        rules.addAll(enabling(fleet.pins()));
        List<String> files = new ArrayList<>(List.of("**/" + Spec.FILE_NAME, "**/*." + Spec.FILE_NAME));
        Stream.concat(
                        fleet.layers().stream(),
                        fleet.pins().stream()
                                .map(FleetPins.FilePin::file)
                                .filter(file -> !SPEC_NAME.matcher(file).matches()))
                .distinct()
                .forEach(file -> files.add(pattern(file)));
        return Mapping.of(
                "$schema",
                "https://docs.renovatebot.com/renovate-schema.json",
                "description",
                List.of("Written by swell renovate."),
                "customManagers",
                List.of(Mapping.of(
                        "customType", "jsonata",
                        "fileFormat", "yaml",
                        "managerFilePatterns", files,
                        "matchStrings", List.of(PINS),
                        "datasourceTemplate", "helm",
                        "versioningTemplate", "semver",
                        "depTypeTemplate", DEP_TYPE)),
                "packageRules",
                rules);
    }

    private static Mapping.Builder rule(String description, List<String> names) {
        return Mapping.builder()
                .put("description", description)
                .put("matchDepTypes", List.of(DEP_TYPE))
                .put("matchDepNames", names);
    }

    /** One name may stand for different charts in different files. */
    private static List<Mapping> upstreams(List<FleetPins.FilePin> named) {
        Map<Upstream, List<FleetPins.FilePin>> byUpstream = named.stream()
                .collect(Collectors.groupingBy(FleetPins.FilePin::upstream, LinkedHashMap::new, Collectors.toList()));
        String name = named.get(0).name();
        List<Mapping> rules = new ArrayList<>();
        byUpstream.forEach((upstream, pins) -> {
            List<String> files = byUpstream.size() == 1
                    ? List.of()
                    : pins.stream().map(pin -> pattern(pin.file())).toList();
            Mapping.Builder rule =
                    rule("Where " + name + " is published.", List.of(name)).putUnlessEmpty("matchFileNames", files);
            rules.add(
                    switch (upstream.kind()) {
                        case HELM_INDEX ->
                            rule.put("overridePackageName", upstream.chart())
                                    .put("registryUrls", List.of(upstream.url()))
                                    .build();
                        case REGISTRY_TAGS ->
                            rule.put("overrideDatasource", "docker")
                                    .put("overridePackageName", upstream.url())
                                    .build();
                        case GIT_TAGS ->
                            rule.put("overrideDatasource", "git-tags")
                                    .put("overridePackageName", upstream.url())
                                    .build();
                    });
            Component component = pins.get(0).component();
            if (component != null) {
                UpgradeCeiling.of(component).stream()
                        .collect(Collectors.groupingBy(
                                RenovateConfig::allowed,
                                LinkedHashMap::new,
                                Collectors.mapping(RenovateConfig::span, Collectors.joining(" || "))))
                        .forEach((allowed, spans) -> rules.add(rule(name + " goes one stop at a time.", List.of(name))
                                .putUnlessEmpty("matchFileNames", files)
                                .put("matchCurrentVersion", spans)
                                .put("allowedVersions", allowed)
                                .build()));
            }
        });
        return rules;
    }

    private static String span(UpgradeCeiling ceiling) {
        return ">=" + plain(ceiling.from()) + (ceiling.until() == null ? "" : " <" + plain(ceiling.until()));
    }

    private static String allowed(UpgradeCeiling ceiling) {
        if (!ceiling.slides()) {
            return "<" + plain(ceiling.limit());
        }
        return ceiling.majors() > 0
                ? "<{{add major " + ceiling.majors() + "}}.0.0"
                : "<{{major}}.{{add minor " + ceiling.minors() + "}}.0";
    }

    private static String plain(Version version) {
        return Version.of(version.major(), version.minor(), version.patch()).text();
    }

    /** Components whose versions are tied to each other's move in one pull request. */
    private static List<Mapping> groups(List<FleetPins.FilePin> pins) {
        return TiedPins.groups(pins).stream()
                .map(group -> rule("These versions are tied.", List.copyOf(group))
                        .put("groupName", String.join(" and ", group))
                        .build())
                .toList();
    }

    /** One rule for all the files that lead with the same components. */
    private static List<Mapping> enabling(List<FleetPins.FilePin> pins) {
        Map<String, List<String>> names = pins.stream()
                .filter(FleetPins.FilePin::leads)
                .collect(Collectors.groupingBy(
                        FleetPins.FilePin::file,
                        TreeMap::new,
                        Collectors.mapping(FleetPins.FilePin::name, Collectors.toList())));
        Map<List<String>, List<String>> files = new LinkedHashMap<>();
        names.forEach((file, leading) ->
                files.computeIfAbsent(leading, key -> new ArrayList<>()).add(pattern(file)));
        return files.entrySet().stream()
                .map(group -> rule("No stage comes before these pins.", group.getKey())
                        .put("matchFileNames", group.getValue())
                        .put("enabled", true)
                        .build())
                .toList();
    }

    /** Renovate takes a glob, or a regular expression between slashes. */
    private static String pattern(String file) {
        return PLAIN_PATH.matcher(file).matches()
                ? file
                : "/^" + file.replaceAll("[\\p{Punct}&&[^_]]", "\\\\$0") + "$/";
    }
}
