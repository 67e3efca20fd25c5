package dev.swell.webhook.tls;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectKeyIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509ExtensionUtils;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/** A certificate and the CA that signed it. Each has a CA of its own, whose key is never stored. */
public record IssuedCertificate(String authority, PemKeyPair identity) {
    /** The API server's clock may be behind. */
    private static final Duration SKEW = Duration.ofHours(1);

    /** @param hosts as {@link #host} gives them */
    public static IssuedCertificate create(Set<String> hosts, Instant now, Duration validity) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair ca = generator.generateKeyPair();
            KeyPair server = generator.generateKeyPair();
            JcaX509ExtensionUtils keyIds = new JcaX509ExtensionUtils();
            SubjectKeyIdentifier caId = keyIds.createSubjectKeyIdentifier(ca.getPublic());
            // Two CAs in one bundle must not share a name.
            X500Principal issuer =
                    new X500Principal("CN=swell-webhook-ca-" + HexFormat.of().formatHex(caId.getKeyIdentifier(), 0, 8));
            ContentSigner signer = new JcaContentSignerBuilder("SHA256withECDSA").build(ca.getPrivate());
            X509CertificateHolder authority = certificate(issuer, issuer, ca.getPublic(), now, validity)
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(0))
                    .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign))
                    .addExtension(Extension.subjectKeyIdentifier, false, caId)
                    .build(signer);
            GeneralName[] names =
                    hosts.stream().sorted().map(IssuedCertificate::name).toArray(GeneralName[]::new);
            X509CertificateHolder leaf = certificate(
                            issuer, new X500Principal("CN=swell-webhook"), server.getPublic(), now, validity)
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(false))
                    .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature))
                    .addExtension(
                            Extension.extendedKeyUsage, false, new ExtendedKeyUsage(KeyPurposeId.id_kp_serverAuth))
                    .addExtension(
                            Extension.authorityKeyIdentifier,
                            false,
                            keyIds.createAuthorityKeyIdentifier(ca.getPublic()))
                    .addExtension(Extension.subjectAlternativeName, false, new GeneralNames(names))
                    .build(signer);
            return new IssuedCertificate(
                    pem("CERTIFICATE", authority.getEncoded()),
                    new PemKeyPair(
                            pem("CERTIFICATE", leaf.getEncoded()),
                            pem("PRIVATE KEY", server.getPrivate().getEncoded())));
        } catch (GeneralSecurityException | OperatorCreationException | IOException e) {
            throw new IllegalStateException("this runtime cannot sign with P-256", e);
        }
    }

    /** A URL's host as a certificate gives it back. */
    static String host(String text) {
        return isAddress(text) ? address(text).getHostAddress() : text.toLowerCase(Locale.ROOT);
    }

    private static X509v3CertificateBuilder certificate(
            X500Principal issuer, X500Principal subject, PublicKey key, Instant now, Duration validity) {
        BigInteger serial = new BigInteger(127, new SecureRandom()).setBit(126);
        return new JcaX509v3CertificateBuilder(
                issuer, serial, Date.from(now.minus(SKEW)), Date.from(now.plus(validity)), subject, key);
    }

    private static GeneralName name(String host) {
        return new GeneralName(isAddress(host) ? GeneralName.iPAddress : GeneralName.dNSName, host);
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

    private static String pem(String label, byte[] der) throws IOException {
        StringWriter text = new StringWriter();
        try (PemWriter writer = new PemWriter(text)) {
            writer.writeObject(new PemObject(label, der));
        }
        return text.toString();
    }
}
