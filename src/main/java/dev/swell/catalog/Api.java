package dev.swell.catalog;

/** A kind at a group and version. An empty kind stands for the whole API; an empty group is the core one. */
public record Api(String group, String version, String kind) implements Comparable<Api> {
    public static Api of(String apiVersion, String kind) {
        int slash = apiVersion.indexOf('/');
        return new Api(apiVersion.substring(0, Math.max(0, slash)), apiVersion.substring(slash + 1), kind);
    }

    /** From what {@link #id} gives. */
    public static Api fromId(String id) {
        int slash = id.lastIndexOf('/');
        return of(id.substring(0, Math.max(0, slash)), id.substring(slash + 1));
    }

    public String apiVersion() {
        return group.isEmpty() ? version : group + "/" + version;
    }

    /** {@code cert-manager.io/v1/Issuer}, as Argo CD and Helm write it. */
    public String id() {
        return apiVersion() + "/" + kind;
    }

    public Api withKind(String other) {
        return new Api(group, version, other);
    }

    @Override
    public int compareTo(Api other) {
        return equals(other) ? 0 : id().compareTo(other.id());
    }

    @Override
    public String toString() {
        return kind.isEmpty() ? apiVersion() : kind + " (" + apiVersion() + ")";
    }
}
