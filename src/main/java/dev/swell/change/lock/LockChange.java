package dev.swell.change.lock;

import dev.swell.catalog.charts.LockFile;
import dev.swell.catalog.charts.LockKey;
import dev.swell.catalog.charts.LockedRender;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one chart or folder differs between two locks. */
public record LockChange(String source, LockDifference difference) {
    /** In what. */
    public enum LockDifference {
        ADDED,
        REMOVED,
        /** Its values or files. */
        INPUTS,
        /** What it renders from the same values. */
        FACTS,
        /** The chart was published again under the same version. */
        REPUBLISHED
    }

    /** In the order of the lock. */
    public static List<LockChange> between(LockFile old, LockFile next) {
        Map<String, Set<LockedRender>> before = bySource(old);
        Map<String, Set<LockedRender>> after = bySource(next);
        List<LockChange> changes = new ArrayList<>();
        for (String source : Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .toList()) {
            Set<LockedRender> was = before.getOrDefault(source, Set.of());
            Set<LockedRender> now = after.getOrDefault(source, Set.of());
            if (!was.equals(now)) {
                changes.add(new LockChange(
                        (now.isEmpty() ? was : now).iterator().next().key().source(), difference(was, now)));
            }
        }
        return changes;
    }

    private static Map<String, Set<LockedRender>> bySource(LockFile lock) {
        return lock.renders().stream()
                .collect(Collectors.groupingBy(
                        render -> render.key().source() + " " + render.key().repoUrl(), Collectors.toSet()));
    }

    private static LockDifference difference(Set<LockedRender> was, Set<LockedRender> now) {
        if (was.isEmpty() || now.isEmpty()) {
            return was.isEmpty() ? LockDifference.ADDED : LockDifference.REMOVED;
        }
        LockedRender one = now.iterator().next();
        if (Version.exact(one.key().version()) != null && was.iterator().next().differsFrom(one.digest())) {
            return LockDifference.REPUBLISHED;
        }
        return keys(was).equals(keys(now)) ? LockDifference.FACTS : LockDifference.INPUTS;
    }

    private static Set<LockKey> keys(Set<LockedRender> renders) {
        return renders.stream().map(LockedRender::key).collect(Collectors.toSet());
    }
}
