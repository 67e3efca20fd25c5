package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.catalog.Release;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.IdentityMemo;
import dev.swell.io.input.Memo;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.RenderReport;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A version does not install on, or is not supported on, the cluster's Kubernetes. */
final class KubernetesVersionRule implements Rule.OfEntry, Rule.OfInstall {
    private static final Pattern WITH_PATCH = Pattern.compile("v?\\d+\\.\\d+\\.\\d");

    private static final IdentityMemo<List<Release>, Memo<Spelled, List<Version>>> SUPPORTED =
            new IdentityMemo<>(releases -> new Memo<>(kubernetes -> supported(releases, kubernetes.version())));

    /** As versions 1.30 and 1.30.0 are equal, but only the first may be any patch. */
    private record Spelled(Version version, String text) implements Memo.Text {
        @Override
        public int length() {
            return text.length();
        }
    }

    /** By the {@code kubeVersion} of a chart that was opened, now or for the lock. */
    @Override
    public List<Finding> check(JudgedEntry judged) {
        InventoryEntry entry = judged.entry();
        Version kubernetes = judged.kubernetes();
        List<RenderReport.OpenedChart> charts = new ArrayList<>(0);
        entry.manifests().reports().forEach(report -> charts.add(report.chart()));
        if (!entry.contents().kubeVersion().isEmpty()) {
            charts.add(new RenderReport.OpenedChart(
                    "", entry.revision(), "", entry.contents().kubeVersion()));
        }
        for (RenderReport.OpenedChart chart : charts) {
            Range range = chart.kubeVersion().isEmpty() ? null : Range.tryParse(chart.kubeVersion());
            if (kubernetes != null
                    && range != null
                    && excludes(range, kubernetes)
                    && !refusedByTheCatalog(entry, kubernetes)) {
                String detail = entry.installs().size() == 1
                        ? entry.installs().get(0).component().name()
                        : "chart";
                return List.of(Finding.of(
                                RuleId.KUBERNETES_VERSION,
                                entry,
                                detail,
                                entry.label() + " " + chart.version() + " does not install on Kubernetes " + kubernetes)
                        .errorIf(true)
                        .because("its chart requires " + range, Citation.NONE)
                        .fix("upgrade Kubernetes first, or use a version of the chart that takes " + kubernetes)
                        .at(entry.manifests()
                                .application()
                                .source()
                                .targetRevision()
                                .position())
                        .sinceEdition(entry.contents().kubeVersion().isEmpty() ? Finding.ONLY_RENDERED : 1));
            }
        }
        return List.of();
    }

    private static boolean refusedByTheCatalog(InventoryEntry entry, Version kubernetes) {
        return entry.installs().stream()
                .flatMap(install -> Stream.ofNullable(install.release()))
                .anyMatch(release -> release.kubeVersion() != null && excludes(release.kubeVersion(), kubernetes));
    }

    @Override
    public List<Finding> check(JudgedEntry judged, InstalledComponent install) {
        InventoryEntry entry = judged.entry();
        Version kubernetes = judged.kubernetes();

        if (kubernetes == null) {
            return List.of();
        }
        List<Finding> faults = faults(entry, install, kubernetes);
        return faults.isEmpty()
                ? faults
                : faults.stream()
                        .map(finding ->
                                finding.withCommonFault(install.component().name() + " " + install.revision() + " "
                                        + kubernetes + " " + finding.id().detail()))
                        .map(finding ->
                                finding.fix().isEmpty() ? advised(finding, entry, install, kubernetes) : finding)
                        .toList();
    }

    private static List<Finding> faults(InventoryEntry entry, InstalledComponent install, Version kubernetes) {
        String name = install.component().name();
        Release release = install.release();
        if (release != null && release.kubeVersion() != null && excludes(release.kubeVersion(), kubernetes)) {
            return List.of(Finding.of(
                            RuleId.KUBERNETES_VERSION,
                            entry,
                            name,
                            install.describe(entry) + " does not install on Kubernetes " + kubernetes)
                    .errorIf(true)
                    .because("its chart requires " + release.kubeVersion(), release.source())
                    .at(install.position()));
        }
        List<Finding> findings = new ArrayList<>();
        Variables scope = install.scope(entry, kubernetes);
        for (Requirement requirement : install.facts().requires()) {
            Range range = requirement.kubernetes();
            if (range != null
                    && excludes(range, kubernetes)
                    && requirement.when().holds(scope)) {
                boolean certain = requirement.force() == Requirement.Force.NORMAL
                        || requirement.force() == Requirement.Force.ERROR;
                findings.add(Finding.of(
                                RuleId.KUBERNETES_VERSION,
                                entry,
                                name + range,
                                install.describe(entry) + " needs Kubernetes " + range + ", not " + kubernetes)
                        .errorIf(certain)
                        .because(requirement.reason(), requirement.source())
                        .fix(requirement.fix())
                        .at(install.position()));
            }
        }
        if (findings.isEmpty()
                && release != null
                && release.supported() != null
                && excludes(release.supported(), kubernetes)) {
            findings.add(Finding.of(
                            RuleId.KUBERNETES_VERSION,
                            entry,
                            name,
                            install.describe(entry) + " is not supported on Kubernetes " + kubernetes)
                    .because("upstream supports " + release.supportedText(), release.supportSource())
                    .at(install.position()));
        }
        return findings;
    }

    /** {@code 1.30} may be any patch, so a range excludes it only by excluding every patch. */
    private static boolean excludes(Range range, Version kubernetes) {

        return !range.covers(kubernetes)
                && (!range.covers(new Version(kubernetes.major(), kubernetes.minor(), 999, "", ""))
                        || WITH_PATCH.matcher(kubernetes.text()).lookingAt());
    }

    /** The newest version of each line that installs and is supported there, oldest first. */
    private static List<Version> supported(List<Release> releases, Version kubernetes) {
        return releases.stream()
                .filter(r -> r.kubeVersion() == null || !excludes(r.kubeVersion(), kubernetes))
                .filter(r -> r.supported() == null || !excludes(r.supported(), kubernetes))
                .map(Release::latest)
                .sorted()
                .toList();
    }

    private static Finding advised(
            Finding finding, InventoryEntry entry, InstalledComponent install, Version kubernetes) {
        List<Version> fitting = new ArrayList<>(
                SUPPORTED.get(install.facts().releases()).get(new Spelled(kubernetes, kubernetes.text())));
        for (Requirement requirement : install.facts().requires()) {
            if (requirement.kubernetes() != null && excludes(requirement.kubernetes(), kubernetes)) {
                fitting.removeIf(v -> requirement.when().holds(install.at(v).scope(entry, kubernetes)));
            }
        }
        Version current = install.version();
        if (fitting.isEmpty() || current == null) {
            return finding.fix("no known release fits Kubernetes " + kubernetes + "; see swell catalog "
                    + install.component().name());
        }
        List<Version> newer = fitting.stream().filter(current::isBefore).toList();
        List<Version> choice = newer.isEmpty() ? fitting : newer;
        Function<List<Version>, String> advice = versions -> newer.isEmpty()
                ? "upgrade Kubernetes first, or use " + entry.label() + " " + versions.get(versions.size() - 1)
                : UpgradePathRule.advice(entry, versions.get(0));
        List<Version> safest = Advisories.safest(install.facts(), choice);
        boolean backToAFlaw = newer.isEmpty()
                && !Advisories.serious(install.facts(), safest.get(safest.size() - 1))
                        .isEmpty();
        return finding.fix(advice.apply(choice))
                .reworded(
                        finding.message(),
                        backToAFlaw
                                ? "upgrade Kubernetes first; the releases that fit " + kubernetes + " have advisories"
                                : advice.apply(safest));
    }
}
