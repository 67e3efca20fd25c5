package dev.swell.io.yaml;

import dev.swell.io.files.NativeImage;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Builds trees from the events of the parser under Jackson YAML, which itself hides anchors and quoting. */
final class YamlParser {
    private static final String TAG = "tag:yaml.org,2002:";
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]{1,2})?");
    private static final Pattern OCTAL = Pattern.compile("0o?[0-7]+");

    /** An escaped backslash stays, and an escaped slash loses its backslash. */
    private static final Pattern JSON_SLASH = Pattern.compile("(\\\\\\\\)|\\\\(?=/)");
    /** JSON under another name, such as standard input. */
    private static final Pattern JSON_START = Pattern.compile("\\s*\\{\\s*\"[^\"\\n]*\"\\s*:");

    /** Each costs another reading of the file. */
    private static final int MOST_TABS = 200;

    private final String file;
    private final Limits limits;
    private final boolean likeGo;
    private final Problems problems = new Problems();
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final boolean forImage = NativeImage.isBeingBuilt();
    private long count;
    private int deepest;
    private int stopped = -1;

    private record Anchored(Node node, long size, int height) {}

    private YamlParser(String file, Limits limits) {
        this.likeGo = limits.dialect() == Limits.Dialect.KUBERNETES || limits.dialect() == Limits.Dialect.KUSTOMIZE;
        this.file = file;
        this.limits = limits;
    }

    /**
     * Manifests are read as Argo CD reads them. It takes a tab as spacing within a line, and a JSON file as JSON; this
     * parser does neither. A tab is replaced only where the parser stops at it, since one in a text is part of the text.
     */
    static List<Node> read(String written, String file, Limits limits) {
        String text = limits.strict()
                        || !(file.endsWith(".json")
                                || JSON_START.matcher(written).lookingAt())
                ? written
                : JSON_SLASH.matcher(written.replace('\t', ' ')).replaceAll("$1");
        for (int tries = 0; ; tries++) {
            YamlParser parser = new YamlParser(file, limits);
            try {
                return parser.documents(text);
            } catch (BadInput bad) {
                int tab = limits.strict() || tries == MOST_TABS ? -1 : parser.spacingTab(text);
                if (tab < 0) {
                    throw bad;
                }
                text = text.substring(0, tab) + ' ' + text.substring(tab + 1);
            }
        }
    }

    /** Where it stopped, if that is at a tab that does not indent its line; else -1. */
    private int spacingTab(String text) {
        int at = stopped < 0 ? text.length() : text.offsetByCodePoints(0, stopped);
        return text.startsWith("\t", at)
                        && !text.substring(text.lastIndexOf('\n', at) + 1, at).isBlank()
                ? at
                : -1;
    }

    private List<Node> documents(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        Parser parser = new ParserImpl(new StreamReader(text), options);
        List<Node> documents = new ArrayList<>();
        try {
            while (!parser.checkEvent(Event.ID.StreamEnd)) {
                if (parser.getEvent().is(Event.ID.DocumentStart)) {
                    anchors.clear();
                    documents.add(node(parser, 1));
                }
            }
        } catch (MarkedYAMLException e) {
            stopped = e.getProblemMark() == null ? -1 : e.getProblemMark().getIndex();
            problems.addSyntaxError(position(e.getProblemMark()), explain(e, text));
        } catch (ReaderException e) {
            int index = Math.max(0, text.indexOf(e.getCodePoint()));
            int line =
                    1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
            problems.addSyntaxError(
                    new Position(file, line, 0),
                    String.format("invalid YAML: the character U+%04X is not allowed", e.getCodePoint()));
        } catch (YAMLException | IllegalArgumentException e) {
            problems.addSyntaxError(Position.of(file), "invalid YAML: " + e.getMessage());
        }
        problems.throwIfAny();
        return documents.stream().filter(Node::isSet).toList();
    }

    private static String explain(MarkedYAMLException e, String text) {
        int line = e.getProblemMark() == null ? 0 : e.getProblemMark().getLine();
        List<String> near =
                text.lines().limit(line + 1L).skip(Math.max(0, line - 1)).toList();
        if (near.stream()
                .anyMatch(words ->
                        words.contains(":\u00a0") || words.stripLeading().startsWith("\u00a0"))) {
            return "invalid YAML: there is a no-break space (U+00A0) on this line or the one before; use a plain space";
        } else if (near.stream().anyMatch(words -> words.startsWith("<<<<<<<") || words.startsWith("======="))) {
            return "invalid YAML: the file holds a merge conflict";
        }
        if (e.getProblem().contains("(TAB)")) {
            return "invalid YAML: a tab is used for indentation or spacing; use spaces";
        }
        if (e.getProblem().endsWith("but got {")
                && text.startsWith(
                        "${", text.offsetByCodePoints(0, e.getProblemMark().getIndex()) - 1)) {
            return "invalid YAML: inside [ ] or { }, a value with ${...} in it needs quotes";
        }
        Mark start = e.getContextMark();
        String context =
                start == null ? "" : " (" + e.getContext() + " that starts on line " + (start.getLine() + 1) + ")";
        return "invalid YAML: " + e.getProblem() + context;
    }

    private Node node(Parser parser, int depth) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        Position at = position(event.getStartMark());
        if (event instanceof AliasEvent) {
            Anchored target = anchors.get(event.getAnchor());
            if (target == null) {
                throw new BadInput(at, "the alias *" + event.getAnchor() + " has no finished anchor before it");
            }
            grow(target.size(), depth + target.height(), at);
            return target.node();
        }
        long before = count;
        int deepestOutside = deepest;
        deepest = 0;
        grow(1, depth, at);
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = scalar(scalar, at);
        } else {
            String tag = ((CollectionStartEvent) event).getTag();
            if (tag != null && !tag.equals(TAG + "map") && !tag.equals(TAG + "seq")) {
                unknownTag(tag, at);
            }
            node = event.is(Event.ID.MappingStart) ? mapping(parser, depth, at) : sequence(parser, depth, at);
        }
        if (event.getAnchor() != null) {
            // Text counts too: a few aliases of a long scalar would otherwise make gigabytes of output.
            anchors.put(event.getAnchor(), new Anchored(node, count - before + weight(node) / 1024, deepest - depth));
        }
        deepest = Math.max(deepest, deepestOutside);
        return node;
    }

    private static long weight(Node node) {
        long weight = node.text().length();
        for (Node item : node.items()) {
            weight += weight(item);
        }
        for (Map.Entry<String, Node> entry : node.entries().entrySet()) {
            weight += entry.getKey().length() + weight(entry.getValue());
        }
        return weight;
    }

    private void grow(long nodes, int depth, Position at) {
        count += nodes;
        deepest = Math.max(deepest, depth);
        if (depth > limits.depth()) {
            throw overLimit(at, "is nested past the depth limit of " + limits.depth());
        } else if (count > limits.nodes()) {
            throw overLimit(
                    at, String.format(Locale.ROOT, "is over the limit of %,d nodes after aliases", limits.nodes()));
        }
    }

    private static BadInput overLimit(Position at, String message) {
        return new BadInput(List.of(new Problem(at, message, Problem.Cause.LIMIT)));
    }

    private Node sequence(Parser parser, int depth, Position at) {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(node(parser, depth + 1));
        }
        parser.getEvent();
        return new Sequence(items, at);
    }

    private Node mapping(Parser parser, int depth, Position at) {
        Mapping.Builder builder = Mapping.builder(at);
        Map<String, Position> seen = new HashMap<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            String plain = parser.peekEvent() instanceof ScalarEvent event && event.isPlain() ? event.getValue() : null;
            Node key = node(parser, depth + 1);
            boolean empty = limits.strict() && isNothing(parser.peekEvent());
            Node written = node(parser, depth + 1);
            // A value that is left out stands where its key does, which tells it from a null that is written.
            Node value = empty ? Scalar.plain("", key.position()) : written;
            String name = plain == null
                    ? key.text()
                    : likeGo && key instanceof Scalar scalar ? GoScalars.key(scalar, plain) : plain;
            if (!(key instanceof Scalar)) {
                problems.add(key.position(), "a key must be a single value, not " + key.describe());
            } else if ("<<".equals(plain)) {
                merge(value, builder, key.position());
            } else {
                Position first = seen.put(name, key.position());
                if (first != null && limits.strict()) {
                    problems.add(key.position(), "duplicate key '" + name + "', first set on line " + first.line());
                }
                builder.put(shared(name), value, key.position());
            }
        }
        parser.getEvent();
        return builder.build();
    }

    private static boolean isNothing(Event event) {
        return event instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getTag() == null
                && scalar.getValue().isEmpty();
    }

    /** Of several merged mappings the first wins. For Helm and Argo CD they also win over the keys written before them. */
    private void merge(Node value, Mapping.Builder into, Position at) {
        boolean overrides = limits.dialect() == Limits.Dialect.KUBERNETES;
        Set<String> merged = new HashSet<>();
        for (Node source : value instanceof Sequence ? value.items() : List.of(value)) {
            if (!(source instanceof Mapping)) {
                problems.add(at, "<< merges a mapping or a list of mappings, not " + source.describe());
            }
            source.entries().forEach((key, entry) -> {
                if (merged.add(key) && (overrides || !into.has(key))) {
                    into.put(key, entry, source.asMapping().keyPosition(key));
                }
            });
        }
    }

    private Scalar scalar(ScalarEvent event, Position at) {
        String text = shared(event.getValue());
        String tag = event.getTag();
        if (tag == null && event.isPlain() && likeGo) {
            return GoScalars.plain(text, at, limits.dialect() == Limits.Dialect.KUBERNETES);
        } else if (tag == null && event.isPlain()) {
            Scalar number = limits.strict() || text.isEmpty() || text.charAt(0) > '9' ? null : number(text, at);
            return number == null ? Scalar.plain(text, at) : number;
        } else if (likeGo && (TAG + "binary").equals(tag)) {
            String decoded = GoScalars.binary(text);
            if (decoded != null) {
                return new Scalar(decoded, Scalar.Kind.STRING, at);
            }
            problems.add(at, "the value of !!binary is not base64");
        } else if (tag == null || tag.equals("!") || tag.equals(TAG + "str")) {
            return new Scalar(text, Scalar.Kind.STRING, at);
        } else if (tag.equals(TAG + "bool") || tag.equals(TAG + "null")) {
            return Scalar.plain(text, at);
        } else if (tag.equals(TAG + "int") || tag.equals(TAG + "float")) {
            Scalar number = likeGo ? GoScalars.number(text, at) : number(text, at);
            if (number != null) {
                return number;
            }
            problems.add(at, "'" + text + "' is not a number");
        } else {
            unknownTag(tag, at);
        }
        return new Scalar(text, Scalar.Kind.STRING, at);
    }

    /** A native image then holds one copy of each text, and finds two of them equal without reading them. */
    private String shared(String text) {
        return forImage ? text.intern() : text;
    }

    private static @Nullable Scalar number(String text, Position at) {
        if (text.length() > 30
                || !(OCTAL.matcher(text).matches() || DECIMAL.matcher(text).matches())) {
            return null;
        }
        String value = OCTAL.matcher(text).matches()
                ? new BigInteger(text.replace("o", ""), 8).toString()
                : new BigDecimal(text).toPlainString();
        return new Scalar(value, Scalar.Kind.NUMBER, at);
    }

    private void unknownTag(String tag, Position at) {
        if (limits.strict()) {
            problems.add(at, "the tag " + tag.replace(TAG, "!!") + " is not supported; quote the value if it is text");
        }
    }

    private Position position(@Nullable Mark mark) {
        return mark == null ? Position.of(file) : new Position(file, mark.getLine() + 1, mark.getColumn() + 1);
    }
}
