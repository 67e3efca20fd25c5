package dev.swell.cluster.plan;

import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.util.List;
import java.util.stream.Stream;

/** A component's values may come from many files. This finds the one that holds the value that a finding is about. */
final class ValuePositions {
    private ValuePositions() {}

    static Finding refined(Finding finding, List<ResolvedComponent> members) {
        if (finding.rule() != RuleId.VALUES) {
            return finding;
        }
        for (ResolvedComponent member : members) {
            if (member.name().equals(finding.component())) {
                return written(member, finding)
                        .findFirst()
                        .filter(at -> !at.file().equals(finding.position().file()))
                        .map(finding::at)
                        .orElse(finding);
            }
        }
        return finding;
    }

    private static Stream<Position> written(ResolvedComponent member, Finding finding) {
        Component component = member.component();
        return component == null || !member.spec().values().truthy()
                ? Stream.empty()
                : component.facts().traps().stream()
                        .filter(trap -> trap.reason().equals(finding.id().detail()))
                        .flatMap(trap -> trap.when().paths())
                        .filter(path -> path.get(0).equals("values"))
                        .map(path -> member.spec().values().at(path, 1).position())
                        .filter(Position::known);
    }
}
