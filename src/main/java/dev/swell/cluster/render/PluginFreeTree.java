package dev.swell.cluster.render;

import dev.swell.argocd.Application;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.ResolvedSpec;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Clusters as plain files, in which every Application that named the plugin points at a folder instead. */
public final class PluginFreeTree {
    private static final int LONGEST_NAME = 120;

    private final Path folder;
    private final String repoPath;
    private final BiConsumer<String, String> files;
    private final Set<Path> done = ConcurrentHashMap.newKeySet();

    /**
     * @param folder where the tree will be on disk
     * @param repoPath where it will be in the repository
     * @param files takes each file's path within the tree and its text, on several threads
     */
    public PluginFreeTree(Path folder, String repoPath, BiConsumer<String, String> files) {
        this.folder = folder;
        this.repoPath = repoPath;
        this.files = files;
    }

    /** A folder's path in a cluster's repository, if it is inside. */
    public static Optional<String> locate(ResolvedSpec cluster, Path folder) {
        if (!cluster.repository().contains(folder)) {
            return Optional.empty();
        } else if (RepositoryRoot.checkout(cluster.spec().folder()) != null) {
            return Optional.of(cluster.repository().relative(folder));
        }
        Path fromSpec =
                new RepositoryRoot(cluster.spec().folder()).root().relativize(new RepositoryRoot(folder).root());
        return Optional.of(cluster.gitops().resolve(fromSpec.toString()).path())
                .filter(path -> !Path.of(path).startsWith(".."));
    }

    /** These clusters, and the members of their registries. */
    public void write(Planner planner, List<Path> specs) {
        for (Mapping root : clusters(planner, specs)) {
            files.accept("roots/" + root.at("metadata", "name").text() + ".yaml", Yaml.write(root));
        }
    }

    private List<Mapping> clusters(Planner planner, List<Path> specs) {
        return planner.each(
                specs.stream()
                        .filter(spec -> done.add(spec.toAbsolutePath().normalize()))
                        .toList(),
                plan -> cluster(planner, plan));
    }

    /** Gives its root. */
    private Mapping cluster(Planner planner, Plan plan) {
        ResolvedSpec cluster = plan.cluster();
        Mapping root = RootApplications.of(cluster.spec(), cluster.gitops(), RootApplications.DEFAULT_PROJECT);
        String home = "clusters/" + cluster.name();
        Map<Node, PlannedComponent> payloads = new HashMap<>();
        for (PlannedComponent part : plan.parts()) {
            for (Path read : Stream.concat(Stream.ofNullable(plan.folder(part)), plan.furtherFolders(part).stream())
                    .toList()) {
                if (new RepositoryRoot(read).contains(folder)) {
                    throw new BadInput(
                            cluster.spec().namePosition(),
                            "'" + part.name() + "' reads the folder " + read + ", so the output cannot go inside it");
                }
            }
            if (part.pluginParameters().carryPayload()) {
                payloads.put(part.application().get("metadata"), part);
            }
        }
        List<Mapping> objects = new ArrayList<>();
        for (Mapping object : ClusterObjects.of(plan)) {
            PlannedComponent part = Application.is(object) ? payloads.get(object.get("metadata")) : null;
            if (part == null) {
                objects.add(object);
            } else {
                String path = home + "/payloads/" + part.name();
                folder(path, payload(planner, plan, part));
                objects.add(pointed(object, path));
            }
        }
        folder(home + "/applications", objects);
        return pointed(root, home + "/applications");
    }

    private List<Mapping> payload(Planner planner, Plan plan, PlannedComponent part) {
        List<Path> members = plan.members(part);
        if (members.isEmpty()) {
            return PayloadObjects.of(plan, part.name());
        }
        ResolvedSpec hub = plan.cluster();
        SpecEnvironment environment =
                new SpecEnvironment(hub.spec().folder(), hub.gitops(), hub.repository(), null, null);
        return clusters(planner.in(environment), members);
    }

    private Mapping pointed(Mapping object, String path) {
        Application application = new Application(object);
        String folderInGit = new GitLocation("", repoPath, "").resolve(path).path();
        return application
                .withSource(application.source().with("plugin", null).with("path", folderInGit))
                .node();
    }

    private void folder(String path, List<Mapping> objects) {
        if (objects.isEmpty()) {
            // Git keeps no empty folder, and Argo CD fails on a path that does not exist.
            files.accept(path + "/.gitkeep", "");
        }
        Set<String> taken = new HashSet<>();
        for (Mapping object : objects) {
            String wanted = (object.get("kind").text() + "-"
                            + object.at("metadata", "name").text())
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9.-]|^\\.", "_");
            String stem = wanted.substring(0, Math.min(wanted.length(), LONGEST_NAME));
            String name = stem;
            for (int n = 2; !taken.add(name); n++) {
                name = stem + "_" + n;
            }
            files.accept(path + "/" + name + ".yaml", Yaml.write(object));
        }
    }
}
