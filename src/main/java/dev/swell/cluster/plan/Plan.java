package dev.swell.cluster.plan;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.PluginParameters;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.DuplicateRule;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.SkippedInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's components in their waves, and what the rules say of them.
 *
 * @param target the {@code spec.destination} of the cluster that the spec describes
 * @param parts by wave, then name; external components have none
 */
public record Plan(
        ResolvedSpec cluster,
        Mapping target,
        List<PlannedComponent> parts,
        IndexedInventory inventory,
        List<Finding> findings) {
    public static final int PROJECT_WAVE = -1;

    public boolean refused() {
        return Finding.refuses(findings);
    }

    /** Throws for each file that Argo CD would apply for a component and cannot parse. */
    public void requireParsable() {
        Problems problems = new Problems();
        parts.stream()
                .filter(part -> part.folder() != null)
                .filter(part -> {
                    ApplicationSource source = part.unordered().source();
                    return !source.isPinned() && !source.hasPlugin();
                })
                .flatMap(part -> part.source().skipped().stream())
                .filter(SkippedInput::fatal)
                .forEach(file -> problems.add(file.position(), file.message()));
        problems.throwIfAny();
    }

    /** The folder whose files a part's Application reads at every commit, if there is one. */
    public @Nullable Path folder(PlannedComponent part) {
        return part.folder() != null ? part.folder() : beside(part, PluginParameters.FOLDER);
    }

    /** The folders of this repository that a part's further sources read at every commit. */
    public List<Path> furtherFolders(PlannedComponent part) {
        return part.unordered().furtherSources().stream()
                .filter(source -> source.path().truthy() && cluster.gitops().isFollowedBy(source))
                .flatMap(source -> Stream.ofNullable(new ComponentSources(cluster)
                        .locate(source, source.path().text())))
                .toList();
    }

    /** The specs of the clusters that a part registers: their roots are its payload. */
    public List<Path> members(PlannedComponent part) {
        Path fleet = beside(part, PluginParameters.FLEET);
        return fleet != null && Files.isDirectory(fleet) ? SpecFiles.at(fleet).files() : List.of();
    }

    public List<Path> members() {
        List<Path> members = new ArrayList<>();
        parts.forEach(part -> members.addAll(members(part)));
        return members;
    }

    private @Nullable Path beside(PlannedComponent part, String parameter) {
        String path = part.unordered().source().pluginParameters().get(parameter);
        Spec spec = cluster.spec();
        return path.isEmpty() ? null : cluster.repository().resolve(spec.folder(), path, spec.namePosition());
    }

    /** With an error for a component that has the name of the Application that renders it, which it would replace. */
    public Plan under(String namespace, String root) {
        List<Finding> all = new ArrayList<>(findings);
        for (InventoryEntry entry : inventory.all()) {
            if (entry.origin() == InventoryEntry.Origin.SWELL
                    && entry.namespace().equals(namespace)
                    && entry.name().equals(root)) {
                all.add(DuplicateRule.takesRootsName(entry));
            }
        }
        all.sort(Finding.ORDER);
        return new Plan(cluster, target, parts, inventory, List.copyOf(all));
    }

    /** Whether the plugin renders the spec, as it does in spite of a rule or a fact that is newer than the spec's edition. */
    public boolean renders() {
        return !refused() || !underItsEdition().refused();
    }

    /** With the errors of rules that are newer than the spec's edition as warnings, so that they stop no command that worked. */
    public Plan withNewRulesAsWarnings() {
        int edition = cluster.spec().edition();
        return downgrading(finding -> finding.rule().edition() > edition, "this rule is newer than the spec's edition");
    }

    /** As the plugin judges it: a new sidecar must not refuse what the old one rendered. */
    public Plan underItsEdition() {
        int edition = cluster.spec().edition();
        return downgrading(finding -> finding.edition() > edition, "this rule is newer than the spec's edition")
                .downgrading(
                        finding -> finding.source().edition() > edition, "this fact is newer than the spec's edition");
    }

    private Plan downgrading(Predicate<Finding> which, String excuse) {
        List<Finding> judged = findings.stream()
                .map(finding -> which.test(finding) ? finding.downgraded(excuse) : finding)
                .sorted(Finding.ORDER)
                .toList();
        return new Plan(cluster, target, parts, inventory, judged);
    }
}
