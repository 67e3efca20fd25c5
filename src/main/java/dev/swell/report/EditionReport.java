package dev.swell.report;

import dev.swell.change.upgrade.EditionUpgrade;
import dev.swell.io.yaml.Mapping;
import java.io.PrintWriter;

/** A move to a newer edition: what {@code diff} would say of its commit, and what to know before merging it. */
public record EditionReport(EditionUpgrade upgrade, boolean written, PrintWriter out) {
    public void json() {
        DiffJson.write(upgrade.diff(), Mapping.of("notes", upgrade.notes(), "written", written), out);
    }

    public void text(TerminalStyle style) {
        if (upgrade.edits().isEmpty()) {
            out.println(style.green("at that edition already: nothing to change"));
            return;
        }
        new DiffText(new DiffSummary(false), style, out).changes(upgrade.diff());
        if (!upgrade.notes().isEmpty()) {
            out.println(style.bold("Before you merge"));
            upgrade.notes().forEach(note -> out.println("  " + TerminalStyle.line(note)));
            out.println();
        }
        new FindingsText(style, FindingsText.Detail.NORMAL).write(upgrade.diff().findings(), out);
        String specs = TerminalStyle.count(upgrade.edits().size(), "spec");
        if (!upgrade.diff().admitted()) {
            out.println(style.red("the new edition is refused until these errors are mended"));
        } else if (written) {
            out.println(style.green("wrote " + specs) + "; commit, let it sync, and go on with swell upgrade --latest");
        } else {
            out.println(style.bold("1 commit for " + specs)
                    + ", in which every chart keeps its version; --write applies it");
        }
    }
}
