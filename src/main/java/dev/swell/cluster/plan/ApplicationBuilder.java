package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmOptions;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.StoredForm;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncPolicy;
import dev.swell.catalog.Api;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.ConditionalDefaults;
import dev.swell.catalog.template.Template;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Hub;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.ManifestSummaryReader;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.StaticRenderer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds each component's Application, without the annotations that depend on the order. */
final class ApplicationBuilder {
    private static final String OCI = "oci://";
    private static final SyncPolicy SYNC_POLICY = new SyncPolicy(Mapping.of(
            "automated",
            Mapping.of("prune", true, "selfHeal", true),
            // Long enough for a companion's CRDs to arrive. It ends, so that a child that cannot sync turns Degraded.
            "retry",
            Mapping.of("limit", 15, "backoff", Mapping.of("duration", "5s", "factor", 2, "maxDuration", "1m")),
            "syncOptions",
            List.of("CreateNamespace=true")));

    private final ResolvedSpec cluster;
    private final Mapping target;
    private final SourceRenderer renderer;
    private final SharedFolders folders;
    private final Problems problems;
    private final Hub hub;

    /** The catalog's and the blueprint's defaults for one component, merged. */
    private record Defaults(Mapping values, List<String> syncOptions, Mapping patch) {
        static final Defaults NONE = new Defaults(Mapping.EMPTY, List.of(), Mapping.EMPTY);
    }

    ApplicationBuilder(
            ResolvedSpec cluster, Mapping target, SourceRenderer renderer, SharedFolders folders, Problems problems) {
        this.folders = folders;
        this.renderer = renderer;
        this.cluster = cluster;
        this.target = target;
        this.problems = problems;
        this.hub = cluster.spec().hub();
    }

    UnorderedComponent build(ResolvedComponent member) {
        new ComponentSpecValidator(member, problems).run();
        if (member.external()) {
            return new UnorderedComponent(
                    member,
                    Mapping.EMPTY,
                    Mapping.EMPTY,
                    List.of(),
                    ManifestSummary.NONE,
                    List.of(),
                    null,
                    RenderedSource.NOT_FETCHED);
        } else if (member.hasPath()) {
            return folder(member);
        } else if (member.content().isPayload()) {
            return payload(member, Objects.requireNonNull(member.component()));
        }
        Defaults defaults = defaults(member);
        ApplicationSource source = source(member, defaults);
        Mapping marks = Mapping.EMPTY;
        Component component = member.component();
        Component recognised = new EntryReader(cluster.catalog()).component(source, Node.ABSENT);
        ApplicationSource patch = new Application(member.spec().patch()).source();
        boolean moved = patch.repoUrl().isSet() || patch.chart().isSet();
        if (component != null && (moved || !component.equals(recognised))) {
            marks = Mapping.of(SwellMetadata.CATALOG, component.name());
        }
        boolean protect = protect(member, recognised != null && recognised.protect());
        if (!member.nested()) {
            return chart(
                    member,
                    patched(member, application(member, name(member), source, defaults, marks, protect)),
                    Mapping.EMPTY);
        }
        Mapping inner = application(member, name(member) + "-chart", source, defaults, marks, protect);
        Mapping outer = application(
                        member,
                        name(member),
                        plugin(member, Mapping.EMPTY),
                        Defaults.NONE,
                        Mapping.of(SwellMetadata.VERSION, member.version()),
                        protect)
                .with(
                        List.of("spec", "destination", "namespace"),
                        cluster.spec().argocdNamespace());
        return chart(
                member,
                patched(member, outer),
                checked(member, StoredForm.of(inner).asMapping()));
    }

    private UnorderedComponent chart(ResolvedComponent member, Mapping application, Mapping inner) {
        RenderedSource rendered = render(inner.truthy() ? inner : application, null);
        return new UnorderedComponent(
                member, application, inner, List.of(), ManifestSummary.NONE, List.of(), null, rendered);
    }

    private RenderedSource render(Mapping object, @Nullable Path folder) {
        Application application = new Application(object);
        return application.hasSourceList()
                ? RenderedSource.NOT_FETCHED
                : new ComponentSources(cluster)
                        .render(new ComponentSources.PlacedSource(application, application.source(), folder), renderer);
    }

    private ApplicationSource source(ResolvedComponent member, Defaults defaults) {
        if (member.content() instanceof ComponentSource.Chart chart) {
            // Argo CD takes a Helm chart in an OCI registry with no scheme.
            String url = chart.repoUrl().substring(chart.repoUrl().startsWith(OCI) ? OCI.length() : 0);
            return ApplicationSource.ofChart(url, chart.name(), member.version())
                    .with("helm", helm(member, defaults));
        } else if (member.content() instanceof ComponentSource.GitPath git) {
            return ApplicationSource.ofPath(git.repoUrl(), git.path(), member.version());
        }
        throw new BadInput(
                member.spec().position(),
                "the catalog has only facts about '" + member.name() + "', so it must be {external: true}");
    }

    private Mapping helm(ResolvedComponent member, Defaults defaults) {
        Component component = member.component();
        String fallback = component == null
                        || component.releaseName().isEmpty()
                        || !member.spec().component().isEmpty()
                ? member.name()
                : component.releaseName();
        String name = member.spec().releaseName().isEmpty()
                ? Template.fill(member.row().releaseName(), member.scope()).textOr(fallback)
                : member.spec().releaseName();
        KubernetesNames.checkDotted(
                "the Helm release name",
                name,
                KubernetesNames.RELEASE,
                "; set releaseName",
                member.spec().position("releaseName"),
                problems);
        return HelmOptions.of(
                name,
                defaults.values().mergePatch(cluster.spec().origin().valuesRemoved(member.spec())),
                member.spec().values());
    }

    private UnorderedComponent payload(ResolvedComponent member, Component component) {
        Defaults defaults = defaults(member);
        Mapping parameters;
        List<Mapping> objects = List.of();
        ManifestSummary contents = ManifestSummary.NONE;
        if (component.content() instanceof ComponentSource.Folder folder) {
            parameters = Mapping.of(
                    PluginParameters.FOLDER,
                    Template.fill(folder.path(), member.scope()).text());
        } else if (component.content() instanceof ComponentSource.Fleet fleet) {
            parameters = Mapping.of(
                    PluginParameters.FLEET,
                    Template.fill(fleet.path(), member.scope()).text());
            contents = new ManifestSummary(
                    List.of(new ManifestSummary.Use(Api.of(Application.API_VERSION, "Application"), 0, Position.NONE)),
                    List.of(),
                    List.of());
        } else {
            Payload payload = Payload.of(component, member.scope());
            objects = payload.objects();
            objects.forEach(object -> KubernetesNames.checkLength(
                    "the name of the " + object.get("kind").text(),
                    object.at("metadata", "name").text(),
                    KubernetesNames.OBJECT,
                    "",
                    member.spec().position(),
                    problems));
            contents = new ManifestSummaryReader(cluster.catalog()).read(objects, member.namespace());
            // A user's catalog file is read at the newest commit, so its objects must travel whole to wait for their
            // wave.
            parameters = Mapping.of(
                    PluginParameters.PAYLOAD,
                            component.name().equals(member.name()) || !component.builtIn() ? null : component.name(),
                    PluginParameters.INPUTS, Json.write(payload.names()),
                    PluginParameters.MANIFESTS, component.builtIn() ? null : Json.write(Node.of(objects)));
        }
        if (member.plain()) {
            List<Mapping> plain = objects.stream()
                    .map(object -> confirmed(object, protect(member, false))
                            .mergePatch(member.spec().patch()))
                    .toList();
            return new UnorderedComponent(
                    member, Mapping.EMPTY, Mapping.EMPTY, plain, contents, List.of(), null, RenderedSource.NOT_FETCHED);
        }
        Mapping application = application(
                member,
                name(member),
                plugin(member, parameters),
                defaults,
                marks(member, contents),
                protect(member, false));
        if (objects.isEmpty()) {
            Application empty = new Application(application);
            application =
                    empty.withSyncPolicy(empty.syncPolicy().allowingEmpty()).node();
        }
        return new UnorderedComponent(
                member,
                patched(member, application),
                Mapping.EMPTY,
                objects,
                contents,
                List.of(),
                null,
                RenderedSource.NOT_FETCHED);
    }

    private ApplicationSource plugin(ResolvedComponent member, Mapping parameters) {
        return cluster.gitops()
                .source()
                .with(
                        "plugin",
                        PluginParameters.plugin(
                                Mapping.of(PluginParameters.COMPONENT, member.name())
                                        .mergePatch(parameters),
                                member.spec().position()));
    }

    private UnorderedComponent folder(ResolvedComponent member) {
        ComponentSpec choice = member.spec();
        LocalFolder folder = LocalFolder.read(cluster, member, folders);
        GitLocation gitops = cluster.gitops().resolve(choice.path());
        ApplicationSource source = gitops.source()
                .withTargetRevision(choice.revision().isEmpty() ? gitops.revision() : choice.revision())
                .with("directory", Mapping.of("recurse", folder.recurses()))
                .with("helm", folder.isChart() ? helm(member, Defaults.NONE) : null);
        String charts = folder.charts().stream()
                .map(chart -> chart.component().name() + "=" + chart.revision().replace(',', ' '))
                .sorted()
                .collect(Collectors.joining(","));
        Mapping marks = marks(member, folder.contents()).toBuilder()
                .putUnlessEmpty(SwellMetadata.CHARTS, charts)
                .build();

        // A payload's defaults still apply once it is written to a folder. A chart's defaults do not.
        Defaults defaults =
                member.component() != null && member.component().content().isPayload()
                        ? defaults(member)
                        : Defaults.NONE;
        Mapping application = patched(
                member, application(member, name(member), source, defaults, marks, protect(member, folder.owns())));
        return new UnorderedComponent(
                member,
                application,
                Mapping.EMPTY,
                List.of(),
                folder.contents(),
                folder.charts(),
                folder.path(),
                renderer instanceof StaticRenderer ? folder.rendered() : render(application, folder.path()));
    }

    /** The annotations that describe a folder or a payload to the webhook, which cannot read the repository. */
    private static Mapping marks(ResolvedComponent member, ManifestSummary contents) {
        Component component = member.component();
        return Mapping.builder()
                .putUnlessEmpty(SwellMetadata.CATALOG, component == null ? "" : component.name())
                .putUnlessEmpty(SwellMetadata.VERSION, member.version())
                .build()
                .mergePatch(contents.annotations());
    }

    private static Defaults defaults(ResolvedComponent member) {
        Mapping values = Mapping.EMPTY;
        Mapping patch = Mapping.EMPTY;
        Set<String> options = new LinkedHashSet<>();
        Component component = member.component();
        // A row's values are for its own chart, not for another that the spec puts in its place.
        List<ConditionalDefaults> layers = new ArrayList<>();
        if (component != null) {
            layers.addAll(component.defaults());
            layers.addAll(member.row().layers());
        }
        for (ConditionalDefaults layer : layers) {
            if (layer.when().holds(member.scope())) {
                values = values.mergePatch(layer.values().fill(member.scope()).asMapping());
                patch = patch.mergeKeepingNulls(
                        layer.patch().fill(member.scope()).asMapping());
                options.addAll(layer.syncOptions().fill(member.scope()).texts());
            }
        }
        return new Defaults(values, List.copyOf(options), patch);
    }

    private String name(ResolvedComponent member) {
        String given = member.spec().applicationName();
        return given.isEmpty() ? cluster.name() + "-" + member.name() : given;
    }

    private static boolean protect(ResolvedComponent member, boolean otherwise) {
        Boolean given = member.spec().protect() != null
                ? member.spec().protect()
                : member.row().protect();
        return given != null
                ? given
                : otherwise || (member.component() != null && member.component().protect());
    }

    private static Mapping confirmed(Mapping object, boolean protect) {
        if (!protect) {
            return object;
        }
        List<String> path = List.of("metadata", "annotations", SwellMetadata.SYNC_OPTIONS);
        if (!object.at(path).isSet()) {
            return object.with(path, SwellMetadata.CONFIRM);
        }
        Set<String> options = new LinkedHashSet<>(SwellMetadata.list(object.at(path)));
        options.addAll(List.of(SwellMetadata.CONFIRM.split(",")));
        return object.with(path, String.join(",", options));
    }

    private Mapping application(
            ResolvedComponent member,
            String name,
            ApplicationSource source,
            Defaults defaults,
            Mapping marks,
            boolean protect) {
        boolean onHub = member.row().onHub() && (!member.nested() || source.hasPlugin());
        Mapping.Builder annotations = SwellMetadata.annotations(
                cluster.kubernetes(),
                onHub,
                cluster.spec().allow().mergePatch(member.spec().allow()));
        marks.entries().forEach(annotations::put);
        Mapping metadata = Mapping.of(
                "name", name,
                "namespace", cluster.spec().argocdNamespace(),
                "labels", SwellMetadata.labels(cluster.name(), member.name()),
                "annotations",
                        annotations
                                .putUnlessEmpty(
                                        SwellMetadata.EDITION,
                                        cluster.widened()
                                                ? Integer.toString(
                                                        cluster.spec().edition())
                                                : "")
                                .putUnlessEmpty(SwellMetadata.PLATFORM, onHub ? "" : cluster.platform())
                                .build(),
                "finalizers", List.of(SwellMetadata.FINALIZER));
        Mapping destination = (!onHub ? target : member.holdsApplications() ? hub.applications() : hub.workloads())
                .with("namespace", member.namespace());
        Application application = Application.create(
                metadata, cluster.project(), source, destination, syncPolicy(defaults.syncOptions()));
        return confirmed(application.node().mergePatch(defaults.patch()), protect);
    }

    private static SyncPolicy syncPolicy(List<String> added) {
        if (added.isEmpty()) {
            return SYNC_POLICY;
        }
        Set<String> options = new LinkedHashSet<>(SYNC_POLICY.syncOptions());
        options.addAll(added);
        return SYNC_POLICY.withSyncOptions(options);
    }

    private Mapping patched(ResolvedComponent member, Mapping application) {
        return checked(
                member,
                StoredForm.of(application.mergePatch(member.spec().patch())).asMapping());
    }

    private Mapping checked(ResolvedComponent member, Mapping application) {
        ComponentSpec choice = member.spec();
        KubernetesNames.checkDotted(
                "the Application's name",
                application.at("metadata", "name").text(),
                KubernetesNames.LABEL,
                "; set applicationName",
                choice.position("applicationName"),
                problems);
        Mapping metadata = application.get("metadata").asMapping();
        return application.with("metadata", metadata.mapped(ApplicationBuilder::tidied));
    }

    private static Node tidied(String field, Node value) {
        boolean sorts = field.equals("labels") || field.equals("annotations");
        return sorts && value instanceof Mapping texts ? texts.inKeyOrder() : value;
    }
}
