package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What an object's annotations say of when Argo CD applies it, if at all. */
public record Hooks(Node annotations) {
    private static final String ARGO_CD = "argocd.argoproj.io/hook";
    private static final String HELM = "helm.sh/hook";
    private static final Set<String> OWN_TYPES = Set.of("PreSync", "Sync", "PostSync", "SyncFail", "Skip");

    /** The parts of a sync, in order. Waves order the objects within one phase. */
    public enum Phase {
        PRE_SYNC("PreSync"),
        SYNC("Sync"),
        /** With SyncFail, which also follows every wave. */
        POST_SYNC("PostSync"),
        /** For an object that no sync applies. */
        NEVER("Skip");

        private final String written;

        Phase(String written) {
            this.written = written;
        }

        @Override
        public String toString() {
            return written;
        }
    }

    public static Hooks of(Node object) {
        return new Hooks(object.at("metadata", "annotations"));
    }

    /**
     * The first phase in which the object is applied. Helm's hooks count if it has none of Argo CD's. No sync runs a test, a
     * rollback or a delete hook, and Kustomize leaves out objects that only configure it.
     */
    public Phase phase() {
        if (annotations.get("config.kubernetes.io/local-config").text().equals("true") || isSkip()) {
            return Phase.NEVER;
        } else if (!isHook()) {
            return Phase.SYNC;
        }
        List<String> own = ownTypes();
        List<String> types = own.isEmpty() ? SwellMetadata.list(annotations.get(HELM)) : own;
        if (hasAny(types, "PreSync", "pre-install", "pre-upgrade")) {
            return Phase.PRE_SYNC;
        } else if (own.contains("Sync")) {
            return Phase.SYNC;
        }
        return hasAny(types, "PostSync", "SyncFail", "post-install", "post-upgrade") ? Phase.POST_SYNC : Phase.NEVER;
    }

    public boolean isHook() {
        return annotations.get(ARGO_CD).isSet()
                ? !isSkip()
                : annotations.get(HELM).isSet() && !annotations.get(HELM).text().equals("crd-install");
    }

    public boolean isSkip() {
        return annotations.get(ARGO_CD).isSet() && ownTypes().equals(List.of("Skip"));
    }

    public boolean isApplied() {
        return phase() != Phase.NEVER;
    }

    private List<String> ownTypes() {
        return SwellMetadata.list(annotations.get(ARGO_CD)).stream()
                .filter(OWN_TYPES::contains)
                .toList();
    }

    private static boolean hasAny(List<String> types, String... wanted) {
        return Stream.of(wanted).anyMatch(types::contains);
    }
}
