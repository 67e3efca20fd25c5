package dev.swell.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The rules, by the ids that findings, waivers and metrics use. */
public enum Rule {
    ORDER,
    CYCLE,
    MISSING_DEPENDENCY,
    MISSING_API,
    KUBERNETES_VERSION,
    COMPONENT_VERSION,
    UPGRADE_PATH,
    VALUES,
    IN_USE,
    NOT_READY,
    DUPLICATE,
    END_OF_LIFE,
    UNKNOWN_VERSION,
    WAVES_IGNORED;

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    public String id() {
        return id;
    }

    public static List<String> ids() {
        return Arrays.stream(values()).map(Rule::id).toList();
    }
}
