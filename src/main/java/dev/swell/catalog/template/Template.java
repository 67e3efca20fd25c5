package dev.swell.catalog.template;

import dev.swell.io.files.NativeImage;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.IdentityMemo;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Substitution in a parsed tree. A value is never parsed again, so it cannot become structure. The tree is taken apart
 * once, when it is first filled or the native image is built, and its parts with nothing to fill are shared by every result.
 */
public final class Template {
    /** What a {@code $file} becomes once it is read: a text in which nothing is replaced. */
    public static final String LITERAL = "$literal";

    private static final Set<String> DIRECTIVES = Set.of("$when", "$each", "$value", "$merge", "$json");

    private static final IdentityMemo<Node, Part> PARTS = new IdentityMemo<>(Template::part);

    private final Node source;
    private volatile @Nullable Part compiled;

    /** A fault in a part is reported when it is filled, so one that a condition leaves out does no harm. */
    private interface Part {
        Node fill(Variables scope);
    }

    private record Constant(Node node) implements Part {
        @Override
        public Node fill(Variables scope) {
            return node;
        }
    }

    private record Field(InterpolatedString key, Part value, Position position) {}

    /** @param each the collection for whose every entry the item is repeated */
    private record Item(Part value, @Nullable Expression each) {}

    public Template(Node source) {
        this.source = source;
        this.compiled = NativeImage.isBeingBuilt() ? part(source) : null;
    }

    /** For a small tree, or a single value. */
    public static Node fill(Node template, Variables scope) {
        boolean plain = !template.isSet()
                || (template instanceof Scalar && template.text().indexOf('$') < 0);
        return plain ? template : PARTS.get(template).fill(scope);
    }

    public Node fill(Variables scope) {
        Part part = compiled;
        if (part == null) {
            part = part(source);
            compiled = part;
        }
        return part.fill(scope);
    }

    /** As it was written. */
    public Node source() {
        return source;
    }

    /** A template that must come to a text. */
    public static String text(String template, Position at, Variables scope) {
        return template.contains("${") ? InterpolatedString.of(template, at).text(scope) : template;
    }

    /** The {@code key} and {@code value} of each entry of a map or a list. */
    public static List<Node> entries(Node collection) {
        List<Node> entries = new ArrayList<>();
        collection.entries().forEach((key, value) -> entries.add(Mapping.of("key", key, "value", value)));
        collection.items().forEach(value -> entries.add(Mapping.of("key", entries.size(), "value", value)));
        return entries;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Template that && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    private static Part part(Node template) {
        if (template instanceof Mapping mapping) {
            return mapping.get("$when").isSet() ? guarded(mapping.get("$when"), mapping(mapping)) : mapping(mapping);
        } else if (template instanceof Sequence) {
            return sequence(template);
        } else if (template.text().contains("${")) {
            InterpolatedString text = InterpolatedString.of(template.text(), template.position());
            return text.isConstant() ? new Constant(text.value(path -> null)) : text::value;
        }
        return new Constant(template);
    }

    private static Part guarded(Node when, Part body) {
        Problems problems = new Problems();
        Condition condition = new ConditionReader(problems).read(when);
        boolean faulty = problems.any();
        return scope -> {
            if (faulty) {
                problems.throwIfAny();
            }
            return condition.holds(scope) ? body.fill(scope) : Node.ABSENT;
        };
    }

    private static Part mapping(Mapping template) {
        if (template.get(LITERAL).isSet()) {
            return new Constant(template.get(LITERAL));
        } else if (template.entries().containsKey("$value")) {
            return part(template.get("$value"));
        } else if (template.entries().containsKey("$json")) {
            Part value = part(template.get("$json"));
            return scope -> Scalar.of(Json.write(value.fill(scope)));
        } else if (template.get("$each").isSet()) {
            return scope -> {
                throw new BadInput(template.keyPosition("$each"), "$each works only in an item of a list");
            };
        }
        List<Field> fields = new ArrayList<>();
        template.entries().forEach((key, value) -> {
            if (!DIRECTIVES.contains(key)) {
                Position at = template.keyPosition(key);
                fields.add(new Field(InterpolatedString.of(key, at), part(value), at));
            }
        });
        Part merge = part(template.get("$merge"));
        Part whole = !template.get("$merge").isSet() && fields.stream().allMatch(field -> field.key.isConstant())
                ? withFixedKeys(fields, template.position())
                : scope -> merged(merge.fill(scope), fields, template.position(), scope);
        boolean constant = merge instanceof Constant;
        for (Field field : fields) {
            constant &= field.key.isConstant() && field.value instanceof Constant;
        }
        return constant ? new Constant(whole.fill(path -> null)) : whole;
    }

    /** Its results share one set of keys. */
    private static Part withFixedKeys(List<Field> fields, Position position) {
        Mapping.Builder keys = Mapping.builder(position, fields.size());
        fields.forEach(field -> keys.put(field.key.text(path -> null), Scalar.NULL, field.position));
        Mapping shape = keys.build();
        Part[] values = fields.stream().map(Field::value).toArray(Part[]::new);
        return shape.size() < values.length
                ? scope -> merged(Node.ABSENT, fields, position, scope)
                : scope -> shape.withValues(at -> values[at].fill(scope));
    }

    private static Node merged(Node sources, List<Field> fields, Position position, Variables scope) {
        Mapping.Builder result = Mapping.builder(position, fields.size());
        if (sources.isSet()) {
            for (Node source : sources instanceof Sequence ? sources.items() : List.of(sources)) {
                source.entries().forEach(result::put);
            }
        }
        for (Field field : fields) {
            Node value = field.value.fill(scope);
            if (value.isPresent()) {
                result.put(field.key.text(scope), value, field.position);
            }
        }
        return result.build();
    }

    private static Part sequence(Node template) {
        List<Item> items = new ArrayList<>();
        boolean constant = true;
        for (Node written : template.items()) {
            Node each = written.get("$each");
            Item item = each.isSet()
                    ? new Item(
                            part(written.asMapping().with("$each", Node.ABSENT)),
                            Expression.name(each.text(), each.position()))
                    : new Item(part(written), null);
            constant &= item.each == null && item.value instanceof Constant;
            items.add(item);
        }
        Part whole = scope -> new Sequence(filled(items, scope), template.position());
        return constant ? new Constant(whole.fill(path -> null)) : whole;
    }

    private static List<Node> filled(List<Item> items, Variables scope) {
        List<Node> filled = new ArrayList<>(items.size());
        for (Item item : items) {
            if (item.each == null) {
                addIfPresent(item.value.fill(scope), filled);
            } else {
                for (Node entry : entries(item.each.value(scope))) {
                    addIfPresent(item.value.fill(scope.with("item", entry)), filled);
                }
            }
        }
        return filled;
    }

    private static void addIfPresent(Node node, List<Node> nodes) {
        if (node.isPresent()) {
            nodes.add(node);
        }
    }
}
