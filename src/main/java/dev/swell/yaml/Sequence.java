package dev.swell.yaml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list. */
public record Sequence(List<Node> items, Position position) implements Node {
    public Sequence {
        items = List.copyOf(items);
    }

    @Override
    public boolean truthy() {
        return !items.isEmpty();
    }

    @Override
    public Sequence sorted() {
        return new Sequence(items.stream().map(Node::sorted).toList(), position);
    }

    @Override
    public String describe() {
        return "a list";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sequence that && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public String toString() {
        return Json.write(this);
    }
}
