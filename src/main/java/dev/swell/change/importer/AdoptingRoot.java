package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.render.RootApplications;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.yaml.Mapping;
import dev.swell.repository.FoundApplication;
import dev.swell.repository.ScannedRepository;
import dev.swell.source.manifests.StaticRenderer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The root that hands its children to a spec. It keeps its name, by which Argo CD knows that they are still its own. */
final class AdoptingRoot {
    private AdoptingRoot() {}

    /** @param keepsFolder whether its old sources hold something that the spec does not */
    static Mapping root(@Nullable FoundApplication old, Plan plan, boolean keepsFolder) {
        GitLocation gitops = plan.cluster().gitops();
        if (!gitops.known()) {
            return Mapping.EMPTY;
        }
        Mapping fresh = RootApplications.of(plan.cluster().spec(), gitops, RootApplications.DEFAULT_PROJECT);
        if (old == null) {
            return fresh;
        }
        Mapping root = Mapping.of("apiVersion", Application.API_VERSION, "kind", "Application")
                .mergeKeepingNulls(CanonicalApplication.written(old.object()));
        ApplicationSource plugin = new Application(fresh).source();
        if (!keepsFolder) {
            return new Application(root).withSource(plugin).node().with(List.of("spec", "sources"), null);
        }
        List<ApplicationSource> sources = new ArrayList<>();
        new Application(root)
                .sources()
                .forEach(source -> sources.add(
                        new ApplicationSource(withoutSpec(source.node().asMapping(), gitops.path()))));
        // Where two sources give one object the last wins, so the old files can be deleted later.
        sources.add(plugin);
        return new Application(root).withSourceList(sources).node();
    }

    /** A warning for each Application that would take the new files for manifests as soon as they are committed. */
    static List<String> readers(ScannedRepository repository, String specFolder) {
        Path home = repository.root().resolve(specFolder).toAbsolutePath().normalize();
        List<String> warnings = new ArrayList<>();
        for (FoundApplication found : repository.everyApplication()) {
            List<String> files = Stream.of(Spec.FILE_NAME, ImportResult.ROOT_FILE)
                    .filter(file -> reads(found, repository.root(), home.resolve(file)))
                    .toList();
            if (!files.isEmpty()) {
                warnings.add(found.entry().name() + " would apply " + String.join(" and ", files)
                        + " with its manifests; choose another --out, or set its directory.exclude before you commit");
            }
        }
        return warnings.stream().distinct().toList();
    }

    private static boolean reads(FoundApplication found, Path root, Path file) {
        return found.folders().stream().anyMatch(folder -> found.application().sources().stream()
                .filter(source -> CanonicalApplication.path(source.path().text())
                        .equals(CanonicalApplication.path(
                                root.relativize(folder).toString())))
                .anyMatch(source -> StaticRenderer.takes(folder.toAbsolutePath().normalize(), source, file)));
    }

    /** A plain folder that holds the spec would give it to Argo CD as a manifest. */
    private static Mapping withoutSpec(Mapping source, String specFolder) {
        Path folder = Path.of(source.get("path").text()).normalize();
        Path spec = Path.of(specFolder).normalize();
        boolean holds = source.get("path").isSet()
                && (folder.equals(spec)
                        || (source.at("directory", "recurse").truthy()
                                && (folder.toString().isEmpty() || spec.startsWith(folder))));
        if (!holds) {
            return source;
        }
        Path inner = folder.relativize(spec);
        List<String> patterns = Stream.concat(
                        Stream.of(source.at("directory", "exclude").text()).filter(text -> !text.isEmpty()),
                        Stream.of(Spec.FILE_NAME, ImportResult.ROOT_FILE)
                                .map(file -> inner.resolve(file).toString()))
                .toList();
        return source.with(List.of("directory", "exclude"), "{" + String.join(",", patterns) + "}");
    }
}
