package dev.swell.report.graph;

import dev.swell.catalog.Requirement;
import dev.swell.rules.inventory.Need;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Why one vertex follows another.
 *
 * @param needs the needs that the earlier vertex meets, apart from a declared dependency
 */
public record EdgeReason(Basis basis, List<Need> needs) {
    public enum Basis {
        /** The earlier vertex provides an API, a component or a Secret. */
        PROVIDES,
        /** The later vertex only names the earlier one as a dependency. */
        DECLARED,
        /** The earlier vertex registers the target cluster with Argo CD. */
        CONNECTS,
        /** The earlier vertex is the parent Application. */
        APPLIES
    }

    /** A reason as a label, "requires", and as a clause that follows the provider's name, "which it requires". */
    private record Wording(String lead, String label) {
        String clause() {
            return lead + " " + label;
        }
    }

    /** Follows the name of the earlier vertex: "which serves ClusterIssuer". */
    String text() {
        Set<String> clauses = new LinkedHashSet<>(List.of(chief().clause()));
        for (Need need : needs) {
            clauses.add(wording(need).clause());
            Requirement requirement = need.requirement();
            if (requirement != null && !requirement.reason().isEmpty()) {
                clauses.add(requirement.reason());
            }
        }
        return String.join("; ", clauses);
    }

    /** The chief reason alone, short enough to stand on an arrow: "serves ClusterIssuer". */
    String label() {
        return chief().label();
    }

    private Wording chief() {
        return switch (basis) {
            case DECLARED -> new Wording("which", "is declared to come first");
            case CONNECTS -> new Wording("which", "registers the target with Argo CD");
            case APPLIES -> new Wording("which", "applies it");
            case PROVIDES -> wording(apis().findFirst().orElse(needs.get(0)));
        };
    }

    private Wording wording(Need need) {
        return switch (need.kind()) {
            case API ->
                new Wording(
                        "which",
                        apis().map(Need::shortSubject).distinct().collect(Collectors.joining(", ", "serves ", "")));
            case SECRET -> new Wording("which", "makes the Secret " + need.subject());
            case COMPONENT, APPLICATION -> new Wording("which it", need.hard() ? "requires" : "works with");
        };
    }

    private Stream<Need> apis() {
        return needs.stream().filter(need -> need.kind() == Need.Kind.API);
    }
}
