package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** No fix suggests a version with a known advisory while there is one without. */
class AdvisoriesTest {
    private static final Pattern SUGGESTED = Pattern.compile("--to [a-z-]+=(\\S+)");

    @Test
    void overTheWholeCatalog() {
        Catalog catalog = Catalog.builtIn();
        int suggestions = 0;
        for (String name : catalog.names()) {
            Facts facts = catalog.component(name).facts();
            if (facts.advisories().isEmpty() || !(catalog.component(name).content() instanceof ComponentSource.Chart)) {
                continue;
            }
            for (Release release : facts.releases()) {
                boolean cleanAhead = facts.latest().stream()
                        .anyMatch(v -> release.from().isBefore(v)
                                && Advisories.of(facts, v).isEmpty());
                InventoryEntry entry = InventoryEntry.builder("argocd", name)
                        .origin(InventoryEntry.Origin.SWELL)
                        .installs(List.of(InstalledComponent.of(
                                catalog.component(name), release.from().text(), release.from(), Position.NONE)))
                        .build();
                for (Finding finding : StateCheck.check(IndexedInventory.of(catalog, List.of(entry)))) {
                    Matcher suggested = SUGGESTED.matcher(finding.fix());
                    if (cleanAhead && suggested.find()) {
                        suggestions++;
                        assertThat(Advisories.of(facts, Version.parse(suggested.group(1))))
                                .as(finding.text())
                                .isEmpty();
                    }
                }
            }
        }
        assertThat(suggestions).isGreaterThan(10);
    }

    @Test
    void aSpecOfEdition1RendersTheWordsThatItDid() {
        Plan plan = Specs.plan("kubernetes: '1.33'\ncomponents: {cert-manager: v1.19.2}");

        assertThat(plan.findings())
                .anyMatch(finding -> finding.fix().equals("swell upgrade --to cert-manager=v1.19.6"));
        assertThat(ClusterObjects.of(plan).toString()).contains("Fix: use v1.19.6, v1.20.3, v1.21.0 or later");
    }
}
