package dev.swell.report;

import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Facts;
import dev.swell.catalog.ProvidedApi;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.UpgradeFact;
import dev.swell.catalog.template.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Facts in words. */
final class FactText {
    private FactText() {}

    static String of(ComponentSource content) {
        if (content instanceof ComponentSource.Chart chart) {
            return "the chart " + chart.name() + " from " + chart.repoUrl();
        } else if (content instanceof ComponentSource.GitPath git) {
            return git.path() + " of " + git.repoUrl();
        } else if (content instanceof ComponentSource.Folder) {
            return "the manifests in a folder beside the spec";
        } else if (content instanceof ComponentSource.Fleet) {
            return "a root Application for each spec in a folder beside the spec";
        }
        return content instanceof ComponentSource.Manifests
                ? "a payload of manifests"
                : "nothing; it only carries facts";
    }

    static String of(ProvidedApi provision) {
        String kinds = String.join(", ", provision.kinds()) + (provision.partial() ? " and more" : "");
        return joined(
                provision.api().apiVersion() + (kinds.isEmpty() ? "" : " " + kinds),
                provision.versions().toString().equals("*") ? "" : "in " + provision.versions(),
                when(provision.when()),
                provision.use().isEmpty() ? "" : "replaced by " + provision.use(),
                provision.exclusive() ? "a cluster has only one server for it" : "",
                provision.inactive() == null ? "" : "not acted on while " + provision.inactive());
    }

    static String of(Requirement requirement) {
        List<String> needed = new ArrayList<>();
        if (!requirement.component().isEmpty()) {
            needed.add(requirement.component() + (requirement.range() == null ? "" : " " + requirement.range()));
        }
        requirement.apis().forEach(api -> needed.add(api.toString()));
        if (!requirement.secret().isEmpty()) {
            needed.add("the Secret " + requirement.secret());
        }
        if (requirement.kubernetes() != null) {
            needed.add("Kubernetes " + requirement.kubernetes());
        }
        return joined(
                String.join(", ", needed),
                requirement.skew() == null ? "" : of(requirement.skew()),
                requirement.force() == Requirement.Force.OPTIONAL ? "if it is there" : "",
                when(requirement.when()),
                requirement.reason(),
                warns(requirement.refuses()));
    }

    private static String of(Requirement.Skew skew) {
        if (skew.samePatch()) {
            return "at the same version";
        }
        return skew.behind() == 0 && skew.ahead() == 0
                ? "at the same minor"
                : "at most " + skew.behind() + " minors behind and " + skew.ahead() + " ahead";
    }

    static String of(Facts.Conflict conflict) {
        return joined(
                conflict.component() + (conflict.range().toString().equals("*") ? "" : " " + conflict.range()),
                conflict.reason(),
                when(conflict.when()),
                conflict.otherWhen().equals(Condition.ALWAYS) ? "" : "and its " + conflict.otherWhen(),
                warns(conflict.refuses()));
    }

    static String of(Facts.Trap trap) {
        return joined("it " + trap.reason(), when(trap.when()), "fix: " + trap.fix(), warns(trap.refuses()));
    }

    static String of(Facts.Advisory advisory) {
        return joined(
                advisory.id() + (advisory.severity().isEmpty() ? "" : " (" + advisory.severity() + ")"),
                advisory.summary(),
                (advisory.ofApp() ? "in application versions " : "in ") + advisory.affected());
    }

    static String of(UpgradeFact fact) {
        if (fact instanceof UpgradeFact.Step step) {
            String unit =
                    switch (step.unit()) {
                        case MINOR -> "minor";
                        case MAJOR -> "major";
                        case APP_MINOR -> "application minor";
                    };
            String pace = step.max() == 1 ? "one " + unit : "at most " + step.max() + " " + unit + "s";
            return joined(
                    pace + " at a time" + (step.newestPatch() ? ", from the newest patch" : "") + of(step.strength()),
                    step.reason());
        } else if (fact instanceof UpgradeFact.Stop stop) {
            return joined("stop at " + stop.line() + of(stop.strength()), stop.reason());
        } else if (fact instanceof UpgradeFact.Jump jump) {
            boolean allowed = jump.strength() == UpgradeFact.Strength.ALLOWED;
            return joined(
                    (allowed ? "" : "not ") + "from " + jump.from() + " to " + jump.to() + of(jump.strength()),
                    jump.reason());
        } else if (fact instanceof UpgradeFact.Downgrade downgrade) {
            String policy =
                    switch (downgrade.policy()) {
                        case FORBIDDEN -> "no downgrade";
                        case ONE_MINOR -> "a downgrade goes one minor at a time";
                        case ALLOWED -> "a downgrade is allowed";
                    };
            return joined(policy, downgrade.reason());
        } else if (fact instanceof UpgradeFact.Work work) {
            return joined(
                    (work.at() == null ? "each minor" : "at " + work.at()) + ": " + work.change(), when(work.when()));
        }
        UpgradeFact.Avoid avoid = (UpgradeFact.Avoid) fact;
        return joined("avoid " + avoid.versions(), avoid.reason());
    }

    private static String of(UpgradeFact.Strength strength) {
        return switch (strength) {
            case REQUIRED -> " (required)";
            case RECOMMENDED -> " (recommended)";
            case ALLOWED -> " (allowed)";
        };
    }

    static String when(Condition condition) {
        return condition.equals(Condition.ALWAYS) ? "" : "while " + condition;
    }

    private static String warns(boolean refuses) {
        return refuses ? "" : "only warns";
    }

    static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }
}
