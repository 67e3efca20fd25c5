package dev.swell.live;

import dev.swell.argocd.Application;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import java.util.List;

/** The API server of the cluster where Argo CD runs. Where it cannot be reached at all, each call throws {@link BadInput}. */
public interface ClusterApi {
    /** The object at a path, or absent if there is none. Of a Secret, only its metadata is asked for. */
    Node get(String path);

    /** Sends an object to a collection as a dry run. */
    Trial dryRun(String path, Node object);

    /** What a dry run came to: the message of a failure, or empty, and whether it drew the warning of {@code not-ready}. */
    record Trial(String failure, boolean warned) {}

    /** The user may not do that. */
    final class Forbidden extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Forbidden(String message) {
            super(message, null, false, false);
        }
    }

    /** The Applications of a namespace, or with an empty name of all. */
    default List<Node> applications(String namespace) {
        try {
            Node list = get(applicationsPath(namespace));
            if (!list.isSet()) {
                throw new BadInput(
                        Position.NONE,
                        "this cluster has no Application CRD, so Argo CD does not run here; try --context");
            }
            return list.get("items").items();
        } catch (Forbidden e) {
            throw new BadInput(Position.NONE, "no permission: " + e.getMessage());
        }
    }

    static String applicationsPath(String namespace) {
        return "/apis/" + Application.API_VERSION + in(namespace) + "/applications";
    }

    static String in(String namespace) {
        return namespace.isEmpty() ? "" : "/namespaces/" + namespace;
    }
}
