package dev.swell.catalog;

import dev.swell.version.Range;
import dev.swell.version.Version;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of releases.
 *
 * @param supportedText the supported Kubernetes minors as written, such as {@code 1.29-1.33}
 * @param eolText the end of life as written, a day or a month
 */
public record Release(
        Version from,
        Version latest,
        @Nullable Version app,
        @Nullable Version appLatest,
        @Nullable Range kubeVersion,
        @Nullable Range supported,
        String supportedText,
        @Nullable LocalDate eol,
        String eolText,
        Citation source) {

    public boolean contains(Version version) {
        return !version.release().isBefore(from.release()) && !latest.isBefore(version);
    }

    /** The source to show for the supported range and the end of life, which a chart's own file does not state. */
    public Citation supportSource() {
        List<String> urls = source.urls();
        return new Citation(urls.subList(Math.max(0, urls.size() - 1), urls.size()), source.edition());
    }

    /** The lowest and the highest application version that this version of the line can have; empty if unknown. */
    public List<Version> apps(Version version) {
        Version first = app == null ? appLatest : app;
        Version last = appLatest == null ? app : appLatest;
        if (first == null || last == null) {
            return List.of();
        } else if (from.equals(first) && latest.equals(last)) {
            return List.of(version);
        } else if (latest.isBefore(version)) {
            return List.of();
        } else if (version.equals(latest)) {
            return List.of(last);
        }
        return version.equals(from) ? List.of(first) : List.of(first, last);
    }

    /** This row, with the support facts that it lacks taken from another row of its line. */
    Release within(Release line) {
        Release support = supported == null ? line : this;
        Release life = eol == null ? line : this;
        return new Release(
                from,
                latest,
                app,
                appLatest,
                kubeVersion,
                support.supported,
                support.supportedText,
                life.eol,
                life.eolText,
                source);
    }
}
