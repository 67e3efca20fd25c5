package dev.swell.cluster.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.Fleet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Three clusters over layers that use every field of a spec, all decided by a seed. */
final class RandomFleet {
    static final String URL = "https://git.example/acme.git";
    static final Map<String, String> CLUSTERS = new TreeMap<>(Map.of(
            "one",
            "clusters/eu/one/swell.yaml",
            "two",
            "clusters/eu/two/swell.yaml",
            "six",
            "clusters/six/swell.yaml"));
    /** What the catalog's component {@code shop} has as values. */
    static final String SHOP_VALUES = "{a: 0, m: {b: 0}}";

    private static final List<String> LAYERS =
            List.of("layers/base.yaml", "layers/a.yaml", "layers/deep/b.yaml", "c.yaml", "clusters/eu/d.yaml");
    private static final List<String> VALUES =
            List.of("values/all.yaml", "values/dev.yaml", "values/prod.yaml", "values/one.yaml");
    private static final List<String> MANIFESTS =
            List.of("platform/dev/m.yaml", "platform/prod/m.yaml", "platform/all/m.yaml", "chart/templates/m.yaml");
    private static final String CATALOG = "catalog/shop.yaml";
    private static final String CHART = "{repoURL: 'https://charts.example', name: %s}";
    private static final String HEAD = "{apiVersion: swell.dev/v1alpha1, kind: %s, metadata: {name: %s}, spec: %s}";

    final Fleet fleet;
    final Map<String, JsonNode> files = new TreeMap<>();
    private final Random random;
    private final String secrets;

    RandomFleet(Fleet fleet, long seed) {
        this.fleet = fleet;
        this.random = new Random(new Random(seed).nextLong());
        this.secrets = pick("external-secrets", "external-secrets-operator");
        put("chart/Chart.yaml", Trees.of("{apiVersion: v2, name: local, version: 1.0.0}"));
        String rows = "{components: {reloader: {wave: 10}, metrics-server: {}}}";
        put("catalog/starter.yaml", Trees.of(HEAD.formatted("Blueprint", "starter", rows)));
        editable().forEach(this::write);
    }

    private static List<String> editable() {
        List<String> all = new ArrayList<>(List.of(CATALOG));
        List.of(LAYERS, VALUES, MANIFESTS, CLUSTERS.values()).forEach(all::addAll);
        return all;
    }

    /** Writes one file anew, or takes one field out of a layer. Gives the file. */
    String edit() {
        String file = editable().get(random.nextInt(editable().size()));
        if (LAYERS.contains(file) && chance(60)) {
            ObjectNode changed = Trees.copy(files.get(file));
            ObjectNode spec = changed.withObjectProperty("spec");
            JsonNode other = spec(file, true);
            List<String> fields = Trees.keys(other);
            if (!fields.isEmpty()) {
                String field = fields.get(random.nextInt(fields.size()));
                spec.set(field, other.get(field));
            }
            put(file, changed);
        } else {
            write(file);
        }
        return file;
    }

    private void put(String file, JsonNode content) {
        files.put(file, content);
        fleet.file(file, Trees.yaml(content));
    }

    private void write(String file) {
        if (VALUES.contains(file)) {
            put(file, values(false, 2));
        } else if (MANIFESTS.contains(file)) {
            put(file, Trees.of("{apiVersion: v1, kind: ConfigMap, metadata: {name: m" + random.nextInt(99) + "}}"));
        } else if (file.equals(CATALOG)) {
            String spec = "{chart: " + CHART.formatted("shop") + ", version: 1.0." + random.nextInt(9)
                    + ", defaults: [{values: " + SHOP_VALUES + "}], inputs: {size: {default: s" + random.nextInt(3)
                    + "}}}";
            put(file, Trees.of(HEAD.formatted("Component", "shop", spec)));
        } else {
            put(file, document(file));
        }
    }

    private JsonNode document(String file) {
        boolean layer = LAYERS.contains(file);
        String name = layer ? "layer" : Path.of(file).getParent().getFileName().toString();
        ObjectNode document = Trees.copy(Trees.of(HEAD.formatted(layer ? "Layer" : "Cluster", name, "{}")));
        ObjectNode spec = spec(file, layer);
        int index = layer ? LAYERS.indexOf(file) : LAYERS.size();
        if (index == 0 || chance(40)) {
            document.withObject("/metadata/labels").put("env", pick("dev", "prod"));
        }
        if (index > 0) {
            ArrayNode bases = spec.putArray("extends");
            for (int n = random.nextInt(3); n >= 0; n--) {
                bases.add(path(file, LAYERS.get(random.nextInt(index))));
            }
        }
        return document.set("spec", spec);
    }

    private ObjectNode spec(String file, boolean layer) {
        ObjectNode spec = Trees.object();
        String name = layer ? "${cluster.name}" : "own";
        String env = layer ? "${labels.env}" : "dev";
        maybe(spec, "kubernetes", 25, "'1.33'", "'1.34'", "v1.34.2-gke.100");
        maybe(spec, "platform", 10, "aws", "bare-metal", "null");
        maybe(spec, "edition", 15, "1", "2", "null");
        maybe(spec, "destination", 25, "{name: '" + name + "'}", "{server: 'https://" + env + ".example'}", "null");
        maybe(spec, "argocd", 20, "{namespace: 'argo-" + env + "'}", "{project: team}", "{project: null}", "null");
        maybe(spec, "gitops", 15, "{revision: main}", "{revision: '" + env + "'}", "{revision: null}");
        maybe(spec, "stage", 20, "dev", "{name: 'in-" + env + "'}", "{name: prod, after: dev}", "null");
        maybe(spec, "allow", 10, "{kubernetes-version: tried}", "{order: 'fine on " + name + "'}", "null");
        maybe(spec, "inputs", 20, "{count: 2}", "{count: 'of-" + env + "'}", "{flag: true}", "{flag: false}");
        maybe(spec, "blueprint", 20, "starter", "starter", "null");
        ObjectNode components = Trees.object();
        boolean base = file.equals(LAYERS.get(0));
        for (String component : List.of("reloader", "cert-manager", secrets, "shop", "own", "folder", "local")) {
            if (chance(base ? 80 : 30)) {
                components.set(component, component(file, component, layer, base));
            }
        }
        if (base) {
            spec.withObjectProperty("gitops").put("repoURL", URL);
            spec.put("kubernetes", "1.34");
            spec.set("inputs", Trees.of("{count: 1, flag: true, email: ops@acme.example}"));
            spec.putArray("catalogs").add(path(file, "catalog"));
            components.put("cert-issuers", true);
            if (!components.has("cert-manager")) {
                components.put("cert-manager", true);
            }
            // An input that nothing reads is refused.
            components.set(
                    "reader", Trees.of("{component: shop, values: {c: '${count}', f: '${flag}', s: '${size}'}}"));
        }
        return components.isEmpty() ? spec : spec.set("components", components);
    }

    private JsonNode component(String file, String name, boolean layer, boolean base) {
        String version =
                switch (name) {
                    case "reloader" -> pick("2.1.0", "2.2.0", "9.9.9");
                    case "cert-manager" -> pick("v1.19.1", "v1.20.3", "v1.21.1");
                    case "shop", "own" -> pick("1.0.0", "2.0.0");
                    case "folder", "local" -> "";
                    default -> pick("1.0.0", "0.20.4");
                };
        boolean known = !List.of("own", "folder", "local").contains(name);
        if (known && chance(35)) {
            return name.equals("cert-manager")
                    ? Trees.of(pick("true", version))
                    : Trees.of(pick(
                            version, version, "true", "false", base ? "true" : "null", layer ? "'${flag}'" : "true"));
        } else if (!known && !base && chance(8)) {
            return Trees.of(pick("false", "null", "true"));
        }
        ObjectNode fields = Trees.object();
        String env = layer ? pick("${labels.env}", "all") : "all";
        if (name.equals("own")) {
            fields.set("chart", Trees.of(CHART.formatted(pick("own", "other"))));
            fields.put("version", version);
        } else if (!known) {
            fields.put("path", path(file, name.equals("local") ? "chart" : "platform/" + env));
            maybe(fields, "revision", 15, "v1", "null");
        } else {
            maybe(fields, "version", 40, version, version, "null");
        }
        if (!name.equals("folder")) {
            helm(file, fields, layer);
            maybe(fields, "releaseName", 10, name + "-b", "null");
        }
        maybe(fields, "namespace", 15, "apps", "'ns-" + env + "'", "null");
        maybe(fields, "protect", 10, "true", "false", "null");
        maybe(fields, "allow", 10, "{unknown-version: tried}", "null");
        if (!known) {
            maybe(fields, "wave", 10, "30", "40", "null");
            maybe(fields, "dependsOn", 15, "[cert-manager]", "[]", "null");
        }
        maybe(
                fields,
                "patch",
                20,
                "{metadata: {labels: {team: '" + env + "'}}}",
                "{metadata: {labels: {team: null}}}",
                "{spec: {syncPolicy: {automated: null}}}",
                "{spec: {syncPolicy: {automated: {prune: false}}}}",
                "null");
        if (chance(15)) {
            ArrayNode sources = fields.putArray("sources");
            if (chance(60)) {
                sources.addObject().put("path", path(file, "platform/" + env));
            }
            if (chance(60)) {
                ObjectNode chart = sources.addObject().put("version", pick("1.0.0", "1.1.0"));
                helm(file, chart.set("chart", Trees.of(CHART.formatted("boards"))), layer);
            }
        }
        return fields;
    }

    private void helm(String file, ObjectNode fields, boolean layer) {
        if (chance(55)) {
            fields.set("values", chance(8) ? Trees.of("null") : values(layer, 2));
        }
        if (chance(35)) {
            ArrayNode list = fields.putArray("valueFiles");
            for (int n = random.nextInt(3); n > 0; n--) {
                if (chance(30)) {
                    list.addObject()
                            .put("path", path(file, "values/${cluster.name}.yaml"))
                            .put("optional", true);
                } else {
                    list.add(path(file, pick("values/all.yaml", "values/${labels.env}.yaml")));
                }
            }
        }
    }

    private ObjectNode values(boolean variables, int depth) {
        ObjectNode values = Trees.object();
        for (String key : List.of("a", "b", "m")) {
            if (depth > 0 && chance(key.equals("m") ? 50 : 8)) {
                values.set(key, values(variables, depth - 1));
            } else if (variables && chance(15)) {
                values.put(key, pick("${cluster.name}", "v${cluster.kubernetesMinor}", "${count}", "$${kept}"));
            } else {
                maybe(values, key, 45, "1", "2", "text", "false", "''", "[1, {k: v}]", "null", "null");
            }
        }
        return values;
    }

    /** From the top of the repository, or from the file that writes it. */
    private String path(String file, String target) {
        return chance(50)
                ? "/" + target
                : Path.of("/" + file)
                        .getParent()
                        .relativize(Path.of("/" + target))
                        .toString();
    }

    private void maybe(ObjectNode owner, String field, int percent, String... choices) {
        if (chance(percent)) {
            owner.set(field, Trees.of(pick(choices)));
        }
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
