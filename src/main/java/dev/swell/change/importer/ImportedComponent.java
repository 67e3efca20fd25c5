package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.repository.FoundApplication;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One Application as a component of a spec.
 *
 * @param application the Application as it is, or with the content of its values files if it has one source for a list
 * @param canonical what the component must render; see {@link CanonicalApplication}
 */
record ImportedComponent(
        FoundApplication found, Mapping application, String key, Mapping component, Mapping canonical, boolean helm) {
    /** Throws, with the reason, if a spec cannot say the same. */
    static ImportedComponent of(
            FoundApplication placed, SpecHeader target, Catalog catalog, Path root, Set<String> taken) {
        Application written =
                new Application(placed.object().with(List.of("metadata", "namespace"), namespace(placed)));
        if (written.hasSourceList()) {
            try {
                Optional<LentValues> lent = LentValues.of(written, target, root);
                if (lent.isPresent()) {
                    return of(placed, lent.get(), target, catalog, root, taken);
                }
            } catch (BadInput notAsOneSource) {
                // The list itself goes into the component's patch.
            }
        }
        return of(placed, new LentValues(written.node(), List.of(), Mapping.EMPTY), target, catalog, root, taken);
    }

    private static ImportedComponent of(
            FoundApplication placed,
            LentValues lent,
            SpecHeader target,
            Catalog catalog,
            Path root,
            Set<String> taken) {
        Mapping application = lent.application();
        boolean listed = new Application(application).hasSourceList();
        ApplicationSource source = new Application(application)
                .sources().stream()
                        .filter(one -> !one.isRefOnly())
                        .min(Comparator.comparing(one -> !one.chart().truthy()))
                        .orElse(ApplicationSource.NONE);
        if (placed.application().isHydrated()) {
            throw cannot("a source hydrator renders it");
        } else if (source.hasPlugin()) {
            throw cannot("a plugin renders it");
        } else if (!placed.exact()) {
            throw cannot("Kustomize changes it in ways that were not followed");
        } else if (source.path().text().matches("(?s)/.*|.*\\x00.*")) {
            throw cannot("its path is not one that Argo CD accepts");
        } else if (SyncWave.of(application) != SyncWave.inSpec(application)) {
            throw cannot("its wave is a hook weight, or is too large for a spec");
        }
        String name = placed.entry().name();
        Component known = catalog.at(source.repoUrl().text(), source.chartOrPath());
        String key = known == null || taken.contains(known.name())
                ? free(name.replaceFirst("^" + target.name() + "-(?=.)", "").replace('.', '-'), taken, catalog, source)
                : known.name();
        boolean chart = source.chart().truthy()
                || placed.folders().stream().anyMatch(folder -> Files.exists(folder.resolve("Chart.yaml")));
        boolean helm = chart && !listed;
        Mapping component = content(placed, source, known, key, target, root)
                .with("applicationName", name.equals(target.name() + "-" + key) ? null : name)
                .with(
                        "protect",
                        application
                                        .at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS)
                                        .text()
                                        .equals(SwellMetadata.CONFIRM)
                                ? true
                                : null);
        return new ImportedComponent(
                        placed,
                        application,
                        key,
                        listed && known != null ? component.with("version", null) : component,
                        CanonicalApplication.of(application, helm),
                        helm)
                .fitted(target, lent);
    }

    static String namespace(FoundApplication placed) {
        String scope = placed.entry().namespace();
        return scope.substring(scope.lastIndexOf('/') + 1);
    }

    /** A name that the catalog has would make it that component, with its defaults and its needs. */
    private static String free(String wanted, Set<String> taken, Catalog catalog, ApplicationSource source) {
        Component namesake = catalog.component(wanted);
        boolean misleads = namesake != null
                && (namesake.content().isPayload() || source.chart().truthy());
        String base = misleads ? wanted + "-app" : wanted;
        String key = base;
        for (int n = 2; taken.contains(key); n++) {
            key = base + "-" + n;
        }
        return key;
    }

    private static Mapping content(
            FoundApplication placed,
            ApplicationSource source,
            @Nullable Component known,
            String key,
            SpecHeader target,
            Path root) {
        String revision = source.targetRevision().textOr("HEAD");
        if (known != null) {
            return Mapping.of("component", known.name().equals(key) ? null : known.name(), "version", revision);
        } else if (source.chart().truthy()) {
            return Mapping.of(
                    "chart", Mapping.of("repoURL", source.repoUrl(), "name", source.chart()), "version", revision);
        }
        String path = CanonicalApplication.path(source.path().text());
        if (source.isOci() || (placed.folders().isEmpty() && Files.exists(root.resolve(path)))) {
            throw cannot("its source is in another repository");
        }
        // Only a pinned folder may be absent from the checkout.
        boolean follows = !placed.folders().isEmpty()
                && revision.equals(target.head().at("gitops", "revision").textOr("HEAD"));
        String relative = Path.of(target.folder())
                .normalize()
                .relativize(Path.of(path).normalize())
                .toString();
        return Mapping.of(
                "path", CanonicalApplication.path(relative.replace('\\', '/')), "revision", follows ? null : revision);
    }

    /** Uses the spec's own fields where they exist, and a patch for every remaining difference. */
    private ImportedComponent fitted(SpecHeader target, LentValues lent) {
        Mapping bare = rendered(target);
        Mapping fields = component;
        for (Map.Entry<String, List<String>> field : List.of(
                Map.entry("namespace", List.of("spec", "destination", "namespace")),
                Map.entry("releaseName", List.of("spec", "source", "helm", "releaseName")))) {
            Node wanted = canonical.at(field.getValue());
            if (wanted.isSet() && bare.at(field.getValue()).isSet() && !wanted.equals(bare.at(field.getValue()))) {
                fields = fields.with(field.getKey(), wanted);
            }
        }
        Mapping values = canonical.at(CanonicalApplication.VALUES).asMapping();
        Mapping defaults =
                with(fields).rendered(target).at(CanonicalApplication.VALUES).asMapping();
        Mapping given = CanonicalApplication.patch(defaults, values).mergeKeepingNulls(values);
        if (!lent.files().isEmpty()) {
            given = removals(given).mergeKeepingNulls(lent.inline());
            fields = fields.with("valueFiles", lent.files());
        }
        ImportedComponent valued = with(fields.with("values", helm && given.truthy() ? given : null));
        Mapping drafted = valued.rendered(target);
        Mapping patch = CanonicalApplication.patch(drafted, canonical);
        if (!lent.files().isEmpty()
                && !drafted.at(CanonicalApplication.VALUES).equals(canonical.at(CanonicalApplication.VALUES))) {
            throw cannot("a patch would hide the next edit of its values files");
        }
        for (List<String> marks : List.of(List.of("metadata", "labels"), List.of("metadata", "annotations"))) {
            // A null for the whole mapping would take Swell's own marks with it.
            if (patch.at(marks).equals(Scalar.NULL)) {
                patch = patch.with(
                        marks, CanonicalApplication.patch(drafted.at(marks).asMapping(), Mapping.EMPTY));
            }
        }
        List<String> dependsOn = List.of("metadata", "annotations", SwellMetadata.DEPENDS_ON);
        if (found.object().at(dependsOn).isSet()) {
            patch = patch.with(dependsOn, found.object().at(dependsOn));
        }
        ImportedComponent whole = with(valued.component.with("patch", patch.truthy() ? patch : null));
        if (!whole.rendered(target).equals(canonical)) {
            throw cannot("a spec would render it differently: "
                    + CanonicalApplication.patch(whole.rendered(target), canonical));
        }
        return whole;
    }

    /** Only the nulls, which take the catalog's values away. */
    private static Mapping removals(Mapping values) {
        return values.mapped((key, value) -> {
            Mapping inner = value instanceof Mapping nested ? removals(nested) : Mapping.EMPTY;
            return !value.isSet() ? value : inner.truthy() ? inner : Node.ABSENT;
        });
    }

    ImportedComponent with(Mapping other) {
        return new ImportedComponent(found, application, key, other, canonical, helm);
    }

    int wave() {
        return SyncWave.inSpec(found.object());
    }

    private Mapping rendered(SpecHeader target) {
        return CanonicalApplication.of(
                target.plan(Map.of(key, component)).parts().get(0).application(), helm);
    }

    private static BadInput cannot(String reason) {
        return new BadInput(Position.NONE, reason);
    }
}
