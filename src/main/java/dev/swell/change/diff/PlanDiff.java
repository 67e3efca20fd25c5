package dev.swell.change.diff;

import dev.swell.argocd.Application;
import dev.swell.catalog.Citation;
import dev.swell.cluster.plan.ComponentSources;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.rules.EarlierFindings;
import dev.swell.rules.Finding;
import dev.swell.rules.JudgedChange;
import dev.swell.rules.RuleId;
import dev.swell.rules.RuleTrait;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a commit does to one cluster: the components that change, in the order they sync, and whether it would go through. */
public record PlanDiff(String cluster, List<ComponentChange> changes, List<Finding> findings) {
    /**
     * A component that is added (no {@code before}), removed (no {@code after}) or changed.
     *
     * @param files those that differ in the folder that it reads
     */
    public record ComponentChange(
            String component, @Nullable PlannedComponent before, @Nullable PlannedComponent after, List<String> files) {
        public boolean folderChanged() {
            return !files.isEmpty();
        }

        public int wave() {
            return Objects.requireNonNull(after != null ? after : before).wave();
        }
    }

    /** Either side may be missing: a cluster that joins or leaves a fleet. */
    public static PlanDiff of(@Nullable Plan old, @Nullable Plan next) {
        Map<String, PlannedComponent> before = parts(old);
        Map<String, PlannedComponent> after = parts(next);
        Set<String> names = new TreeSet<>(before.keySet());
        names.addAll(after.keySet());
        Map<String, ComponentChange> changes = new LinkedHashMap<>();
        Set<String> rendered = new HashSet<>();
        for (String name : names) {
            PlannedComponent was = before.get(name);
            PlannedComponent now = after.get(name);
            List<String> files = was != null && now != null && old != null && next != null
                    ? differing(old, was, next, now)
                    : List.of();
            boolean differs = was == null || now == null || !was.rendered().equals(now.rendered());
            if (differs) {
                rendered.add(name);
            }
            if (differs
                    || !files.isEmpty()
                    || (was != null
                            && now != null
                            && now.source().report().rendered()
                            && !was.source().objects().equals(now.source().objects()))) {
                changes.put(name, new ComponentChange(name, was, now, files));
            }
        }
        List<Finding> findings = new ArrayList<>();
        if (next != null) {
            EarlierFindings earlier = new EarlierFindings(old == null ? List.of() : old.findings());
            // The plugin renders in spite of a newer rule, so a fault that was there before need not block this commit.
            next.findings()
                    .forEach(finding -> findings.add(
                            finding.rule().has(RuleTrait.NEWER_THAN_EDITION_1) ? earlier.ratchet(finding) : finding));
            IndexedInventory start =
                    old == null ? IndexedInventory.of(next.cluster().catalog(), List.of()) : old.inventory();
            boolean renders = next.renders();
            EarlierFindings planned = new EarlierFindings(next.findings());
            // A spec that the plugin refuses never reaches the API server, so then only its upgrade paths are judged.
            SyncSimulation.of(
                            start,
                            next.inventory(),
                            (was, now) -> rendered.contains(now.label())
                                    || !was.label().equals(now.label()))
                    .stream()
                    .filter(finding -> finding.rule() == RuleId.UPGRADE_PATH
                            || (renders && (finding.error() || !planned.hadMessage(finding))))
                    .forEach(findings::add);
            findings.addAll(unordered(next, changes));
            List<Finding> ofChange = JudgedChange.findings(start, next.inventory(), entry -> false);
            ofChange.forEach(said -> findings.removeIf(
                    ofState -> !ofState.error() && ofState.id().equals(said.id())));
            findings.addAll(ofChange);
        }
        return new PlanDiff(
                Objects.requireNonNull(next != null ? next : old).cluster().name(),
                changes.values().stream()
                        .sorted(Comparator.comparingInt(ComponentChange::wave))
                        .toList(),
                findings.stream().sorted(Finding.ORDER).toList());
    }

    private static Map<String, PlannedComponent> parts(@Nullable Plan plan) {
        return plan == null
                ? Map.of()
                : plan.parts().stream().collect(Collectors.toMap(PlannedComponent::name, Function.identity()));
    }

    private static boolean follows(Plan plan, PlannedComponent part) {
        return plan.cluster().gitops().isFollowedBy(new Application(part.application()).source());
    }

    /** A file outside the component's own folder is named from the top of the repository. */
    private static List<String> differing(Plan old, PlannedComponent was, Plan next, PlannedComponent now) {
        List<String> names = new ArrayList<>(
                follows(next, now) ? differing(files(old, old.folder(was)), files(next, next.folder(now))) : List.of());
        for (Path folder : next.furtherFolders(now)) {
            String name = next.cluster().repository().relative(folder);
            old.furtherFolders(was).stream()
                    .filter(before ->
                            old.cluster().repository().relative(before).equals(name))
                    .flatMap(before -> differing(files(old, before), files(next, folder)).stream())
                    .forEach(file -> names.add(name + "/" + file));
        }
        Stream.concat(alsoRead(old, was), alsoRead(next, now))
                .distinct()
                .flatMap(name -> differing(beneath(old, name), beneath(next, name)).stream())
                .distinct()
                .sorted()
                .forEach(names::add);
        return names;
    }

    private static Stream<String> alsoRead(Plan plan, PlannedComponent part) {
        return new ComponentSources(plan.cluster())
                .alsoRead(part).stream().map(plan.cluster().repository()::relative);
    }

    /** A file, or a folder's files, named from the top of the repository. */
    private static Map<Path, ByteBuffer> beneath(Plan plan, String name) {
        RepositoryRoot repository = plan.cluster().repository();
        Path path = repository.root().resolve(name);
        Map<Path, ByteBuffer> files = new HashMap<>();
        if (repository.contains(path)) {
            files(plan, path).forEach((file, bytes) -> files.put(Path.of(name).resolve(file), bytes));
            if (Files.isRegularFile(path)) {
                files.put(Path.of(name), bytes(path));
            }
        }
        return files;
    }

    private static List<String> differing(Map<Path, ByteBuffer> before, Map<Path, ByteBuffer> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(file -> !Objects.equals(before.get(file), after.get(file)))
                .map(Path::toString)
                .distinct()
                .sorted()
                .toList();
    }

    private static Map<Path, ByteBuffer> files(Plan plan, @Nullable Path folder) {
        Map<Path, ByteBuffer> files = new HashMap<>();
        if (folder != null && Files.isDirectory(folder)) {
            for (Path file : plan.cluster().repository().files(folder, "")) {
                files.put(folder.relativize(file), bytes(file));
            }
        }
        return files;
    }

    private static ByteBuffer bytes(Path file) {
        try {
            return ByteBuffer.wrap(Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0]);
        } catch (IOException e) {
            throw BadInput.unreadable(file.toString(), e);
        }
    }

    /** A folder's own Application sees the commit at once, whatever its wave. */
    private static List<Finding> unordered(Plan plan, Map<String, ComponentChange> changes) {
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : plan.inventory().all()) {
            ComponentChange change = changes.get(entry.label());
            if (change != null && change.folderChanged()) {
                Need.of(plan.inventory(), entry).stream()
                        .flatMap(need -> need.providers().stream())
                        .map(InventoryEntry::label)
                        .filter(changes::containsKey)
                        .distinct()
                        .forEach(needed -> findings.add(Finding.of(
                                        RuleId.ORDER,
                                        entry,
                                        "folder " + needed,
                                        "this commit changes both the folder of " + entry.label() + " and " + needed
                                                + ", which it needs")
                                .because(
                                        "a folder's contents follow the commit and do not wait for their wave",
                                        Citation.NONE)
                                .fix("change " + needed + " in an earlier commit, or pin 'revision' on "
                                        + entry.label())));
            }
        }
        return findings;
    }
}
