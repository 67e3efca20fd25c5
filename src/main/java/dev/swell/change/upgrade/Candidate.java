package dev.swell.change.upgrade;

import dev.swell.rules.Finding;
import dev.swell.rules.inventory.IndexedInventory;
import java.util.List;

/** What is installed at one state, and what the rules say of it. */
record Candidate(IndexedInventory inventory, List<Finding> findings) {
    boolean refused() {
        return Finding.refuses(findings);
    }
}
