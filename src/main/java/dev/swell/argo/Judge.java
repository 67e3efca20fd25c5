package dev.swell.argo;

import dev.swell.catalog.Catalog;
import dev.swell.rules.Destination;
import dev.swell.rules.Entries;
import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Inventory;
import dev.swell.rules.Key;
import dev.swell.rules.Place;
import dev.swell.rules.Rule;
import dev.swell.rules.Rules;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs the rules on one installation of a repository. Other roots may or may not share its clusters, so what they
 * install can meet a need or raise a warning, but never makes an error.
 */
final class Judge {
    private static final Set<Rule> ACROSS_ROOTS =
            Set.of(Rule.MISSING_API, Rule.MISSING_DEPENDENCY, Rule.COMPONENT_VERSION);
    /** Enough to find one that fits, without every root of a large fleet asking every other. */
    private static final int MOST_BORROWED = 16;

    private final Catalog catalog;
    private final Destination destination;
    private final Entries everything;
    private final boolean several;

    Judge(Catalog catalog, List<Installation> installations, @Nullable Version kubernetes) {
        this.catalog = catalog;
        this.destination = Destination.at(kubernetes);
        this.everything = new Entries(catalog, key -> destination);
        this.several = installations.size() > 1;
        for (int i = 0; several && i < installations.size(); i++) {
            for (Entry entry : installations.get(i).entries()) {
                everything.put(entry.toBuilder()
                        .id(i + ":" + entry.id())
                        .place(Place.NONE)
                        .build());
            }
        }
    }

    List<Finding> check(Installation installation) {
        Entries own = new Entries(catalog, key -> destination);
        installation.entries().forEach(own::put);
        List<Finding> findings = new ArrayList<>(Rules.check(own));
        if (several) {
            Set<String> certain =
                    findings.stream().filter(Finding::error).map(Finding::key).collect(Collectors.toSet());
            findings.removeIf(finding -> ACROSS_ROOTS.contains(finding.rule()));
            Inventory borrowing = borrowing(own);
            installation.entries().stream()
                    .flatMap(entry -> Rules.check(borrowing, entry).stream())
                    .filter(finding -> ACROSS_ROOTS.contains(finding.rule()))
                    .map(f -> certain.contains(f.key()) ? f : f.excused("this holds if their roots share a cluster"))
                    .forEach(findings::add);
        }
        Doubts doubts = new Doubts(installation, own);
        return findings.stream()
                .flatMap(finding -> doubts.review(finding).stream())
                .toList();
    }

    private Inventory borrowing(Entries own) {
        return new Inventory() {
            @Override
            public Catalog catalog() {
                return catalog;
            }

            @Override
            public Destination destination(String key) {
                return destination;
            }

            @Override
            public Collection<Entry> find(Key key) {
                Collection<Entry> found = own.find(key);
                if (!found.isEmpty()) {
                    return found;
                }
                // An iterator, since a stream would first count them all.
                List<Entry> borrowed = new ArrayList<>();
                for (var others = everything.find(key).iterator();
                        others.hasNext() && borrowed.size() < MOST_BORROWED; ) {
                    borrowed.add(others.next());
                }
                return borrowed;
            }
        };
    }
}
