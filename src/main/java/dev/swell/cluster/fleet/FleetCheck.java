package dev.swell.cluster.fleet;

import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.rules.DuplicateRule;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Checks many specs and finds Application names that are used twice. To save memory each plan is dropped after its
 * check, and only its findings and name hashes are kept. A spec is planned again if one of its hashes turns up twice.
 */
public final class FleetCheck {

    private final boolean members;
    private final Predicate<Path> unseen = RegistryMembers.firstVisit();
    private final List<NameOwner> seen = new ArrayList<>();
    private final SharedFindings shared = new SharedFindings();
    private final Map<String, String> sentences = new ConcurrentHashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and boxed hashes would triple the memory of a fleet.
    private record NameOwner(
            Planner planner, Path file, long[] names, List<Supplier<Finding>> findings, List<Path> members) {}

    private FleetCheck(boolean members) {
        this.members = members;
    }

    /** Only the specs that are added. */
    public static FleetCheck listed() {
        return new FleetCheck(false);
    }

    /** The specs that are added, and the clusters that their registries hold. */
    public static FleetCheck withMembers() {
        return new FleetCheck(true);
    }

    /** Adds the specs that one Argo CD renders together. A name that another such group has too only warns. */
    public FleetCheck add(Planner planner, List<Path> files) {
        return add(planner, files, Plan::findings);
    }

    /** The same, with the caller's own findings for each plan. {@code judge} runs on several threads. */
    public FleetCheck add(Planner planner, List<Path> files, Function<Plan, List<Finding>> judge) {
        Function<Plan, NameOwner> owner = plan -> new NameOwner(
                planner,
                plan.cluster().spec().file(),
                claims(plan).stream().mapToLong(FleetCheck::hash).toArray(),
                judge.apply(plan).stream()
                        .map(finding -> kept(planner, finding))
                        .toList(),
                members ? plan.members() : List.of());
        seen.addAll(RegistryMembers.walk(files, unseen, level -> planner.each(level, owner), NameOwner::members));
        return this;
    }

    /** A finding in a layer is merged at once, or each cluster would hold a copy of it. */
    private Supplier<Finding> kept(Planner planner, Finding finding) {
        if (planner.isShared(finding.position())) {
            return shared.add(finding);
        }
        Finding own = interned(finding);
        return () -> own;
    }

    public int size() {
        return seen.size();
    }

    /** In {@link Finding#ORDER}. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(clashes());
        seen.stream()
                .flatMap(spec -> spec.findings().stream())
                .distinct()
                .map(Supplier::get)
                .forEach(findings::add);
        List<Planner> planners =
                seen.stream().map(NameOwner::planner).distinct().toList();
        return SharedFindings.merged(findings, at -> planners.stream().anyMatch(planner -> planner.isShared(at)));
    }

    private List<Finding> clashes() {
        long[] all = seen.stream()
                .flatMapToLong(spec -> Arrays.stream(spec.names()))
                .sorted()
                .toArray();
        Set<Long> twice = new HashSet<>();
        for (int i = 1; i < all.length; i++) {
            if (all[i] == all[i - 1]) {
                twice.add(all[i]);
            }
        }
        List<Finding> findings = new ArrayList<>();
        Map<Planner, Map<String, InventoryEntry>> byGroup = new HashMap<>();
        Map<String, InventoryEntry> anywhere = new HashMap<>();
        for (NameOwner spec : seen) {
            if (Arrays.stream(spec.names()).noneMatch(twice::contains)) {
                continue;
            }
            Map<String, InventoryEntry> group = byGroup.computeIfAbsent(spec.planner(), key -> new HashMap<>());
            for (InventoryEntry claim : claims(spec.planner().plan(spec.file()))) {
                InventoryEntry near = group.putIfAbsent(name(claim), claim);
                InventoryEntry far = anywhere.putIfAbsent(name(claim), claim);
                InventoryEntry other = near != null ? near : far;
                // Within one cluster DuplicateRule has reported the clash, and two specs of one name share every name.
                if (other != null
                        && (isRoot(claim) || isRoot(other) || !other.cluster().equals(claim.cluster()))) {
                    findings.add(DuplicateRule.acrossSpecs(claim, other, near != null));
                }
            }
        }
        return findings;
    }

    /** The root Application, which has the cluster's name, and every Application beneath it. */
    private static List<InventoryEntry> claims(Plan plan) {
        Spec spec = plan.cluster().spec();
        List<InventoryEntry> claims = new ArrayList<>();
        claims.add(InventoryEntry.builder(spec.argocdNamespace(), spec.name())
                .id(new EntryId("root " + spec.name()))
                .role(InventoryEntry.Role.ROOT)
                .cluster(spec.name())
                .label("")
                .position(spec.namePosition())
                .build());
        plan.inventory().all().stream()
                .filter(entry -> entry.origin() == InventoryEntry.Origin.SWELL)
                .forEach(claims::add);
        return claims;
    }

    private static boolean isRoot(InventoryEntry claim) {
        return claim.role() == InventoryEntry.Role.ROOT;
    }

    private static String name(InventoryEntry claim) {
        return claim.namespace() + "/" + claim.name();
    }

    /** FNV-1a. */
    private static long hash(InventoryEntry claim) {
        long hash = 0xcbf29ce484222325L;
        for (char c : name(claim).toCharArray()) {
            hash = (hash ^ c) * 0x100000001b3L;
        }
        return hash;
    }

    /** The clusters of a fleet have much the same findings, so one copy of each sentence serves them all. */
    public Finding interned(Finding finding) {
        return finding.mapText(text -> sentences.computeIfAbsent(text, Function.identity()));
    }
}
