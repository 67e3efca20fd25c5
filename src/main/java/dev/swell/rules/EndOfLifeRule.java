package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.UpgradeFact;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A version is retired or has a known serious flaw. It is judged at the catalog's date, unless another is asked for. */
final class EndOfLifeRule implements Rule.OfInstall {
    private static final int LISTED = 3;

    @Override
    public List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        InventoryEntry entry = judged.entry();

        List<Finding> findings = new ArrayList<>();
        Facts facts = install.facts();
        Version version = install.version();
        Release release = install.release();
        LocalDate day = judged.inventory().catalog().today();
        Facts.Retired retired = facts.retiredOn(day);
        if (retired != null) {
            String since = retired.date().isEmpty() ? "" : " since " + retired.date();
            findings.add(finding(entry, install, "life", entry.label() + " is retired" + since)
                    .because(retired.reason(), retired.source())
                    .fix(retired.fix()));
        } else if (release != null && facts.hasEnded(release, day)) {
            findings.add(advised(
                    finding(
                                    entry,
                                    install,
                                    "life",
                                    install.describe(entry) + " reached its end of life on " + release.eolText())
                            .because("it gets no more fixes", release.supportSource()),
                    entry,
                    install,
                    v -> !facts.hasEnded(Objects.requireNonNull(facts.release(v)), day),
                    ""));
        }
        if (version == null) {
            return findings;
        }
        List<Facts.Advisory> flaws = Advisories.serious(facts, version);
        if (!flaws.isEmpty()) {
            Facts.Advisory first = flaws.get(0);
            String ids = flaws.stream().limit(LISTED).map(Facts.Advisory::id).collect(Collectors.joining(", "))
                    + (flaws.size() > LISTED ? " and " + (flaws.size() - LISTED) + " more" : "");
            findings.add(advised(
                    finding(entry, install, "flaws", install.describe(entry) + " is affected by " + ids)
                            .citingAdvisories(
                                    flaws.stream().map(Facts.Advisory::id).toList())
                            .because(first.summary(), first.source()),
                    entry,
                    install,
                    v -> Advisories.serious(facts, v).isEmpty(),
                    flaws.size() == 1 ? first.fix() : ""));
        }
        for (UpgradeFact.Avoid avoid : facts.upgrade(UpgradeFact.Avoid.class)) {
            if (avoid.versions().covers(version)) {
                findings.add(advised(
                        finding(entry, install, "avoid", install.describe(entry) + " has a known fault")
                                .because(avoid.reason(), avoid.source()),
                        entry,
                        install,
                        v -> !avoid.versions().covers(v),
                        ""));
            }
        }
        return findings;
    }

    private static Finding finding(InventoryEntry entry, InstalledComponent install, String kind, String message) {
        return Finding.of(RuleId.END_OF_LIFE, entry, install.component().name() + " " + kind, message)
                .withCommonFault(install.component().name() + " " + install.revision() + " " + kind)
                .at(install.position());
    }

    /** Advises the nearest newer version that is free of the fault and, if there is one, of every advisory too. */
    private static Finding advised(
            Finding finding,
            InventoryEntry entry,
            InstalledComponent install,
            Predicate<Version> good,
            String upstreamsFix) {
        List<Version> cures = install.facts().latest().stream()
                .filter(v -> install.version() != null && install.version().isBefore(v) && good.test(v))
                .toList();
        Function<List<Version>, String> first = versions -> versions.isEmpty()
                ? "no known release is free of this; see swell catalog "
                        + install.component().name()
                : UpgradePathRule.advice(
                        entry,
                        install.component().name().equals(Catalog.KUBERNETES)
                                ? versions.get(0).line()
                                : versions.get(0));
        Finding released = finding.fix(upstreamsFix.isEmpty() ? first.apply(cures) : upstreamsFix);
        if (cures.isEmpty()) {
            return released;
        }
        List<Version> safest = Advisories.safest(install.facts(), cures);
        Version to = safest.get(0);
        boolean inSteps = !entry.inSpec()
                && UpgradePathRule.check(entry, install.at(to), install.version()).stream()
                        .anyMatch(fault -> fault.is(FindingId.Kind.ROUTE));
        return released.reworded(
                finding.message(),
                first.apply(safest)
                        + (inSteps
                                ? " in steps; swell catalog "
                                        + install.component().name() + " shows the stops"
                                : ""));
    }
}
