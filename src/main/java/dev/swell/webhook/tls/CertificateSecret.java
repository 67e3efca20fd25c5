package dev.swell.webhook.tls;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * What the replicas share in their Secret.
 *
 * @param next trusted already, and not yet served
 * @param previous the CAs that a replica may still be serving under, or empty
 */
public record CertificateSecret(IssuedCertificate current, @Nullable IssuedCertificate next, String previous) {
    private static final String NEXT = "next-";
    private static final String PREVIOUS = "previous-ca.crt";

    /** Null if the data holds no certificate. */
    static @Nullable CertificateSecret read(Node data) {
        IssuedCertificate current = issued(data, "");
        return current == null ? null : new CertificateSecret(current, issued(data, NEXT), decoded(data.get(PREVIOUS)));
    }

    public static String decoded(Node base64) {
        try {
            return new String(Base64.getDecoder().decode(base64.text()), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
    }

    public static String encoded(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Every CA that the API server must trust. */
    String bundle() {
        return current.authority() + (next == null ? "" : next.authority()) + previous;
    }

    Mapping data() {
        Mapping.Builder data = Mapping.builder();
        put(data, "", current);
        if (next != null) {
            put(data, NEXT, next);
        }
        return data.putUnlessEmpty(PREVIOUS, encoded(previous)).build();
    }

    private static void put(Mapping.Builder data, String prefix, IssuedCertificate issued) {
        data.put(prefix + "ca.crt", encoded(issued.authority()))
                .put(prefix + "tls.crt", encoded(issued.identity().certificate()))
                .put(prefix + "tls.key", encoded(issued.identity().key()));
    }

    private static @Nullable IssuedCertificate issued(Node data, String prefix) {
        String authority = decoded(data.get(prefix + "ca.crt"));
        PemKeyPair identity =
                new PemKeyPair(decoded(data.get(prefix + "tls.crt")), decoded(data.get(prefix + "tls.key")));
        return authority.isEmpty() ? null : new IssuedCertificate(authority, identity);
    }
}
