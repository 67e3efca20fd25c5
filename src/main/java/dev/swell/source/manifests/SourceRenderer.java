package dev.swell.source.manifests;

import java.util.List;
import java.util.Optional;

/** Answers "what does this source render to", for the components of specs and for hand-written Applications alike. */
public interface SourceRenderer {
    /** A fault in the source is not thrown: the result lists it as skipped. Several threads may call this at once. */
    RenderedSource render(RenderRequest request);

    /** Requests with equal keys render alike, so a caller may keep one result for all of them. */
    default Object cacheKey(RenderRequest request) {
        return List.of(request.application(), request.source(), Optional.ofNullable(request.folder()));
    }
}
