package dev.swell.report;

import dev.swell.io.yaml.Mapping;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ReadSource;
import dev.swell.source.manifests.IdleValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * How much of some Applications was rendered, for the closing lines.
 *
 * @param unrendered the sources of which {@code --render} would tell more
 * @param unknownValues those whose effect cannot be seen, each with its Application's name
 */
public record RenderTally(int rendered, int unrendered, List<String> unknownValues) {
    public static final RenderTally NONE = new RenderTally(0, 0, List.of());

    public static RenderTally of(Collection<InventoryEntry> entries) {
        int rendered = 0;
        int unrendered = 0;
        List<String> unknown = new ArrayList<>(0);
        for (InventoryEntry entry : entries) {
            for (ReadSource source : entry.manifests().sources()) {
                rendered += source.report().rendered() ? 1 : 0;
                unrendered += source.awaitsRender() ? 1 : 0;
                for (IdleValue value : source.report().idleValues()) {
                    if (!value.certain()) {
                        unknown.add(value.name() + " of " + entry.label());
                    }
                }
            }
        }
        return new RenderTally(rendered, unrendered, unknown);
    }

    public RenderTally plus(RenderTally other) {
        return new RenderTally(
                rendered + other.rendered,
                unrendered + other.unrendered,
                other.unknownValues.isEmpty()
                        ? unknownValues
                        : Stream.concat(unknownValues.stream(), other.unknownValues.stream())
                                .distinct()
                                .sorted()
                                .toList());
    }

    /** @param ran whether {@code --render} was given */
    public List<String> lines(boolean ran) {
        if (!ran) {
            return unrendered == 0
                    ? List.of()
                    : List.of("--render would also judge the objects of " + TerminalStyle.count(unrendered, "source")
                            + ".");
        }
        return Stream.concat(
                        Stream.of("Rendered " + TerminalStyle.count(rendered, "source") + "."),
                        unknownValues.stream()
                                .map(value -> TerminalStyle.line("The effect of the value " + value
                                        + " is unknown: it may feed a field that differs between renders.")))
                .toList();
    }

    /** The field that JSON output has with {@code --render}. */
    public Mapping json() {
        return Mapping.of(
                "render", Mapping.of("rendered", rendered, "unrendered", unrendered, "unknownValues", unknownValues));
    }
}
