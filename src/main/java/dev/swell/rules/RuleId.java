package dev.swell.rules;

import static dev.swell.rules.RuleTrait.CAUSED_BY_OTHERS;
import static dev.swell.rules.RuleTrait.SELF_CONTAINED;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The rules, one a line. Findings, waivers and metrics use the name in lower case: {@code missing-api}. */
public enum RuleId {
    ORDER("Something does not sync after what it needs.", new OrderRule()),
    CYCLE("Dependencies form a loop.", Rule.CALLED_DIRECTLY),
    MISSING_DEPENDENCY(
            "A required component is absent from the destination.", new MissingDependencyRule(), CAUSED_BY_OTHERS),
    MISSING_API("An API that is in use is not served.", new MissingApiRule(), CAUSED_BY_OTHERS),
    KUBERNETES_VERSION(
            "A component's version does not support the cluster's Kubernetes version.",
            new KubernetesVersionRule(),
            SELF_CONTAINED),
    COMPONENT_VERSION("Two components' versions exclude each other.", new ComponentVersionRule(), CAUSED_BY_OTHERS),
    UPGRADE_PATH("A change skips a version, goes back, or needs manual work.", Rule.CALLED_DIRECTLY, SELF_CONTAINED),
    VALUES("Helm values or sync options do not work with this version.", new ValuesRule(), SELF_CONTAINED),
    IN_USE("Something is deleted while a dependant lives.", Rule.CALLED_DIRECTLY),
    NOT_READY("An Application changes before what it needs is synced and healthy.", Rule.CALLED_DIRECTLY),
    DUPLICATE("Two things share a name, or install one singleton to one destination.", new DuplicateRule()),
    END_OF_LIFE("A version is retired or has a known critical flaw.", new EndOfLifeRule()),
    UNKNOWN_VERSION("The catalog does not know a version, so part of it was not judged.", new UnknownVersionRule()),
    WAVES_IGNORED("Argo CD has no health check for Applications, so waves do not wait.", Rule.CALLED_DIRECTLY);

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // Rules have no fields.
    private final Rule rule;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<RuleTrait> traits;

    RuleId(String summary, Rule rule, RuleTrait... traits) {
        this.summary = summary;
        this.rule = rule;
        this.traits = Set.of(traits);
    }

    Rule rule() {
        return rule;
    }

    public boolean has(RuleTrait trait) {
        return traits.contains(trait);
    }

    /** The first edition of a spec for which the plugin enforces the rule. */
    public int edition() {
        return has(RuleTrait.NEWER_THAN_EDITION_1) ? 2 : 1;
    }

    /** The fault that the rule finds, in one sentence. */
    public String summary() {
        return summary;
    }

    public String id() {
        return id;
    }

    public static List<String> ids() {
        return Arrays.stream(values()).map(RuleId::id).toList();
    }
}
