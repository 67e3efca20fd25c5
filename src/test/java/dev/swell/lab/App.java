package dev.swell.lab;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** An Application at one moment. What is not there reads as the empty string. */
public record App(JsonNode json) {
    public boolean exists() {
        return !json.isMissingNode();
    }

    public String name() {
        return at("/metadata/name");
    }

    public String sync() {
        return at("/status/sync/status");
    }

    public String health() {
        return at("/status/health/status");
    }

    public String phase() {
        return at("/status/operationState/phase");
    }

    /** The chart version or git revision that it asks for. */
    public String targetRevision() {
        return at("/spec/source/targetRevision");
    }

    /** The chart version or commit that it was last compared with. */
    public String revision() {
        return at("/status/sync/revision");
    }

    public int wave() {
        return json.at("/metadata/annotations/argocd.argoproj.io~1sync-wave").asInt();
    }

    public boolean deleting() {
        return json.path("metadata").has("deletionTimestamp");
    }

    /** Synced and Healthy at its present revision, with nothing under way. */
    public boolean settled() {
        return sync().equals("Synced")
                && health().equals("Healthy")
                && at("/status/sync/comparedTo/source/targetRevision").equals(targetRevision())
                && !json.has("operation")
                && !phase().equals("Running");
    }

    /** What a user of Argo CD reads on it: its conditions, its operation's message, and why a resource failed. */
    public String messages() {
        List<String> lines = new ArrayList<>();
        json.at("/status/conditions")
                .forEach(condition -> lines.add(condition.path("type").asText() + ": "
                        + condition.path("message").asText()));
        lines.add(at("/status/operationState/message"));
        for (JsonNode result : json.at("/status/operationState/syncResult/resources")) {
            if (result.path("status").asText().equals("SyncFailed")) {
                lines.add(result.path("message").asText());
            }
        }
        return String.join("\n", lines).strip();
    }

    public String at(String pointer) {
        return json.at(pointer).asText();
    }

    @Override
    public String toString() {
        if (!exists()) {
            return "no such Application";
        }
        String deleting = deleting() ? " deleting" : "";
        return "%s wave %d @%s: %s %s %s%s %s"
                .formatted(name(), wave(), targetRevision(), sync(), health(), phase(), deleting, messages());
    }
}
