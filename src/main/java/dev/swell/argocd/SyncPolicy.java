package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import java.util.Collection;
import java.util.List;

/** An Application's {@code spec.syncPolicy}. */
public record SyncPolicy(Node node) {
    /** The key under {@code spec}, for code that walks a patch or a schema. */
    public static final String FIELD = "syncPolicy";

    public boolean automated() {
        Node automated = node.get("automated");
        return automated.isSet()
                && (!automated.get("enabled").isSet()
                        || automated.get("enabled").truthy());
    }

    public List<String> syncOptions() {
        return node.get("syncOptions").texts();
    }

    /** Whether a sync that fails is tried again: an automated one is, five times, unless {@code retry} sets no limit. */
    public boolean retries() {
        Node retry = node.get("retry");
        return retry.isSet() ? !retry.get("limit").textOr("0").equals("0") : automated();
    }

    /** Whether a sync that fails is tried again without end, each time at the newest commit. */
    public boolean retriesUntilFixed() {
        return node.at("retry", "limit").text().startsWith("-")
                && node.at("retry", "refresh").truthy();
    }

    public SyncPolicy withSyncOptions(Collection<String> options) {
        return new SyncPolicy(node.asMapping().with("syncOptions", options));
    }

    /** With leave to sync to no objects at all. */
    public SyncPolicy allowingEmpty() {
        return new SyncPolicy(node.asMapping().with(List.of("automated", "allowEmpty"), true));
    }
}
