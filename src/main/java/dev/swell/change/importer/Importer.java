package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Catalog;
import dev.swell.change.diff.ComponentDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.ResolvedSpec;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.repository.FoundApplication;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.EntryId;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the Applications that one root applies into a spec. Those further down stay in their folders unless asked for. */
public record Importer(Catalog catalog, ScannedRepository repository, @Nullable Version kubernetes) {
    /**
     * @param rootName empty if there is only one
     * @param name the cluster's name; empty for the root's
     * @param folder where in the repository the spec is to be
     * @param nested whether to lift in the Applications of nested parents too
     */
    public ImportResult run(String rootName, String name, String folder, boolean nested) {
        RootAndChildren family = RootAndChildren.of(repository, rootName);
        SpecHeader header = target(family, name, folder);
        List<ImportResult.ApplicationOutcome> staying = new ArrayList<>(family.others());
        Function<FoundApplication, String> obstacle = found -> obstacle(found, family, header);
        NestedParents parents = nested ? new NestedParents(family, header, family.children(), obstacle) : null;
        List<FoundApplication> candidates =
                parents == null ? family.children() : parents.lifted(fixedWaves(family, obstacle));
        List<ImportedComponent> imported = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (FoundApplication child : candidates) {
            try {
                ImportedComponent converted = convert(child, family, header, taken);
                taken.add(converted.key());
                imported.add(converted);
            } catch (BadInput inexpressible) {
                staying.add(RootAndChildren.item(
                        child.object(), inexpressible.problems().get(0).message()));
            }
        }
        if (imported.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "no Application of " + family.installation().name() + " can be written in a spec"
                            + staying.stream()
                                    .limit(3)
                                    .map(item -> "; " + item.name() + ": " + item.reason())
                                    .collect(Collectors.joining()));
        }
        imported.sort(Comparator.comparingInt(ImportedComponent::wave).thenComparing(ImportedComponent::key));
        Set<EntryId> ids =
                imported.stream().map(one -> one.found().entry().id()).collect(Collectors.toSet());
        Set<String> elsewhere = family.installation().entries().stream()
                .filter(entry -> !ids.contains(entry.id()))
                .flatMap(entry -> entry.installs().stream())
                .map(install -> install.component().name())
                .collect(Collectors.toSet());
        SpecAssembler assembler = new SpecAssembler(header, catalog, imported, elsewhere);
        Plan plan = assembler.finish();
        Map<String, List<String>> differences = prove(plan, imported);
        Mapping root = AdoptingRoot.root(family.root(), plan, !staying.isEmpty());
        staying.addAll(family.nested(ids, parents == null ? parent -> "see --nested" : parents::reason));
        List<String> notes = new ArrayList<>(assembler.notes());
        Set<EntryId> retired = parents == null
                ? Set.of()
                : parents.retired().stream().map(parent -> parent.entry().id()).collect(Collectors.toSet());
        if (!retired.isEmpty()) {
            notes.add("waves are numbered anew, in the same order");
            imported.stream()
                    .filter(one -> retired.contains(one.found().entry().id()))
                    .forEach(
                            one -> notes.add(
                                    one.key()
                                            + " has no finalizer and no sync policy, so that it lets go of its Applications; take it out of the spec when you delete the old files"));
        }
        return new ImportResult(
                assembler.text(),
                folder,
                root,
                imported.stream()
                        .map(one -> RootAndChildren.item(one.found().object(), ""))
                        .toList(),
                staying,
                differences,
                notes,
                Stream.of(
                                AdoptingRoot.readers(repository, folder),
                                family.sharers(
                                        repository,
                                        imported.stream()
                                                .map(ImportedComponent::found)
                                                .toList(),
                                        retired),
                                rootName.isEmpty()
                                        ? family.minority(repository).stream().toList()
                                        : List.<String>of())
                        .flatMap(List::stream)
                        .toList());
    }

    private ImportedComponent convert(
            FoundApplication found, RootAndChildren family, SpecHeader header, Set<String> taken) {
        Optional<Position> namesake = family.namesake(found);
        if (namesake.isPresent()) {
            throw new BadInput(
                    Position.NONE,
                    "a different Application of this name is at " + namesake.get() + "; delete one of the two");
        }
        return ImportedComponent.of(found, header, catalog, repository.root(), taken);
    }

    /** Why a spec cannot hold an Application, or empty if it can. */
    private String obstacle(FoundApplication found, RootAndChildren family, SpecHeader header) {
        try {
            convert(found, family, header, Set.of());
            return "";
        } catch (BadInput inexpressible) {
            return inexpressible.problems().get(0).message();
        }
    }

    /** The waves of what the root goes on applying from its folder. */
    private static Set<Integer> fixedWaves(RootAndChildren family, Function<FoundApplication, String> obstacle) {
        FoundApplication root = family.root();
        return Stream.concat(
                        root == null
                                ? Stream.empty()
                                : root.objects().stream().filter(object -> !Application.is(object)),
                        family.children().stream()
                                .filter(child -> !obstacle.apply(child).isEmpty())
                                .map(FoundApplication::object))
                .map(SyncWave::of)
                .collect(Collectors.toSet());
    }

    /** Renders the spec as the plugin would, and refuses to go on unless every Application means what it did. */
    private static Map<String, List<String>> prove(Plan plan, List<ImportedComponent> imported) {
        for (Finding finding : plan.findings()) {
            if (finding.error()) {
                throw new BadInput(Position.NONE, "the imported spec would be refused: " + finding.text());
            }
        }
        Map<String, Mapping> rendered = new HashMap<>();
        ClusterObjects.of(plan).stream().filter(Application::is).forEach(object -> rendered.put(id(object), object));
        Map<String, List<String>> differences = new TreeMap<>();
        for (ImportedComponent one : imported) {
            String name = one.found().entry().name();
            Mapping now = rendered.getOrDefault(id(one.canonical()), Mapping.EMPTY);
            if (!CanonicalApplication.of(now, one.helm()).equals(one.canonical())
                    || SyncWave.inSpec(now) != one.wave()) {
                throw new BadInput(one.found().entry().position(), "the imported spec would change " + name);
            }
            if (one.found().application().hasSourceList()) {
                differences
                        .computeIfAbsent(
                                new Application(now).hasSourceList()
                                        ? "its list of sources, with their versions, is in its patch"
                                        : "it has one source, into which Swell writes the content of its valueFiles",
                                key -> new ArrayList<>())
                        .add(name);
            }
            ComponentDiff.paths(
                            CanonicalApplication.written(
                                    one.found().application().hasSourceList()
                                            ? one.application()
                                            : one.found().object()),
                            CanonicalApplication.written(now))
                    .stream()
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
        if (field.contains("swell.dev/") || field.contains(SwellMetadata.MANAGED_BY)) {
            return "Swell's labels and annotations are added";
        } else if (field.contains(SwellMetadata.SYNC_OPTIONS)) {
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

    private SpecHeader target(RootAndChildren family, String name, String folder) {
        List<FoundApplication> children = family.children();
        FoundApplication root = family.root();
        ApplicationSource source = Stream.concat(Stream.ofNullable(root), children.stream())
                .filter(found -> !found.folders().isEmpty())
                .flatMap(found -> found.application().sources().stream())
                .filter(candidate -> candidate.path().isSet())
                .findFirst()
                .orElse(ApplicationSource.NONE);
        String revision = source.targetRevision().textOr("HEAD");
        Mapping gitops = Mapping.of(
                "repoURL", source.repoUrl(), "path", folder, "revision", revision.equals("HEAD") ? null : revision);
        Node destination = commonest(
                children,
                found -> found.object().at("spec", "destination").asMapping().with("namespace", null));
        String namespace = commonest(children, found -> Node.of(ImportedComponent.namespace(found)))
                .textOr(Application.DEFAULT_NAMESPACE);
        Mapping head = Mapping.of(
                "kubernetes", kubernetes == null ? null : kubernetes.text(),
                "gitops", source.node().isSet() ? gitops : null,
                "destination",
                        destination.equals(ResolvedSpec.HUB)
                                        || destination.entries().size() != 1
                                ? null
                                : destination,
                "argocd",
                        Mapping.of(
                                "namespace",
                                namespace.equals("argocd") ? null : namespace,
                                "project",
                                commonest(children, found -> found.object().at("spec", "project"))
                                        .textOr("default")));
        Path file = repository.root().resolve(folder).resolve(Spec.FILE_NAME).normalize();
        SpecEnvironment setting = new SpecEnvironment(
                file.resolveSibling(""), GitLocation.UNKNOWN, new RepositoryRoot(repository.root()), null, null);
        String cluster = !name.isEmpty()
                ? name
                : root == null ? "cluster" : root.entry().name().replace('.', '-');
        SpecHeader header = new SpecHeader(cluster, file, folder, head, new Planner(catalog, setting));
        // A wrong name or URL is an error of its own, and not a reason for every Application to stay.
        header.plan(Map.of());
        return header;
    }

    private static Node commonest(List<FoundApplication> children, Function<FoundApplication, Node> field) {
        return children.stream()
                .collect(Collectors.groupingBy(field, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(Node.ABSENT);
    }
}
