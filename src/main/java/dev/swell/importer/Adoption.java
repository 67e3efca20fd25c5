package dev.swell.importer;

import dev.swell.argo.ApplicationReader;
import dev.swell.argo.Marks;
import dev.swell.argo.Placed;
import dev.swell.argo.Repository;
import dev.swell.manifests.FolderReader;
import dev.swell.plan.Plan;
import dev.swell.render.Roots;
import dev.swell.spec.Gitops;
import dev.swell.spec.Spec;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The root that hands its children to a spec. It keeps its name, by which Argo CD knows that they are still its own. */
final class Adoption {
    private Adoption() {}

    /** @param keepsFolder whether its old sources hold something that the spec does not */
    static Mapping root(@Nullable Placed old, Plan plan, boolean keepsFolder) {
        Gitops gitops = plan.cluster().gitops();
        if (!gitops.known()) {
            return Mapping.EMPTY;
        }
        Mapping fresh = Roots.of(plan.cluster().spec(), gitops, Roots.DEFAULT_PROJECT);
        if (old == null) {
            return fresh;
        }
        Mapping root = Mapping.of("apiVersion", Marks.API_VERSION, "kind", "Application")
                .overlaid(Meaning.written(old.object()));
        Node plugin = fresh.at("spec", "source");
        List<Node> sources = new ArrayList<>();
        ApplicationReader.sources(root.get("spec"))
                .forEach(source -> sources.add(withoutSpec(source.asMapping(), gitops.path())));
        // Where two sources give one object the last wins, so the old files can be deleted later.
        sources.add(plugin);
        return root.with(List.of("spec", "source"), keepsFolder ? null : plugin)
                .with(List.of("spec", "sources"), keepsFolder ? sources : null);
    }

    /** A warning for each Application that would take the new files for manifests as soon as they are committed. */
    static List<String> readers(Repository repository, String specFolder) {
        Path home = repository.root().resolve(specFolder).toAbsolutePath().normalize();
        List<String> warnings = new ArrayList<>();
        for (Placed placed : repository.everyApplication()) {
            List<String> files = Stream.of(Spec.FILE_NAME, Import.ROOT_FILE)
                    .filter(file -> reads(placed, repository.root(), home.resolve(file)))
                    .toList();
            if (!files.isEmpty()) {
                warnings.add(placed.entry().name() + " would apply " + String.join(" and ", files)
                        + " with its manifests; choose another --out, or set its directory.exclude before you commit");
            }
        }
        return warnings.stream().distinct().toList();
    }

    private static boolean reads(Placed placed, Path root, Path file) {
        return placed.folders().stream()
                .anyMatch(folder -> ApplicationReader.sources(placed.object().get("spec")).stream()
                        .filter(source -> Meaning.path(source.get("path").text())
                                .equals(Meaning.path(root.relativize(folder).toString())))
                        .anyMatch(source ->
                                FolderReader.takes(folder.toAbsolutePath().normalize(), source, file)));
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
                        Stream.of(Spec.FILE_NAME, Import.ROOT_FILE)
                                .map(file -> inner.resolve(file).toString()))
                .toList();
        return source.with(List.of("directory", "exclude"), "{" + String.join(",", patterns) + "}");
    }
}
