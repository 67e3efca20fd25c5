package dev.swell.argocd;

import dev.swell.io.input.Memo;
import dev.swell.io.yaml.Node;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Reads the wave of any object that Argo CD syncs. */
public final class SyncWave {
    /** The waves that a spec can give. */
    public static final Pattern IN_SPEC = Pattern.compile("[-+]?[0-9]{1,9}");

    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]{1,18}");
    /** One short of the largest int, so that there is always a wave after. */
    private static final long FURTHEST = Integer.MAX_VALUE - 1L;

    private static final Memo<String, OptionalInt> WAVES = new Memo<>(SyncWave::read);

    private SyncWave() {}

    /** An object with no wave of its own has its Helm hook weight, or else 0. */
    public static int of(Node object) {
        Node annotations = object.at("metadata", "annotations");
        Node wave = annotations.get(SwellMetadata.SYNC_WAVE);
        return parse(isNumber(wave) ? wave : annotations.get("helm.sh/hook-weight"));
    }

    /** Argo CD counts waves in 64 bits. A wave that is too large for Swell still comes first, or last. */
    public static int parse(Node wave) {
        return WAVES.get(wave.text()).orElse(0);
    }

    /** An object's wave as a spec can give it: 0 if it has none, or one that does not match {@link #IN_SPEC}. */
    public static int inSpec(Node object) {
        String text =
                object.at("metadata", "annotations", SwellMetadata.SYNC_WAVE).text();
        return !text.isEmpty() && IN_SPEC.matcher(text).matches() ? Integer.parseInt(text) : 0;
    }

    /** Whether Argo CD can read it as a wave. */
    public static boolean isNumber(Node wave) {
        return WAVES.get(wave.text()).isPresent();
    }

    private static OptionalInt read(String text) {
        return NUMBER.matcher(text).matches()
                ? OptionalInt.of((int) Math.max(-FURTHEST, Math.min(FURTHEST, Long.parseLong(text))))
                : OptionalInt.empty();
    }
}
