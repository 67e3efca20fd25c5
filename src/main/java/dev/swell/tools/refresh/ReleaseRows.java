package dev.swell.tools.refresh;

import dev.swell.catalog.ComingEdition;
import dev.swell.catalog.Facts;
import dev.swell.catalog.UpgradeFact;
import dev.swell.catalog.charts.ListedRelease;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;

/**
 * Folds releases into as few rows as say the same of each. An index has no supported range and no end of life.
 *
 * @param source empty for none
 */
record ReleaseRows(Facts known, String source) {
    /** @param releases oldest first */
    List<Mapping> of(List<ListedRelease> releases) {
        List<Mapping> rows = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= releases.size(); end++) {
            if (end == releases.size() || !joins(releases.get(end - 1), releases.get(end))) {
                rows.add(row(releases.get(start), releases.get(end - 1)));
                start = end;
            }
        }
        return rows;
    }

    private boolean joins(ListedRelease last, ListedRelease next) {
        Version from = last.version();
        Version to = next.version();
        // A row that spanned known releases would override them.
        if (!last.kubeVersion().equals(next.kubeVersion())
                || known.latest().stream().anyMatch(other -> from.isBefore(other) && other.isBefore(to))) {
            return false;
        }
        Version app = last.app();
        Version nextApp = next.app();
        if (app == null || nextApp == null) {
            return app == null && nextApp == null && from.sameLine(to);
        }
        // Advisories are judged by a row's first and last application version, so none between may lie outside them.
        return app.sameLine(nextApp)
                && !nextApp.release().isBefore(app.release())
                && (from.sameLine(to) || (from.major() == to.major() && !isStop(from)));
    }

    /** Only the end of a row is proposed, so a line that an upgrade must visit ends one. */
    private boolean isStop(Version version) {
        return known.upgrade(UpgradeFact.Step.class).stream().anyMatch(step -> step.unit() == UpgradeFact.Unit.MINOR)
                || known.upgrade(UpgradeFact.Stop.class).stream()
                        .anyMatch(stop -> stop.line().sameLine(version));
    }

    private Mapping row(ListedRelease first, ListedRelease last) {
        Version appLatest = last.app();
        return Mapping.builder()
                .put("from", first.version().text())
                .put("latest", last.version().text())
                .put("app", first.app())
                .put("appLatest", appLatest == null || appLatest.equals(first.app()) ? null : appLatest)
                .put("kubeVersion", first.kubeVersion().isEmpty() ? null : first.kubeVersion())
                .put("edition", ComingEdition.NUMBER)
                .put("source", source.isEmpty() ? null : source)
                .build();
    }
}
