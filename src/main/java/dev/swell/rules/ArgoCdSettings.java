package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.catalog.Api;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.InstalledComponent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a repository shows of how its Argo CD is set up. It is read from text, since argocd-cm may be a manifest, a
 * patch, Helm values, or part of a Terraform file.
 *
 * @param position where argocd-cm, or the values of Argo CD's chart, are written; unknown if neither is seen
 * @param enablesHelm whether Kustomize may inflate Helm charts
 * @param globalProjects whether projects may inherit permissions from global ones
 * @param scopedCredentials whether a repository's or cluster's Secret names a project, which then permits it
 * @param diffing {@link #SERVER_SIDE_DIFF} if it is mentioned, and the fields that a global rule may ignore
 */
public record ArgoCdSettings(
        Position position,
        boolean enablesHelm,
        boolean globalProjects,
        boolean scopedCredentials,
        Set<String> diffing) {
    public static final ArgoCdSettings UNKNOWN = new ArgoCdSettings(Position.NONE, false, false, false, Set.of());

    static final String SERVER_SIDE_DIFF = "controller.diff.server.side";
    private static final List<String> DRIFTING_FIELDS =
            List.of("preserveUnknownFields", "volumeClaimTemplates", "finalizers", "recurse");

    private static final Api APPLICATION = Api.of(Application.API_VERSION, Application.KIND);
    private static final String SECRET_TYPE = "argocd.argoproj.io/secret-type";
    private static final Pattern PROJECT_KEY = Pattern.compile("\\bproject[\"']?\\s*[:=]");

    /** With whatever this text sets. */
    public ArgoCdSettings plus(String text) {
        boolean scoped = text.contains(SECRET_TYPE)
                && Arrays.stream(text.split("\n---"))
                        .anyMatch(document -> document.contains(SECRET_TYPE)
                                && PROJECT_KEY.matcher(document).find());
        Set<String> words = new HashSet<>(diffing);
        if (sets(text, SERVER_SIDE_DIFF)) {
            words.add(SERVER_SIDE_DIFF);
        }
        if (sets(text, "resource.customizations") || sets(text, "resourceIgnoreDifferences")) {
            DRIFTING_FIELDS.stream().filter(field -> sets(text, field)).forEach(words::add);
        }
        return new ArgoCdSettings(
                position,
                enablesHelm || sets(text, "enable-helm"),
                globalProjects || sets(text, "globalProjects"),
                scopedCredentials || scoped,
                Set.copyOf(words));
    }

    /** Set up at this position, unless one is known already. */
    public ArgoCdSettings at(Position place) {
        return new ArgoCdSettings(position.or(place), enablesHelm, globalProjects, scopedCredentials, diffing);
    }

    private static boolean sets(String text, String word) {
        return text.contains(word)
                && text.lines()
                        .anyMatch(line -> line.contains(word) && !line.strip().startsWith("#"));
    }

    /** Whether a component is Argo CD itself, which serves Applications. */
    public static boolean isArgoCd(InstalledComponent install) {
        return install.facts().provides().stream().anyMatch(api -> api.covers(APPLICATION));
    }
}
