package dev.swell.change.importer;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.RepoUrl;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.util.Map;

/**
 * The spec that is being written, all but its components.
 *
 * @param folder where it is in the repository, as git writes it
 * @param head the fields of {@code spec}
 */
record SpecHeader(String name, Path file, String folder, Mapping head, Planner planner) {
    String text(Map<String, Mapping> components) {
        return ImportedSpecWriter.of(name, head, components);
    }

    /** From the very text that would be written, so that what is proved is what is kept. */
    Plan plan(Map<String, Mapping> components) {
        return planner.plan(file, text(components));
    }

    /** Whether a source reads the files that the spec does: those of its repository, at its revision. */
    boolean follows(ApplicationSource source) {
        Node gitops = head.get("gitops");
        ApplicationSource own = ApplicationSource.ofPath(
                new ApplicationSource(gitops).repoUrl().text(),
                folder,
                gitops.get("revision").textOr("HEAD"));
        return RepoUrl.key(source.repoUrl().text())
                        .equals(RepoUrl.key(own.repoUrl().text()))
                && (source.targetRevision().text().equals(own.targetRevision().text())
                        || (source.followsDefaultBranch() && own.followsDefaultBranch()));
    }
}
