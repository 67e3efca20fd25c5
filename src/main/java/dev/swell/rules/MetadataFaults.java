package dev.swell.rules;

import dev.swell.argocd.Placeholders;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncOptions;
import dev.swell.argocd.SyncWave;
import dev.swell.io.input.Memo;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The faults that any object's labels and annotations can have. */
final class MetadataFaults {
    private static final String PREFIX = "argocd.argoproj.io/";
    private static final String HOOK = PREFIX + "hook";
    private static final List<String> SYNC_ANNOTATIONS =
            List.of(SwellMetadata.SYNC_WAVE, SwellMetadata.SYNC_OPTIONS, HOOK, PREFIX + "hook-delete-policy");
    private static final Map<String, String> BY_STEM =
            SYNC_ANNOTATIONS.stream().collect(Collectors.toMap(MetadataFaults::stem, Function.identity()));
    private static final List<String> HOOKS =
            List.of("PreSync", "Sync", "PostSync", "SyncFail", "PreDelete", "PostDelete", "Skip");
    private static final Pattern WAVE = Pattern.compile("[-+]?[0-9]+");
    private static final int LONGEST_LABEL = 63;

    private static final Memo<String, Boolean> LABEL_VALUES = new Memo<>(MetadataFaults::isLabelValue);

    private MetadataFaults() {}

    static List<Fault> of(Node object) {
        List<Fault> faults = new ArrayList<>();
        Node metadata = object.get("metadata");
        Mapping labels = mapping(metadata, "labels", faults);
        Mapping annotations = mapping(metadata, "annotations", faults);
        for (int i = 0; i < labels.size(); i++) {
            label(labels.key(i), labels.value(i), faults);
        }
        for (int i = 0; i < annotations.size(); i++) {
            annotation(annotations.key(i), annotations.value(i), faults);
        }
        return faults;
    }

    private static Mapping mapping(Node metadata, String field, List<Fault> faults) {
        Node values = metadata.get(field);
        if (!(values instanceof Mapping) && values.truthy() && !Placeholders.in(values.text())) {
            faults.add(Fault.error(
                    values.position(),
                    "has " + values.describe() + " as its " + field,
                    "Kubernetes takes only a mapping",
                    "write each as KEY: VALUE"));
        }
        return values.asMapping();
    }

    private static void annotation(String key, Node value, List<Fault> faults) {
        if (value.isSet() && !isString(value)) {
            faults.add(notAString(
                    "annotation", key, value, "Argo CD cannot render an Application that holds such an object"));
        } else if (key.startsWith("argo") && !Placeholders.in(value.text())) {
            syncAnnotation(key, value, faults);
        }
    }

    private static boolean isString(Node value) {
        return value instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING;
    }

    private static Fault notAString(String what, String key, Node value, String why) {
        return Fault.error(
                value.position(),
                "has the " + what + " " + key + ", whose value is not a string",
                why,
                value instanceof Scalar ? "quote it: \"" + value.text() + "\"" : "write it as one quoted string");
    }

    private static void label(String key, Node value, List<Fault> faults) {
        String text = value.text();
        if (value.isSet() && !isString(value)) {
            faults.add(notAString("label", key, value, "Kubernetes takes only strings"));
        } else if (!LABEL_VALUES.get(text) && !Placeholders.in(text) && !text.contains("$")) {
            faults.add(Fault.error(
                    value.position(),
                    "has the label " + key + " with the invalid value " + value.describe(),
                    "Kubernetes takes at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end",
                    "change the value, or make it an annotation"));
        } else if (SYNC_ANNOTATIONS.contains(key)) {
            faults.add(Fault.warning(
                    value.position(),
                    "has " + key + " as a label",
                    "Argo CD reads it only as an annotation",
                    "move it to metadata.annotations"));
        }
    }

    private static boolean isLabelValue(String text) {
        char[] all = text.toCharArray();
        for (int i = 0; i < all.length; i++) {
            char c = all[i];
            boolean plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
            if (!plain && !(i > 0 && i < all.length - 1 && (c == '-' || c == '_' || c == '.'))) {
                return false;
            }
        }
        return all.length <= LONGEST_LABEL;
    }

    private static void syncAnnotation(String key, Node value, List<Fault> faults) {
        Position at = value.position();
        switch (key) {
            case SwellMetadata.SYNC_WAVE -> {
                if (value.truthy()
                        && !SyncWave.isNumber(value)
                        && !WAVE.matcher(value.text()).matches()) {
                    faults.add(Fault.warning(
                            at,
                            "has the sync-wave " + value.describe(),
                            "Argo CD ignores a wave that is not a whole number",
                            "write a whole number, in quotes"));
                }
            }
            case SwellMetadata.SYNC_OPTIONS -> {
                for (String option : SwellMetadata.list(value)) {
                    if (!SyncOptions.OF_OBJECT.contains(option)) {
                        faults.add(ignoredOption(option, at, SyncOptions.OF_OBJECT));
                    }
                }
            }
            case HOOK ->
                SwellMetadata.list(value).stream()
                        .filter(hook -> !HOOKS.contains(hook))
                        .forEach(hook -> faults.add(Fault.warning(
                                at,
                                "has the unknown hook '" + hook + "'" + Suggestion.forName(hook, HOOKS),
                                "Argo CD never applies a hook that has no phase",
                                "correct it")));
            default -> {
                String meant = BY_STEM.get(stem(key));
                if (meant != null && !meant.equals(key)) {
                    faults.add(Fault.warning(at, "has the annotation " + key, "Argo CD ignores it", "write " + meant));
                }
            }
        }
    }

    /** The same for a name under a wrong prefix, in the wrong case, with its dashes left out, or with an s more or less. */
    private static String stem(String key) {
        String name = key.substring(key.indexOf('/') + 1)
                .toLowerCase(Locale.ROOT)
                .replace("-", "")
                .replace("_", "");
        return name.endsWith("s") ? name.substring(0, name.length() - 1) : name;
    }

    /** @param valid the options that Argo CD reads in the place where this one stands */
    static Fault ignoredOption(String option, Position at, Set<String> valid) {
        if (SyncOptions.OF_OBJECT.contains(option)) {
            return Fault.warning(
                    at,
                    "has the sync option " + option + " in syncOptions",
                    "Argo CD reads this option only from an object's annotation",
                    "put it in " + SwellMetadata.SYNC_OPTIONS + " on the objects that need it");
        } else if (SyncOptions.OF_APPLICATION.contains(option)) {
            return Fault.warning(
                    at,
                    "has the sync option " + option + " in an annotation",
                    "Argo CD reads this option only from an Application's syncOptions",
                    "move it there");
        }
        String fix = Suggestion.forName(option, valid)
                .meant()
                .map(meant -> "write " + meant)
                .orElse("remove it");
        return Fault.warning(at, "has the unknown sync option '" + option + "'", "Argo CD ignores it", fix);
    }
}
