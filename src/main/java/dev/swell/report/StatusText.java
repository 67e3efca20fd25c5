package dev.swell.report;

import static dev.swell.report.Columns.padded;
import static dev.swell.report.Columns.width;

import dev.swell.live.RootStatus;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Roots and their waves, for a terminal. */
public final class StatusText {
    private final TerminalStyle style;
    private final PrintWriter out;
    private final Map<String, String> said = new HashMap<>();

    public StatusText(TerminalStyle style, PrintWriter out) {
        this.style = style;
        this.out = out;
    }

    /** A line for each root whose progress has changed, so that it reads as well in a log as on a screen. */
    public void progress(List<RootStatus> roots, Duration elapsed) {
        for (RootStatus root : roots) {
            RootStatus.Blocker blocker = root.blocker();
            long healthy = root.children().stream()
                    .filter(child -> child.state().isEmpty())
                    .count();
            String line =
                    root.name() + ": " + healthy + " of " + root.children().size() + " Healthy"
                            + (blocker == null ? "" : "; " + blocker.name() + " " + blocker.state())
                            + (blocker == null || root.newerCommit().isEmpty()
                                    ? ""
                                    : "; a newer commit waits: " + blocker.command());
            String before = said.put(root.namespace() + "/" + root.name(), line);
            if (!line.equals(before) && (before != null || !root.settled())) {
                out.println(
                        style.dim(String.format(Locale.ROOT, "%2d:%02d", elapsed.toMinutes(), elapsed.toSecondsPart()))
                                + "  " + TerminalStyle.line(line));
            }
        }
        out.flush();
    }

    public void write(List<RootStatus> roots, String namespace) {
        if (roots.isEmpty()) {
            out.println("no Applications found"
                    + (namespace.isEmpty() ? "" : " in the namespace " + namespace + "; try -n or -A"));
        }
        roots.forEach(this::write);
    }

    private void write(RootStatus root) {
        out.println(style.bold(root.name()) + "  " + state(root.state()));
        int names = width(root.children(), RootStatus.Child::name);
        int versions = width(root.children(), RootStatus.Child::version);
        Integer last = null;
        for (RootStatus.Child child : root.children()) {
            String wave = Objects.equals(last, child.wave()) ? "" : "wave " + child.wave();
            last = child.wave();
            out.println("  " + padded(wave, 8) + padded(child.name(), names) + padded(child.version(), versions)
                    + state(child.state()));
        }
        RootStatus.Blocker blocker = root.blocker();
        if (blocker != null) {
            out.println(
                    "  " + style.red("blocked:") + " " + TerminalStyle.line(blocker.name() + " " + blocker.state()));
            field("because", blocker.detail());
            field("waiting on it", String.join(", ", blocker.waiting()));
            field("last denial", blocker.detail().contains(root.lastDenial()) ? "" : root.lastDenial());
            field(
                    "held",
                    root.newerCommit().isEmpty()
                            ? ""
                            : "the running sync waits on it, so the newer commit " + root.newerCommit()
                                    + " cannot start");
            field("next", blocker.command());
        }
    }

    private String state(String state) {
        return state.isEmpty() ? style.green("Healthy") : style.yellow(state);
    }

    private void field(String name, String text) {
        if (!text.isEmpty()) {
            out.println("    " + name + ": " + TerminalStyle.line(text));
        }
    }
}
