package dev.swell.version;

import dev.swell.io.input.Memo;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A semantic version, as Helm reads one: the {@code v}, the minor and the patch are optional. */
public record Version(long major, long minor, long patch, String pre, String text)
        implements Comparable<Version>, Memo.Text {
    private static final Memo<String, Optional<Version>> LOOSE = remembered(text -> VersionParser.semver(text, 1));
    private static final Memo<String, Optional<Version>> EXACT = remembered(text -> VersionParser.semver(text, 3));
    private static final Memo<String, Optional<Version>> KUBERNETES = remembered(VersionParser::kubernetes);

    private static Memo<String, Optional<Version>> remembered(Function<String, @Nullable Version> parser) {
        return new Memo<>(text -> Optional.ofNullable(parser.apply(text)));
    }

    public static Version of(long major, long minor, long patch) {
        return new Version(major, minor, patch, "", major + "." + minor + "." + patch);
    }

    public static @Nullable Version tryParse(String text) {
        return LOOSE.get(text).orElse(null);
    }

    public static Version parse(String text) {
        Version version = tryParse(text);
        if (version == null) {
            throw new IllegalArgumentException("'" + text + "' is not a version, such as 1.2.3");
        }
        return version;
    }

    /** The one version that a revision names, or null: to Helm {@code 1.14} is a range, and {@code main} is a branch. */
    public static @Nullable Version exact(String revision) {
        return EXACT.get(revision).orElse(null);
    }

    /** A cluster's version, or null. In {@code 1.20+} or {@code v1.30.2-eks-4f4795d} the suffix is a vendor's mark. */
    public static @Nullable Version tryKubernetes(String text) {
        return KUBERNETES.get(text).orElse(null);
    }

    public static Version kubernetes(String text) {
        Version version = tryKubernetes(text);
        if (version == null) {
            throw new IllegalArgumentException("'" + text + "' is not a Kubernetes version, such as 1.32");
        }
        return version;
    }

    /** The release that a pre-release leads to. */
    public Version release() {
        return pre.isEmpty() ? this : of(major, minor, patch);
    }

    /** The first version of this minor line, written as {@code 1.32}. */
    public Version line() {
        return new Version(major, minor, 0, "", major + "." + minor);
    }

    public boolean sameLine(Version other) {
        return major == other.major && minor == other.minor;
    }

    public boolean isBefore(Version other) {
        return compareTo(other) < 0;
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public int compareTo(Version other) {
        if (major != other.major) {
            return Long.compare(major, other.major);
        } else if (minor != other.minor) {
            return Long.compare(minor, other.minor);
        } else if (patch != other.patch) {
            return Long.compare(patch, other.patch);
        } else if (pre.isEmpty() || other.pre.isEmpty()) {
            return Boolean.compare(pre.isEmpty(), other.pre.isEmpty());
        }
        return Arrays.compare(pre.split("\\."), other.pre.split("\\."), Version::compareIdentifiers);
    }

    private static int compareIdentifiers(String a, String b) {
        boolean aNumber = a.chars().allMatch(Character::isDigit);
        boolean bNumber = b.chars().allMatch(Character::isDigit);
        if (aNumber != bNumber) {
            return aNumber ? -1 : 1;
        }
        return aNumber && a.length() != b.length() ? a.length() - b.length() : a.compareTo(b);
    }

    /** Spelling and build metadata do not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Version that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((major * 1009 + minor) * 1009 + patch) * 31 + pre.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
