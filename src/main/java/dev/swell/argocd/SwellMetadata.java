package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The labels, annotations and plugin parameters by which Swell's objects are known. They never change. */
public final class SwellMetadata {
    public static final String API_VERSION = "argoproj.io/v1alpha1";
    public static final String SYNC_WAVE = "argocd.argoproj.io/sync-wave";
    public static final String SYNC_OPTIONS = "argocd.argoproj.io/sync-options";
    public static final String CONFIRM = "Prune=confirm,Delete=confirm";
    public static final String FINALIZER = "resources-finalizer.argocd.argoproj.io";

    public static final String MANAGED_BY = "app.kubernetes.io/managed-by";
    public static final String CLUSTER = "swell.dev/cluster";
    public static final String COMPONENT = "swell.dev/component";

    /** The version of the cluster that the spec describes. */
    public static final String KUBERNETES = "swell.dev/kubernetes";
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
    public static final String WARNINGS = "swell.dev/warnings";

    public static final String USES = "swell.dev/uses";
    public static final String PROVIDES = "swell.dev/provides";
    public static final String SECRETS = "swell.dev/secrets";
    /** {@code RULE: reason}, one on each line. */
    public static final String ALLOW = "swell.dev/allow";

    /** The value of {@link #MANAGED_BY}, and the name of the plugin. */
    public static final String SWELL = "swell";

    public static final Pattern WAVE = Pattern.compile("[-+]?[0-9]{1,9}");

    private static final Pattern LONG_WAVE = Pattern.compile("[-+]?[0-9]{1,18}");

    /** The last of all is kept for hooks that run after the sync. */
    private static final long FURTHEST_WAVE = Integer.MAX_VALUE - 1L;

    private SwellMetadata() {}

    public static boolean isApplication(Node object) {
        return object.get("kind").text().equals("Application")
                && object.get("apiVersion").text().startsWith("argoproj.io/");
    }

    /** The wave in which Argo CD syncs an object that anyone wrote: with none of its own, Helm's hook weight. */
    public static int syncWave(Node object) {
        Node annotations = object.at("metadata", "annotations");
        Node wave = annotations.get(SYNC_WAVE);
        return number(isNumber(wave) ? wave : annotations.get("helm.sh/hook-weight"));
    }

    /** Argo CD counts waves in 64 bits. One that is too large for Swell still comes first, or last. */
    public static int number(Node wave) {
        return isNumber(wave)
                ? (int) Math.max(-FURTHEST_WAVE, Math.min(FURTHEST_WAVE, Long.parseLong(wave.text())))
                : 0;
    }

    private static boolean isNumber(Node wave) {
        return !wave.text().isEmpty() && LONG_WAVE.matcher(wave.text()).matches();
    }

    /** The phases in which Argo CD runs an object as a hook, or {@code Skip}; empty for an ordinary one. */
    public static List<String> hooks(Node object) {
        return list(object.at("metadata", "annotations", "argocd.argoproj.io/hook"));
    }

    /** An object's sync wave as a spec can give it: 0 if it has none, or one that does not match {@link #WAVE}. */
    public static int specWave(Node object) {
        String text = object.at("metadata", "annotations", SYNC_WAVE).text();
        return !text.isEmpty() && WAVE.matcher(text).matches() ? Integer.parseInt(text) : 0;
    }

    /** The items of a comma-separated annotation. */
    public static List<String> list(Node annotation) {
        String text = annotation.text();
        if (text.indexOf(',') < 0) {
            return text.isBlank() ? List.of() : List.of(text.strip());
        }
        Set<String> items = new LinkedHashSet<>();
        for (String item : text.split(",")) {
            items.add(item.strip());
        }
        items.remove("");
        return List.copyOf(items);
    }

    /** A comma-separated annotation. */
    public static <T> String joined(List<T> items, Function<T, String> text) {
        String[] texts = new String[items.size()];
        Arrays.setAll(texts, i -> text.apply(items.get(i)));
        return String.join(",", texts);
    }

    /** The reasons in an {@link #ALLOW} annotation, by rule id. A waiver with no reason does not count. */
    public static Map<String, String> waivers(Node annotation) {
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
    public static String allow(Mapping reasons) {
        List<String> lines = new ArrayList<>();
        reasons.sorted()
                .entries()
                .forEach((rule, reason) ->
                        lines.add(rule + ": " + reason.text().strip().replaceAll("\\s*\\R\\s*", " ")));
        return String.join("\n", lines);
    }

    /** The string value of a plugin parameter, in a list as Argo CD writes it. */
    public static String parameter(Node parameters, String name) {
        for (Node parameter : parameters.items()) {
            if (parameter.get("name").text().equals(name)) {
                return parameter.get("string").text();
            }
        }
        return "";
    }
}
