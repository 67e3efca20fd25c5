package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Component;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.UpgradeFact;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A change of version skips a stop, goes back, or needs manual work. */
public final class UpgradePathRule {
    private final InventoryEntry entry;
    private final InstalledComponent install;
    private final Facts facts;
    private final Version from;
    private final Version to;

    private UpgradePathRule(InventoryEntry entry, InstalledComponent install, Version from, Version to) {
        this.entry = entry;
        this.install = install;
        this.facts = install.facts();
        this.from = from;
        this.to = to;
    }

    /** The findings for moving to {@code install} from the version {@code from}, before any waiver. */
    public static List<Finding> check(InventoryEntry entry, InstalledComponent install, @Nullable Version from) {
        Version to = install.version();
        if (from == null || to == null || from.equals(to)) {
            return List.of();
        }
        UpgradePathRule path = new UpgradePathRule(entry, install, from, to);
        return to.isBefore(from) ? path.down() : path.up();
    }

    /** Whether upstream has nothing against going up from one version to the other at once. */
    static boolean isOneStep(Component component, Version from, Version to) {
        InventoryEntry entry = InventoryEntry.builder("", component.name()).build();
        InstalledComponent install = InstalledComponent.of(component, to.text(), to, Position.NONE);
        return new UpgradePathRule(entry, install, from, to).skips().isEmpty();
    }

    static String advice(InventoryEntry entry, Version to) {
        if (!entry.inSpec()) {
            return "upgrade it to " + to;
        }
        return entry.label().equals(Catalog.KUBERNETES)
                ? "swell upgrade --kubernetes " + to
                : "swell upgrade --to " + entry.label() + "=" + to;
    }

    private List<Finding> up() {
        List<Finding> findings = new ArrayList<>();
        List<Finding> skips = skips();
        skips.stream()
                .filter(Finding::error)
                .findFirst()
                .or(() -> skips.stream().findFirst())
                .ifPresent(findings::add);
        Variables scope = install.scope(entry, entry.kubernetes());
        for (UpgradeFact.Work work : facts.upgrade(UpgradeFact.Work.class)) {
            Version at = work.at();
            boolean crossed = at == null
                    ? !from.sameLine(to)
                    : from.isBefore(at) && !to.release().isBefore(at);
            if (crossed && work.when().test(scope) != Truth.NO) {
                findings.add(finding(work.change(), change() + " needs attention" + (at == null ? "" : " at " + at))
                        .because(work.change(), work.source())
                        .fix("read the source, and do what applies before the change is merged"));
            }
        }
        for (UpgradeFact.Avoid avoid : facts.upgrade(UpgradeFact.Avoid.class)) {
            if (avoid.versions().covers(to)) {
                findings.add(finding("avoid", change() + " ends on a release to avoid")
                        .ofKind(FindingId.Kind.ROUTE)
                        .because(avoid.reason(), avoid.source())
                        .fix("take the newest patch of " + to.line()));
            }
        }
        return findings;
    }

    private List<Finding> skips() {
        List<Finding> skips = new ArrayList<>();
        List<UpgradeFact.Jump> jumps = facts.upgrade(UpgradeFact.Jump.class).stream()
                .filter(jump -> jump.from().covers(from) && jump.to().covers(to))
                .toList();
        boolean excepted = jumps.stream().anyMatch(jump -> jump.strength() == UpgradeFact.Strength.ALLOWED);
        List<UpgradeFact.Step> steps = excepted ? List.of() : facts.upgrade(UpgradeFact.Step.class);
        for (UpgradeFact.Step step : steps) {
            List<Version> lines = ReleaseLines.between(facts, step.unit(), from, to);
            List<Version> stops = IntStream.range(0, lines.size())
                    .filter(i -> (i + 1) % step.max() == 0)
                    .mapToObj(lines::get)
                    .toList();
            if (!stops.isEmpty()) {
                String unit = step.unit() == UpgradeFact.Unit.MAJOR ? "major" : "minor";
                String pace = step.max() == 1 ? "one " + unit : "at most " + step.max() + " " + unit + "s";
                skips.add(skip(
                        step.strength(),
                        "it upgrades " + pace + " at a time: " + ReleaseLines.describe(stops, to),
                        step.source(),
                        stops));
            }
        }
        List<UpgradeFact.Stop> crossed = facts.upgrade(UpgradeFact.Stop.class).stream()
                .filter(stop -> from.line().isBefore(stop.line()) && stop.line().isBefore(to.line()))
                .toList();
        List<Version> lines =
                crossed.stream().map(UpgradeFact.Stop::line).sorted().toList();
        for (UpgradeFact.Stop stop : crossed) {
            String why = "it stops at " + ReleaseLines.describe(lines, to)
                    + (stop.reason().isEmpty() ? "" : "; " + stop.reason());
            skips.add(skip(stop.strength(), why, stop.source(), lines));
        }
        jumps.stream()
                .filter(jump -> jump.strength() != UpgradeFact.Strength.ALLOWED)
                .forEach(jump -> skips.add(skip(jump.strength(), jump.reason(), jump.source(), List.of())));
        Release line = facts.release(from);
        for (UpgradeFact.Step step : steps) {
            if (step.newestPatch() && line != null && !from.sameLine(to) && from.isBefore(line.latest())) {
                skips.add(finding("", change() + " does not start from the newest patch")
                        .ofKind(FindingId.Kind.OLD_PATCH)
                        .because("upstream advises leaving " + from.line() + " from " + line.latest(), step.source())
                        .fix("go to " + line.latest() + " first"));
            }
        }
        return skips;
    }

    private Finding skip(UpgradeFact.Strength strength, String why, Citation source, List<Version> stops) {
        boolean required = strength == UpgradeFact.Strength.REQUIRED;
        String message = entry.label() + (required ? " cannot" : " should not") + " go from " + from + " to " + to
                + " in one step";
        String fix = advice(entry, to);
        if (entry.inSpec()) {
            // A plan starts from the spec, where the goal is written already.
            fix = "set it back to " + from + ", then run " + fix;
        } else if (!stops.isEmpty()) {
            fix = "go to the newest patch of " + stops.get(0) + " first, and let it sync";
        }
        return wrongRoute(message).errorIf(required).because(why, source).fix(fix);
    }

    private List<Finding> down() {
        for (UpgradeFact.Jump jump : facts.upgrade(UpgradeFact.Jump.class)) {
            if (jump.strength() == UpgradeFact.Strength.REQUIRED
                    && jump.from().covers(from)
                    && !jump.from().covers(to)
                    && jump.to().covers(to)) {
                return List.of(wrongRoute(entry.label() + " cannot go back from " + from + " to " + to)
                        .errorIf(true)
                        .because(jump.reason(), jump.source())
                        .fix("stay on " + jump.from()));
            }
        }
        UpgradeFact.Downgrade policy =
                facts.upgrade(UpgradeFact.Downgrade.class).stream().findFirst().orElse(null);
        if (policy != null && policy.policy() == UpgradeFact.Policy.ALLOWED) {
            return List.of();
        } else if (policy == null || from.sameLine(to)) {
            boolean backIsSupported = policy != null && policy.policy() == UpgradeFact.Policy.ONE_MINOR;
            return backIsSupported
                    ? List.of()
                    : List.of(wrongRoute(change() + " is a downgrade")
                            .because(
                                    "upstream does not say that this is safe",
                                    policy == null ? Citation.NONE : policy.source())
                            .fix("check that its stored data and CRDs can go back, and take a backup"));
        }
        List<Version> stops = new ArrayList<>(ReleaseLines.between(facts, UpgradeFact.Unit.MINOR, to, from));
        Collections.reverse(stops);
        boolean forbidden = policy.policy() == UpgradeFact.Policy.FORBIDDEN;
        if (!forbidden && stops.isEmpty()) {
            return List.of();
        }
        String why = forbidden
                ? "upstream rules out a downgrade"
                : "it goes back one minor at a time: " + ReleaseLines.describe(stops, to);
        return List.of(wrongRoute(entry.label() + " cannot go back from " + from + " to " + to)
                .errorIf(true)
                .because(policy.reason().isEmpty() ? why : why + "; " + policy.reason(), policy.source())
                .fix(
                        forbidden
                                ? "stay on " + from.line() + " or later, or restore a backup into a new install"
                                : "go to " + stops.get(0) + " first"));
    }

    private String change() {
        return entry.label() + " " + from + " to " + to;
    }

    private Finding wrongRoute(String message) {
        return finding("", message).ofKind(FindingId.Kind.ROUTE);
    }

    private Finding finding(String subject, String message) {
        return Finding.of(RuleId.UPGRADE_PATH, entry, install.component().name() + " " + subject, message)
                .at(install.position());
    }
}
