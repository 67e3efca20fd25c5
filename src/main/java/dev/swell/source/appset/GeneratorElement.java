package dev.swell.source.appset;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.source.gotemplate.GoMap;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One set of parameters from a generator, which gives one Application.
 *
 * @param parameters nested for Go templates, and else flat, with dotted keys
 * @param origin what a message calls it: "the folder apps/web"
 * @param written the trees that its parameters were read from, the most telling first
 * @param standIn null if the element is known to exist. Otherwise it tells this stand-in from the others of its set, and
 *     only elements with the same text are known to exist together.
 */
record GeneratorElement(GoMap parameters, String origin, List<Node> written, @Nullable String standIn) {

    /** For a generator of whose elements nothing is known. */
    static GeneratorElement unknown(String origin) {
        return new GeneratorElement(GoMap.ofAny().open(""), origin, List.of(), "");
    }

    /** With another's parameters laid over its own. */
    GeneratorElement under(GeneratorElement over, String both) {
        String together = standIn == null || over.standIn == null || standIn.equals(over.standIn)
                ? standIn == null ? over.standIn : standIn
                : standIn + over.standIn;
        return new GeneratorElement(
                parameters.overlaid(over.parameters),
                both,
                Stream.concat(over.written.stream(), written.stream()).toList(),
                together);
    }

    GeneratorElement with(GoMap others) {
        return new GeneratorElement(others, origin, written, standIn);
    }

    /** Where a text is written among its parameters, so that a version can be changed there. */
    Position positionOf(String text) {
        return find(written, text);
    }

    private static Position find(Collection<Node> nodes, String text) {
        for (Node node : nodes) {
            Position found = node instanceof Scalar
                    ? node.text().equals(text) ? node.position() : Position.NONE
                    : find(node instanceof Mapping ? node.entries().values() : node.items(), text);
            if (found.known()) {
                return found;
            }
        }
        return Position.NONE;
    }
}
