package dev.swell.tools.render;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.SecretValues;

/** A source cannot be rendered, and that is known before its program is run. */
final class RenderStopped extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient RenderReport report;

    private RenderStopped(RenderReport.RenderOutcome outcome, Position at, String message) {
        super(message, null, false, false);
        this.report = RenderReport.of(outcome, new Problem(at, SecretValues.withoutUrlCredentials(message)));
    }

    /** Argo CD fails on it too. */
    static RenderStopped failing(Position at, String message) {
        return new RenderStopped(RenderReport.RenderOutcome.FAILED, at, message);
    }

    /** It needs something that Swell does not see or run, and that Argo CD may have. */
    static RenderStopped inDoubt(Position at, String message) {
        return new RenderStopped(RenderReport.RenderOutcome.IN_DOUBT, at, message);
    }

    RenderReport report() {
        return report;
    }
}
