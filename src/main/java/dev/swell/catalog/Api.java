package dev.swell.catalog;

import dev.swell.io.input.Memo;

/** A kind at a group and version. An empty kind stands for the whole API; an empty group is the core one. */
public record Api(String group, String version, String kind) implements Comparable<Api>, Memo.Text {
    private static final Memo<String, Api> VERSIONS = new Memo<>(Api::withNoKind);
    private static final Memo<Api, String> IDS = new Memo<>(api -> api.apiVersion() + "/" + api.kind);
    private static final Memo<String, Api> BY_ID = new Memo<>(id -> {
        int slash = id.lastIndexOf('/');
        return of(id.substring(0, Math.max(0, slash)), id.substring(slash + 1));
    });

    public static Api of(String apiVersion, String kind) {
        return VERSIONS.get(apiVersion).withKind(kind);
    }

    private static Api withNoKind(String apiVersion) {
        int slash = apiVersion.indexOf('/');
        return new Api(apiVersion.substring(0, Math.max(0, slash)), apiVersion.substring(slash + 1), "");
    }

    /** From what {@link #id} gives. */
    public static Api fromId(String id) {
        return BY_ID.get(id);
    }

    public String apiVersion() {
        return group.isEmpty() ? version : group + "/" + version;
    }

    /** {@code cert-manager.io/v1/Issuer}, as Argo CD and Helm write it. */
    public String id() {
        return IDS.get(this);
    }

    public Api withKind(String other) {
        return new Api(group, version, other);
    }

    @Override
    public int length() {
        return group.length() + version.length() + kind.length();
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
