package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the YAML libraries of Helm, Argo CD and Kustomize make of a scalar on its way to JSON. */
final class GoScalars {
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[xX]([0-9a-fA-F]+)|0[oO]?([0-7]+)|0[bB]([01]+)|(0|[1-9][0-9]*))");
    private static final List<Integer> RADIXES = List.of(16, 8, 2, 10);
    private static final Pattern FLOAT = Pattern.compile("[-+]?(\\.[0-9]+|[0-9]+(\\.[0-9]*)?)([eE][-+]?[0-9]{1,9})?");
    private static final Pattern FRACTION = Pattern.compile("\\.[0-9]+(_[0-9]+)*([eE].*)?");
    private static final int LONGEST_NUMBER = 400;

    private GoScalars() {}

    /** @param oldBooleans whether {@code yes}, {@code on}, {@code n} and the like are booleans */
    static Scalar plain(String text, Position at, boolean oldBooleans) {
        Scalar number = text.isEmpty() || text.charAt(0) > '9' ? null : number(text, at);
        if (number != null) {
            return number;
        }
        Scalar word = Scalar.plain(text, at);
        return !oldBooleans && word.kind() == Scalar.Kind.BOOLEAN && text.length() < "true".length()
                ? new Scalar(text, Scalar.Kind.STRING, at)
                : word;
    }

    /** In decimal. A fraction keeps its last zeros, so that a message can show {@code 1.30} as it was typed. */
    static @Nullable Scalar number(String text, Position at) {
        if (text.length() > LONGEST_NUMBER
                || text.startsWith("_")
                || (text.startsWith(".") && !FRACTION.matcher(text).matches())) {
            return null;
        }
        String digits = text.replace("_", "");
        Matcher integer = INTEGER.matcher(
                digits.startsWith("0b-") || digits.startsWith("0b+")
                        ? digits.charAt(2) + "0b" + digits.substring(3)
                        : digits);
        for (int i = 0; i < RADIXES.size() && integer.matches(); i++) {
            if (integer.group(i + 2) != null) {
                BigInteger value = new BigInteger(integer.group(1) + integer.group(i + 2), RADIXES.get(i));
                if (value.bitLength() < Long.SIZE + (integer.group(1).isEmpty() ? 1 : 0)) {
                    return new Scalar(value.toString(), Scalar.Kind.NUMBER, at);
                }
            }
        }
        if (!FLOAT.matcher(digits).matches() || Double.isInfinite(Double.parseDouble(digits))) {
            return null;
        }
        BigDecimal exact = new BigDecimal(digits);
        return new Scalar(exact.scale() > LONGEST_NUMBER ? "0" : exact.toPlainString(), Scalar.Kind.NUMBER, at);
    }

    /** The key that JSON gets. Go prints a key that is a fraction with the precision of a 32-bit float. */
    static String key(Scalar key, String written) {
        if (key.kind() != Scalar.Kind.NUMBER
                || INTEGER.matcher(written.replace("_", "")).matches()) {
            return key.canonical();
        }
        float value = Float.parseFloat(key.text());
        if (Float.isInfinite(value)) {
            return value > 0 ? ".inf" : "-.inf";
        }
        BigDecimal shortest = new BigDecimal(Float.toString(value)).stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale() - 1;
        return exponent >= -4 && exponent < 6
                ? shortest.toPlainString()
                : String.format(
                        Locale.ROOT,
                        "%se%+03d",
                        shortest.movePointLeft(exponent).stripTrailingZeros().toPlainString(),
                        exponent);
    }

    /** The text of a {@code !!binary}, or null if it is not base64. */
    static @Nullable String binary(String text) {
        try {
            return new String(Base64.getDecoder().decode(text.replace("\n", "")), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notBase64) {
            return null;
        }
    }
}
