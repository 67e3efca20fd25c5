package dev.swell.rules;

import static dev.swell.rules.RuleTrait.CAUSED_BY_OTHERS;
import static dev.swell.rules.RuleTrait.NEWER_THAN_EDITION_1;
import static dev.swell.rules.RuleTrait.ONE_FAULT_IN_MANY_FILES;
import static dev.swell.rules.RuleTrait.READS_MANIFESTS;
import static dev.swell.rules.RuleTrait.SELF_CONTAINED;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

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
    WAVES_IGNORED("Argo CD has no health check for Applications, so waves do not wait.", Rule.CALLED_DIRECTLY),
    ROLLOUT(
            "A version reaches a stage before the stage ahead of it has had it.",
            Rule.CALLED_DIRECTLY,
            NEWER_THAN_EDITION_1),
    IGNORED_SETTING(
            "A setting in a spec or in its own catalog has no effect.", Rule.CALLED_DIRECTLY, NEWER_THAN_EDITION_1),
    EMPTY_KEY("A key with nothing under it removes what a layer has set.", Rule.CALLED_DIRECTLY, NEWER_THAN_EDITION_1),
    PASSWORD_IN_URL(
            "A URL in a spec or in its own catalog holds a password.", Rule.CALLED_DIRECTLY, NEWER_THAN_EDITION_1),
    PROJECT(
            "An Application's AppProject does not permit it.",
            new ProjectRule(),
            ONE_FAULT_IN_MANY_FILES,
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    INVALID_APPLICATION(
            "An Application or ApplicationSet has a field that is refused, dropped or misread.",
            new InvalidApplicationRule(),
            ONE_FAULT_IN_MANY_FILES,
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    APPLICATION_SET(
            "An ApplicationSet's generator or template fails, or leaves a field unfilled.",
            new ApplicationSetRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    INVALID_SOURCE(
            "Argo CD cannot fetch or render a source as it is written.",
            new InvalidSourceRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    INVALID_OBJECT(
            "An object has a label or an annotation that is refused or misread.",
            new InvalidObjectRule(),
            ONE_FAULT_IN_MANY_FILES,
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    TOO_LARGE(
            "An object is too large for client-side apply.", new TooLargeRule(), READS_MANIFESTS, NEWER_THAN_EDITION_1),
    RESOURCE_ORDER(
            "A hook or workload needs an object of a later phase or wave.",
            new ResourceOrderRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    MISSING_NAMESPACE(
            "Nothing creates a namespace before it is used.",
            new MissingNamespaceRule(),
            ONE_FAULT_IN_MANY_FILES,
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    DRY_RUN(
            "The dry run fails on a kind whose CRD is made later in the same sync.",
            new DryRunRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    SHARED_RESOURCE(
            "Two Applications apply one object.", new SharedResourceRule(), READS_MANIFESTS, NEWER_THAN_EDITION_1),
    LASTING_DRIFT(
            "An Application stays OutOfSync after every sync.",
            new LastingDriftRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    RETIRED_ADDRESS(
            "An image or a chart comes from a place that its publisher has left.",
            new RetiredAddressRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    MISSING_CLASS(
            "An Ingress, a solver, a route or a claim names a class that nothing installs.",
            new MissingClassRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    PLATFORM(
            "A component does not work where its cluster or Argo CD runs, or starts before the pod network.",
            new PlatformRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    IMMUTABLE_FIELD(
            "A change edits a field that cannot be updated.",
            new ImmutableFieldRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    DATA_LOSS(
            "A change deletes a Namespace or a claim, or replaces a claim or Secret.",
            new DataLossRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1),
    RENDER("Helm or Kustomize fails on a source.", new RenderRule(), READS_MANIFESTS, NEWER_THAN_EDITION_1),
    STALE_LOCK("The lock does not have a chart as the spec names it.", Rule.CALLED_DIRECTLY),
    UNUSED_VALUE("A Helm value has no effect.", new UnusedValueRule(), READS_MANIFESTS, NEWER_THAN_EDITION_1),
    CRD_REMOVED(
            "A change removes a CRD, or a version that is stored or in use.",
            new CrdRemovedRule(),
            READS_MANIFESTS,
            NEWER_THAN_EDITION_1);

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

    /** The chosen rules that judge in this way, in this order. */
    static <T extends Rule> List<T> rules(Class<T> way, Predicate<RuleId> chosen) {
        return Arrays.stream(values())
                .filter(id -> chosen.test(id) && way.isInstance(id.rule))
                .map(id -> way.cast(id.rule))
                .toList();
    }

    public boolean has(RuleTrait trait) {
        return traits.contains(trait);
    }

    /** The first edition of a spec for which the plugin enforces the rule. */
    public int edition() {
        return has(NEWER_THAN_EDITION_1) ? 2 : 1;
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
