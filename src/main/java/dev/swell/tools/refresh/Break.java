package dev.swell.tools.refresh;

import dev.swell.catalog.Api;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.ImmutableFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One thing that an upgrade from a release meets.
 *
 * @param holdsIn whether an upgrade from that release to this later one meets it
 */
record Break(Kind kind, String subject, Predicate<OpenedRelease> holdsIn) {
    /** More names than this are counted. */
    private static final int MOST_NAMED = 5;

    /** What happens to the subject. */
    enum Kind {
        CRD_GONE("by default the chart no longer has the CRD of %s; pruning a CRD deletes its objects"),
        VERSION_DROPPED(
                "the chart's CRDs no longer serve %s; first move manifests and stored objects to another version"),
        API_NEEDED("by default the chart now needs %s"),
        IMMUTABLE("with the chart's defaults an immutable field changes, so the object must be recreated: %s");

        private final String wording;

        Kind(String wording) {
            this.wording = wording;
        }

        String about(List<String> subjects) {
            return wording.formatted(names(subjects));
        }
    }

    static String names(List<String> subjects) {
        List<String> all = subjects.stream().distinct().sorted().toList();
        return all.size() <= MOST_NAMED + 1
                ? String.join(", ", all)
                : String.join(", ", all.subList(0, MOST_NAMED)) + " and " + (all.size() - MOST_NAMED) + " more";
    }

    static List<Break> between(OpenedRelease before, OpenedRelease after) {
        List<Break> possible = new ArrayList<>();
        for (Api api : before.crds().served().keySet()) {
            possible.add(
                    new Break(Kind.CRD_GONE, api.kind(), later -> !later.crds().hasCrdOf(api)));
            possible.add(new Break(
                    Kind.VERSION_DROPPED,
                    after.crds().served().keySet().stream()
                                    .anyMatch(kept -> kept.apiVersion().equals(api.apiVersion()))
                            ? api.toString()
                            : api.apiVersion(),
                    later -> later.crds().hasCrdOf(api) && !later.crds().serves(api)));
        }
        Set<Api> used = before.foreignApis().collect(Collectors.toSet());
        after.foreignApis()
                .filter(api -> !used.contains(api))
                .forEach(api -> possible.add(new Break(Kind.API_NEEDED, api.toString(), later -> later.foreignApis()
                        .anyMatch(api::equals))));
        for (AppliedObject was : before.objects().values()) {
            for (String path : immutableChanges(was, after)) {
                possible.add(new Break(
                        Kind.IMMUTABLE,
                        path + " of the " + was.api().kind() + " " + was.key().name(),
                        later -> immutableChanges(was, later).contains(path)));
            }
        }
        return possible.stream().filter(one -> one.holdsIn.test(after)).toList();
    }

    /** Argo CD itself recreates a hook, and an object that asks to be replaced by force. */
    private static List<String> immutableChanges(AppliedObject was, OpenedRelease later) {
        AppliedObject now = later.objects().get(was.key());
        return now == null || was.isHook() || now.isHook() || now.has("Force")
                ? List.of()
                : ImmutableFields.changed(was, now).stream()
                        .filter(ImmutableFields.FieldChange::certain)
                        .map(ImmutableFields.FieldChange::path)
                        .toList();
    }
}
