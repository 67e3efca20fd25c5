package dev.swell.webhook.tls;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/** A certificate and the CA that signed it. Each has a CA of its own, whose key is never stored. */
public record IssuedCertificate(String authority, PemKeyPair identity) {
    private static final String ECDSA_WITH_SHA256 = "2a8648ce3d040302";
    private static final String SUBJECT_KEY_ID = "551d0e";
    private static final String KEY_USAGE = "551d0f";
    private static final String ALTERNATIVE_NAMES = "551d11";
    private static final String BASIC_CONSTRAINTS = "551d13";
    private static final String AUTHORITY_KEY_ID = "551d23";
    private static final String EXTENDED_KEY_USAGE = "551d25";
    private static final String SERVER_AUTH = "2b06010505070301";

    /** The API server's clock may be behind. */
    private static final Duration SKEW = Duration.ofHours(1);

    /** @param hosts as {@link #host} gives them */
    public static IssuedCertificate create(Set<String> hosts, Instant now, Duration validity) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair ca = generator.generateKeyPair();
            KeyPair server = generator.generateKeyPair();
            byte[] period = Der.sequence(Der.time(now.minus(SKEW)), Der.time(now.plus(validity)));
            String authority = certificate(
                    ca,
                    issuer(ca),
                    ca.getPublic(),
                    period,
                    critical(BASIC_CONSTRAINTS, Der.sequence(Der.yes(), Der.integer(BigInteger.ZERO))),
                    critical(KEY_USAGE, Der.bits(2, (byte) 0x04)),
                    extension(SUBJECT_KEY_ID, Der.octets(keyId(ca))));
            byte[][] names =
                    hosts.stream().sorted().map(IssuedCertificate::name).toArray(byte[][]::new);
            String leaf = certificate(
                    ca,
                    new X500Principal("CN=swell-webhook"),
                    server.getPublic(),
                    period,
                    critical(BASIC_CONSTRAINTS, Der.sequence()),
                    critical(KEY_USAGE, Der.bits(7, (byte) 0x80)),
                    extension(EXTENDED_KEY_USAGE, Der.sequence(Der.oid(SERVER_AUTH))),
                    extension(AUTHORITY_KEY_ID, Der.sequence(Der.tagged(0x80, keyId(ca)))),
                    extension(ALTERNATIVE_NAMES, Der.sequence(names)));
            return new IssuedCertificate(
                    authority,
                    new PemKeyPair(leaf, pem("PRIVATE KEY", server.getPrivate().getEncoded())));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this runtime cannot sign with P-256", e);
        }
    }

    /** A URL's host as a certificate gives it back. */
    static String host(String text) {
        return isAddress(text) ? address(text).getHostAddress() : text.toLowerCase(Locale.ROOT);
    }

    private static String certificate(
            KeyPair ca, X500Principal subject, PublicKey key, byte[] period, byte[]... extensions)
            throws GeneralSecurityException {
        byte[] algorithm = Der.sequence(Der.oid(ECDSA_WITH_SHA256));
        byte[] body = Der.sequence(
                Der.tagged(0xa0, Der.integer(BigInteger.TWO)),
                Der.integer(new BigInteger(127, new SecureRandom()).setBit(126)),
                algorithm,
                issuer(ca).getEncoded(),
                period,
                subject.getEncoded(),
                key.getEncoded(),
                Der.tagged(0xa3, Der.sequence(extensions)));
        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(ca.getPrivate());
        signature.update(body);
        return pem("CERTIFICATE", Der.sequence(body, algorithm, Der.bits(0, signature.sign())));
    }

    /** Two CAs in one bundle must not share a name. */
    private static X500Principal issuer(KeyPair ca) throws GeneralSecurityException {
        return new X500Principal("CN=swell-webhook-ca-" + HexFormat.of().formatHex(keyId(ca), 0, 8));
    }

    private static byte[] keyId(KeyPair pair) throws GeneralSecurityException {
        return Arrays.copyOf(
                MessageDigest.getInstance("SHA-256").digest(pair.getPublic().getEncoded()), 20);
    }

    private static byte[] extension(String oid, byte[] value) {
        return Der.sequence(Der.oid(oid), Der.octets(value));
    }

    private static byte[] critical(String oid, byte[] value) {
        return Der.sequence(Der.oid(oid), Der.yes(), Der.octets(value));
    }

    private static byte[] name(String host) {
        return isAddress(host)
                ? Der.tagged(0x87, address(host).getAddress())
                : Der.tagged(0x82, host.getBytes(StandardCharsets.US_ASCII));
    }

    private static boolean isAddress(String host) {
        return host.contains(":") || host.matches("[0-9]+(\\.[0-9]+){3}");
    }

    @SuppressWarnings("AddressSelection") // A literal has one address, and nothing is looked up.
    private static InetAddress address(String literal) {
        try {
            return InetAddress.getByName(literal);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException(literal + " is not an address", e);
        }
    }

    private static String pem(String label, byte[] der) {
        String text = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
        return "-----BEGIN " + label + "-----\n" + text + "\n-----END " + label + "-----\n";
    }
}
