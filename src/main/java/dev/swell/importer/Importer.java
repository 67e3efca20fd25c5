package dev.swell.importer;

import dev.swell.argo.ApplicationReader;
import dev.swell.argo.Marks;
import dev.swell.argo.Placed;
import dev.swell.argo.Repository;
import dev.swell.catalog.Catalog;
import dev.swell.plan.Cluster;
import dev.swell.plan.Plan;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.render.ClusterObjects;
import dev.swell.rules.Finding;
import dev.swell.spec.Gitops;
import dev.swell.spec.Spec;
import dev.swell.upgrade.ComponentDiff;
import dev.swell.version.Version;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the Applications that one root applies into a spec. Those further down stay in their folders: to lift one out
 * would remove it from its parent, which would prune it.
 */
public record Importer(Catalog catalog, Repository repository, @Nullable Version kubernetes) {
    /**
     * @param rootName empty if there is only one
     * @param name the cluster's name; empty for the root's
     * @param folder where in the repository the spec is to be
     */
    public Import run(String rootName, String name, String folder) {
        Family family = Family.of(repository, rootName);
        Target target = target(family, name, folder);
        List<Import.Item> staying = new ArrayList<>(family.others());
        List<Translation> translations = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Placed child : family.children()) {
            try {
                Translation translation = Translation.of(child, target, catalog, repository.root(), taken);
                taken.add(translation.key());
                translations.add(translation);
            } catch (BadInput inexpressible) {
                staying.add(Family.item(
                        child.object(), inexpressible.problems().get(0).message()));
            }
        }
        if (translations.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "no Application of " + family.installation().name() + " can be written in a spec"
                            + staying.stream()
                                    .limit(3)
                                    .map(item -> "; " + item.name() + ": " + item.reason())
                                    .collect(Collectors.joining()));
        }
        translations.sort(Comparator.comparingInt(Translation::wave).thenComparing(Translation::key));
        Set<String> ids =
                translations.stream().map(one -> one.placed().entry().id()).collect(Collectors.toSet());
        Set<String> elsewhere = family.installation().entries().stream()
                .filter(entry -> !ids.contains(entry.id()))
                .flatMap(entry -> entry.installs().stream())
                .map(install -> install.component().name())
                .collect(Collectors.toSet());
        Assembly assembly = new Assembly(target, catalog, translations, elsewhere);
        Plan plan = assembly.finish();
        Map<String, List<String>> differences = prove(plan, translations);
        Mapping root = Adoption.root(family.root(), plan, !staying.isEmpty());
        staying.addAll(family.nested());
        return new Import(
                assembly.text(),
                folder,
                root,
                translations.stream()
                        .map(one -> Family.item(one.placed().object(), ""))
                        .toList(),
                staying,
                differences,
                assembly.notes(),
                Stream.concat(
                                Adoption.readers(repository, folder).stream(),
                                family
                                        .sharers(
                                                repository,
                                                translations.stream()
                                                        .map(Translation::placed)
                                                        .toList())
                                        .stream())
                        .toList());
    }

    /** Renders the spec as the plugin would, and refuses to go on unless every Application means what it did. */
    private static Map<String, List<String>> prove(Plan plan, List<Translation> translations) {
        for (Finding finding : plan.findings()) {
            if (finding.error()) {
                throw new BadInput(Position.NONE, "the imported spec would be refused: " + finding.text());
            }
        }
        Map<String, Mapping> rendered = new HashMap<>();
        ClusterObjects.of(plan).stream()
                .filter(Marks::isApplication)
                .forEach(object -> rendered.put(id(object), object));
        Map<String, List<String>> differences = new TreeMap<>();
        for (Translation one : translations) {
            String name = one.placed().entry().name();
            Mapping now = rendered.getOrDefault(id(one.meaning()), Mapping.EMPTY);
            if (!Meaning.of(now, one.helm()).equals(one.meaning()) || Marks.wave(now) != one.wave()) {
                throw new BadInput(one.placed().entry().position(), "the imported spec would change " + name);
            }
            ComponentDiff.paths(Meaning.written(one.placed().object()), Meaning.written(now)).stream()
                    .map(Importer::explained)
                    .distinct()
                    .forEach(what -> differences
                            .computeIfAbsent(what, key -> new ArrayList<>())
                            .add(name));
        }
        return differences;
    }

    private static String id(Mapping application) {
        return application.at("metadata", "namespace").text() + "/"
                + application.at("metadata", "name").text();
    }

    private static String explained(String field) {
        if (field.contains("swell.dev/") || field.contains(Marks.MANAGED_BY)) {
            return "Swell's labels and annotations are added";
        } else if (field.contains(Marks.SYNC_OPTIONS)) {
            return "pruning or deleting it needs confirmation (protect: false turns that off)";
        } else if (field.startsWith("values") || field.equals("spec.source.helm.values")) {
            return "the same values are in helm.valuesObject";
        } else if (field.equals("spec.info")) {
            return "spec.info shows Swell's warnings";
        }
        return field
                + (field.endsWith("syncOptions")
                        ? " has the same items in another order"
                        : " is spelt out, with the same meaning");
    }

    private Target target(Family family, String name, String folder) {
        List<Placed> children = family.children();
        Placed root = family.root();
        Node source = Stream.concat(Stream.ofNullable(root), children.stream())
                .filter(placed -> !placed.folders().isEmpty())
                .flatMap(placed -> ApplicationReader.sources(placed.object().get("spec")).stream())
                .filter(candidate -> candidate.get("path").isSet())
                .findFirst()
                .orElse(Node.ABSENT);
        String revision = source.get("targetRevision").textOr("HEAD");
        Mapping gitops = Mapping.of(
                "repoURL",
                source.get("repoURL"),
                "path",
                folder,
                "revision",
                revision.equals("HEAD") ? null : revision);
        Node destination = commonest(
                children,
                placed -> placed.object().at("spec", "destination").asMapping().with("namespace", null));
        String namespace = commonest(children, placed -> Node.of(Translation.namespace(placed)))
                .textOr("argocd");
        Mapping head = Mapping.of(
                "kubernetes", kubernetes == null ? null : kubernetes.text(),
                "gitops", source.isSet() ? gitops : null,
                "destination",
                        destination.equals(Cluster.HUB) || destination.entries().size() != 1 ? null : destination,
                "argocd",
                        Mapping.of(
                                "namespace",
                                namespace.equals("argocd") ? null : namespace,
                                "project",
                                commonest(children, placed -> placed.object().at("spec", "project"))
                                        .textOr("default")));
        Path file = repository.root().resolve(folder).resolve(Spec.FILE_NAME).normalize();
        Setting setting =
                new Setting(file.resolveSibling(""), Gitops.UNKNOWN, new Boundary(repository.root()), null, null);
        String cluster = !name.isEmpty()
                ? name
                : root == null ? "cluster" : root.entry().name().replace('.', '-');
        Target target = new Target(cluster, file, folder, head, new Planner(catalog, setting));
        // A wrong name or URL is an error of its own, and not a reason for every Application to stay.
        target.plan(Map.of());
        return target;
    }

    private static Node commonest(List<Placed> children, Function<Placed, Node> field) {
        return children.stream()
                .collect(Collectors.groupingBy(field, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(Node.ABSENT);
    }
}
