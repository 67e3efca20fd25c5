package dev.swell.argo;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Install;
import dev.swell.rules.Rule;
import dev.swell.rules.WavesIgnored;
import dev.swell.version.Version;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hand-written Applications of a repository. */
public final class Repository {
    private static final Api APPLICATION = Api.of(Marks.API_VERSION, "Application");

    private final Catalog catalog;
    private final Path root;
    private final Path focus;
    private final List<Installation> all;
    private final List<Mapping> unexpanded;
    private final List<Skipped> skipped;
    private final boolean healthCheck;
    private final Position settings;

    Repository(
            Catalog catalog,
            Path root,
            Path focus,
            List<Installation> installations,
            List<Mapping> unexpanded,
            List<Skipped> skipped,
            boolean healthCheck,
            Position settings) {
        this.catalog = catalog;
        this.root = root;
        this.focus = focus;
        this.unexpanded = List.copyOf(unexpanded);
        this.skipped = skipped;
        this.healthCheck = healthCheck;
        this.settings = settings;
        this.all = new KnownApis(catalog, installations).only(installations);
    }

    /** The top folder, from which Applications' paths start. */
    public Path root() {
        return root;
    }

    /** Those that have an Application in the path that was read. */
    public List<Installation> installations() {
        return all.stream().filter(one -> !asked(one).isEmpty()).toList();
    }

    /** Every Application. Two {@link #installations} may use one id. */
    public List<Entry> entries() {
        return installations().stream().flatMap(one -> one.entries().stream()).toList();
    }

    /** The template of each ApplicationSet in the path that was not expanded, as an Application with the set's name. */
    public List<Entry> templates() {
        return unexpanded.stream()
                .filter(set -> inFocus(set.position())
                        && !set.at("spec", "templatePatch").truthy())
                .map(set -> new ApplicationReader(catalog)
                        .read(set.at("spec", "template")
                                .asMapping()
                                .with(List.of("metadata", "name"), set.at("metadata", "name")))
                        .build())
                .toList();
    }

    /** Those of the whole checkout, whatever path was read. */
    public List<Placed> everyApplication() {
        return all.stream().flatMap(one -> one.applications().stream()).toList();
    }

    public boolean isEmpty() {
        return installations().isEmpty();
    }

    /** What the rules say, errors first. */
    public List<Finding> check(@Nullable Version kubernetes) {
        Function<Installation, List<Finding>> judge = judge(kubernetes);
        return told(Stream.concat(installations().stream().map(judge).flatMap(List::stream), wavesIgnored().stream())
                .toList());
    }

    /** What the rules say of each installation. */
    public Function<Installation, List<Finding>> judge(@Nullable Version kubernetes) {
        Judge judge = new Judge(catalog, all, kubernetes);
        return installation -> within(installation, judge.check(installation));
    }

    /** At most one finding, since the repository is taken to set up every Argo CD alike. */
    public List<Finding> wavesIgnored() {
        Position setUp = setUp();
        return healthCheck || !setUp.known()
                ? List.of()
                : installations().stream()
                        .flatMap(one -> WavesIgnored.check(one.entries(), setUp).stream())
                        .limit(1)
                        .toList();
    }

    /** Findings in order and each once. What many Applications use and none is seen to serve is also said once. */
    public static List<Finding> told(List<Finding> findings) {
        Map<Object, List<Finding>> alike = new LinkedHashMap<>();
        for (Finding finding : once(findings)) {
            boolean unseen = finding.rule() == Rule.MISSING_API
                    && !finding.error()
                    && finding.why().isEmpty();
            Object key =
                    unseen ? finding.message().substring(finding.component().length()) : finding;
            alike.computeIfAbsent(key, k -> new ArrayList<>()).add(finding);
        }
        return alike.values().stream()
                .map(same -> same.size() == 1
                        ? same.get(0)
                        : same.get(0)
                                .because(
                                        same.size() + " Applications use it",
                                        same.get(0).source()))
                .toList();
    }

    /** What the rules say of each of the {@link #installations}, in their order. */
    public List<List<Finding>> checkEach(@Nullable Version kubernetes) {
        Judge judge = new Judge(catalog, all, kubernetes);
        return installations().stream()
                .map(one -> once(within(one, judge.check(one))))
                .toList();
    }

    /** Two roots that apply one folder have the same faults. */
    private static List<Finding> once(List<Finding> findings) {
        Set<List<Object>> seen = new HashSet<>();
        return findings.stream()
                .sorted(Finding.ORDER)
                .filter(f -> seen.add(List.of(f.rule(), f.message(), aboutCluster(f) ? "" : f.position())))
                .toList();
    }

    private static boolean aboutCluster(Finding finding) {
        return finding.rule() == Rule.UNKNOWN_VERSION && !finding.message().startsWith(finding.component());
    }

    /** The findings that concern the path that was read. */
    public List<Finding> within(Installation installation, List<Finding> findings) {
        Set<String> labels = new HashSet<>();
        asked(installation).forEach(placed -> labels.add(placed.entry().label()));
        return findings.stream()
                .filter(finding -> labels.contains(finding.component()) || inFocus(finding.position()))
                .toList();
    }

    public Coverage coverage() {
        Set<List<Object>> seen = new HashSet<>();
        Set<Position> objects = new HashSet<>();
        List<Skipped> passed = new ArrayList<>(
                skipped.stream().filter(item -> inFocus(item.position())).toList());
        int charts = 0;
        for (Placed placed : all.stream().flatMap(one -> asked(one).stream()).toList()) {
            Entry entry = placed.entry();
            if (placed.object().truthy() && seen.add(List.of(entry.name(), entry.position()))) {
                charts += entry.installs().size();
            }
            placed.objects().stream().filter(o -> !Survey.declares(o)).forEach(o -> objects.add(o.position()));
            passed.addAll(placed.skipped());
        }
        boolean waves = installations().stream().anyMatch(one -> !WavesIgnored.check(one.entries(), Position.NONE)
                .isEmpty());
        return new Coverage(seen.size(), charts, objects.size(), passed, waves && !healthCheck && !setUp().known());
    }

    /** Where Argo CD is set up: its argocd-cm, or the values of the chart that installs it. */
    private Position setUp() {
        return settings.or(all.stream()
                .flatMap(one -> one.entries().stream())
                .flatMap(entry -> entry.installs().stream())
                .filter(install -> install.valuesKnown()
                        && install.facts().provides().stream().anyMatch(p -> p.covers(APPLICATION)))
                .map(Install::valuesPosition)
                .findFirst()
                .orElse(Position.NONE));
    }

    /** The Applications that are in the path that was read, that read from it, or that lie beneath those in it. */
    private List<Placed> asked(Installation installation) {
        if (focus.equals(root)) {
            return installation.applications();
        }
        Set<String> inside = new HashSet<>();
        List<Placed> asked = new ArrayList<>();
        for (Placed placed : installation.applications()) {
            if (inFocus(placed.entry().position()) || inside.contains(placed.parent())) {
                inside.add(placed.entry().id());
                asked.add(placed);
            } else if (placed.folders().stream().anyMatch(folder -> folder.startsWith(focus))) {
                asked.add(placed);
            }
        }
        return asked;
    }

    private boolean inFocus(Position position) {
        return focus.equals(root) || Path.of(position.file()).startsWith(focus);
    }
}
