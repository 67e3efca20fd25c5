package dev.swell.io.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Where a node stands in the text that it was read from.
 *
 * @param end just after its last token, so before any comment that follows
 * @param children a mapping's keys and values in turn
 * @param target what it stands for, if it is an alias
 */
record SourceSpan(
        Shape shape,
        int start,
        int end,
        int column,
        String value,
        List<SourceSpan> children,
        @Nullable SourceSpan target) {

    enum Shape {
        SCALAR,
        BLOCK_SCALAR,
        ALIAS,
        BLOCK_MAPPING,
        FLOW_MAPPING,
        SEQUENCE
    }

    /** The first document that is a mapping, in a text that is known to be valid. */
    static SourceSpan of(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        Parser parser = new ParserImpl(new StreamReader(text), options);
        while (!parser.checkEvent(Event.ID.MappingStart)) {
            parser.getEvent();
        }
        return read(parser, text, new HashMap<>());
    }

    private static SourceSpan read(Parser parser, String text, Map<String, SourceSpan> anchors) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        int start = offset(text, event.getStartMark());
        int end = offset(text, event.getEndMark());
        int column = event.getStartMark().getColumn();
        if (event instanceof AliasEvent) {
            return new SourceSpan(Shape.ALIAS, start, end, column, "", List.of(), anchors.get(event.getAnchor()));
        }
        SourceSpan outline;
        if (event instanceof ScalarEvent scalar) {
            Shape shape = scalar.isLiteral() || scalar.isFolded() ? Shape.BLOCK_SCALAR : Shape.SCALAR;
            outline = new SourceSpan(shape, start, end, column, scalar.getValue(), List.of(), null);
        } else {
            List<SourceSpan> children = new ArrayList<>();
            while (!parser.checkEvent(Event.ID.MappingEnd) && !parser.checkEvent(Event.ID.SequenceEnd)) {
                children.add(read(parser, text, anchors));
            }
            Mark closing = parser.getEvent().getEndMark();
            boolean flow = ((CollectionStartEvent) event).isFlow();
            Shape mapping = flow ? Shape.FLOW_MAPPING : Shape.BLOCK_MAPPING;
            outline = new SourceSpan(
                    event.is(Event.ID.MappingStart) ? mapping : Shape.SEQUENCE,
                    start,
                    flow ? offset(text, closing) : children.get(children.size() - 1).end,
                    column,
                    "",
                    List.copyOf(children),
                    null);
        }
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), outline);
        }
        return outline;
    }

    /** The parser counts code points. */
    private static int offset(String text, Mark mark) {
        return text.codePointCount(0, text.length()) == text.length()
                ? mark.getIndex()
                : text.offsetByCodePoints(0, mark.getIndex());
    }

    boolean isScalar() {
        return shape == Shape.SCALAR || shape == Shape.BLOCK_SCALAR;
    }

    SourceSpan resolved() {
        return Objects.requireNonNullElse(target, this);
    }

    /** The value of a key that this mapping itself writes; one that it merges in does not count. */
    @Nullable
    SourceSpan get(String key) {
        for (int i = 0; i < children.size(); i += 2) {
            if (children.get(i).resolved().value.equals(key)) {
                return children.get(i + 1);
            }
        }
        return null;
    }
}
