package dev.swell.catalog;

import dev.swell.argocd.RepoUrl;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Memo;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Node;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Components and blueprints, by every name they go by. */
public final class Catalog {
    public static final Catalog EMPTY = new Catalog(Map.of(), Map.of(), Map.of(), Map.of(), Set.of(), null, null);

    /** The component that holds the facts about the cluster itself. */
    public static final String KUBERNETES = "kubernetes";

    /** The newest edition: see {@code spec.edition}. */
    public static final int EDITION = 2;

    private final Map<String, CatalogFile> files;
    private final Map<String, Component> components;
    private final Map<String, Blueprint> blueprints;
    /** The components and blueprints that users' files define or add to, each with all that it extends merged in. */
    private final Map<String, CatalogFile> edited;

    private final Set<String> usersFiles;
    private final @Nullable LocalDate today;

    /** The users' files that were laid over the newest built-in catalog, in turns; null for any other catalog. */
    private final @Nullable List<List<CatalogFile>> overNewest;

    private final Map<Boolean, Catalog> firstEditions = new ConcurrentHashMap<>();
    private final Map<String, List<CatalogWarning>> warnings = new ConcurrentHashMap<>();
    private final Map<String, Component> byName = new HashMap<>();
    private final Map<String, Component> byLocation = new HashMap<>();
    private final Memo<Address, Optional<Component>> byAddress =
            new Memo<>(address -> Optional.ofNullable(located(address.repoUrl(), address.chartOrPath())));
    private final Map<String, List<Component>> byGroup = new HashMap<>();
    private final Memo<Api, List<List<String>>> secretNames = new Memo<>(api -> providers(api.group()).stream()
            .flatMap(component -> component.facts().provides().stream())
            .flatMap(provision -> provision.secretName().getOrDefault(api.kind(), List.of()).stream())
            .map(Variables::path)
            .toList());
    private final List<Facts.RetiredAddress> retiredAddresses;

    private record Address(String repoUrl, String chartOrPath) implements Memo.Text {
        @Override
        public int length() {
            return repoUrl.length() + chartOrPath.length();
        }
    }

    private Catalog(
            Map<String, CatalogFile> files,
            Map<String, Component> components,
            Map<String, Blueprint> blueprints,
            Map<String, CatalogFile> edited,
            Set<String> usersFiles,
            @Nullable LocalDate today,
            @Nullable List<List<CatalogFile>> overNewest) {
        this.today = today;
        this.overNewest = overNewest;
        this.files = files;
        this.edited = edited;
        this.usersFiles = usersFiles;
        this.components = components;
        this.blueprints = blueprints;
        this.retiredAddresses = components.values().stream()
                .flatMap(component -> component.facts().retiredAddresses().stream())
                .toList();
        Set<String> shared = new HashSet<>();
        for (Component component : components.values()) {
            if (component.content() instanceof ComponentSource.Chart chart) {
                if (byName.put(chart.name(), component) != null) {
                    shared.add(chart.name());
                }
                byLocation.putIfAbsent(RepoUrl.location(chart.repoUrl(), chart.name()), component);
                chart.otherRepoUrls()
                        .forEach(url -> byLocation.putIfAbsent(RepoUrl.location(url, chart.name()), component));
            } else if (component.content() instanceof ComponentSource.GitPath git) {
                byLocation.putIfAbsent(RepoUrl.location(git.repoUrl(), git.path()), component);
            }
            component.facts().provides().stream()
                    .map(provision -> provision.api().group())
                    .distinct()
                    .forEach(group -> byGroup.computeIfAbsent(group, g -> new ArrayList<>())
                            .add(component));
        }
        byName.keySet().removeAll(shared);
        components.values().forEach(component -> component.aliases().forEach(alias -> byName.put(alias, component)));
        byName.putAll(components);
    }

    public static Catalog builtIn() {
        return BuiltInCatalog.CATALOG;
    }

    /** The components that a first spec has if its author names none. */
    public static List<String> starters() {
        return BuiltInCatalog.STARTERS;
    }

    /** One built-in component. A JVM reads only its file, which is most of the time of rendering a payload. */
    public static @Nullable Component builtIn(String name) {
        String heading = "kind: Component\nmetadata: {name: " + name + "}";
        Component quick = CatalogResources.available()
                ? CatalogResources.catalog(text -> text.contains(heading))
                        .with(CatalogResources.added(text -> text.contains(heading)), true)
                        .component(name)
                : null;
        return quick != null ? quick : builtIn().component(name);
    }

    /** This catalog with users' files added. */
    public Catalog with(List<CatalogFile> added) {
        if (added.isEmpty()) {
            return this;
        }
        // Rules look components up by their own names, and which aliases there are is known only once all are read.
        Catalog read = with(added, false);
        List<CatalogFile> named =
                added.stream().map(file -> file.naming(read::component)).toList();
        Catalog all = named.equals(added) ? read : with(named, false);
        return overNewest == null
                ? all
                : all.over(Stream.concat(overNewest.stream(), Stream.of(added)).toList());
    }

    /** The newest built-in catalog, from the one before it. */
    Catalog changedBy(List<CatalogFile> patches) {
        return with(
                        patches.stream()
                                .map(patch -> Objects.requireNonNull(files.get(key(patch.isBlueprint(), patch.name())))
                                        .patchedBy(patch))
                                .toList(),
                        true)
                .over(List.of());
    }

    private Catalog over(List<List<CatalogFile>> turns) {
        return new Catalog(files, components, blueprints, edited, usersFiles, today, turns);
    }

    /**
     * This catalog as a spec of edition 1 sees it, with the same users' files.
     *
     * @param widened whether it has the components and blueprints that came later. They stay hidden from a spec that names
     *     none, since recognising one of its own charts could change its waves.
     */
    public Catalog firstEdition(boolean widened) {
        List<List<CatalogFile>> turns = overNewest;
        if (turns == null) {
            return this;
        }
        return firstEditions.computeIfAbsent(widened, wide -> {
            Catalog catalog = wide ? BuiltInCatalog.FIRST_WIDENED : BuiltInCatalog.FIRST;
            for (List<CatalogFile> turn : turns) {
                catalog = catalog.with(turn);
            }
            return catalog.judgedOn(today);
        });
    }

    Catalog with(List<CatalogFile> added, boolean builtIn) {
        Problems problems = new Problems();
        CatalogReader reader = new CatalogReader(problems);
        Map<String, CatalogFile> allFiles = new HashMap<>(files);
        Map<String, CatalogFile> changed = new LinkedHashMap<>();
        Set<String> rendersAnew = new HashSet<>();
        for (CatalogFile file : added) {
            Component known = file.isBlueprint() ? null : component(file.name());
            boolean installs = Stream.of("chart", "git", "manifests", "folder", "fleet")
                    .anyMatch(file.spec().entries()::containsKey);
            boolean byAlias = known != null && !installs;
            String key = key(file.isBlueprint(), known != null && byAlias ? known.name() : file.name());
            CatalogFile base = allFiles.get(key);
            if (base != null && file.isBlueprint() && changed.containsKey(key)) {
                problems.add(
                        file.position(),
                        "the blueprint '" + file.name() + "' is already defined at " + base.position());
            }
            // A file that says what to install stands alone, so a later release that adds the same name changes
            // nothing.
            boolean replaces = base == null || file.isBlueprint() || (installs && !changed.containsKey(key));
            allFiles.put(key, base == null || replaces ? file : base.extendedBy(file));
            changed.put(key, Objects.requireNonNull(allFiles.get(key)));
            if (!builtIn && installs) {
                rendersAnew.add(key);
            }
        }
        Map<String, Component> allComponents = new TreeMap<>(components);
        Map<String, Blueprint> allBlueprints = new TreeMap<>(blueprints);
        Map<String, CatalogFile> allEdited = new TreeMap<>(edited);
        changed.forEach((key, file) -> {
            CatalogFile whole = file.isBlueprint() ? inherited(file, allFiles, new HashSet<>(), problems) : file;
            if (!builtIn) {
                allEdited.put(key, whole);
            }
            if (file.isBlueprint()) {
                allBlueprints.put(file.name(), reader.blueprint(whole));
            } else {
                Component before = components.get(file.name());
                boolean stock = builtIn || (before != null && before.builtIn() && !rendersAnew.contains(key));
                allComponents.put(file.name(), reader.component(file, stock));
            }
        });
        problems.throwIfAny();
        Set<String> allUsersFiles = new HashSet<>(usersFiles);
        if (!builtIn) {
            added.forEach(file -> allUsersFiles.add(file.position().file()));
        }
        return new Catalog(allFiles, allComponents, allBlueprints, allEdited, allUsersFiles, today, null);
    }

    /** The mistakes in users' components, and in this blueprint if it is a user's. */
    public List<CatalogWarning> warnings(Blueprint blueprint) {
        List<CatalogWarning> found = new ArrayList<>();
        edited.forEach((key, file) -> {
            if (!file.isBlueprint() || file.name().equals(blueprint.name())) {
                found.addAll(warnings.computeIfAbsent(key, k -> CatalogLinter.check(file, this)));
            }
        });
        return found;
    }

    /** Whether a position is in a file that the user can open, as a built-in file is not. */
    public boolean isInUsersFile(Position position) {
        return usersFiles.contains(position.file());
    }

    private static String key(boolean blueprint, String name) {
        return (blueprint ? "Blueprint/" : "Component/") + name;
    }

    private CatalogFile inherited(CatalogFile file, Map<String, CatalogFile> all, Set<String> seen, Problems problems) {
        Node name = file.spec().get("extends");
        if (!name.isSet()) {
            return file;
        }
        CatalogFile base = all.get(key(true, name.text()));
        if (base == null || !seen.add(file.name())) {
            problems.add(
                    name.position(),
                    base == null
                            ? "unknown blueprint " + name.describe()
                                    + Suggestion.forName(name.text(), blueprints.keySet())
                            : "the blueprint '" + file.name() + "' extends itself");
            return file;
        }
        return new CatalogFile(
                true,
                file.name(),
                inherited(base, all, seen, problems).spec().mergePatch(file.spec()),
                file.position());
    }

    /** In name order. */
    public Collection<Component> components() {
        return Collections.unmodifiableCollection(components.values());
    }

    /** In name order. */
    public Collection<Blueprint> blueprints() {
        return Collections.unmodifiableCollection(blueprints.values());
    }

    /** Every name and alias of a component. */
    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** By name or alias. */
    public @Nullable Component component(String name) {
        return byName.get(name);
    }

    public @Nullable Blueprint blueprint(String name) {
        return blueprints.get(name);
    }

    /** What a spec with this blueprint can set: the blueprint's inputs, then those that its rows leave open. */
    public Map<String, InputDeclaration> inputs(Blueprint blueprint) {
        Map<String, InputDeclaration> inputs = new LinkedHashMap<>(new TreeMap<>(blueprint.inputs()));
        for (Blueprint.Row row : blueprint.rows()) {
            Component component = component(row.component());
            if (component != null) {
                new TreeMap<>(component.inputs()).forEach((name, input) -> {
                    if (!row.with().entries().containsKey(name)) {
                        inputs.putIfAbsent(name, input);
                    }
                });
            }
        }
        return inputs;
    }

    /** The component that is this chart of a Helm repository, or this path of a git one. */
    public @Nullable Component at(String repoUrl, String chartOrPath) {
        return byAddress.get(new Address(repoUrl, chartOrPath)).orElse(null);
    }

    private @Nullable Component located(String repoUrl, String chartOrPath) {
        Component found = byLocation.get(RepoUrl.location(repoUrl, chartOrPath));
        // With oci:// Argo CD takes the URL as the chart's whole address, whatever the source calls the chart.
        return found == null && repoUrl.startsWith("oci://") && repoUrl.endsWith("/" + chartOrPath)
                ? byLocation.get(RepoUrl.location(repoUrl, ""))
                : found;
    }

    /** The components that serve some API of this group, at some version. */
    public List<Component> providers(String group) {
        return byGroup.getOrDefault(group, List.of());
    }

    /** The paths at which an object of this kind may name a Secret that a controller makes for it. */
    public List<List<String>> secretNames(Api api) {
        return secretNames.get(api);
    }

    public List<Facts.RetiredAddress> retiredAddresses() {
        return retiredAddresses;
    }

    /** The newest date at which any component's facts end. */
    public Optional<LocalDate> asOf() {
        return components.values().stream()
                .flatMap(c -> Stream.ofNullable(c.facts().asOf()))
                .max(Comparator.naturalOrder());
    }

    /** The same facts, with their dates judged as of this day; with null, as of the day when each was read. */
    public Catalog judgedOn(@Nullable LocalDate day) {
        return day == null ? this : new Catalog(files, components, blueprints, edited, usersFiles, day, overNewest);
    }

    /** The day as of which dates are judged, if one was asked for. */
    public @Nullable LocalDate today() {
        return today;
    }

    /** With the later releases of those components that it has. */
    Catalog refreshedBy(List<CatalogFile> refreshed) {
        List<CatalogFile> own = refreshed.stream()
                .filter(file -> components.containsKey(file.name()))
                .toList();
        return own.isEmpty() ? this : with(own, true);
    }
}
