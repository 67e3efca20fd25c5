package dev.swell.tools.fetch;

import dev.swell.argocd.ApplicationSource;
import dev.swell.source.manifests.SecretValues;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A chart in a Helm repository or an OCI registry.
 *
 * @param repository an http, https or oci URL with no closing slash, or {@code @NAME} for one of Helm's own
 * @param version a version or a range
 */
public record ChartReference(String repository, String name, String version) {
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*(/\\w[\\w.-]*)*");
    private static final Pattern REPOSITORY = Pattern.compile("(?i)(https?|oci)://[^\\s\\p{Cc}]+|@\\w[\\w.-]*");

    /** Argo CD takes an address with no scheme for a registry. */
    public static ChartReference of(String repoUrl, String name, String version) {
        String url = repoUrl.replaceFirst("^alias:", "@").replaceFirst("/+$", "");
        return new ChartReference(
                url.contains("://") || url.startsWith("@") ? url : "oci://" + url, name, version.strip());
    }

    /** Null for a source that is no chart. With {@code oci://} the address is the whole chart's, and {@code chart} is ignored. */
    public static @Nullable ChartReference of(ApplicationSource source) {
        String url = source.repoUrl().text().replaceFirst("/+$", "");
        String version = source.targetRevision().text();
        if (source.isOci()) {
            return of(url.substring(0, url.lastIndexOf('/')), url.substring(url.lastIndexOf('/') + 1), version);
        }
        return source.chart().truthy() ? of(url, source.chart().text(), version) : null;
    }

    boolean isOci() {
        return repository.startsWith("oci://");
    }

    boolean isExact() {
        return Version.exact(version) != null;
    }

    /** The name that Chart.yaml has. */
    public String shortName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** Whether Helm can take none of these texts for a flag, a local path or a plugin's scheme. */
    boolean isSafe() {
        return NAME.matcher(name).matches() && REPOSITORY.matcher(repository).matches() && !version.startsWith("-");
    }

    public boolean admits(String published) {
        Version parsed = Version.tryParse(published);
        Range range = Range.tryParse(version.isEmpty() ? "*" : version);
        return published.equals(version) || (parsed != null && range != null && range.admits(parsed));
    }

    @Override
    public String toString() {
        return SecretValues.withoutUrlCredentials((name + " " + version).strip() + " of " + repository);
    }
}
