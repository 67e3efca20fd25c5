package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sync options as an Application lists them, or as one object's annotation does. Argo CD compares them exactly. */
public record SyncOptions(List<String> items) {
    private static final String ON = "=true";
    private static final List<String> SHARED = List.of(
            "Validate", "SkipDryRunOnMissingResource", "PruneLast", "Replace", "ServerSideApply", "Prune", "Delete");
    private static final List<String> CONFIRMATIONS = List.of("Prune=confirm", "Delete=confirm");

    /** Every option that {@code spec.syncPolicy.syncOptions} can hold. */
    public static final Set<String> OF_APPLICATION = spellings(
            List.of(
                    "CreateNamespace",
                    "ApplyOutOfSyncOnly",
                    "FailOnSharedResource",
                    "RespectIgnoreDifferences",
                    "ClientSideApplyMigration"),
            List.of(
                    "PrunePropagationPolicy=foreground",
                    "PrunePropagationPolicy=background",
                    "PrunePropagationPolicy=orphan"));

    /** Every option that an object's annotation can hold. */
    public static final Set<String> OF_OBJECT = spellings(List.of("Force"), List.of());

    private static Set<String> spellings(List<String> switches, List<String> others) {
        Set<String> all = new HashSet<>(CONFIRMATIONS);
        all.addAll(others);
        for (List<String> names : List.of(SHARED, switches)) {
            for (String name : names) {
                all.add(name + "=true");
                all.add(name + "=false");
            }
        }
        return Set.copyOf(all);
    }

    public static SyncOptions annotatedOn(Node object) {
        return new SyncOptions(SwellMetadata.list(object.at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS)));
    }

    /** An option that an ApplicationSet fills in from something unknown may be on, and so counts as on. */
    public boolean isOn(String name) {
        for (String item : items) {
            boolean on = Unknown.in(item)
                    ? item.startsWith(name + "=") || !item.contains("=")
                    : item.length() == name.length() + ON.length() && item.startsWith(name) && item.endsWith(ON);
            if (on) {
                return true;
            }
        }
        return false;
    }

    /** The value of the first option of this name, or empty. */
    public String value(String name) {
        for (String item : items) {
            if (item.startsWith(name + "=")) {
                return item.substring(name.length() + 1);
            }
        }
        return "";
    }
}
