package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.SyncPosition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Argo CD has no health check for Applications, so waves will not wait. */
public final class WavesIgnoredRule {
    private static final Citation DOCUMENTED =
            new Citation(List.of("https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/health.md"), 1);

    /** As a key of its own, inside {@code resource.customizations}, and in the operator's resource. */
    private static final List<Pattern> FORMS = List.of(
            Pattern.compile("customizations\\\\*\\.health\\\\*\\.argoproj\\\\*\\.io_Application\\b"),
            Pattern.compile("argoproj\\.io/(Application|\\*)[\"']?:[\\s\\S]{0,2000}?health\\.lua"),
            Pattern.compile("resourceHealthChecks:[\\s\\S]*?kind: *[\"']?Application\\b"));

    /** After a quote, a # may be part of a text. */
    private static final Pattern COMMENT = Pattern.compile("^([^\"'#]*)(?<!\\S)#.*");

    private WavesIgnoredRule() {}

    /** Whether some text, in whatever format, sets a health check for Applications. Any script counts. */
    public static boolean healthCheckIn(String text) {
        if (!text.contains("argoproj") || !(text.contains("customizations") || text.contains("resourceHealthChecks"))) {
            return false;
        }
        String live = text.lines()
                .map(line -> COMMENT.matcher(line).replaceFirst("$1"))
                .collect(Collectors.joining("\n"));
        return FORMS.stream().anyMatch(form -> form.matcher(live).find());
    }

    /**
     * For an Argo CD that has no such check: one finding, if any parent has Applications in different waves.
     *
     * @param settings where the check belongs
     */
    public static List<Finding> check(List<InventoryEntry> entries, Position settings) {
        Map<String, InventoryEntry> firstChild = new HashMap<>();
        for (InventoryEntry entry : entries) {
            if (entry.syncPosition().steps().isEmpty() || last(entry).rollout()) {
                continue;
            }
            InventoryEntry sibling = firstChild.computeIfAbsent(last(entry).parent(), parent -> entry);
            if (last(sibling).wave() != last(entry).wave()) {
                InventoryEntry later = last(sibling).wave() > last(entry).wave() ? sibling : entry;
                InventoryEntry earlier = later.id().equals(entry.id()) ? sibling : entry;
                return List.of(Finding.of(
                                RuleId.WAVES_IGNORED,
                                later,
                                "",
                                "Argo CD has no health check for Applications, so waves do not wait")
                        .because(later.label() + " starts whether or not " + earlier.label() + " is ready", DOCUMENTED)
                        .fix("set resource.customizations.health.argoproj.io_Application in argocd-cm")
                        .at(settings)
                        .aboutTheCluster());
            }
        }
        return List.of();
    }

    private static SyncPosition.WaveUnderParent last(InventoryEntry entry) {
        return entry.syncPosition().steps().get(entry.syncPosition().steps().size() - 1);
    }
}
