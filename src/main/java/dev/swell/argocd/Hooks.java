package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.regex.Pattern;

/** What an object's annotations say of when Argo CD applies it, if at all. */
public record Hooks(Node annotations) {
    private static final String ARGO_CD = "argocd.argoproj.io/hook";
    private static final String HELM = "helm.sh/hook";
    private static final Pattern LATE = Pattern.compile("(?i)((post|syncfail)[-a-z]*,? *)+");

    /** The parts of a sync, in order. Waves order the objects within one phase. */
    public enum Phase {
        PRE_SYNC,
        SYNC,
        POST_SYNC
    }

    public static Hooks of(Node object) {
        return new Hooks(object.at("metadata", "annotations"));
    }

    /** The first phase in which the object is applied, by Argo CD's own annotation. */
    public Phase phase() {
        List<String> hooks = SwellMetadata.list(annotations.get(ARGO_CD));
        if (hooks.contains("PreSync")) {
            return Phase.PRE_SYNC;
        }
        return hooks.contains("PostSync") && !hooks.contains("Sync") ? Phase.POST_SYNC : Phase.SYNC;
    }

    /** Whether it runs only after every wave, by Argo CD's annotation or else by Helm's. */
    public boolean runsAfterSync() {
        return !written().isEmpty() && LATE.matcher(written()).matches();
    }

    public boolean isHook() {
        return !written().isEmpty() && !isSkip() && !written().equals("crd-install");
    }

    public boolean isSkip() {
        return written().equals("Skip");
    }

    /** Argo CD runs neither Helm's tests nor its rollbacks, and Kustomize leaves out objects that only configure it. */
    public boolean isApplied() {
        List<String> hooks = SwellMetadata.list(annotations.get(ARGO_CD));
        List<String> helm = SwellMetadata.list(annotations.get(HELM));
        boolean neverRun = hooks.isEmpty()
                ? !helm.isEmpty()
                        && helm.stream().allMatch(hook -> hook.startsWith("test") || hook.endsWith("-rollback"))
                : hooks.equals(List.of("Skip"));
        return !neverRun
                && !annotations.get("config.kubernetes.io/local-config").text().equals("true");
    }

    private String written() {
        return annotations.get(ARGO_CD).textOr(annotations.get(HELM).text());
    }
}
