package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmOptions;
import dev.swell.argocd.StoredForm;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Component;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.FurtherSource;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.ManifestSummary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds a component's {@code sources} to its Application. None may install a component of the catalog, whose order and
 * upgrades could then not be told from those of the component that holds it.
 */
record FurtherSources(ResolvedSpec cluster, ApplicationBuilder builder) {
    UnorderedComponent addTo(UnorderedComponent draft) {
        ResolvedComponent member = draft.resolved();
        List<FurtherSource> further = member.spec().sources();
        if (further.isEmpty()) {
            return draft;
        }
        Application application = new Application(draft.application());
        if (!application.source().node().isSet() || application.source().isRenderedBySwell()) {
            throw new BadInput(
                    member.spec().position("sources"),
                    member.name()
                            + " is rendered by Swell, so it takes no 'sources'; make each a component of its own");
        }
        List<ApplicationSource> sources = new ArrayList<>(List.of(application.source()));
        ManifestSummary contents = draft.contents();
        Mapping marks = Mapping.of(SwellMetadata.FURTHER_SOURCES, Integer.toString(further.size()));
        for (FurtherSource one : further) {
            if (one.repoUrl().isEmpty()) {
                UnorderedComponent alone = builder.build(alone(member, one.fields()));
                Application built = new Application(alone.application());
                alone.charts().forEach(chart -> refuse(chart.component(), one));
                sources.add(built.source());
                contents = contents.plus(alone.contents());
                if (member.spec().protect() == null
                        && !application
                                .annotations()
                                .get(SwellMetadata.SYNC_OPTIONS)
                                .isSet()) {
                    Node confirm = built.annotations().get(SwellMetadata.SYNC_OPTIONS);
                    marks = confirm.isSet() ? marks.with(SwellMetadata.SYNC_OPTIONS, confirm) : marks;
                }
            } else {
                sources.add(elsewhere(one));
            }
            EntryReader reader = new EntryReader(cluster.catalog());
            refuse(reader.component(sources.get(sources.size() - 1), Node.ABSENT), one);
        }
        Mapping annotations = application
                .annotations()
                .asMapping()
                .mergePatch(marks)
                .mergePatch(contents.annotations())
                .sorted();
        return new UnorderedComponent(
                member,
                application.withSourceList(sources).node().with(List.of("metadata", "annotations"), annotations),
                draft.inner(),
                draft.objects(),
                contents,
                draft.charts(),
                draft.folder(),
                draft.source());
    }

    /** As if the source were all that the component has. */
    private static ResolvedComponent alone(ResolvedComponent member, ComponentSpec fields) {
        return new ResolvedComponent(
                member.name(),
                Blueprint.Row.added(member.name(), ""),
                fields,
                null,
                fields.version(),
                member.namespace(),
                false,
                member.scope(),
                List.of(),
                List.of(),
                "");
    }

    /** Swell cannot see what the folder holds, so it has Helm options only if the spec gives some. */
    private static ApplicationSource elsewhere(FurtherSource source) {
        ComponentSpec fields = source.fields();
        return new ApplicationSource(
                StoredForm.of(ApplicationSource.ofPath(source.repoUrl(), fields.path(), fields.revision())
                        .with("helm", HelmOptions.of(fields.releaseName(), Mapping.EMPTY, fields.values()))
                        .node()));
    }

    private static void refuse(@Nullable Component installed, FurtherSource source) {
        if (installed != null) {
            throw new BadInput(
                    source.fields().position(),
                    "this source installs " + installed.name()
                            + ", which is in the catalog; make it a component of its own, so that it is ordered and upgraded");
        }
    }
}
