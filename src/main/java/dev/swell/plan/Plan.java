package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.catalog.Source;
import dev.swell.rules.Entries;
import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Rule;
import dev.swell.spec.Spec;
import dev.swell.spec.SpecFiles;
import dev.swell.yaml.Mapping;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's components in their waves, and what the rules say of them.
 *
 * @param target the {@code spec.destination} of the cluster that the spec describes
 * @param parts by wave, then name; external components have none
 */
public record Plan(Cluster cluster, Mapping target, List<Part> parts, Entries inventory, List<Finding> findings) {
    public static final int PROJECT_WAVE = -1;

    public boolean refused() {
        return Finding.refuses(findings);
    }

    /** The folder whose files a part's Application reads at every commit, if there is one. */
    public @Nullable Path folder(Part part) {
        return part.folder() != null ? part.folder() : beside(part, "folder");
    }

    /** The specs of the clusters that a part registers: their roots are its payload. */
    public List<Path> members(Part part) {
        Path fleet = beside(part, "fleet");
        return fleet != null && Files.isDirectory(fleet) ? SpecFiles.at(fleet).files() : List.of();
    }

    public List<Path> members() {
        List<Path> members = new ArrayList<>();
        parts.forEach(part -> members.addAll(members(part)));
        return members;
    }

    private @Nullable Path beside(Part part, String parameter) {
        String path = Marks.parameter(part.application().at("spec", "source", "plugin", "parameters"), parameter);
        Spec spec = cluster.spec();
        return path.isEmpty() ? null : cluster.repository().resolve(spec.folder(), path, spec.namePosition());
    }

    /** With an error for a component that has the name of the Application that renders it, which it would replace. */
    public Plan under(String namespace, String root) {
        List<Finding> all = new ArrayList<>(findings);
        for (Entry entry : inventory.all()) {
            if (entry.origin() == Entry.Origin.SWELL
                    && entry.scope().equals(namespace)
                    && entry.name().equals(root)) {
                all.add(Finding.of(
                                Rule.DUPLICATE,
                                entry,
                                "root",
                                entry.label() + " and its root are both an Application named " + root)
                        .because("it would overwrite the root, and with it the whole cluster", Source.NONE)
                        .fix("give it another applicationName")
                        .errorIf(true)
                        .waivedBy(entry));
            }
        }
        all.sort(Finding.ORDER);
        return new Plan(cluster, target, parts, inventory, List.copyOf(all));
    }

    /** As the plugin judges it: a new sidecar must not refuse what the old one rendered. */
    public Plan underItsEdition() {
        int edition = cluster.spec().edition();
        List<Finding> judged = findings.stream()
                .map(finding -> finding.source().edition() > edition
                        ? finding.excused("this fact is newer than the spec's edition")
                        : finding)
                .sorted(Finding.ORDER)
                .toList();
        return new Plan(cluster, target, parts, inventory, judged);
    }
}
