package dev.swell.rules.inventory;

import dev.swell.argocd.Hooks;
import dev.swell.argocd.SyncWave;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;

/** Where something comes in the sync order: its wave under each parent, from the root down. */
public record SyncPosition(List<WaveUnderParent> steps) {
    /** Not ordered against anything. */
    public static final SyncPosition NONE = new SyncPosition(List.of());

    /**
     * A wave among the resources of one parent.
     *
     * @param rollout whether the parent is an ApplicationSet, and the wave one of the steps of its RollingSync
     */
    public record WaveUnderParent(String parent, Hooks.Phase phase, int wave, boolean rollout) {
        public WaveUnderParent(String parent, int wave) {
            this(parent, Hooks.Phase.SYNC, wave, false);
        }

        /** Where a parent applies an object. */
        public static WaveUnderParent of(String parent, Node object) {
            return new WaveUnderParent(parent, Hooks.of(object).phase(), SyncWave.of(object), false);
        }

        /** Phases come before waves. */
        public int order(WaveUnderParent other) {
            return phase == other.phase ? Integer.compare(wave, other.wave) : phase.compareTo(other.phase);
        }

        /** "wave 2", "PreSync wave 0" or "step 1". */
        public String describe() {
            return (phase == Hooks.Phase.SYNC ? "" : phase + " ") + (rollout ? "step " : "wave ") + wave;
        }
    }

    /** Whether one position syncs before another. */
    public enum Relation {
        BEFORE,
        SAME,
        AFTER,
        UNORDERED
    }

    public static SyncPosition of(String parent, int wave) {
        return new SyncPosition(List.of(new WaveUnderParent(parent, wave)));
    }

    /** The place of a resource of {@code parent}, which is itself at this place. */
    public SyncPosition inside(EntryId parent, int wave) {
        return inside(parent.text(), wave);
    }

    /** The same, for a parent that is no entry of the inventory. */
    public SyncPosition inside(String parent, int wave) {
        return inside(new WaveUnderParent(parent, wave));
    }

    public SyncPosition inside(WaveUnderParent step) {
        List<WaveUnderParent> longer = new ArrayList<>(steps);
        longer.add(step);
        return new SyncPosition(List.copyOf(longer));
    }

    public Relation relationTo(SyncPosition other) {
        int shared = sharedParents(other);
        if (shared == 0) {
            return Relation.UNORDERED;
        }
        int order = steps.get(shared - 1).order(other.steps.get(shared - 1));
        return order < 0 ? Relation.BEFORE : order > 0 ? Relation.AFTER : Relation.SAME;
    }

    /** How many steps the two have under the same parents, up to and with the first whose waves differ. */
    public int sharedParents(SyncPosition other) {
        int shared = 0;
        while (shared < Math.min(steps.size(), other.steps.size())
                && steps.get(shared).parent.equals(other.steps.get(shared).parent)) {
            shared++;
            if (steps.get(shared - 1).order(other.steps.get(shared - 1)) != 0) {
                break;
            }
        }
        return shared;
    }

    public boolean isUnder(EntryId parent) {
        for (WaveUnderParent step : steps) {
            if (step.parent.equals(parent.text())) {
                return true;
            }
        }
        return false;
    }

    /** The wave under the root. */
    public int wave() {
        return steps.isEmpty() ? 0 : steps.get(0).wave;
    }
}
