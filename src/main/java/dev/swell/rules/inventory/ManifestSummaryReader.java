package dev.swell.rules.inventory;

import dev.swell.argocd.Hooks;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads what a set of manifests uses and makes. */
public record ManifestSummaryReader(Catalog catalog) {

    /** @param namespace where an object with none lands */
    public ManifestSummary read(List<? extends Node> objects, String namespace) {
        Map<Api, ManifestSummary.Use> uses = new TreeMap<>();
        Set<Api> defines = new TreeSet<>();
        Set<String> secrets = new TreeSet<>();
        for (Node object : objects) {
            Api api = Api.of(object.get("apiVersion").text(), object.get("kind").text());
            if (!api.group().isEmpty() && !Hooks.of(object).isSkip()) {
                ManifestSummary.Use use = new ManifestSummary.Use(
                        api,
                        Hooks.of(object).phase(),
                        SyncWave.of(object),
                        object.get("apiVersion").position());
                uses.merge(api, use, (first, later) -> later.under("").order(first.under("")) < 0 ? later : first);
            }
            defines.addAll(defined(object));
            String secret = secret(object, api);
            if (!secret.isEmpty()) {
                secrets.add(object.at("metadata", "namespace").textOr(namespace) + "/" + secret);
            }
        }
        return new ManifestSummary(List.copyOf(uses.values()), List.copyOf(defines), List.copyOf(secrets));
    }

    /** Anything shaped like a CustomResourceDefinition defines its kinds; other projects borrow the shape. */
    private static List<Api> defined(Node object) {
        Node spec = object.get("spec");
        if (!object.get("kind").text().endsWith("Definition")
                || !spec.get("group").isSet()) {
            return List.of();
        }
        List<String> kinds = Stream.of("names", "claimNames")
                .map(key -> spec.at(key, "kind").text())
                .filter(kind -> !kind.isEmpty())
                .toList();
        return spec.get("versions").items().stream()
                .filter(version ->
                        !version.get("served").isSet() || version.get("served").truthy())
                .flatMap(version -> kinds.stream()
                        .map(kind -> new Api(
                                spec.get("group").text(), version.get("name").text(), kind)))
                .toList();
    }

    /** The name of the Secret that an object is, or has a controller make; else empty. */
    public String secret(Node object, Api api) {
        if (api.group().isEmpty()) {
            return api.kind().equals("Secret") ? object.at("metadata", "name").text() : "";
        }
        for (List<String> path : catalog.secretNames(api)) {
            String name = object.at(path).text();
            if (!name.isEmpty()) {
                return name;
            }
        }
        return "";
    }
}
