package dev.swell.argocd;

/**
 * The marks by which Argo CD ties a live Application to the Application that applies it. Argo CD calls the parent its
 * instance: {@code name}, or {@code namespace_name} outside Argo CD's own namespace.
 */
public record ParentTracking(Application child) {
    public static final String TRACKING_ID = "argocd.argoproj.io/tracking-id";
    public static final String INSTANCE_LABEL = "app.kubernetes.io/instance";

    private static final String CHART_INSTANCE_LABEL = "argocd.argoproj.io/instance";

    /** Whether an ApplicationSet made the child, which then has no parent Application. */
    public boolean isGenerated() {
        return child.metadata().get("ownerReferences").items().stream()
                .anyMatch(owner -> owner.get("kind").text().equals("ApplicationSet"));
    }

    /** The parent's instance name, or empty. */
    public String instance() {
        String id = child.annotations().get(TRACKING_ID).text();
        if (isGenerated()) {
            return "";
        } else if (id.isEmpty()) {
            return child.labels()
                    .get(CHART_INSTANCE_LABEL)
                    .textOr(child.labels().get(INSTANCE_LABEL).text());
        }
        // Argo CD disowns an object whose annotation was copied from another.
        return id.contains(":") && id.endsWith("/" + child.name()) ? id.substring(0, id.indexOf(':')) : "";
    }

    /** The parent's {@code namespace/name}, or empty. */
    public String id(String argoCdNamespace) {
        String instance = instance();
        return instance.isEmpty() || instance.contains("_")
                ? instance.replace('_', '/')
                : argoCdNamespace + "/" + instance;
    }
}
