package dev.swell.rules.objects;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Kubernetes quantities, so that {@code 1Gi} and {@code 1024Mi} compare equal. */
final class Quantities {
    private static final Pattern QUANTITY = Pattern.compile("([0-9]{1,20}(?:\\.[0-9]{1,20})?)(?:(m)|([kKMGTPE])(i?))?");

    private Quantities() {}

    /** Null if the text is no quantity. */
    static @Nullable BigDecimal parse(String text) {
        Matcher parts = QUANTITY.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        BigDecimal number = new BigDecimal(parts.group(1));
        if (parts.group(3) == null) {
            return parts.group(2) == null ? number : number.movePointLeft(3);
        }
        int power = "KMGTPE".indexOf(parts.group(3).toUpperCase(Locale.ROOT)) + 1;
        return number.multiply(
                BigDecimal.valueOf(parts.group(4).isEmpty() ? 1000 : 1024).pow(power));
    }
}
