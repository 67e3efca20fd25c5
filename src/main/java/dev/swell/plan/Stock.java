package dev.swell.plan;

import dev.swell.argo.ApplicationReader;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.Content;
import dev.swell.catalog.Scope;
import dev.swell.catalog.Template;
import dev.swell.rules.Contents;
import dev.swell.rules.Destination;
import dev.swell.rules.Entry;
import dev.swell.rules.Install;
import dev.swell.rules.Links;
import dev.swell.rules.Place;
import dev.swell.spec.Choice;
import dev.swell.version.Version;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Position;
import dev.swell.yaml.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Turns drafts, and what the spec says is there already, into the entries of an inventory. */
final class Stock {
    private final Cluster cluster;
    private final String target;
    private final Map<String, Draft> drafts = new HashMap<>();
    private final Map<String, Set<String>> companions = new HashMap<>();

    Stock(Cluster cluster, Mapping target, List<Draft> all) {
        this.cluster = cluster;
        this.target = Destination.key(target);
        all.forEach(draft -> drafts.put(draft.member().name(), draft));
        for (Draft draft : all) {
            Draft leader = drafts.get(draft.member().companionOf());
            if (leader != null && !leader.member().external() && !draft.member().external()) {
                companions
                        .computeIfAbsent(draft.member().name(), n -> new TreeSet<>())
                        .add(leader.name(cluster));
                companions
                        .computeIfAbsent(leader.member().name(), n -> new TreeSet<>())
                        .add(draft.name(cluster));
            }
        }
    }

    /** A member's entry, and after it that of the Application it holds, if it is nested. They have no place yet. */
    List<Entry> entries(Draft draft) {
        Member member = draft.member();
        Entry.Builder entry = draft.application().truthy() ? read(draft, draft.application()) : unrendered(draft);
        Links patched = entry.build().links();
        Integer wave = draft.explicitWave();
        List<String> dependsOn = new ArrayList<>(patched.dependsOn());
        dependsOn.addAll(member.external() ? List.of() : names(draft, member.dependsOn()));
        if (cluster.emitsProject() && wave != null && wave <= Plan.PROJECT_WAVE) {
            dependsOn.add(project().name());
        }
        List<String> after = new ArrayList<>(member.after());
        after.removeIf(name -> Objects.requireNonNull(drafts.get(name)).member().external());
        entry.id(id(member.name()))
                .contents(draft.folder() == null ? withoutPositions(draft.contents()) : draft.contents())
                .links(new Links(
                        dependsOn,
                        names(draft, after),
                        List.copyOf(companions.getOrDefault(member.name(), Set.of())),
                        patched.external()))
                .position(member.choice().position())
                .wavePosition(
                        wave == null
                                ? Position.NONE
                                : member.choice().position(member.choice().wave() == null ? "patch" : "wave"));
        return draft.inner().truthy()
                ? List.of(
                        entry.build(),
                        read(draft, draft.inner())
                                .id(id(member.name() + "/chart"))
                                .position(member.choice().position())
                                .build())
                : List.of(entry.build());
    }

    String id(String member) {
        return cluster.name() + ":" + member;
    }

    private List<String> names(Draft from, List<String> members) {
        List<String> names = new ArrayList<>(members.size());
        for (String member : members) {
            Draft draft = drafts.get(member);
            names.add(draft == null ? cluster.name() + "-" + member : draft.nameFor(from, cluster));
        }
        return names;
    }

    /** A finding about a payload points at the spec, which is what the user can change. */
    private static Contents withoutPositions(Contents contents) {
        List<Contents.Use> uses = new ArrayList<>();
        contents.uses().forEach(use -> uses.add(new Contents.Use(use.api(), use.wave(), Position.NONE)));
        return new Contents(uses, contents.defines(), contents.secrets());
    }

    private Entry.Builder read(Draft draft, Mapping application) {
        Choice choice = draft.member().choice();
        Entry entry = new ApplicationReader(cluster.catalog()).read(application).build();
        List<Install> installs = new ArrayList<>(draft.charts());
        for (Install i : entry.installs()) {
            if (draft.charts().isEmpty()
                    || draft.charts().stream()
                            .noneMatch(chart -> chart.component().equals(i.component()))) {
                installs.add(new Install(
                        i.component(),
                        i.revision(),
                        i.version(),
                        i.values(),
                        i.valuesKnown(),
                        i.inputs(),
                        choice.position("version"),
                        choice.position("values"),
                        i.skipCrds()));
            }
        }
        return entry.toBuilder()
                .label(draft.member().name())
                .cluster(cluster.name())
                .origin(Entry.Origin.SWELL)
                .installs(List.copyOf(installs));
    }

    private Entry.Builder unrendered(Draft draft) {
        Member member = draft.member();
        Choice choice = member.choice();
        Component component = member.component();
        if (member.content() instanceof Content.Chart chart && component == null) {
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
        List<Install> installs = component == null
                ? List.of()
                : List.of(new Install(
                        component,
                        version,
                        Version.exact(version),
                        choice.values(),
                        false,
                        inputs.build(),
                        choice.position("version"),
                        choice.position("values")));
        return given(
                        draft.name(cluster),
                        member.name(),
                        member.row().onHub() && !member.row().nested(),
                        choice.allow())
                .origin(member.external() ? Entry.Origin.EXTERNAL : Entry.Origin.PLAIN)
                .namespace(member.namespace())
                .installs(installs);
    }

    private Entry.Builder given(String name, String label, boolean onHub, Mapping allow) {
        Map<String, String> waivers = new HashMap<>();
        cluster.spec()
                .allow()
                .patched(allow)
                .entries()
                .forEach((rule, reason) -> waivers.put(rule, reason.text().strip()));
        return Entry.builder(cluster.spec().argocdNamespace(), name)
                .id(id("given:" + name))
                .label(label)
                .cluster(cluster.name())
                .origin(Entry.Origin.EXTERNAL)
                .destination(onHub ? Destination.IN_CLUSTER : target)
                .complete(!onHub)
                .kubernetes(onHub ? null : cluster.kubernetes())
                .allow(Map.copyOf(waivers))
                .position(cluster.spec().position("blueprint"));
    }

    private Entry project() {
        return given("AppProject " + cluster.project(), "the AppProject", true, Mapping.EMPTY)
                .origin(Entry.Origin.PLAIN)
                .place(Place.of(cluster.name(), Plan.PROJECT_WAVE))
                .build();
    }

    /** The AppProject, Kubernetes itself, and the blueprint's prerequisites. */
    List<Entry> givens(Scope scope) {
        List<Entry> entries = new ArrayList<>(cluster.emitsProject() ? List.of(project()) : List.of());
        Component kubernetes = cluster.catalog().component(Catalog.KUBERNETES);
        Version version = cluster.kubernetes();
        if (kubernetes != null && version != null) {
            Position at = cluster.spec().position("kubernetes");
            entries.add(given("Kubernetes itself", Catalog.KUBERNETES, false, Mapping.EMPTY)
                    .installs(List.of(Install.of(kubernetes, version.text(), version.line(), at)))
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
                        .installs(
                                component == null ? List.of() : List.of(Install.of(component, "", null, Position.NONE)))
                        .contents(new Contents(List.of(), List.of(), secret.isEmpty() ? List.of() : List.of(secret)))
                        .build());
            }
        }
        return entries;
    }
}
