package dev.swell.cluster.plan;

import dev.swell.catalog.InputDeclaration;
import dev.swell.catalog.template.Variables;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scope in which the spec's inputs are typed and given their defaults when they are first read. */
final class InputResolver implements Variables {
    private final Spec spec;
    private final Function<String, @Nullable InputDeclaration> declared;
    private final Map<String, Node> fixed;
    private final Variables builtIn;
    private final Problems problems;
    private final Map<String, Node> resolved = new HashMap<>();
    private final List<String> resolving = new ArrayList<>();

    /** @param fixed what a row's {@code with} gives in place of the spec */
    InputResolver(
            Spec spec,
            Function<String, @Nullable InputDeclaration> declared,
            Map<String, Node> fixed,
            Variables builtIn,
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
            InputDeclaration input = declared.apply(name);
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
                value = input.accept(given, name, this::missingAt, this, wrong);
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
