package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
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
        return mapped(Node::sorted);
    }

    /** With each item changed. It is this very list if each stays the same object. */
    @SuppressWarnings("ReferenceEquality")
    public Sequence mapped(UnaryOperator<Node> change) {
        List<Node> changed = null;
        for (int i = 0; i < items.size(); i++) {
            Node item = change.apply(items.get(i));
            if (item != items.get(i)) {
                changed = changed == null ? new ArrayList<>(items) : changed;
                changed.set(i, item);
            }
        }
        return changed == null ? this : new Sequence(changed, position);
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
