package dev.swell.rules;

import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Platform;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.PodNetwork;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Warns of a component that does not work where its cluster runs, and of pods that a spec starts before their network. */
final class PlatformRule implements Rule.OfInventory {
    private static final int LISTED = 3;

    @Override
    public List<Finding> check(JudgedInventory judged) {
        Map<String, Platform> platforms = new HashMap<>();
        for (InventoryEntry entry : judged.entries()) {
            Version kubernetes = judged.inventory().kubernetes(entry);
            Platform stated = Platform.named(entry.manifests()
                    .application()
                    .annotations()
                    .get(SwellMetadata.PLATFORM)
                    .text());
            if (stated != null) {
                platforms.put(entry.destination(), stated);
            } else if (kubernetes != null) {
                platforms.computeIfAbsent(entry.destination(), destination -> Platform.inVersion(kubernetes.text()));
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : judged.entries()) {
            Platform platform = platforms.get(entry.destination());
            for (InstalledComponent install : entry.installs()) {
                Facts.Platforms works = install.facts().platforms();
                if (platform != null && works != null && !works.only().contains(platform)) {
                    findings.add(Finding.of(
                                    RuleId.PLATFORM,
                                    entry,
                                    install.component().name(),
                                    entry.label() + " works only on " + works.titles() + ", and this cluster is on "
                                            + platform.title())
                            .because(works.reason(), works.source())
                            .fix("remove it from this cluster"));
                }
            }
            if (entry.inSpec() && PodNetwork.isProvidedBy(entry)) {
                overtaken(judged, entry).ifPresent(findings::add);
            }
        }
        return findings;
    }

    /** A hand-written repository usually adopts a network plugin that was there first, so only a spec is judged. */
    private static Optional<Finding> overtaken(JudgedInventory judged, InventoryEntry network) {
        List<String> early = judged.entries().stream()
                .filter(entry -> PodNetwork.isNeededBy(entry, network))
                .filter(entry -> switch (network.syncPosition().relationTo(entry.syncPosition())) {
                    case SAME, AFTER -> true;
                    case BEFORE, UNORDERED -> false;
                })
                .map(InventoryEntry::label)
                .toList();
        String names = String.join(", ", early.subList(0, Math.min(LISTED, early.size())))
                + (early.size() > LISTED ? " and " + (early.size() - LISTED) + " more" : "");
        return early.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Finding.of(
                                        RuleId.PLATFORM,
                                        network,
                                        "network",
                                        network.label() + " does not sync before " + names)
                                .because("on a new cluster no pod starts until the network plugin runs", Citation.NONE)
                                .fix(
                                        "give it an earlier wave and switch off what makes it wait for them; edition 2 puts it first by itself"));
    }
}
