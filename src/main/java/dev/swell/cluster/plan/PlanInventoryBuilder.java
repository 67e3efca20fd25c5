package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.Destination;
import dev.swell.argocd.HelmValues;
import dev.swell.argocd.Hooks;
import dev.swell.catalog.Api;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.inventory.DeclaredDependencies;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.Manifests;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.source.manifests.CheckoutValueFiles;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.MissingFile;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.source.manifests.ValueFiles;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns a spec's components, and the things that it takes to exist already, into the entries of an inventory. */
final class PlanInventoryBuilder {
    private final ResolvedSpec cluster;
    private final String target;
    private final SourceRenderer renderer;
    private final ApplicationNames names;
    private final Map<String, UnorderedComponent> drafts = new HashMap<>();
    private final Map<String, EntryId> ids = new HashMap<>();
    private final Map<String, Set<String>> companions = new HashMap<>();

    PlanInventoryBuilder(ResolvedSpec cluster, Mapping target, List<UnorderedComponent> all, SourceRenderer renderer) {
        this.renderer = renderer;
        this.cluster = cluster;
        this.names = new ApplicationNames(cluster, all);
        this.target = new Destination(target).cluster();
        all.forEach(draft -> drafts.put(draft.resolved().name(), draft));
        for (UnorderedComponent draft : all) {
            UnorderedComponent leader = drafts.get(draft.resolved().companionOf());
            if (leader != null
                    && !leader.resolved().external()
                    && !draft.resolved().external()) {
                companions
                        .computeIfAbsent(draft.resolved().name(), n -> new TreeSet<>())
                        .add(names.of(leader.resolved().name()));
                companions
                        .computeIfAbsent(leader.resolved().name(), n -> new TreeSet<>())
                        .add(names.of(draft.resolved().name()));
            }
        }
    }

    /** A member's entry, and after it that of the Application it holds, if it is nested. They have no place yet. */
    List<InventoryEntry> entries(UnorderedComponent draft) {
        ResolvedComponent member = draft.resolved();
        Application application = new Application(draft.application());
        InventoryEntry.Builder entry = draft.application().truthy() ? read(draft, application) : unrendered(draft);
        DeclaredDependencies patched = entry.links();
        Integer wave = draft.explicitWave();
        List<String> dependsOn = new ArrayList<>(patched.dependsOn());
        dependsOn.addAll(member.external() ? List.of() : links(member, member.dependsOn()));
        if (cluster.emitsProject() && wave != null && wave <= Plan.PROJECT_WAVE) {
            dependsOn.add(project().name());
        }
        List<String> after = new ArrayList<>(member.after());
        after.removeIf(
                name -> Objects.requireNonNull(drafts.get(name)).resolved().external());
        entry.id(id(member.name()))
                .contents(
                        draft.folder() == null && member.spec().sources().isEmpty()
                                ? withoutPositions(draft.contents())
                                : withoutIdleUses(draft.contents()))
                .links(new DeclaredDependencies(
                        dependsOn,
                        links(member, after),
                        List.copyOf(companions.getOrDefault(member.name(), Set.of())),
                        patched.external()))
                .position(member.spec().position())
                .manifests(draft.inner().truthy() ? Manifests.unrendered(application) : manifests(draft, application))
                .wavePosition(
                        wave == null
                                ? Position.NONE
                                : member.spec().position(member.spec().wave() == null ? "patch" : "wave"));
        if (!draft.inner().truthy()) {
            return List.of(entry.build());
        }
        Application inner = new Application(draft.inner());
        return List.of(
                entry.build(),
                read(draft, inner)
                        .id(id(member.name() + "/chart"))
                        .role(InventoryEntry.Role.NESTED_CHART)
                        .manifests(manifests(draft, inner))
                        .position(member.spec().position())
                        .build());
    }

    private Manifests manifests(UnorderedComponent draft, Application application) {
        ResolvedComponent member = draft.resolved();
        if (member.external()) {
            return Manifests.NONE;
        }
        Manifests manifests = !member.hasPath() && member.content() instanceof ComponentSource.Manifests
                ? Manifests.of(application, draft.objects())
                : Manifests.of(application, draft.source().objects())
                        .plus(application.source(), draft.source(), draft.folder(), () -> HelmValues.of(
                                        application.source().helm(), file -> null)
                                .values());
        if (application.hasSourceList()) {
            // If a patch gives the list, Argo CD ignores the source that was rendered.
            manifests = renderer instanceof StaticRenderer && !application.hasFurtherSources()
                    ? Manifests.unrendered(application)
                    : listed(application);
        }
        return member.spec().patch().truthy()
                ? manifests.lacking(MissingFile.of(application, new ComponentSources(cluster)::locate, true))
                : manifests;
    }

    private Manifests listed(Application application) {
        ComponentSources sources = new ComponentSources(cluster);
        Manifests manifests = Manifests.of(application, List.of());
        List<Mapping> objects = new ArrayList<>();
        for (ComponentSources.PlacedSource placed : sources.of(application, null)) {
            RenderedSource rendered = sources.render(placed, renderer);
            objects.addAll(rendered.objects());
            manifests = manifests.plus(placed.source(), rendered, placed.folder(), () -> HelmValues.of(
                            placed.source().helm(), file -> null)
                    .values());
        }
        return manifests.withObjects(objects);
    }

    EntryId id(String member) {
        return ids.computeIfAbsent(member, name -> new EntryId(cluster.name() + ":" + name));
    }

    ApplicationNames names() {
        return names;
    }

    private List<String> links(ResolvedComponent from, List<String> members) {
        List<String> links = new ArrayList<>(members.size());
        for (int i = 0; i < members.size(); i++) {
            links.add(names.linkTo(members.get(i), from.name()));
        }
        return links;
    }

    /**
     * An object that is never applied needs nothing. It still orders its component after a provider that is there, since
     * waves that were derived so are in clusters.
     */
    private ManifestSummary withoutIdleUses(ManifestSummary contents) {
        return contents.withUses(contents.uses().stream()
                .filter(use -> use.phase() != Hooks.Phase.NEVER || hasProvider(use.api()))
                .toList());
    }

    private boolean hasProvider(Api api) {
        List<Component> providers = cluster.catalog().providers(api.group());
        return providers.stream()
                        .anyMatch(provider -> provider.name().equals(Catalog.KUBERNETES)
                                || cluster.blueprint().prerequisites().stream()
                                        .anyMatch(given -> given.component().equals(provider.name())))
                || drafts.values().stream()
                        .anyMatch(draft -> draft.contents().defines().contains(api)
                                || providers.stream()
                                        .anyMatch(provider ->
                                                provider.equals(draft.resolved().component()))
                                || draft.charts().stream().anyMatch(chart -> providers.contains(chart.component())));
    }

    /** A finding about a payload points at the spec, which is what the user can change. */
    private static ManifestSummary withoutPositions(ManifestSummary contents) {
        List<ManifestSummary.Use> uses = new ArrayList<>();
        contents.uses()
                .forEach(use -> uses.add(new ManifestSummary.Use(use.api(), use.phase(), use.wave(), Position.NONE)));
        return contents.withUses(uses);
    }

    private InventoryEntry.Builder read(UnorderedComponent draft, Application application) {
        ComponentSpec choice = draft.resolved().spec();
        InventoryEntry.Builder entry =
                new EntryReader(cluster.catalog()).read(application, file -> lentValues(application, file));
        List<InstalledComponent> installs = new ArrayList<>(draft.charts());
        for (InstalledComponent i : entry.installs()) {
            if (draft.charts().isEmpty()
                    || draft.charts().stream()
                            .noneMatch(chart -> chart.component().equals(i.component()))) {
                installs.add(new InstalledComponent(
                        i.component(),
                        i.revision(),
                        i.version(),
                        i.values(),
                        i.valuesKnown(),
                        i.inputs(),
                        versionPosition(draft.resolved()),
                        choice.position("values"),
                        i.skipCrds()));
            }
        }
        return entry.label(draft.resolved().name())
                .cluster(cluster.name())
                .origin(InventoryEntry.Origin.SWELL)
                .installs(List.copyOf(installs));
    }

    /** The line that decides the version: the pin in the user's own blueprint, unless the spec overrides that. */
    private Position versionPosition(ResolvedComponent member) {
        ComponentSpec choice = member.spec();
        Position pin = member.row().versionPosition();
        boolean pinned = choice.version().isEmpty()
                && !new Application(choice.patch()).source().targetRevision().isSet()
                && cluster.catalog().isInUsersFile(pin);
        return pinned ? pin : choice.position("version");
    }

    /** A {@code $ref} values file that a patch names, if it is in the spec's repository. */
    private @Nullable Mapping lentValues(Application application, String file) {
        ValueFiles files = CheckoutValueFiles.lentIn(application, cluster.repository(), source -> {
            Path top = source.isPinned() ? null : new ComponentSources(cluster).locate(source, ".");
            return top == null ? null : new CheckoutValueFiles.Located(top, true);
        });
        return files.read(file, new ManifestReader()::values);
    }

    private InventoryEntry.Builder unrendered(UnorderedComponent draft) {
        ResolvedComponent member = draft.resolved();
        ComponentSpec choice = member.spec();
        Component component = member.component();
        if (member.content() instanceof ComponentSource.Chart chart && component == null) {
            component = cluster.catalog().at(chart.repoUrl(), chart.name());
        }
        Mapping.Builder inputs = Mapping.builder();
        if (component != null) {
            component
                    .facts()
                    .paths()
                    .filter(path -> cluster.spec().inputs().get(path.get(0)).isSet())
                    .forEach(path ->
                            inputs.put(String.join(".", path), member.scope().lookup(path)));
        }
        String version = member.version();
        List<InstalledComponent> installs = component == null
                ? List.of()
                : List.of(new InstalledComponent(
                        component,
                        version,
                        Version.exact(version),
                        choice.values(),
                        false,
                        inputs.build(),
                        choice.position("version"),
                        choice.position("values")));
        return given(
                        names.of(member.name()),
                        member.name(),
                        member.row().onHub() && !member.row().nested(),
                        choice.allow())
                .origin(member.external() ? InventoryEntry.Origin.EXTERNAL : InventoryEntry.Origin.PLAIN)
                .destinationNamespace(member.namespace())
                .installs(installs);
    }

    private InventoryEntry.Builder given(String name, String label, boolean onHub, Mapping allow) {
        Map<String, String> waivers = new HashMap<>();
        cluster.spec()
                .allow()
                .mergePatch(allow)
                .entries()
                .forEach((rule, reason) -> waivers.put(rule, reason.text().strip()));
        return InventoryEntry.builder(cluster.spec().argocdNamespace(), name)
                .id(id("given:" + name))
                .label(label)
                .cluster(cluster.name())
                .origin(InventoryEntry.Origin.EXTERNAL)
                .destination(onHub ? new Destination(cluster.spec().hub().workloads()).cluster() : target)
                .destinationFullyKnown(!onHub)
                .kubernetes(onHub ? null : cluster.kubernetes())
                .waivers(Map.copyOf(waivers))
                .position(cluster.spec().position("blueprint"));
    }

    private InventoryEntry project() {
        return given("AppProject " + cluster.project(), "the AppProject", true, Mapping.EMPTY)
                .origin(InventoryEntry.Origin.PLAIN)
                .role(InventoryEntry.Role.PROJECT)
                .syncPosition(SyncPosition.of(cluster.name(), Plan.PROJECT_WAVE))
                .build();
    }

    /** The AppProject, Kubernetes itself, and the blueprint's prerequisites. */
    List<InventoryEntry> givens(Variables scope) {
        List<InventoryEntry> entries = new ArrayList<>(cluster.emitsProject() ? List.of(project()) : List.of());
        Component kubernetes = cluster.catalog().component(Catalog.KUBERNETES);
        Version version = cluster.kubernetes();
        if (kubernetes != null && version != null) {
            Position at = cluster.spec().position("kubernetes");
            entries.add(given("Kubernetes itself", Catalog.KUBERNETES, false, Mapping.EMPTY)
                    .role(InventoryEntry.Role.KUBERNETES)
                    .installs(List.of(InstalledComponent.of(kubernetes, version.text(), version.line(), at)))
                    .position(at)
                    .build());
        }
        for (Blueprint.Prerequisite prerequisite : cluster.blueprint().prerequisites()) {
            Component component = cluster.catalog().component(prerequisite.component());
            if (component == null && !prerequisite.secret().isSet()) {
                throw new BadInput(
                        cluster.blueprint().position(),
                        "unknown prerequisite '" + prerequisite.component() + "'"
                                + Suggestion.forName(
                                        prerequisite.component(),
                                        cluster.catalog().names()));
            } else if (prerequisite.when().holds(scope)) {
                String secret = Template.fill(prerequisite.secret(), scope).text();
                String label = component == null ? secret : component.name();
                entries.add(given(
                                "prerequisite " + entries.size(),
                                label + " (prerequisite)",
                                prerequisite.onHub(),
                                Mapping.EMPTY)
                        .id(id("prerequisite:" + prerequisite.onHub() + ":" + label))
                        .role(InventoryEntry.Role.PREREQUISITE)
                        .installs(
                                component == null
                                        ? List.of()
                                        : List.of(InstalledComponent.of(component, "", null, Position.NONE)))
                        .contents(new ManifestSummary(
                                List.of(), List.of(), secret.isEmpty() ? List.of() : List.of(secret)))
                        .build());
            }
        }
        return entries;
    }
}
