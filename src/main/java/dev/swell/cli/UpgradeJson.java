package dev.swell.cli;

import dev.swell.upgrade.Readiness;
import dev.swell.upgrade.Upgrade;
import dev.swell.yaml.Mapping;
import java.util.List;
import java.util.Locale;

/** An upgrade for a program. */
final class UpgradeJson {
    private UpgradeJson() {}

    static Mapping of(Upgrade upgrade, boolean written) {
        return Mapping.of(
                "cluster", upgrade.start().cluster().name(),
                "findings", upgrade.findings().stream().map(Findings::json).toList(),
                "steps", upgrade.steps().stream().map(UpgradeJson::step).toList(),
                "written", written);
    }

    static Mapping of(List<Readiness> fleet) {
        return Findings.json(fleet.stream()
                        .flatMap(cluster -> cluster.findings().stream())
                        .toList())
                .with("clusters", fleet.stream().map(UpgradeJson::cluster).toList());
    }

    private static Mapping cluster(Readiness cluster) {
        return Mapping.of(
                "cluster", cluster.cluster(),
                "file", cluster.file().toString(),
                "kubernetes", cluster.kubernetes(),
                "state", cluster.state().name().toLowerCase(Locale.ROOT),
                "heldBy",
                        cluster.heldBy().stream()
                                .map(hold -> Mapping.of("component", hold.component(), "reason", hold.reason()))
                                .toList(),
                "steps", cluster.steps().stream().map(UpgradeJson::step).toList());
    }

    private static Mapping step(Upgrade.Step step) {
        return Mapping.of(
                "changes", step.changes().stream().map(UpgradeJson::change).toList(),
                "work", step.work().stream().map(UpgradeJson::work).toList(),
                "warnings", step.warnings().stream().map(Findings::json).toList());
    }

    private static Mapping change(Upgrade.Change change) {
        return Mapping.of(
                "component", change.component(),
                "from", change.from(),
                "to", change.to(),
                "external", change.external());
    }

    private static Mapping work(Upgrade.Work work) {
        return Mapping.of(
                "component", work.component(),
                "text", work.text(),
                "source", work.source().url());
    }
}
