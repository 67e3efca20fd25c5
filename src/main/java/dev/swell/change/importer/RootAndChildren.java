package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.repository.AppTree;
import dev.swell.repository.FoundApplication;
import dev.swell.repository.ScannedRepository;
import dev.swell.repository.Skipped;
import dev.swell.rules.inventory.EntryId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A root and the Applications beneath it. */
final class RootAndChildren {
    private final AppTree installation;
    private final @Nullable FoundApplication root;
    private final Map<String, List<FoundApplication>> byParent;
    private final Map<String, List<FoundApplication>> byName;

    private RootAndChildren(AppTree installation, @Nullable FoundApplication root) {
        this.installation = installation;
        this.root = root;
        byParent = installation.applications().stream().collect(Collectors.groupingBy(FoundApplication::parent));
        byName = installation.applications().stream()
                .filter(found -> !found.parent().isEmpty() || root == null)
                .collect(Collectors.groupingBy(RootAndChildren::name));
    }

    AppTree installation() {
        return installation;
    }

    /** Null if the repository does not have it. */
    @Nullable
    FoundApplication root() {
        return root;
    }

    private static String name(FoundApplication found) {
        return found.entry().namespace() + "/" + found.entry().name();
    }

    static RootAndChildren of(ScannedRepository repository, String wanted) {
        List<RootAndChildren> all = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (AppTree installation : repository.installations()) {
            Set<String> parents = installation.applications().stream()
                    .map(FoundApplication::parent)
                    .collect(Collectors.toSet());
            List<FoundApplication> applying = installation.applications().stream()
                    .filter(found -> parents.contains(found.entry().id().text()))
                    .toList();
            applying.forEach(found -> names.add(found.entry().name()));
            applying.stream()
                    .filter(found -> wanted.isEmpty()
                            ? found.parent().isEmpty()
                            : found.entry().name().equals(wanted))
                    .forEach(root -> all.add(new RootAndChildren(installation, root)));
        }
        if (all.isEmpty() && wanted.isEmpty()) {
            repository.installations().forEach(installation -> all.add(new RootAndChildren(installation, null)));
        }
        if (all.size() == 1) {
            return all.get(0);
        } else if (all.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "no Application named '" + wanted + "' applies others here" + Suggestion.forName(wanted, names));
        }
        throw new BadInput(
                Position.NONE,
                "a spec replaces one root, and there are " + all.size()
                        + "; pick one with --root NAME, or give its file or folder as PATH: "
                        + all.stream().limit(10).map(RootAndChildren::describe).collect(Collectors.joining(", ")));
    }

    private String describe() {
        return root == null
                ? installation.name()
                : root.entry().name() + " (" + root.entry().position().file() + ")";
    }

    private List<FoundApplication> direct() {
        String id = root == null ? "" : root.entry().id().text();
        return installation.applications().stream()
                .filter(found -> found.parent().equals(id) && found.object().truthy())
                .toList();
    }

    /** The children that a spec can take over. */
    List<FoundApplication> children() {
        return direct().stream().filter(found -> !found.set().isSet()).toList();
    }

    /** The other objects that the root applies, or may apply. It must keep them, or it would prune them. */
    List<ImportResult.ApplicationOutcome> others() {
        if (root == null) {
            return direct().stream()
                    .filter(found -> found.set().isSet())
                    .map(found -> item(found.set().asMapping(), "a spec holds only Applications"))
                    .distinct()
                    .toList();
        }
        Set<Position> children =
                children().stream().map(child -> child.object().position()).collect(Collectors.toSet());
        List<ImportResult.ApplicationOutcome> others = new ArrayList<>();
        for (Mapping object : root.objects()) {
            if (!Application.is(object)) {
                others.add(item(object, "a spec holds only Applications"));
            } else if (!children.contains(object.position())) {
                boolean self =
                        object.at("metadata", "name").text().equals(root.entry().name());
                others.add(item(
                        object,
                        self
                                ? "it is the root, which applies itself; put the new root in its place"
                                : original(object)
                                        .map(other -> "it is a copy of the one at " + other)
                                        .orElse("its name has a placeholder, or it is never applied")));
            }
        }
        root.skipped().stream()
                .filter(skipped -> skipped.kind() != Skipped.Kind.API_GROUP)
                .forEach(skipped -> others.add(new ImportResult.ApplicationOutcome(
                        skipped.name(), skipped.position(), "it was not read: " + skipped.detail())));
        root.entry()
                .installs()
                .forEach(install -> others.add(new ImportResult.ApplicationOutcome(
                        "chart " + install.component().name(), install.position(), "the root installs it")));
        return others;
    }

    /** A warning for each other parent that applies the same files, and would prune its own if they were deleted. */
    List<String> sharers(ScannedRepository repository, List<FoundApplication> imported, Set<EntryId> retired) {
        Set<Position> written =
                imported.stream().map(one -> one.object().position()).collect(Collectors.toSet());
        return repository.everyApplication().stream()
                .filter(other -> (root == null || !sameApplication(other, root))
                        && !retired.contains(other.entry().id()))
                .filter(other -> other.objects().stream().anyMatch(object -> written.contains(object.position())))
                .map(other ->
                        other.entry().name() + " (" + other.entry().position().file()
                                + ") also applies what the spec replaces, and would lose what you delete")
                .distinct()
                .toList();
    }

    private static boolean sameApplication(FoundApplication one, FoundApplication other) {
        return one.entry().name().equals(other.entry().name()) && one.folders().equals(other.folders());
    }

    List<FoundApplication> childrenOf(FoundApplication parent) {
        return byParent.getOrDefault(parent.entry().id().text(), List.of());
    }

    /** Where a different Application of the same name is written. */
    Optional<Position> namesake(FoundApplication found) {
        return byName.getOrDefault(name(found), List.of()).stream()
                .filter(other -> !other.entry().id().equals(found.entry().id()))
                .map(other -> other.object().position())
                .findFirst();
    }

    /** Where the Application is written of which this object is a copy. */
    private Optional<Position> original(Mapping object) {
        return installation.applications().stream()
                .filter(found -> found.application().id().equals(new Application(object).id()))
                .map(found -> found.object().position())
                .findFirst();
    }

    /**
     * The Applications further down that were not imported.
     *
     * @param reason says, for the id of a parent, why it keeps its children
     */
    List<ImportResult.ApplicationOutcome> nested(Set<EntryId> imported, UnaryOperator<String> reason) {
        Set<String> above =
                direct().stream().map(found -> found.entry().id().text()).collect(Collectors.toSet());
        List<ImportResult.ApplicationOutcome> nested = new ArrayList<>();
        for (FoundApplication found : installation.applications()) {
            if (above.contains(found.parent())) {
                above.add(found.entry().id().text());
                String parent = found.parent().substring(found.parent().lastIndexOf('/') + 1);
                String why = reason.apply(found.parent());
                if (!imported.contains(found.entry().id())) {
                    nested.add(item(found.object(), parent + " applies it" + (why.isEmpty() ? "" : "; " + why)));
                }
            }
        }
        return nested;
    }

    /** A warning if the root was not named, and most Applications are outside it. */
    Optional<String> minority(ScannedRepository repository) {
        Set<Position> inside = installation.applications().stream()
                .map(found -> found.object().position())
                .collect(Collectors.toSet());
        List<FoundApplication> outside = repository.installations().stream()
                .flatMap(tree -> tree.applications().stream())
                .filter(found -> !inside.contains(found.object().position()))
                .toList();
        return outside.size() <= installation.applications().size()
                ? Optional.empty()
                : Optional.of(describe() + " was taken as the root, but " + outside.size() + " of "
                        + (outside.size() + installation.applications().size())
                        + " Applications are outside it, such as "
                        + outside.get(0).entry().name() + " ("
                        + outside.get(0).object().position().file()
                        + "); to import those, give their folder as PATH");
    }

    static ImportResult.ApplicationOutcome item(Mapping object, String reason) {
        return new ImportResult.ApplicationOutcome(
                object.get("kind").text() + " " + object.at("metadata", "name").text(), object.position(), reason);
    }
}
