package dev.swell.argocd;

import dev.swell.io.input.Memo;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the labels and annotations by which Swell's objects are known. Their keys never change.
 */
public record SwellMetadata(Node labels, Node annotations) {
    public static final String SYNC_WAVE = "argocd.argoproj.io/sync-wave";
    public static final String SYNC_OPTIONS = "argocd.argoproj.io/sync-options";
    public static final String CONFIRM = "Prune=confirm,Delete=confirm";
    public static final String FINALIZER = "resources-finalizer.argocd.argoproj.io";

    public static final String MANAGED_BY = "app.kubernetes.io/managed-by";
    public static final String CLUSTER = "swell.dev/cluster";
    public static final String COMPONENT = "swell.dev/component";

    /** The version of the cluster that the spec describes. */
    public static final String KUBERNETES = "swell.dev/kubernetes";
    /** The spec's edition, if it was planned with the components that came after edition 1. */
    public static final String EDITION = "swell.dev/edition";
    /** Where the cluster that the spec describes runs. */
    public static final String PLATFORM = "swell.dev/platform";
    /** {@code hub} on an Application that lands on the hub, and not on the cluster that the spec describes. */
    public static final String RUNS_ON = "swell.dev/runs-on";

    public static final String DEPENDS_ON = "swell.dev/depends-on";
    public static final String AFTER = "swell.dev/after";
    public static final String COMPANIONS = "swell.dev/companions";
    /** The components and Secrets that it needs and that the spec says are there by other means. */
    public static final String EXTERNAL = "swell.dev/external";
    /** The catalog component, where the source alone does not say. */
    public static final String CATALOG = "swell.dev/catalog";
    /** A payload's version. */
    public static final String VERSION = "swell.dev/version";

    /** The catalog's charts inside a folder, as {@code NAME=VERSION}. */
    public static final String CHARTS = "swell.dev/charts";
    /** On the AppProject: the warnings that have no Application to show on. */

    /** How many sources follow a component's own in {@code spec.sources}. */
    public static final String FURTHER_SOURCES = "swell.dev/further-sources";

    public static final String WARNINGS = "swell.dev/warnings";

    public static final String USES = "swell.dev/uses";
    public static final String PROVIDES = "swell.dev/provides";
    public static final String SECRETS = "swell.dev/secrets";
    /** The {@code kubeVersion} of its chart, from the lock. */
    public static final String KUBE_VERSION = "swell.dev/kube-version";

    /** {@code RULE: reason}, one on each line. */
    public static final String ALLOW = "swell.dev/allow";

    /** The value of {@link #MANAGED_BY}, and the name of the plugin. */
    public static final String SWELL = "swell";

    private static final String HUB = "hub";
    private static final Memo<String, List<String>> LISTS = new Memo<>(SwellMetadata::split);

    /** @param metadata an object's {@code metadata} */
    public SwellMetadata(Node metadata) {
        this(metadata.get("labels"), metadata.get("annotations"));
    }

    /** Swell's labels, for one component or, with an empty name, for the cluster as a whole. */
    public static Mapping labels(String cluster, String component) {
        return Mapping.of(MANAGED_BY, SWELL, CLUSTER, cluster, COMPONENT, component.isEmpty() ? null : component);
    }

    /**
     * The annotations that every component's Application has.
     *
     * @param kubernetes the version of the cluster that the spec describes, if it states one
     * @param waivers reasons, by rule id
     */
    public static Mapping.Builder annotations(@Nullable Version kubernetes, boolean runsOnHub, Mapping waivers) {
        return Mapping.builder()
                .put(KUBERNETES, kubernetes == null ? null : kubernetes.text())
                .put(RUNS_ON, runsOnHub ? HUB : null)
                .put(ALLOW, waivers.truthy() ? allow(waivers) : null);
    }

    public boolean isManaged() {
        return labels.get(MANAGED_BY).text().equals(SWELL)
                && labels.get(CLUSTER).isSet();
    }

    public String cluster() {
        return labels.get(CLUSTER).text();
    }

    public Node component() {
        return labels.get(COMPONENT);
    }

    /** A root names no component and no Kubernetes version, and lands on the hub whatever cluster it describes. */
    public boolean runsOnHub() {
        return annotation(RUNS_ON).text().equals(HUB)
                || (isManaged()
                        && !component().isSet()
                        && !annotation(KUBERNETES).isSet());
    }

    /** The version of the destination, if the annotation speaks of that cluster. */
    public @Nullable Version kubernetes() {
        return runsOnHub() ? null : Version.tryKubernetes(annotation(KUBERNETES).text());
    }

    public Node annotation(String key) {
        return annotations.get(key);
    }

    /** The items of one of the comma-separated annotations. */
    public List<String> items(String key) {
        return list(annotation(key));
    }

    /** The items of a comma-separated annotation. */
    public static List<String> list(Node annotation) {
        String text = annotation.text();
        return text.isEmpty() ? List.of() : LISTS.get(text);
    }

    private static List<String> split(String text) {
        Set<String> items = new LinkedHashSet<>();
        for (String item : text.split(",")) {
            items.add(item.strip());
        }
        items.remove("");
        return List.copyOf(items);
    }

    /** A comma-separated annotation. */
    public static <T> String joined(List<T> items, Function<T, String> text) {
        if (items.size() < 2) {
            return items.isEmpty() ? "" : text.apply(items.get(0));
        }
        String[] texts = new String[items.size()];
        Arrays.setAll(texts, i -> text.apply(items.get(i)));
        return String.join(",", texts);
    }

    /** The reasons in an {@link #ALLOW} annotation, by rule id. A waiver with no reason does not count. */
    public Map<String, String> waivers() {
        Node annotation = annotation(ALLOW);
        if (!annotation.isSet()) {
            return Map.of();
        }
        Map<String, String> waivers = new HashMap<>();
        annotation.text().lines().map(line -> line.split(":", 2)).forEach(parts -> {
            if (parts.length == 2 && !parts[1].isBlank()) {
                waivers.put(parts[0].strip(), parts[1].strip());
            }
        });
        return Map.copyOf(waivers);
    }

    /** The {@link #ALLOW} annotation for these reasons, by rule id. */
    private static String allow(Mapping reasons) {
        List<String> lines = new ArrayList<>();
        reasons.sorted()
                .entries()
                .forEach((rule, reason) ->
                        lines.add(rule + ": " + reason.text().strip().replaceAll("\\s*\\R\\s*", " ")));
        return String.join("\n", lines);
    }
}
