package dev.swell.tools.render;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Unknown;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.version.Version;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text that Swell cannot know goes through a program as a word that is valid in any name, and comes back marked. */
final class StandIns {
    private static final String WORD = "swellunknown";
    private static final Pattern MARK = Pattern.compile("‹[^›]*+›");
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:\\{([^}]*+)}|(\\$|\\d|\\w++))");

    private final Map<String, String> variables;
    private boolean used;

    StandIns(RenderRequest request) {
        Application application = request.application();
        ApplicationSource source = request.source();
        String revision = source.targetRevision().text();
        boolean resolved = source.chart().truthy() ? Version.exact(revision) != null : revision.matches("[0-9a-f]{40}");
        variables = Map.of(
                "$",
                "$",
                "ARGOCD_APP_NAME",
                application.name(),
                "ARGOCD_APP_NAMESPACE",
                application.destination().namespace(),
                "ARGOCD_APP_PROJECT_NAME",
                application.project(),
                "ARGOCD_APP_REVISION",
                resolved ? revision : Unknown.VALUE,
                "ARGOCD_APP_REVISION_SHORT",
                resolved ? revision.substring(0, Math.min(7, revision.length())) : Unknown.VALUE,
                "ARGOCD_APP_REVISION_SHORT_8",
                resolved ? revision.substring(0, Math.min(8, revision.length())) : Unknown.VALUE,
                "ARGOCD_APP_SOURCE_REPO_URL",
                source.repoUrl().text(),
                "ARGOCD_APP_SOURCE_PATH",
                source.path().text(),
                "ARGOCD_APP_SOURCE_TARGET_REVISION",
                revision);
    }

    /** With Argo CD's build environment filled in. It takes any other variable for empty. */
    String expand(String text) {
        return VARIABLE.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        variables.getOrDefault(Objects.toString(match.group(1), match.group(2)), "")));
    }

    String hide(String text) {
        if (!Unknown.in(text)) {
            return text;
        }
        used = true;
        return MARK.matcher(text).replaceAll(WORD);
    }

    /** Whether a program got a stand-in, so that its real input may be another. */
    boolean used() {
        return used;
    }

    Node reveal(Node node) {
        if (!used) {
            return node;
        } else if (node instanceof Mapping mapping) {
            return mapping.mapped((key, value) -> reveal(value));
        } else if (node instanceof Sequence sequence) {
            return sequence.mapped(this::reveal);
        }
        return node.text().contains(WORD) ? Scalar.of(node.text().replace(WORD, Unknown.VALUE)) : node;
    }
}
