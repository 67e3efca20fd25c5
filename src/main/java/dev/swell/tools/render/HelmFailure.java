package dev.swell.tools.render;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.SecretValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the user's line that one of Helm's errors is about. */
record HelmFailure(RenderRequest request, Mapping values, String error) {
    /** Helm 4 and late Helm 3 write {@code at '/a/b':}, earlier ones {@code a.b:}. */
    private static final Pattern SCHEMA = Pattern.compile(
            "(?m)^(\\S+):\\n(?:\\s*- (?:at '([^']*)'|(\\S+)): (?:[Aa]dditional propert\\w+ '?([^' ,]+))?)");

    private static final Pattern VALUE = Pattern.compile("\\.Values((?:\\.\\w+)+)");
    private static final Pattern TEMPLATE = Pattern.compile("[\\w.-]+/(templates/[^\\s:)\"]+)(?::(\\d{1,7}))?");
    private static final Pattern VALUES_FILE = Pattern.compile("values-\\d+\\.yaml");

    Problem problem(SecretValues secrets, List<HelmArguments.ValuesLayer> layers) {
        Position at = Position.NONE;
        if (VALUES_FILE.matcher(error).find()) {
            at = layers.stream()
                    .map(HelmArguments.ValuesLayer::fault)
                    .filter(Position::known)
                    .findFirst()
                    .orElse(Position.NONE);
        }
        Matcher schema = SCHEMA.matcher(error);
        if (schema.find()) {
            String steps = schema.group(2) != null
                    ? schema.group(2)
                    : schema.group(3).replace("(root)", "").replace('.', '/');
            List<String> path = Stream.concat(Stream.of(steps.split("/")), Stream.ofNullable(schema.group(4)))
                    .filter(step -> !step.isEmpty())
                    .toList();
            // A subchart's schema speaks of the values under its name.
            at = WrittenPlaces.ofValue(values.get(schema.group(1)).asMapping(), path)
                    .or(WrittenPlaces.ofValue(values, path));
        }
        Matcher value = VALUE.matcher(error);
        Position named = value.find()
                ? WrittenPlaces.ofValue(
                        values, List.of(value.group(1).substring(1).split("\\.")))
                : Position.NONE;
        Node helm = request.source().helm();
        Position given = Stream.of("valuesObject", "values", "valueFiles", "parameters")
                .map(key -> helm.get(key).position())
                .filter(Position::known)
                .findFirst()
                .orElse(Position.NONE);
        return new Problem(
                at.or(named)
                        .or(inTemplate())
                        .or(request.application().swell().isManaged() ? Position.NONE : given)
                        .or(WrittenPlaces.of(request)),
                secrets.redact(VALUES_FILE.matcher(error).replaceAll("the values"))
                        .replaceAll("\\s*\\R\\s*", " "));
    }

    private Position inTemplate() {
        Path folder = request.folder();
        Matcher template = TEMPLATE.matcher(error);
        Path file = folder != null && template.find() ? folder.resolve(template.group(1)) : null;
        return file != null && Files.isRegularFile(file)
                ? new Position(file.toString(), Integer.parseInt(Objects.toString(template.group(2), "1")), 1)
                : Position.NONE;
    }
}
