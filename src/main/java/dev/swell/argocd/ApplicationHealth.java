package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.version.Version;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether an Application is synced and healthy at its current spec. It follows application-health.lua. */
public final class ApplicationHealth {
    private ApplicationHealth() {}

    /** Empty if it is ready, else its state: "is Degraded". Never Argo CD's own message, which may quote values. */
    public static String waitingFor(Node application) {
        Node status = application.get("status");
        Node sync = status.get("sync");
        Node operation = status.get("operationState");
        String phase = operation.get("phase").text();
        boolean fresh = compared(application.get("spec"), sync);
        for (Node condition : status.get("conditions").items()) {
            String type = condition.get("type").text();
            if (type.equals("InvalidSpecError")) {
                return "has an InvalidSpecError";
            } else if (fresh && type.equals("ComparisonError")) {
                return "has a ComparisonError";
            }
        }
        if (!fresh || !sync.get("status").isSet()) {
            return "has not been compared at its current spec";
        } else if (application.get("operation").isSet() || phase.equals("Running")) {
            return "is syncing";
        } else if (!sync.get("status").text().equals("Synced")) {
            boolean failed = (phase.equals("Failed") || phase.equals("Error"))
                    && sameSources(application.get("spec"), operation.get("syncResult"));
            return failed ? "failed to sync" : "is not synced";
        }
        String health = status.at("health", "status").textOr("of unknown health");
        return health.equals("Healthy") ? "" : "is " + health;
    }

    /** Whether the status speaks of the current spec, and not of an earlier one. */
    public static boolean isComparedAtItsSpec(Node application) {
        return compared(application.get("spec"), application.at("status", "sync"));
    }

    private static boolean compared(Node spec, Node sync) {
        Node compared = sync.get("comparedTo");
        if (!compared.truthy()) {
            Version asked = Version.exact(spec.at("source", "targetRevision").text());
            Version seen = Version.exact(sync.get("revision").text());
            return !spec.at("source", "chart").isSet() || asked == null || seen == null || asked.equals(seen);
        }
        Node destination = compared.get("destination");
        return sameSources(spec, compared)
                && (!destination.isSet() || same(spec.get("destination"), destination, false));
    }

    private static boolean sameSources(Node spec, Node other) {
        return same(sources(spec), sources(other), false);
    }

    /** As Argo CD chooses: the hydrator's sync source, else the list, else the single source. */
    private static Node sources(Node holder) {
        Node hydrator = holder.get("sourceHydrator");
        if (hydrator.isSet()) {
            Node sync = hydrator.get("syncSource");
            String url = sync.get("repoURL")
                    .textOr(hydrator.at("drySource", "repoURL").text());
            return Node.of(List.of(ApplicationSource.ofPath(
                            url,
                            sync.get("path").text(),
                            sync.get("targetBranch").text())
                    .node()));
        }
        return Node.of(ApplicationSource.listedIn(holder).stream()
                .map(ApplicationSource::node)
                .toList());
    }

    /** The status leaves out empty values, except within Helm values. */
    private static boolean same(Node one, Node other, boolean exact) {
        if (one.equals(other)) {
            return true;
        } else if (one instanceof Scalar && (exact || one.truthy())) {
            return false;
        }
        return exact
                ? sameParts(one, other, true)
                : !(other instanceof Scalar && other.truthy()) && sameParts(one, other, false);
    }

    private static boolean sameParts(Node one, Node other, boolean exact) {
        if (exact && (one.isSet() != other.isSet() || (other instanceof Scalar && other.isSet()))) {
            return false;
        }
        List<Node> items = one.items();
        return items.size() == other.items().size()
                && IntStream.range(0, items.size())
                        .allMatch(i -> same(items.get(i), other.items().get(i), exact))
                && Stream.concat(one.entries().keySet().stream(), other.entries().keySet().stream())
                        .distinct()
                        .allMatch(key -> sameAt(key, one.get(key), other.get(key), exact));
    }

    private static boolean sameAt(String key, Node one, Node other, boolean exact) {
        if (!one.isSet() && !other.isSet()) {
            return true;
        }
        return same(one, other, exact || (key.equals("valuesObject") && (one.truthy() || other.truthy())));
    }
}
