package dev.swell.report;

import dev.swell.change.lock.LockChange;
import java.io.PrintWriter;
import java.util.List;

/** What {@code swell lock} prints of the difference between two locks. */
public record LockText(TerminalStyle style, PrintWriter out) {
    public void changes(List<LockChange> changes) {
        for (LockChange change : changes) {
            out.println(
                    switch (change.difference()) {
                        case ADDED -> style.green("+ " + change.source());
                        case REMOVED -> style.red("- " + change.source());
                        case INPUTS -> style.yellow("~ " + change.source()) + ": other values or files";
                        case FACTS -> style.yellow("~ " + change.source()) + ": it resolves or renders differently";
                        case REPUBLISHED ->
                            style.red("! " + change.source()) + ": the published chart has changed under this version";
                    });
        }
    }
}
