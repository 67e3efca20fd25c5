package dev.swell.source.manifests;

import dev.swell.io.yaml.Mapping;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the entries of one source's {@code helm.valueFiles} in the checkout. */
public interface ValueFiles {
    ValueFiles UNSEEN = entry -> null;

    /** The files that an entry names, in order: none if it is missing and may be, and null if it cannot be seen. */
    @Nullable
    List<Path> resolve(String entry);

    /** The values that an entry gives, or null if any of them cannot be seen. */
    default @Nullable Mapping read(String entry, Function<Path, @Nullable Mapping> reader) {
        List<Path> files = resolve(entry);
        if (files == null) {
            return null;
        }
        Mapping values = Mapping.EMPTY;
        for (Path file : files) {
            Mapping more = reader.apply(file);
            if (more == null) {
                return null;
            }
            values = values.truthy() ? values.mergeKeepingNulls(more) : more;
        }
        return values;
    }
}
