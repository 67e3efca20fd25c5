package dev.swell.webhook.tls;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemKeyCertOptions;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyStore.PrivateKeyEntry;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.net.ssl.X509KeyManager;

/** A certificate chain and its key, as PEM. */
public record PemKeyPair(String certificate, String key) {
    /** Why it cannot be served, or empty. Files that are replaced one after the other do not match for a moment. */
    String fault(Vertx vertx) {
        try {
            keys(vertx);
            return "";
        } catch (BadInput unusable) {
            return unusable.problems().get(0).message();
        }
    }

    public PrivateKeyEntry keys(Vertx vertx) {
        X509Certificate leaf;
        try {
            leaf = leaf();
        } catch (CertificateException e) {
            throw new BadInput(Position.NONE, "the certificate is not a PEM certificate");
        }
        PrivateKeyEntry entry;
        try {
            X509KeyManager keys = (X509KeyManager) new PemKeyCertOptions()
                    .setCertValue(Buffer.buffer(certificate))
                    .setKeyValue(Buffer.buffer(key))
                    .getKeyManagerFactory(vertx)
                    .getKeyManagers()[0];
            String alias = keys.chooseServerAlias(leaf.getPublicKey().getAlgorithm(), null, null);
            entry = new PrivateKeyEntry(keys.getPrivateKey(alias), keys.getCertificateChain(alias));
        } catch (Exception e) {
            throw new BadInput(
                    Position.NONE, "the key is not an unencrypted RSA or EC key in PEM that goes with the certificate");
        }
        if (!signs(entry.getPrivateKey(), leaf)) {
            throw new BadInput(Position.NONE, "the key does not go with the certificate");
        }
        return entry;
    }

    public Instant expiry() {
        try {
            return leaf().getNotAfter().toInstant();
        } catch (CertificateException unreadable) {
            return Instant.EPOCH;
        }
    }

    /** Whether it is for each of these host names and addresses. */
    boolean covers(Set<String> hosts) {
        try {
            Collection<List<?>> names = Objects.requireNonNullElse(leaf().getSubjectAlternativeNames(), List.of());
            return names.stream()
                    .map(name -> String.valueOf(name.get(1)))
                    .collect(Collectors.toSet())
                    .containsAll(hosts);
        } catch (CertificateException unreadable) {
            return false;
        }
    }

    /** Not the key. */
    @Override
    public String toString() {
        return "a certificate until " + expiry();
    }

    private X509Certificate leaf() throws CertificateException {
        // The file may hold the key as well, and before the certificate.
        String pem = certificate.substring(Math.max(0, certificate.indexOf("-----BEGIN CERTIFICATE-----")));
        return (X509Certificate) CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(pem.getBytes(StandardCharsets.US_ASCII)));
    }

    private static boolean signs(PrivateKey secret, X509Certificate leaf) {
        try {
            Signature signature =
                    Signature.getInstance(secret.getAlgorithm().equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA");
            signature.initSign(secret);
            signature.update((byte) 0);
            byte[] signed = signature.sign();
            signature.initVerify(leaf.getPublicKey());
            signature.update((byte) 0);
            return signature.verify(signed);
        } catch (GeneralSecurityException mismatch) {
            return false;
        }
    }
}
