package dev.swell.rules.objects;

import org.jspecify.annotations.Nullable;

/**
 * Identifies an object in a cluster, at whatever version of its API.
 *
 * @param namespace empty for a cluster-scoped object
 */
public record ObjectKey(String cluster, String group, String kind, String namespace, String name) {
    /** The key of a built-in object of the core group in this one's namespace. */
    public ObjectKey sibling(String otherKind, String otherName) {
        return new ObjectKey(cluster, "", otherKind, namespace, otherName);
    }

    /** {@code Deployment shop/web}. */
    @Override
    public String toString() {
        return kind + " " + (namespace.isEmpty() ? "" : namespace + "/") + name;
    }

    // Written out, because a record's generated methods slow the start of a JVM.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectKey that
                && name.equals(that.name)
                && kind.equals(that.kind)
                && namespace.equals(that.namespace)
                && cluster.equals(that.cluster)
                && group.equals(that.group);
    }

    @Override
    public int hashCode() {
        return ((name.hashCode() * 0x9E3779B1 + namespace.hashCode()) * 0x9E3779B1 + cluster.hashCode()) * 31
                + kind.hashCode();
    }
}
