package dev.swell.rules;

import dev.swell.argocd.Hooks;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveState;
import dev.swell.rules.inventory.Need;
import dev.swell.rules.inventory.SyncPosition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Something does not sync after what it needs. */
final class OrderRule implements Rule.OfEntry {

    @Override
    public List<Finding> check(JudgedEntry judged) {
        InventoryEntry entry = judged.entry();

        List<Finding> findings = new ArrayList<>();
        for (Need need : judged.needs()) {
            boolean late = !need.providers().isEmpty();
            for (int i = 0; late && i < need.providers().size(); i++) {
                late = !inTime(judged.inventory(), entry, need, need.providers().get(i));
            }
            if (late) {
                InventoryEntry provider = need.providers().stream()
                        .filter(p -> p.syncPosition().relationTo(need.place()) == SyncPosition.Relation.SAME)
                        .findFirst()
                        .orElse(need.providers().get(0));
                findings.add(finding(entry, need, provider));
            }
        }
        return findings;
    }

    private static boolean inTime(Inventory inventory, InventoryEntry entry, Need need, InventoryEntry provider) {
        return switch (provider.syncPosition().relationTo(need.place())) {
            case BEFORE, UNORDERED -> true;
            case SAME ->
                entry.isCompanionOf(provider)
                        || need.kind() == Need.Kind.SECRET
                        || entry.syncPosition().isUnder(provider.id())
                        || (entry.origin() == InventoryEntry.Origin.HAND_WRITTEN
                                && waitsFor(inventory, entry, provider, new HashSet<>()));
            case AFTER -> false;
        };
    }

    /** Whether {@code not-ready} holds an entry back until a provider is healthy, directly or through others. */
    private static boolean waitsFor(
            Inventory inventory, InventoryEntry entry, InventoryEntry provider, Set<EntryId> seen) {
        for (String name : entry.links().dependsOn()) {
            for (InventoryEntry needed : inventory.named(entry, name)) {
                if (needed.id().equals(provider.id())
                        || (seen.add(needed.id()) && waitsFor(inventory, needed, provider, seen))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Finding finding(InventoryEntry entry, Need need, InventoryEntry provider) {
        int level = provider.syncPosition().sharedParents(need.place()) - 1;
        SyncPosition.WaveUnderParent own = need.place().steps().get(level);
        SyncPosition.WaveUnderParent other = provider.syncPosition().steps().get(level);
        int theirs = other.wave();
        boolean converges =
                own.order(other) == 0 && entry.origin() == InventoryEntry.Origin.HAND_WRITTEN && entry.retries();
        // In git, two Applications with no waves only draw a warning. So the cluster must admit them in the end.
        boolean inPlace = own.wave() == 0
                && own.order(other) == 0
                && entry.origin() == InventoryEntry.Origin.HAND_WRITTEN
                && provider.live().spec() == LiveState.SpecState.SYNCED;
        String under =
                level == 0 ? "" : " in " + own.parent().substring(own.parent().lastIndexOf('/') + 1);
        String message = entry.label() + " (" + own.describe() + under + ") " + (need.blocksSync() ? "must" : "should")
                + " sync after " + provider.label() + " (" + other.describe() + "), " + need.reason();
        String fix = entry.inSpec() && entry.wavePosition().known()
                ? "remove wave: " + own.wave() + ", or set it above " + theirs
                : "move it to a sync-wave above " + theirs + ", or " + provider.label() + " to one below " + own.wave();
        if (own.rollout()) {
            fix = "put it in a later step of the RollingSync than " + provider.label();
        } else if (own.phase() != other.phase()) {
            fix = "phases come before waves: remove the " + (own.phase() == Hooks.Phase.PRE_SYNC ? own : other).phase()
                    + " hook, or give both the same phase";
        }
        Finding finding = Finding.between(RuleId.ORDER, entry, provider, "", message)
                .withCommonFault(provider.label() + " " + need.hard())
                .errorIf(need.blocksSync() && !converges && !inPlace)
                .because(
                        converges ? "in the same wave it fails until a retry finds it there" : need.why(),
                        need.source())
                .fix(fix)
                .at(level < entry.syncPosition().steps().size() ? entry.wavePosition() : need.position());
        return entry.installsPodNetwork() ? finding.reworded(message, keepingFirst(entry)) : finding;
    }

    private static String keepingFirst(InventoryEntry network) {
        return "keep " + network.label()
                + " ahead of all that runs pods, which need its network: install only the CRDs before it, or move what needs them to an Application of a later wave";
    }
}
