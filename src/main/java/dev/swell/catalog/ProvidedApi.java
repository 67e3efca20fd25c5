package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Kinds that a component serves.
 *
 * @param api the group and version, with no kind
 * @param kinds empty for all of them
 * @param inactive when nothing acts on the kinds, though they may be served
 * @param secretName for each kind that makes a Secret, the paths at which its name may be
 * @param use what replaces it once it is removed
 */
public record ProvidedApi(
        Api api,
        List<String> kinds,
        boolean partial,
        Range versions,
        Condition when,
        @Nullable Condition inactive,
        String inactiveReason,
        boolean exclusive,
        Map<String, List<String>> secretName,
        String use,
        Citation source) {

    /** Whether this is about that API, whatever the component's version. */
    public boolean covers(Api wanted) {
        return api.group().equals(wanted.group())
                && api.version().equals(wanted.version())
                && (wanted.kind().isEmpty() || kinds.isEmpty() || partial || kinds.contains(wanted.kind()));
    }

    /** Whether it may be served at this version, which may be unknown. */
    public boolean servedAt(@Nullable Version version) {
        return version == null || versions.covers(version);
    }
}
