package dev.swell.webhook.admission;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.swell.argocd.Application;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.live.kube.PruningJsonReader;
import dev.swell.webhook.cache.ApplicationCache;
import java.io.IOException;
import java.util.List;

/**
 * The request of an AdmissionReview.
 *
 * @param before absent for a creation
 * @param after absent for a deletion
 */
public record AdmissionRequest(
        String uid, String operation, String user, boolean dryRun, boolean application, Node before, Node after) {
    public static final String API_VERSION = "admission.k8s.io/v1";
    public static final List<String> OPERATIONS = List.of("CREATE", "UPDATE", "DELETE", "CONNECT");

    private static final String SWELL_PREFIX = "swell.dev/";

    /** @throws BadInput with the cause, if it is not a review */
    public static AdmissionRequest read(byte[] body) {
        try {
            Node review = PruningJsonReader.read(body);
            require(review instanceof Mapping, "the body must be a JSON object");
            return of(review);
        } catch (JsonProcessingException e) {
            throw new BadInput(Position.NONE, "invalid JSON: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "invalid JSON: " + e.getMessage());
        }
    }

    private static AdmissionRequest of(Node review) {
        require(review.get("kind").text().equals("AdmissionReview"), "kind must be AdmissionReview");
        require(review.get("apiVersion").text().equals(API_VERSION), "apiVersion must be " + API_VERSION);
        Node request = review.get("request");
        require(request instanceof Mapping, "request is missing");
        require(!request.get("uid").text().isEmpty(), "request.uid is missing");
        String operation = request.get("operation").text();
        require(OPERATIONS.contains(operation), "request.operation must be one of " + String.join(", ", OPERATIONS));
        boolean writes = operation.equals("CREATE") || operation.equals("UPDATE");
        boolean existed = operation.equals("UPDATE") || operation.equals("DELETE");
        Node before = existed ? object(request, "oldObject") : Node.ABSENT;
        Node after = writes ? object(request, "object") : Node.ABSENT;
        Node kind = request.get("kind");
        boolean application = kind.isSet()
                ? kind.get("kind").text().equals("Application")
                        && kind.get("group").text().equals("argoproj.io")
                : Application.is(writes ? after : before);
        return new AdmissionRequest(
                request.get("uid").text(),
                operation,
                request.at("userInfo", "username").text(),
                request.get("dryRun") instanceof Scalar flag && flag.canonical().equals("true"),
                application
                        && (writes || existed)
                        && !request.get("subResource").truthy(),
                before,
                after);
    }

    /** With the name and namespace that the request gives, where it has none of its own. */
    private static Node object(Node request, String key) {
        require(
                request.get(key) instanceof Mapping,
                "request." + key + " must be an object for "
                        + request.get("operation").text());
        Mapping object = request.get(key).asMapping();
        for (String field : List.of("name", "namespace")) {
            if (!object.at("metadata", field).truthy() && request.get(field).truthy()) {
                object = object.with(List.of("metadata", field), request.get(field));
            }
        }
        return object;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInput(Position.NONE, otherwise);
        }
    }

    static boolean hasSwellAnnotation(Node object) {
        for (String key : object.at("metadata", "annotations").asMapping().keys()) {
            if (key.startsWith(SWELL_PREFIX)) {
                return true;
            }
        }
        return false;
    }

    Node metadata() {
        return (after.isSet() ? after : before).get("metadata");
    }

    String id() {
        return ApplicationCache.id(after.isSet() ? after : before);
    }

    String namespace() {
        return metadata().get("namespace").textOr("argocd");
    }

    /** Whether there is anything to judge. The shipped {@code matchConditions} say the same. */
    public boolean matters() {
        if (!application
                || before.at("metadata", "deletionTimestamp").isSet()
                || after.at("metadata", "deletionTimestamp").isSet()) {
            return false;
        }
        return !before.isSet()
                || !after.isSet()
                || !before.get("spec").equals(after.get("spec"))
                || !judgedAnnotations(before).equals(judgedAnnotations(after));
    }

    private static Mapping judgedAnnotations(Node object) {
        return object.at("metadata", "annotations")
                .asMapping()
                .mapped((key, value) ->
                        key.startsWith(SWELL_PREFIX) || key.equals(SwellMetadata.SYNC_WAVE) ? value : Node.ABSENT);
    }
}
