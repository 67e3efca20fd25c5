package dev.swell.argocd;

import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Kubernetes label selector. */
public record LabelSelector(List<LabelRequirement> terms) {
    private static final Pattern TERM =
            Pattern.compile("(!?)([^\\s=!,()]+)\\s*(?:(==?|!=)\\s*([^\\s,]*)|(in|notin)\\s*\\(([^)]*)\\))?");

    /** A label must, or must not, have one of some values; with none, it must or must not be there. */
    public record LabelRequirement(String key, List<String> values, boolean wanted) {}

    /** From its text: {@code tier=core,env in (a,b)}. */
    public static LabelSelector of(String text) {
        List<LabelRequirement> terms = new ArrayList<>();
        for (Matcher m = TERM.matcher(text); m.find(); ) {
            List<String> values = m.group(4) != null
                    ? List.of(m.group(4))
                    : m.group(6) != null ? List.of(m.group(6).strip().split("\\s*,\\s*")) : List.of();
            boolean negated = !m.group(1).isEmpty() || "!=".equals(m.group(3)) || "notin".equals(m.group(5));
            terms.add(new LabelRequirement(m.group(2), values, !negated));
        }
        return new LabelSelector(terms);
    }

    /** From {@code matchLabels} and {@code matchExpressions}. */
    public static LabelSelector of(Node selector) {
        List<LabelRequirement> terms = new ArrayList<>();
        selector.get("matchLabels")
                .entries()
                .forEach((k, v) -> terms.add(new LabelRequirement(k, List.of(v.text()), true)));
        for (Node expression : selector.get("matchExpressions").items()) {
            terms.add(new LabelRequirement(
                    expression.get("key").text(),
                    expression.get("values").texts(),
                    !expression.get("operator").text().contains("Not")));
        }
        return new LabelSelector(terms);
    }

    public boolean test(Node labels) {
        return terms.stream().allMatch(term -> {
            Node label = labels.get(term.key);
            return term.wanted == (label.isSet() && (term.values.isEmpty() || term.values.contains(label.text())));
        });
    }

    /** As kubectl writes it. */
    @Override
    public String toString() {
        return terms.stream()
                .map(term -> term.values.isEmpty()
                        ? (term.wanted ? "" : "!") + term.key
                        : term.key + (term.wanted ? "=" : "!=") + String.join("|", term.values))
                .collect(Collectors.joining(","));
    }
}
