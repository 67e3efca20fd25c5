package dev.swell.report;

import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.ComponentDiff;
import dev.swell.change.diff.FieldDiff;
import dev.swell.change.diff.ObjectDiff;
import dev.swell.io.yaml.JsonWriter;
import dev.swell.io.yaml.Mapping;
import java.io.PrintWriter;
import java.util.Locale;

/** A diff for a program. */
public final class DiffJson {
    private DiffJson() {}

    public static void write(CommitDiff diff, Mapping added, PrintWriter out) {
        JsonWriter.object(out)
                .list("findings", diff.all().stream().map(FindingsJson::json))
                .list("changes", diff.clusters().stream().flatMap(cluster -> cluster.changes().stream()
                        .map(change -> change(cluster, change))))
                .list("clusters", diff.clusters().stream().map(DiffJson::cluster))
                .fields(Mapping.of("admitted", diff.admitted()))
                .fields(added)
                .end();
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
                "files", change.files(),
                "values",
                        change.content().values().isEmpty()
                                ? null
                                : change.content().values().stream()
                                        .map(DiffJson::field)
                                        .toList(),
                "objects",
                        change.content().rendered()
                                ? change.content().objects().stream()
                                        .map(DiffJson::object)
                                        .toList()
                                : null);
    }

    private static Mapping object(ObjectDiff object) {
        return Mapping.of(
                "kind", object.kind(),
                "namespace", object.namespace(),
                "name", object.name(),
                "action", object.action().name().toLowerCase(Locale.ROOT),
                "fields", object.fields().stream().map(DiffJson::field).toList());
    }

    private static Mapping field(FieldDiff field) {
        return Mapping.of(
                "path",
                field.path(),
                "from",
                field.from(),
                "to",
                field.to(),
                "versionLabel",
                field.versionLabel() ? true : null);
    }
}
