package dev.swell.source.manifests;

import dev.swell.io.input.Position;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Helm value that the chart's defaults lack, and that changed nothing when it was removed or altered.
 *
 * @param leaves the dotted names of the values at or beneath {@code path}
 * @param meant the nearest name that the defaults have, or empty
 * @param certain false if it may feed a field that differs between renders, where no change can be seen
 * @param lastEffective a version of the chart in which it had an effect, or empty
 */
public record IdleValue(
        List<String> path,
        List<String> leaves,
        Position position,
        String meant,
        boolean certain,
        String lastEffective) {
    public String name() {
        return String.join(".", path);
    }

    /** This value, with the leaves of another too. */
    public IdleValue beside(IdleValue other) {
        return new IdleValue(
                path,
                Stream.concat(leaves.stream(), other.leaves.stream()).toList(),
                position,
                meant,
                certain,
                lastEffective);
    }

    public IdleValue droppedAfter(String version) {
        return new IdleValue(path, leaves, position, meant, certain, version);
    }
}
