package dev.swell.report;

import dev.swell.change.upgrade.ClusterUpgradeStatus;
import dev.swell.change.upgrade.FleetCommit;
import dev.swell.change.upgrade.UpgradePlan;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An upgrade for a program. */
public final class UpgradeJson {
    private UpgradeJson() {}

    public static Mapping of(UpgradePlan upgrade, boolean written) {
        return Mapping.of(
                "cluster",
                upgrade.cluster(),
                "findings",
                upgrade.findings().stream().map(FindingsJson::json).toList(),
                "steps",
                upgrade.steps().stream().map(UpgradeJson::step).toList(),
                "noSupportedRelease",
                upgrade.withNoSupportedRelease(),
                "written",
                written);
    }

    /** @param commit null if nothing was to be written */
    public static Mapping of(List<ClusterUpgradeStatus> fleet, @Nullable FleetCommit commit) {
        Stream<Finding> rollout = commit == null
                ? Stream.empty()
                : commit.findings().stream().filter(finding -> finding.rule() == RuleId.ROLLOUT);
        Mapping json = FindingsJson.json(
                        Stream.concat(rollout, fleet.stream().flatMap(cluster -> cluster.findings().stream()))
                                .toList())
                .with("clusters", fleet.stream().map(UpgradeJson::cluster).toList())
                .with("written", commit != null && !commit.edits().isEmpty());
        return commit == null || commit.edits().isEmpty()
                ? json
                : json.with(
                        "commit",
                        Mapping.of(
                                "stage", commit.stage(),
                                "clusters",
                                        commit.clusters().stream()
                                                .map(ClusterUpgradeStatus::cluster)
                                                .toList(),
                                "files",
                                        commit.edits().stream()
                                                .map(AtomicWriter.FileEdit::file)
                                                .toList()));
    }

    private static Mapping cluster(ClusterUpgradeStatus cluster) {
        return Mapping.of(
                "cluster",
                cluster.cluster(),
                "file",
                cluster.file().toString(),
                "stage",
                cluster.stage().name(),
                "kubernetes",
                cluster.kubernetes(),
                "state",
                cluster.state().name().toLowerCase(Locale.ROOT),
                "heldBy",
                cluster.heldBy().stream()
                        .map(hold -> Mapping.of("component", hold.component(), "reason", hold.reason()))
                        .toList(),
                "steps",
                cluster.steps().stream().map(UpgradeJson::step).toList());
    }

    private static Mapping step(UpgradePlan.Commit step) {
        return Mapping.of(
                "changes", step.changes().stream().map(UpgradeJson::change).toList(),
                "work", step.work().stream().map(UpgradeJson::work).toList(),
                "warnings", step.warnings().stream().map(FindingsJson::json).toList());
    }

    private static Mapping change(UpgradePlan.VersionEdit change) {
        Mapping json = Mapping.of(
                "component", change.component(),
                "from", change.from(),
                "to", change.to(),
                "external", change.external());
        Position at = change.position();
        return at.known() ? json.with("file", at.file()).with("line", at.line()) : json;
    }

    private static Mapping work(UpgradePlan.ManualWork work) {
        return Mapping.of(
                "component", work.component(),
                "text", work.text(),
                "source", work.source().url());
    }
}
