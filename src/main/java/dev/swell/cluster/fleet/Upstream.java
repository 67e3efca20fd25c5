package dev.swell.cluster.fleet;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the versions of a component are published.
 *
 * @param url a Helm repository, an image's name, or a git repository
 * @param chart empty unless it is a Helm repository
 */
public record Upstream(Kind kind, String url, String chart) {
    /** How its versions are listed. */
    public enum Kind {
        HELM_INDEX,
        REGISTRY_TAGS,
        GIT_TAGS
    }

    /** Null if nothing that the component renders tells. */
    static @Nullable Upstream of(PlannedComponent part, String version) {
        for (Mapping object :
                Stream.concat(part.rendered().stream(), part.objects().stream()).toList()) {
            for (ApplicationSource source : new Application(object).sources()) {
                if (!source.hasPlugin() && source.targetRevision().text().equals(version)) {
                    return of(source);
                }
            }
        }
        Pattern image = Pattern.compile("([a-z0-9.:-]+/[a-z0-9._/-]+):" + Pattern.quote(version));
        return texts(Node.of(part.objects()))
                .map(image::matcher)
                .filter(Matcher::matches)
                .map(found -> new Upstream(Kind.REGISTRY_TAGS, found.group(1), ""))
                .findFirst()
                .orElse(null);
    }

    static Upstream of(ApplicationSource source) {
        String url = source.repoUrl().text();
        String chart = source.chart().text();
        if (chart.isEmpty()) {
            return new Upstream(Kind.GIT_TAGS, url, "");
        }
        return url.matches("https?://.*")
                ? new Upstream(Kind.HELM_INDEX, url, chart)
                : new Upstream(Kind.REGISTRY_TAGS, url.replaceFirst("/+$", "") + "/" + chart, "");
    }

    /** The same for a chart and its mirrors. */
    String artifact() {
        return chart.isEmpty() ? url.substring(url.lastIndexOf('/') + 1) : chart;
    }

    private static Stream<String> texts(Node node) {
        return node instanceof Scalar
                ? Stream.of(node.text())
                : Stream.concat(node.entries().values().stream(), node.items().stream())
                        .flatMap(Upstream::texts);
    }
}
