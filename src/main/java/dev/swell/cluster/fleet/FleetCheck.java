package dev.swell.cluster.fleet;

import dev.swell.catalog.Citation;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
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
import java.util.function.UnaryOperator;

/**
 * Judges many specs, and the names that they take from each other. No plan outlives its turn: of each it keeps the
 * findings and a hash of every name, and it plans a spec again only if one of its hashes turns up twice.
 */
public final class FleetCheck {
    private static final String ROOT = "root ";

    private final boolean members;
    private final Set<Path> added = new HashSet<>();
    private final List<NameOwner> seen = new ArrayList<>();
    private final Map<String, String> words = new ConcurrentHashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and boxed hashes would triple the memory of a fleet.
    private record NameOwner(Planner planner, Path file, long[] names, List<Finding> findings, List<Path> members) {}

    private FleetCheck(boolean members) {
        this.members = members;
    }

    /** Only the specs that are added. */
    public static FleetCheck listed() {
        return new FleetCheck(false);
    }

    /** Those, and the clusters that their registries hold. */
    public static FleetCheck withMembers() {
        return new FleetCheck(true);
    }

    /** Adds the specs that one Argo CD renders together. A name that another such group has too only warns. */
    public FleetCheck add(Planner planner, List<Path> files) {
        return add(planner, files, Plan::findings);
    }

    /** The same, with the caller's own findings for each plan. {@code judge} runs on several threads. */
    public FleetCheck add(Planner planner, List<Path> files, Function<Plan, List<Finding>> judge) {
        List<Path> next = files;
        while (!next.isEmpty()) {
            List<NameOwner> batch = planner.each(
                    next.stream()
                            .filter(file -> added.add(file.toAbsolutePath().normalize()))
                            .toList(),
                    plan -> new NameOwner(
                            planner,
                            plan.cluster().spec().file(),
                            claims(plan).stream().mapToLong(FleetCheck::hash).toArray(),
                            judge.apply(plan).stream().map(this::shared).toList(),
                            members ? plan.members() : List.of()));
            seen.addAll(batch);
            next = batch.stream().flatMap(spec -> spec.members().stream()).toList();
        }
        return this;
    }

    public int size() {
        return seen.size();
    }

    /** In {@link Finding#ORDER}. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(clashes());
        seen.forEach(spec -> findings.addAll(spec.findings()));
        findings.sort(Finding.ORDER);
        return findings;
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
                // Within one cluster the rule itself speaks, and a cluster's twin has all of its names.
                if (other != null
                        && (isRoot(claim) || isRoot(other) || !other.cluster().equals(claim.cluster()))) {
                    findings.add(clash(claim, other, near != null));
                }
            }
        }
        return findings;
    }

    private static Finding clash(InventoryEntry claim, InventoryEntry other, boolean together) {
        boolean clusters = isRoot(claim) && isRoot(other);
        Finding finding = Finding.of(
                        RuleId.DUPLICATE,
                        claim,
                        "fleet",
                        clusters
                                ? "two specs describe a cluster named " + claim.name()
                                : owner(claim) + " and " + owner(other) + " are both an Application named "
                                        + claim.name())
                .because("the other is at " + other.position() + ", and each would overwrite the other", Citation.NONE)
                .fix(clusters ? "change metadata.name in one" : "rename a cluster, or set applicationName")
                .errorIf(true);
        return together
                ? finding.waivedBy(claim).waivedBy(other)
                : finding.downgraded("that is harmless if they belong to different Argo CDs");
    }

    private static String owner(InventoryEntry claim) {
        return (isRoot(claim) ? "the root" : claim.label()) + " of " + claim.cluster();
    }

    /** The root Application, which has the cluster's name, and every Application beneath it. */
    private static List<InventoryEntry> claims(Plan plan) {
        Spec spec = plan.cluster().spec();
        List<InventoryEntry> claims = new ArrayList<>();
        claims.add(InventoryEntry.builder(spec.argocdNamespace(), spec.name())
                .id(ROOT + spec.name())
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
        return claim.id().startsWith(ROOT);
    }

    private static String name(InventoryEntry claim) {
        return claim.namespace() + "/" + claim.name();
    }

    /** FNV-1a. */
    private static long hash(InventoryEntry claim) {
        long hash = 0xcbf29ce484222325L;
        String name = name(claim);
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    /** Clusters of a fleet are told much the same, so one copy of each sentence serves them all. */
    public Finding shared(Finding f) {
        UnaryOperator<String> one = text -> words.computeIfAbsent(text, Function.identity());
        return new Finding(
                f.rule(),
                f.error(),
                f.cluster(),
                one.apply(f.component()),
                one.apply(f.message()),
                one.apply(f.why()),
                one.apply(f.fix()),
                f.position(),
                f.source(),
                f.key(),
                f.waiver());
    }
}
