package dev.swell.report;

import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.ComponentDiff;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import java.io.PrintWriter;
import java.util.Locale;

/** A diff for a program. */
public final class DiffJson {
    private DiffJson() {}

    public static void write(CommitDiff diff, Mapping added, PrintWriter out) {
        out.print("{\n");
        FindingsJson.field("findings", diff.all().stream().map(FindingsJson::json), out);
        out.print(",\n");
        FindingsJson.field(
                "changes",
                diff.clusters().stream()
                        .flatMap(cluster -> cluster.changes().stream().map(change -> change(cluster, change))),
                out);
        out.print(",\n");
        FindingsJson.field("clusters", diff.clusters().stream().map(DiffJson::cluster), out);
        out.print(",\n  \"admitted\": " + diff.admitted());
        out.print(added.truthy() ? "," + Json.pretty(added).substring(1) : "\n}\n");
    }

    private static Mapping cluster(ClusterDiff cluster) {
        return Mapping.builder()
                .put("name", cluster.name())
                .put("action", cluster.action().name().toLowerCase(Locale.ROOT))
                .putUnlessEmpty("from", cluster.from())
                .putUnlessEmpty(
                        "unreadable",
                        cluster.unreadable().stream().map(DiffText::was).toList())
                .build();
    }

    private static Mapping change(ClusterDiff cluster, ComponentDiff change) {
        return Mapping.of(
                "cluster", cluster.name(),
                "component", change.component(),
                "action", change.action().name().toLowerCase(Locale.ROOT),
                "wave", change.wave(),
                "fromWave", change.fromWave(),
                "from", change.from(),
                "to", change.to(),
                "needsConfirmation", change.needsConfirmation(),
                "fields", change.fields(),
                "payload", change.payload(),
                "files", change.files());
    }
}
