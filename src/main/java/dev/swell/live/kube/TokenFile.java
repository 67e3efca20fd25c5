package dev.swell.live.kube;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import io.fabric8.kubernetes.client.OAuthTokenProvider;
import java.nio.file.Path;

/** A kubeconfig's {@code tokenFile}. It is read for each request, since whoever writes it also rotates it. */
final class TokenFile implements OAuthTokenProvider {
    private final Path file;
    private volatile String lastGood;

    /** @param token the user's {@code token}, which serves until the file can be read; or empty */
    TokenFile(Path file, String token) {
        this.file = file;
        this.lastGood = token;
        if (token.isEmpty()) {
            lastGood = read();
        }
    }

    @Override
    public String getToken() {
        try {
            lastGood = read();
        } catch (BadInput beingReplaced) {
            return lastGood;
        }
        return lastGood;
    }

    private String read() {
        String token = TextFile.read(file, Limits.SPEC).strip();
        if (token.isEmpty()) {
            throw new BadInput(Position.of(file.toString()), "the kubeconfig's tokenFile is empty");
        }
        return token;
    }
}
