package dev.swell.catalog.charts;

import dev.swell.catalog.Api;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@code swell.lock}: what was learnt by opening charts, for the plugin, which opens none. */
public final class LockFile {
    public static final String NAME = "swell.lock";

    private static final String API_VERSION = "swell.dev/v1alpha1";
    private static final String KIND = "Lock";
    private static final String HEADER = "# Written by swell lock. Commit it, and do not edit it.\n";
    private static final Limits LIMITS = new Limits(16 << 20, 10, 2_000_000, Limits.SPEC.dialect());

    private final Path file;
    private final List<LockedRender> renders;
    private final Map<String, List<LockedRender>> byName = new HashMap<>();
    private final Map<String, LockedRender> byInputs = new HashMap<>();

    public LockFile(Path file, Collection<LockedRender> renders) {
        this.file = file;
        this.renders = List.copyOf(renders);
        for (LockedRender render : renders) {
            byName.computeIfAbsent(render.key().name(), name -> new ArrayList<>())
                    .add(render);
            byInputs.put(id(render.key()), render);
        }
    }

    private static String id(LockKey key) {
        return String.join("\n", key.repoUrl(), key.name(), key.version(), key.release(), key.inputs());
    }

    public Path file() {
        return file;
    }

    public List<LockedRender> renders() {
        return renders;
    }

    public @Nullable LockedRender get(LockKey key) {
        return byInputs.get(id(key));
    }

    /** The renders that are most like one that the lock lacks: of the same chart, and if possible release and version. */
    public List<LockedRender> nearest(LockKey key) {
        List<LockedRender> found = byName.getOrDefault(key.name(), List.of());
        found = narrowed(found, other -> other.release().equals(key.release()));
        return narrowed(found, key::sameVersion);
    }

    private static List<LockedRender> narrowed(List<LockedRender> renders, Predicate<LockKey> closer) {
        List<LockedRender> kept =
                renders.stream().filter(render -> closer.test(render.key())).toList();
        return kept.isEmpty() ? renders : kept;
    }

    public static LockFile read(Path file) {
        try {
            return new LockFile(file, renders(file, Yaml.read(file, LIMITS)));
        } catch (BadInput bad) {
            throw new BadInput(bad.problems().stream()
                    .map(problem ->
                            new Problem(problem.position(), problem.message() + "; swell lock writes the file anew"))
                    .toList());
        }
    }

    private static List<LockedRender> renders(Path file, List<Node> documents) {
        Node top = documents.size() == 1 ? documents.get(0) : Node.ABSENT;
        if (!top.get("kind").text().equals(KIND)
                || !top.get("apiVersion").text().equals(API_VERSION)) {
            throw new BadInput(
                    top.get("apiVersion").position().or(Position.of(file.toString())),
                    "this Swell reads a " + KIND + " of " + API_VERSION + ", and this is none");
        }
        Problems problems = new Problems();
        List<LockedRender> renders = new ArrayList<>();
        for (FieldReader source : new FieldReader(top, "the lock", problems, "apiVersion", "kind", "sources")
                .children("sources", "name", "repository", "version", "digest", "kubeVersion", "renders")) {
            for (FieldReader render : source.children(
                    "renders",
                    "release",
                    "inputs",
                    "provides",
                    "uses",
                    "usesIfServed",
                    "makesSecrets",
                    "usesSecrets")) {
                LockedFacts facts = new LockedFacts(
                        apis(render, "provides"),
                        apis(render, "uses"),
                        apis(render, "usesIfServed"),
                        words(render.text("makesSecrets")),
                        words(render.text("usesSecrets")));
                for (String inputs : words(render.required("inputs"))) {
                    renders.add(new LockedRender(
                            new LockKey(
                                    source.text("repository"),
                                    source.required("name"),
                                    source.text("version"),
                                    render.text("release"),
                                    inputs),
                            source.text("digest"),
                            source.text("kubeVersion"),
                            facts));
                }
            }
        }
        problems.throwIfAny();
        return renders;
    }

    private static Set<Api> apis(FieldReader render, String key) {
        Set<Api> apis = new HashSet<>();
        render.mapping(key).entries().forEach((apiVersion, kinds) -> words(kinds.text())
                .forEach(kind -> apis.add(Api.of(apiVersion, kind))));
        return apis;
    }

    private static Set<String> words(String text) {
        Set<String> words = new HashSet<>(Arrays.asList(text.split(" ")));
        words.remove("");
        return words;
    }

    /** Sorted. The renders of one release that gave the same facts share an item, so a fleet adds only digests. */
    public String text() {
        Map<Mapping, Map<Mapping, List<String>>> sources = new LinkedHashMap<>();
        for (LockedRender render : renders.stream()
                .sorted(Comparator.comparing(LockedRender::key, LockKey.ORDER))
                .toList()) {
            LockKey key = render.key();
            Mapping source = Mapping.builder()
                    .put("name", key.name())
                    .putUnlessEmpty("repository", key.repoUrl())
                    .putUnlessEmpty("version", key.version())
                    .putUnlessEmpty("digest", render.digest())
                    .putUnlessEmpty("kubeVersion", render.kubeVersion())
                    .build();
            sources.computeIfAbsent(source, same -> new LinkedHashMap<>())
                    .computeIfAbsent(item(render), same -> new ArrayList<>())
                    .add(key.inputs());
        }
        List<Mapping> items = new ArrayList<>();
        sources.forEach((source, alike) -> items.add(source.with(
                "renders",
                alike.entrySet().stream()
                        .map(item -> item.getKey().with("inputs", String.join(" ", item.getValue())))
                        .toList())));
        return HEADER + Yaml.write(Mapping.of("apiVersion", API_VERSION, "kind", KIND, "sources", items));
    }

    private static Mapping item(LockedRender render) {
        LockedFacts facts = render.facts();
        return Mapping.builder()
                .putUnlessEmpty("release", render.key().release())
                .putUnlessEmpty("provides", byVersion(facts.provides()))
                .putUnlessEmpty("uses", byVersion(facts.uses()))
                .putUnlessEmpty("usesIfServed", byVersion(facts.usesIfServed()))
                .putUnlessEmpty("makesSecrets", String.join(" ", new TreeSet<>(facts.makesSecrets())))
                .putUnlessEmpty("usesSecrets", String.join(" ", new TreeSet<>(facts.usesSecrets())))
                .build();
    }

    private static Node byVersion(Set<Api> apis) {
        return Node.of(apis.stream()
                .sorted()
                .collect(Collectors.groupingBy(
                        Api::apiVersion, TreeMap::new, Collectors.mapping(Api::kind, Collectors.joining(" ")))));
    }
}
