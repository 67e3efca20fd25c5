package dev.swell.catalog.charts;

import dev.swell.catalog.Api;
import java.util.HashSet;
import java.util.Set;

/**
 * What one render of a source provides and uses, without Kubernetes' own APIs. A Secret is {@code namespace/name}.
 *
 * @param usesIfServed the APIs that it uses only on a cluster that serves them
 */
public record LockedFacts(
        Set<Api> provides, Set<Api> uses, Set<Api> usesIfServed, Set<String> makesSecrets, Set<String> usesSecrets) {
    public static final LockedFacts NONE = new LockedFacts(Set.of(), Set.of(), Set.of(), Set.of(), Set.of());

    /** For one source on two clusters, where only what it uses on both is certain. */
    public LockedFacts or(LockedFacts other) {
        Set<Api> both = new HashSet<>(uses);
        both.retainAll(other.uses);
        Set<Api> either = union(union(uses, other.uses), union(usesIfServed, other.usesIfServed));
        either.removeAll(both);
        return new LockedFacts(
                union(provides, other.provides),
                both,
                either,
                union(makesSecrets, other.makesSecrets),
                union(usesSecrets, other.usesSecrets));
    }

    private static <T> Set<T> union(Set<T> some, Set<T> others) {
        Set<T> all = new HashSet<>(some);
        all.addAll(others);
        return all;
    }
}
