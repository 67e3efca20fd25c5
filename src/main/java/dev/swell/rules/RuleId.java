package dev.swell.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The rules, by the ids that findings, waivers and metrics use. */
public enum RuleId {
    ORDER("Something does not sync after what it needs."),
    CYCLE("Dependencies form a loop."),
    MISSING_DEPENDENCY("A required component is absent from the destination."),
    MISSING_API("An API that is in use is not served."),
    KUBERNETES_VERSION("A component's version does not support the cluster's Kubernetes version."),
    COMPONENT_VERSION("Two components' versions exclude each other."),
    UPGRADE_PATH("A change skips a version, goes back, or needs manual work."),
    VALUES("Helm values or sync options do not work with this version."),
    IN_USE("Something is deleted while a dependant lives."),
    NOT_READY("An Application changes before what it needs is synced and healthy."),
    DUPLICATE("Two things share a name, or install one singleton to one destination."),
    END_OF_LIFE("A version is retired or has a known critical flaw."),
    UNKNOWN_VERSION("The catalog does not know a version, so part of it was not judged."),
    WAVES_IGNORED("Argo CD has no health check for Applications, so waves do not wait.");

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final String summary;

    RuleId(String summary) {
        this.summary = summary;
    }

    /** When the rule speaks, in one sentence. */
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
