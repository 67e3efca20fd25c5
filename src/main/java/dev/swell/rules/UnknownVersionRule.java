package dev.swell.rules;

import dev.swell.argocd.Unknown;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Release;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The catalog does not know a version, so some things were not judged. */
public final class UnknownVersionRule implements Rule.OfInstall {
    private static final String NOT_JUDGED = "nothing that depends on its version was judged";

    /** A warning as edition 1 words it in {@code spec.info}. Rendering is not refused by what is found of a range. */
    public static Finding asRendered(Finding finding) {
        return finding.is(FindingId.Kind.RANGE) ? finding.because(NOT_JUDGED, finding.source()) : finding;
    }

    @Override
    public List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        List<Finding> findings = new ArrayList<>(checkComponent(judged.entry(), install));
        findings.addAll(checkCluster(judged.entry(), install, judged.kubernetes()));
        return findings;
    }

    private static List<Finding> checkComponent(InventoryEntry entry, InstalledComponent install) {
        Version version = install.version();
        List<Release> releases = install.facts().releases();
        if (releases.isEmpty()
                || install.revision().isEmpty()
                || Unknown.in(install.revision())
                || (version != null && install.facts().knows(version))) {
            return List.of();
        }
        List<Version> latest = install.facts().latest();
        Version newest = latest.get(latest.size() - 1);
        Version oldest = releases.stream()
                .map(Release::from)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Release nearest = Objects.requireNonNullElse(
                install.release(),
                Objects.requireNonNullElse(
                        install.facts().release(version != null && version.isBefore(oldest) ? oldest : newest),
                        releases.get(0)));
        String state = "is not in the catalog";
        String skipped = "its Kubernetes range and end of life were not judged";
        String fix = "add the release in a catalog file; swell catalog refresh writes one";
        FindingId.Kind kind = install.range() == null ? FindingId.Kind.GENERAL : FindingId.Kind.RANGE;
        if (version == null) {
            state = Range.tryParse(install.revision()) == null
                    ? "is a branch, a tag or a commit, not a version"
                    : "is a range, not a version";
            skipped = install.range() == null
                    ? NOT_JUDGED
                    : "Argo CD takes the newest version in it, with no commit to judge";
            fix = entry.inSpec() || install.range() == null
                    ? "pin one version, such as " + newest
                    : pinWithin(install.range(), latest);
        } else if (install.release() != null) {
            state = "is a newer patch than the catalog knows";
            skipped = "it was judged as its line, and what the patch changes was not";
        } else if (newest.isBefore(version)) {
            state = "is newer than the catalog, which ends at " + newest;
        } else if (version.isBefore(oldest)) {
            state = "is older than the catalog, which starts at " + oldest;
            kind = FindingId.Kind.BEFORE_THE_CATALOG;
            fix = "upgrade it, or add the release in a catalog file";
        }
        if (install.component().name().equals(Catalog.KUBERNETES)) {
            skipped = "its end of life, and APIs that it may have removed, were not judged";
        }
        return List.of(Finding.of(
                        RuleId.UNKNOWN_VERSION,
                        entry,
                        install.component().name(),
                        install.describe(entry) + " " + state)
                .ofKind(kind)
                .withCommonFault(install.component().name() + " " + install.revision())
                .because(skipped, nearest.source())
                .fix(fix)
                .at(install.position()));
    }

    /** To pin a version from outside the range would be an upgrade, and might skip a stop. */
    private static String pinWithin(Range range, List<Version> known) {
        return known.stream()
                .filter(range::admits)
                .max(Comparator.naturalOrder())
                .map(version -> "pin one version, such as " + version)
                .orElse("pin the version that runs");
    }

    /** For an entry whose facts depend on a Kubernetes version that nobody has stated. */
    private static List<Finding> checkCluster(
            InventoryEntry entry, InstalledComponent install, @Nullable Version kubernetes) {
        if (kubernetes != null || !dependsOnKubernetes(install) || (entry.inSpec() && !entry.destinationFullyKnown())) {
            return List.of();
        }
        return List.of(Finding.of(
                        RuleId.UNKNOWN_VERSION,
                        entry,
                        entry.destination(),
                        "the Kubernetes version of " + entry.destination() + " is not known")
                .because("Kubernetes ranges and removed APIs were not judged", Citation.NONE)
                .fix(
                        entry.inSpec()
                                ? "set spec.kubernetes"
                                : "pass --kubernetes, or set the annotation swell.dev/kubernetes")
                .ofKind(FindingId.Kind.NO_KUBERNETES_VERSION)
                .aboutTheCluster());
    }

    /** Whether the catalog says which versions of Kubernetes this release works on. */
    public static boolean dependsOnKubernetes(InstalledComponent install) {
        Release release = install.release();
        return release != null && (release.kubeVersion() != null || release.supported() != null);
    }
}
