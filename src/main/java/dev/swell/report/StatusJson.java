package dev.swell.report;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Scalar;
import dev.swell.live.RootStatus;
import java.util.List;

/** Roots and their waves, for a program. */
public final class StatusJson {
    private StatusJson() {}

    public static Mapping of(List<RootStatus> roots, boolean healthy) {
        return Mapping.of(
                "healthy",
                healthy,
                "roots",
                roots.stream().map(StatusJson::json).toList());
    }

    private static Mapping json(RootStatus root) {
        RootStatus.Blocker blocker = root.blocker();
        return Mapping.of(
                "namespace", root.namespace(),
                "name", root.name(),
                "healthy", root.settled(),
                "state", root.state(),
                "applications",
                        root.children().stream()
                                .map(c -> Mapping.of(
                                        "name",
                                        c.name(),
                                        "wave",
                                        c.wave(),
                                        "version",
                                        c.version(),
                                        "healthy",
                                        c.state().isEmpty(),
                                        "state",
                                        c.state()))
                                .toList(),
                "blocker",
                        blocker == null
                                ? Scalar.NULL
                                : Mapping.of(
                                        "name",
                                        blocker.name(),
                                        "state",
                                        blocker.state(),
                                        "detail",
                                        blocker.detail(),
                                        "waiting",
                                        blocker.waiting(),
                                        "command",
                                        blocker.command()),
                "lastDenial", root.lastDenial(),
                "newerCommit", root.newerCommit());
    }
}
