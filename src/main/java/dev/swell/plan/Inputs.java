package dev.swell.plan;

import dev.swell.catalog.Input;
import dev.swell.catalog.Scope;
import dev.swell.spec.Spec;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scope in which the spec's inputs are typed and given their defaults when they are first read. */
final class Inputs implements Scope {
    private final Spec spec;
    private final Function<String, @Nullable Input> declared;
    private final Map<String, Node> fixed;
    private final Scope builtIn;
    private final Problems problems;
    private final Map<String, Node> resolved = new HashMap<>();
    private final List<String> resolving = new ArrayList<>();

    /** @param fixed what a row's {@code with} gives in place of the spec */
    Inputs(
            Spec spec,
            Function<String, @Nullable Input> declared,
            Map<String, Node> fixed,
            Scope builtIn,
            Problems problems) {
        this.spec = spec;
        this.declared = declared;
        this.fixed = fixed;
        this.builtIn = builtIn;
        this.problems = problems;
    }

    @Override
    public @Nullable Node lookup(List<String> path) {
        String name = path.get(0);
        Node value = resolved.get(name);
        if (value == null) {
            Input input = declared.apply(name);
            if (input == null) {
                return builtIn.lookup(path);
            }

            if (resolving.contains(name)) {
                throw new BadInput(
                        input.fallback().position(), "the default of the input '" + name + "' depends on itself");
            }
            resolving.add(name);
            try {
                Node given = fixed.getOrDefault(name, spec.inputs().get(name));
                Problems wrong = new Problems();
                value = input.accept(given, name, missingAt(), this, wrong);
                // Thrown, so that no template goes on to fail for want of it and report the same fault again.
                wrong.throwIfAny();
            } finally {
                resolving.remove(name);
            }
            resolved.put(name, value);
        }
        return value.at(path, 1);
    }

    private Position missingAt() {
        Mapping written = spec.written();
        return spec.position(
                written.get("inputs").isSet()
                        ? "inputs"
                        : written.get("blueprint").isSet() ? "blueprint" : "components");
    }

    /** Reads these inputs, so that what is wrong with them is found. */
    void check(Collection<String> names) {
        names.forEach(name -> problems.attempt(() -> Optional.ofNullable(lookup(List.of(name)))));
    }
}
