package dev.swell.webhook.tls;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemTrustOptions;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.X509TrustManager;

/** The CAs of {@code --client-ca}. The file is read again while the webhook runs, so a CA can be replaced. */
public final class ClientAuthorities implements X509TrustManager {
    private final Path file;
    private final Vertx vertx;
    private String pem;
    private volatile X509TrustManager trust;

    /** @throws BadInput if the file holds no certificate */
    public ClientAuthorities(Path file, Vertx vertx) {
        this.file = file;
        this.vertx = vertx;
        this.pem = TextFile.read(file, Limits.SPEC);
        this.trust = parse(pem, file, vertx);
    }

    /** Whether the file has changed. If it cannot be used, this throws and the CAs stay as they were. */
    public boolean reload() {
        String now = TextFile.read(file, Limits.SPEC);
        if (now.equals(pem)) {
            return false;
        }
        trust = parse(now, file, vertx);
        pem = now;
        return true;
    }

    private static X509TrustManager parse(String pem, Path file, Vertx vertx) {
        try {
            return (X509TrustManager) new PemTrustOptions()
                    .addCertValue(Buffer.buffer(pem))
                    .getTrustManagerFactory(vertx)
                    .getTrustManagers()[0];
        } catch (Exception e) {
            throw new BadInput(Position.of(file.toString()), "--client-ca must hold PEM certificates");
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        trust.checkClientTrusted(chain, authType);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException("these CAs are for clients");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return trust.getAcceptedIssuers();
    }
}
