package dev.swell.catalog;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a cluster runs. */
public enum Platform {
    AWS("AWS", "eks"),
    GCP("Google Cloud", "gke"),
    AZURE("Azure", "aks"),
    BARE_METAL("bare metal", "bare-metal");

    /** What a spec may write: a cloud, or its Kubernetes service. */
    public static final List<String> NAMES = Stream.of(values())
            .flatMap(platform -> Stream.of(platform.id(), platform.service))
            .distinct()
            .toList();

    private final String title;
    private final String service;

    Platform(String title, String service) {
        this.title = title;
        this.service = service;
    }

    public static @Nullable Platform named(String name) {
        return name.isEmpty()
                ? null
                : Stream.of(values())
                        .filter(platform -> platform.id().equals(name) || platform.service.equals(name))
                        .findFirst()
                        .orElse(null);
    }

    /** From a version such as {@code v1.33.2-gke.1240000}. */
    public static @Nullable Platform inVersion(String version) {
        return !version.contains("-")
                ? null
                : Stream.of(values())
                        .filter(platform -> version.contains("-" + platform.service))
                        .findFirst()
                        .orElse(null);
    }

    /** The next version of a cluster, with the platform that its present one names: {@code 1.34-gke} after {@code 1.33.4-gke.100}. */
    public static String keptIn(String next, String present) {
        Platform platform = inVersion(present);
        return platform == null || platform == inVersion(next) ? next : withoutSuffix(next) + "-" + platform.service;
    }

    /** Another cluster's version for this one, with a suffix such as {@code +k3s1} only if both have the same vendor. */
    public static String borrowed(String other, String present) {
        return vendor(other).equals(vendor(present)) ? other : withoutSuffix(other);
    }

    /** The first word after the numbers, which may hold a digit, as {@code k3s} does. */
    private static String vendor(String version) {
        return version.replaceFirst("^v?[^a-z]*([a-z]*(?:[0-9][a-z])?).*", "$1");
    }

    private static String withoutSuffix(String version) {
        return version.replaceFirst("[-+].*", "");
    }

    private String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }
}
