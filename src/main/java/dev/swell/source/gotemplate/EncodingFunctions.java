package dev.swell.source.gotemplate;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.Adler32;

/** YAML, JSON, base64 and checksums. */
final class EncodingFunctions {
    private EncodingFunctions() {}

    static void addTo(TemplateFunctions table) {
        table.add("toYaml", 1, a -> yaml(a.any(0)));
        table.add("toRawJson mustToRawJson", 1, a -> Json.write(GoValues.node(a.any(0))));
        table.add("toJson mustToJson", 1, a -> safeInHtml(Json.write(GoValues.node(a.any(0)))));
        table.add(
                "toPrettyJson mustToPrettyJson",
                1,
                a -> safeInHtml(Json.pretty(GoValues.node(a.any(0))).stripTrailing()));
        table.add("fromYaml", 1, a -> parsed(a, Mapping.EMPTY));
        table.add("fromYamlArray", 1, a -> parsed(a, Node.of(List.of())));
        table.add("fromJson mustFromJson", 1, EncodingFunctions::fromJson);
        table.add("b64enc", 1, a -> Base64.getEncoder().encodeToString(bytes(a)));
        table.add("b64dec", 1, EncodingFunctions::fromBase64);
        table.add("sha1sum", 1, a -> digest("SHA-1", a));
        table.add("sha256sum", 1, a -> digest("SHA-256", a));
        table.add("sha512sum", 1, a -> digest("SHA-512", a));
        table.add("adler32sum", 1, a -> {
            Adler32 sum = new Adler32();
            sum.update(bytes(a));
            return Long.toString(sum.getValue());
        });
        table.add("urlquery", 1, a -> URLEncoder.encode(GoFormat.text(a.known(0)), StandardCharsets.UTF_8)
                .replace("*", "%2A")
                .replace("%7E", "~"));
    }

    private static byte[] bytes(Arguments call) {
        return call.text(0).getBytes(StandardCharsets.UTF_8);
    }

    /** It reads back as the same values as Go's, though quotes and the indentation of lists may differ. */
    private static String yaml(Object value) {
        if (GoValues.isUnknown(value)) {
            throw new Undecidable();
        }
        String text = Yaml.write(GoValues.node(value));
        return text.substring(0, text.length() - 1);
    }

    private static String safeInHtml(String json) {
        return json.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026");
    }

    private static Object parsed(Arguments call, Node empty) {
        try {
            Node node = Yaml.read(call.text(0), call.function(), Limits.MANIFESTS).stream()
                    .findFirst()
                    .orElse(empty);
            if (node.getClass() != empty.getClass()) {
                throw new TemplateFailure(call.function() + " is given YAML that is not " + empty.describe());
            }
            return GoValues.of(node);
        } catch (BadInput invalid) {
            throw new TemplateFailure(
                    call.function() + " is given " + invalid.problems().get(0).message());
        }
    }

    private static Object fromJson(Arguments call) {
        try {
            return GoValues.of(Json.read(call.text(0), call.function()));
        } catch (BadInput invalid) {
            if (call.function().equals("mustFromJson")) {
                throw new TemplateFailure(
                        "mustFromJson is given " + invalid.problems().get(0).message());
            }
            return GoValues.Nil.NIL;
        }
    }

    private static String fromBase64(Arguments call) {
        try {
            return new String(Base64.getDecoder().decode(call.text(0)), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notBase64) {
            // Sprig gives Go's error message as the result.
            throw new Undecidable();
        }
    }

    private static String digest(String algorithm, Arguments call) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(bytes(call)));
        } catch (NoSuchAlgorithmException absent) {
            throw new IllegalStateException(absent);
        }
    }
}
