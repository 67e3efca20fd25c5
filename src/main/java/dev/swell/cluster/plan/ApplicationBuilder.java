package dev.swell.cluster.plan;

import dev.swell.argocd.HelmOptions;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.StoredForm;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Api;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.ConditionalDefaults;
import dev.swell.catalog.template.Template;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.ManifestSummaryReader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes each member's Application, all but what depends on the order. */
final class ApplicationBuilder {
    private static final String OCI = "oci://";
    private static final Mapping SYNC_POLICY = Mapping.of(
            "automated",
            Mapping.of("prune", true, "selfHeal", true),
            // Long enough for a companion's CRDs to arrive. It ends, so that a child that cannot sync turns Degraded.
            "retry",
            Mapping.of("limit", 15, "backoff", Mapping.of("duration", "5s", "factor", 2, "maxDuration", "1m")),
            "syncOptions",
            List.of("CreateNamespace=true"));

    private final ResolvedSpec cluster;
    private final Mapping target;
    private final Problems problems;

    /** The catalog's layers for one member, in one. */
    private record Defaults(Mapping values, List<String> syncOptions, Mapping patch) {
        static final Defaults NONE = new Defaults(Mapping.EMPTY, List.of(), Mapping.EMPTY);
    }

    ApplicationBuilder(ResolvedSpec cluster, Mapping target, Problems problems) {
        this.cluster = cluster;
        this.target = target;
        this.problems = problems;
    }

    UnorderedComponent draft(ResolvedComponent member) {
        new ComponentSpecValidator(member, problems).run();
        if (member.external()) {
            return new UnorderedComponent(
                    member, Mapping.EMPTY, Mapping.EMPTY, List.of(), ManifestSummary.NONE, List.of(), null);
        } else if (member.hasPath()) {
            return folder(member);
        } else if (member.content().isPayload()) {
            return payload(member, Objects.requireNonNull(member.component()));
        }
        Defaults defaults = defaults(member);
        Mapping source = source(member, defaults);
        Mapping marks = Mapping.EMPTY;
        Component component = member.component();
        Component recognised = new EntryReader(cluster.catalog()).component(source, Node.ABSENT);
        Node patch = member.choice().patch().at("spec", "source");
        boolean moved = patch.get("repoURL").isSet() || patch.get("chart").isSet();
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

    private static UnorderedComponent chart(ResolvedComponent member, Mapping application, Mapping inner) {
        return new UnorderedComponent(member, application, inner, List.of(), ManifestSummary.NONE, List.of(), null);
    }

    private Mapping source(ResolvedComponent member, Defaults defaults) {
        if (member.content() instanceof ComponentSource.Chart chart) {
            // Argo CD takes a Helm chart in an OCI registry with no scheme.
            return Mapping.of(
                    "repoURL", chart.repoUrl().substring(chart.repoUrl().startsWith(OCI) ? OCI.length() : 0),
                    "chart", chart.name(),
                    "targetRevision", member.version(),
                    "helm", helm(member, defaults));
        } else if (member.content() instanceof ComponentSource.GitPath git) {
            return Mapping.of("repoURL", git.repoUrl(), "path", git.path(), "targetRevision", member.version());
        }
        throw new BadInput(
                member.choice().position(),
                "the catalog has only facts about '" + member.name() + "', so it must be {external: true}");
    }

    private Mapping helm(ResolvedComponent member, Defaults defaults) {
        Component component = member.component();
        String fallback = component == null
                        || component.releaseName().isEmpty()
                        || !member.choice().component().isEmpty()
                ? member.name()
                : component.releaseName();
        String name = member.choice().releaseName().isEmpty()
                ? Template.fill(member.row().releaseName(), member.scope()).textOr(fallback)
                : member.choice().releaseName();
        KubernetesNames.checkDotted(
                "the Helm release name",
                name,
                KubernetesNames.RELEASE,
                "; set releaseName",
                member.choice().position("releaseName"),
                problems);
        return HelmOptions.of(name, defaults.values(), member.choice().values());
    }

    private UnorderedComponent payload(ResolvedComponent member, Component component) {
        Defaults defaults = defaults(member);
        Mapping parameters;
        List<Mapping> objects = List.of();
        ManifestSummary contents = ManifestSummary.NONE;
        if (component.content() instanceof ComponentSource.Folder folder) {
            parameters = Mapping.of(
                    "folder", Template.fill(folder.path(), member.scope()).text());
        } else if (component.content() instanceof ComponentSource.Fleet fleet) {
            parameters = Mapping.of(
                    "fleet", Template.fill(fleet.path(), member.scope()).text());
            contents = new ManifestSummary(
                    List.of(new ManifestSummary.Use(
                            Api.of(SwellMetadata.API_VERSION, "Application"), 0, Position.NONE)),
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
                    member.choice().position(),
                    problems));
            contents = new ManifestSummaryReader(cluster.catalog()).read(objects, member.namespace());
            // A user's catalog file is read at the newest commit, so its objects must travel whole to wait for their
            // wave.
            parameters = Mapping.of(
                    "payload", component.name().equals(member.name()) || !component.builtIn() ? null : component.name(),
                    "inputs", Json.write(payload.names()),
                    "manifests", component.builtIn() ? null : Json.write(Node.of(objects)));
        }
        if (member.plain()) {
            List<Mapping> plain = objects.stream()
                    .map(object -> confirmed(object, protect(member, false))
                            .mergePatch(member.choice().patch()))
                    .toList();
            return new UnorderedComponent(member, Mapping.EMPTY, Mapping.EMPTY, plain, contents, List.of(), null);
        }
        Mapping application = application(
                member,
                name(member),
                plugin(member, parameters),
                defaults,
                marks(member, contents),
                protect(member, false));
        if (objects.isEmpty()) {
            application = application.with(List.of("spec", "syncPolicy", "automated", "allowEmpty"), true);
        }
        return new UnorderedComponent(
                member, patched(member, application), Mapping.EMPTY, objects, contents, List.of(), null);
    }

    private Mapping plugin(ResolvedComponent member, Mapping parameters) {
        GitLocation gitops = cluster.gitops();
        Mapping source =
                Mapping.of("repoURL", gitops.repoUrl(), "path", gitops.path(), "targetRevision", gitops.revision());
        return source.with(
                "plugin",
                PluginParameters.of(
                        Mapping.of("component", member.name()).mergePatch(parameters),
                        member.choice().position()));
    }

    private UnorderedComponent folder(ResolvedComponent member) {
        ComponentSpec choice = member.choice();
        LocalFolder folder = LocalFolder.read(cluster, member);
        GitLocation gitops = cluster.gitops().resolve(choice.path());
        Mapping source = Mapping.of(
                "repoURL", gitops.repoUrl(),
                "path", gitops.path(),
                "targetRevision", choice.revision().isEmpty() ? gitops.revision() : choice.revision(),
                "directory", Mapping.of("recurse", folder.recurses()),
                "helm", folder.isChart() ? helm(member, Defaults.NONE) : null);
        String charts = folder.charts().stream()
                .map(chart -> chart.component().name() + "=" + chart.revision().replace(',', ' '))
                .sorted()
                .collect(Collectors.joining(","));
        Mapping marks = marks(member, folder.contents()).toBuilder()
                .putUnlessEmpty(SwellMetadata.CHARTS, charts)
                .build();

        // What the catalog says of a payload still holds once it is written out; what it says of a chart does not.
        Defaults defaults =
                member.component() != null && member.component().content().isPayload()
                        ? defaults(member)
                        : Defaults.NONE;
        Mapping application =
                application(member, name(member), source, defaults, marks, protect(member, folder.owns()));
        return new UnorderedComponent(
                member,
                patched(member, application),
                Mapping.EMPTY,
                List.of(),
                folder.contents(),
                folder.charts(),
                folder.path());
    }

    /** What the webhook cannot see in a source that points at the repository. */
    private static Mapping marks(ResolvedComponent member, ManifestSummary contents) {
        Component component = member.component();
        return Mapping.builder()
                .putUnlessEmpty(SwellMetadata.CATALOG, component == null ? "" : component.name())
                .putUnlessEmpty(SwellMetadata.VERSION, member.version())
                .putUnlessEmpty(SwellMetadata.USES, SwellMetadata.joined(contents.uses(), use -> use.api()
                        .id()))
                .putUnlessEmpty(SwellMetadata.PROVIDES, SwellMetadata.joined(contents.defines(), Api::id))
                .putUnlessEmpty(SwellMetadata.SECRETS, String.join(",", contents.secrets()))
                .build();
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
        String given = member.choice().applicationName();
        return given.isEmpty() ? cluster.name() + "-" + member.name() : given;
    }

    private static boolean protect(ResolvedComponent member, boolean otherwise) {
        Boolean given = member.choice().protect() != null
                ? member.choice().protect()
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
            ResolvedComponent member, String name, Mapping source, Defaults defaults, Mapping marks, boolean protect) {
        boolean onHub = member.row().onHub()
                && (!member.nested() || source.get("plugin").isSet());
        Mapping annotations = Mapping.builder()
                .put(
                        SwellMetadata.KUBERNETES,
                        cluster.kubernetes() == null
                                ? null
                                : cluster.kubernetes().text())
                .put(SwellMetadata.RUNS_ON, onHub ? "hub" : null)
                .putUnlessEmpty(
                        SwellMetadata.ALLOW,
                        SwellMetadata.allow(cluster.spec()
                                .allow()
                                .mergePatch(member.choice().allow())))
                .build();
        Mapping application = Mapping.of(
                "apiVersion",
                SwellMetadata.API_VERSION,
                "kind",
                "Application",
                "metadata",
                Mapping.of(
                        "name", name,
                        "namespace", cluster.spec().argocdNamespace(),
                        "labels", ResolvedSpec.labels(cluster.name(), member.name()),
                        "annotations", annotations.mergePatch(marks),
                        "finalizers", List.of(SwellMetadata.FINALIZER)),
                "spec",
                Mapping.of(
                        "project", cluster.project(),
                        "source", source,
                        "destination", (onHub ? ResolvedSpec.HUB : target).with("namespace", member.namespace()),
                        "syncPolicy", syncPolicy(defaults.syncOptions())));
        return confirmed(application.mergePatch(defaults.patch()), protect);
    }

    private static Mapping syncPolicy(List<String> added) {
        if (added.isEmpty()) {
            return SYNC_POLICY;
        }
        Set<String> options = new LinkedHashSet<>(SYNC_POLICY.get("syncOptions").texts());
        options.addAll(added);
        return SYNC_POLICY.with("syncOptions", options);
    }

    private Mapping patched(ResolvedComponent member, Mapping application) {
        return checked(
                member,
                StoredForm.of(application.mergePatch(member.choice().patch())).asMapping());
    }

    private Mapping checked(ResolvedComponent member, Mapping application) {
        ComponentSpec choice = member.choice();
        KubernetesNames.checkDotted(
                "the Application's name",
                application.at("metadata", "name").text(),
                KubernetesNames.LABEL,
                "; set applicationName",
                choice.position("applicationName"),
                problems);
        Mapping.Builder metadata = application.get("metadata").asMapping().toBuilder();
        for (String key : List.of("labels", "annotations")) {
            metadata.putUnlessEmpty(
                    key, application.at("metadata", key).asMapping().sorted());
        }
        return application.with("metadata", metadata.build());
    }
}
