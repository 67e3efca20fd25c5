package dev.swell.source.manifests;

import dev.swell.io.input.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Helm or Kustomize said of a source, beside its objects.
 *
 * @param problem why there are no objects, in the program's own words; null if there are
 * @param chart {@link OpenedChart#NONE} unless the source is a chart
 * @param idleValues the user's values that change nothing
 * @param secrets the passwords among the values, which no output may show
 */
public record RenderReport(
        RenderOutcome outcome,
        @Nullable Problem problem,
        OpenedChart chart,
        List<IdleValue> idleValues,
        SecretValues secrets) {
    /** For a source that was only read. */
    public static final RenderReport NONE = of(RenderOutcome.NOT_RUN, null);

    /** How a render ended. */
    public enum RenderOutcome {
        NOT_RUN,
        RENDERED,
        /** It fails in Argo CD too. */
        FAILED,
        /** It failed here, for a reason that may not hold in Argo CD. */
        IN_DOUBT,
        /** A chart or a repository could not be had, or a limit was reached. */
        UNAVAILABLE
    }

    /**
     * A chart as it was opened.
     *
     * @param digest {@code sha256:} and that of its archive, or {@code files:} and that of an unpacked chart's files
     * @param kubeVersion the range that Helm holds the cluster to; empty if there is none, or the source names a version
     */
    public record OpenedChart(String name, String version, String digest, String kubeVersion) {
        public static final OpenedChart NONE = new OpenedChart("", "", "", "");
    }

    public static RenderReport of(RenderOutcome outcome, @Nullable Problem problem) {
        return new RenderReport(outcome, problem, OpenedChart.NONE, List.of(), SecretValues.NONE);
    }

    public boolean rendered() {
        return outcome == RenderOutcome.RENDERED;
    }

    public RenderReport withIdleValues(List<IdleValue> values) {
        return new RenderReport(outcome, problem, chart, values, secrets);
    }
}
