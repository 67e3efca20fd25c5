package dev.swell.webhook.tls;

import java.net.Socket;
import java.security.KeyStore.PrivateKeyEntry;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/**
 * Gives each handshake the newest certificate; connections that are open keep theirs. Vert.x can replace a server's
 * certificate itself, but drops the connections that arrive while it does.
 */
public final class ReloadingKeys extends X509ExtendedKeyManager {
    /** A handshake asks for an alias, then its key, then its chain, and all three must agree across a change. */
    private final NavigableMap<Long, PrivateKeyEntry> generations = new ConcurrentSkipListMap<>();

    public synchronized void use(PrivateKeyEntry entry) {
        long next = generations.isEmpty() ? 0 : generations.lastKey() + 1;
        generations.put(next, entry);
        generations.headMap(next - 1).clear();
    }

    @Override
    public @Nullable String chooseEngineServerAlias(
            String keyType, Principal @Nullable [] issuers, @Nullable SSLEngine engine) {
        var newest = generations.lastEntry();
        return newest != null
                        && newest.getValue().getPrivateKey().getAlgorithm().equals(keyType)
                ? newest.getKey().toString()
                : null;
    }

    @Override
    public @Nullable String chooseServerAlias(String keyType, Principal @Nullable [] issuers, Socket socket) {
        return chooseEngineServerAlias(keyType, issuers, null);
    }

    @Override
    public String @Nullable [] getServerAliases(String keyType, Principal @Nullable [] issuers) {
        String alias = chooseEngineServerAlias(keyType, issuers, null);
        return alias == null ? null : new String[] {alias};
    }

    @Override
    public X509Certificate @Nullable [] getCertificateChain(String alias) {
        PrivateKeyEntry entry = generations.get(Long.valueOf(alias));
        return entry == null
                ? null
                : Arrays.stream(entry.getCertificateChain())
                        .map(X509Certificate.class::cast)
                        .toArray(X509Certificate[]::new);
    }

    @Override
    public @Nullable PrivateKey getPrivateKey(String alias) {
        PrivateKeyEntry entry = generations.get(Long.valueOf(alias));
        return entry == null ? null : entry.getPrivateKey();
    }

    @Override
    public String @Nullable [] getClientAliases(String keyType, Principal[] issuers) {
        return null;
    }

    @Override
    public @Nullable String chooseClientAlias(String[] keyTypes, Principal[] issuers, Socket socket) {
        return null;
    }
}
