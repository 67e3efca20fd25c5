package dev.swell.change.diff;

import dev.swell.argocd.Application;
import dev.swell.argocd.Hooks;
import dev.swell.catalog.Api;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.Manifests;
import dev.swell.rules.inventory.ReadSource;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.SecretValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a commit does inside one component: to its Helm values and, with {@code --render}, to its objects.
 *
 * @param rendered whether the objects were rendered on both sides, so that they can be compared
 * @param awaitsRender whether {@code --render} would tell more
 */
public record ContentDiff(List<FieldDiff> values, List<ObjectDiff> objects, boolean rendered, boolean awaitsRender) {
    public static final ContentDiff NONE = new ContentDiff(List.of(), List.of(), false, false);

    /** Either side is {@link Manifests#NONE} if the component is not there. */
    static ContentDiff of(Manifests before, Manifests after) {
        List<Mapping> was = values(before);
        List<Mapping> now = values(after);
        SecretValues secrets = Stream.concat(before.reports().stream(), after.reports().stream())
                .map(RenderReport::secrets)
                .reduce(SecretValues.in(was).plus(SecretValues.in(now)), SecretValues::plus);
        List<FieldDiff> values = new ArrayList<>();
        for (int i = 0; was.size() == now.size() && i < was.size(); i++) {
            boolean alone = now.stream().filter(Mapping::truthy).count() < 2;
            values.addAll(TreeDiff.of(alone ? "values" : "sources[" + i + "].values", was.get(i), now.get(i), secrets));
        }
        boolean rendered = (before.rendered() || after.rendered()) && isComparable(before) && isComparable(after);
        return new ContentDiff(
                List.copyOf(values),
                rendered ? objects(before, after, secrets) : List.of(),
                rendered,
                after.sources().stream().anyMatch(ReadSource::awaitsRender));
    }

    private static boolean isComparable(Manifests side) {
        return side.reports().stream().allMatch(RenderReport::rendered)
                && side.sources().stream().noneMatch(ReadSource::awaitsRender);
    }

    private static List<Mapping> values(Manifests side) {
        return side.sources().stream().map(ReadSource::values).toList();
    }

    private static List<ObjectDiff> objects(Manifests before, Manifests after, SecretValues secrets) {
        Map<String, Mapping> was = byIdentity(before);
        Map<String, Mapping> now = byIdentity(after);
        List<ObjectDiff> objects = new ArrayList<>();
        for (String identity : Stream.concat(was.keySet().stream(), now.keySet().stream())
                .distinct()
                .sorted()
                .toList()) {
            Mapping old = was.get(identity);
            Mapping next = now.get(identity);
            Mapping object = Objects.requireNonNullElse(next, Objects.requireNonNullElse(old, Mapping.EMPTY));
            if (!object.equals(old) || next == null) {
                boolean both = old != null && next != null;
                objects.add(new ObjectDiff(
                        object.get("kind").text(),
                        object.at("metadata", "namespace").text(),
                        secrets.redact(object.at("metadata", "name").text()),
                        both
                                ? ComponentDiff.ComponentAction.CHANGED
                                : old == null
                                        ? ComponentDiff.ComponentAction.ADDED
                                        : ComponentDiff.ComponentAction.REMOVED,
                        both ? TreeDiff.of("", Node.of(old), object, secrets) : List.of()));
            }
        }
        return List.copyOf(objects);
    }

    /** An object that names the destination's namespace is the one that names none. */
    private static Map<String, Mapping> byIdentity(Manifests side) {
        String destination = side.application().destination().namespace();
        Map<String, Mapping> objects = new HashMap<>();
        for (Mapping object : side.objects()) {
            // A hand-written Application is a component of its own.
            if (Hooks.of(object).isApplied() && (side.application().swell().isManaged() || !Application.is(object))) {
                Api api = Api.of(
                        object.get("apiVersion").text(), object.get("kind").text());
                String namespace = object.at("metadata", "namespace").text();
                objects.put(
                        String.join(
                                " ",
                                api.kind(),
                                object.at("metadata", "name")
                                        .textOr(object.at("metadata", "generateName")
                                                .text()),
                                namespace.equals(destination) ? "" : namespace,
                                api.group()),
                        object);
            }
        }
        return objects;
    }

    boolean isEmpty() {
        return values.isEmpty() && objects.isEmpty();
    }
}
