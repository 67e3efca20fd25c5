package dev.swell.rules;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.rules.objects.AppliedObject;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToLongFunction;

/** An object is too large for client-side apply, which keeps a copy of it in an annotation. */
final class TooLargeRule implements Rule.OfInventory {
    /** The API server's limit on all annotations of one object, in bytes. */
    private static final int LIMIT = 262_144;

    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        IdentityHashMap<Node, Boolean> verdicts = new IdentityHashMap<>();
        for (AppliedObject object : judged.objects().all()) {
            if (verdicts.computeIfAbsent(object.node(), TooLargeRule::isOverTheLimit)
                    && !object.isAppliedServerSide()
                    && !object.has("Replace")) {
                findings.add(Fault.error(
                                object.position(),
                                "is too large for client-side apply",
                                "its copy in the last-applied annotation would pass the limit of " + LIMIT + " bytes",
                                "add the sync option ServerSideApply=true")
                        .shownIn("docs/user-guide/sync-options.md")
                        .of(RuleId.TOO_LARGE, object));
            }
        }
        return findings;
    }

    /** Few objects come near the limit, so the characters are read only if it is passed with every one escaped. */
    private static boolean isOverTheLimit(Node object) {
        return bytesAsJson(object, text -> text.length() * 6L + 2) > LIMIT
                && bytesAsJson(object, TooLargeRule::quoted) > LIMIT;
    }

    /** Never more than Go writes, so that the error is certain. */
    private static long bytesAsJson(Node node, ToLongFunction<String> quoted) {
        if (node instanceof Scalar scalar) {
            return scalar.kind() == Scalar.Kind.STRING
                    ? quoted.applyAsLong(scalar.text())
                    : scalar.canonical().length();
        }
        long bytes = 1;
        if (node instanceof Mapping mapping) {
            for (int i = 0; i < mapping.size(); i++) {
                Node value = mapping.value(i);
                bytes += value.isSet() ? mapping.key(i).length() + 4 + bytesAsJson(value, quoted) : 0;
            }
        } else {
            for (Node item : node.items()) {
                bytes += bytesAsJson(item, quoted) + 1;
            }
        }
        return bytes;
    }

    private static long quoted(String text) {
        long bytes = text.length() + 2L;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            bytes += c == '<' || c == '>' || c == '&' ? 5 : c < ' ' || c == '"' || c == '\\' || c > 127 ? 1 : 0;
        }
        return bytes;
    }
}
