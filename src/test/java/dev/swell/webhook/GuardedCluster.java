package dev.swell.webhook;

import dev.swell.io.yaml.Node;

/** An API server with the webhook in front of it: the real ones of a lab, or the webhook's verdicts alone. */
interface GuardedCluster {
    /** @param text the denial, or the warnings, one a line */
    record Answer(boolean admitted, String text) {}

    /** Makes a namespace, which is also the destination of the {@link Sample}s in it. */
    String namespace(String name);

    /** Creates or replaces the whole object, status and all. */
    Answer write(Sample application);

    Answer remove(Sample application);

    /** The stored object, or null. */
    Sample stored(String id);

    /** As {@code kubectl apply}: the stored status stays. */
    default Answer applySpec(Sample application) {
        Sample before = stored(application.id());
        Node status = before == null ? Node.ABSENT : before.object().get("status");
        return write(new Sample(application.object().with("status", status)));
    }

    /** Writes each, and fails at a denial. */
    default void given(Sample... applications) {
        for (Sample application : applications) {
            Answer answer = write(application);
            if (!answer.admitted()) {
                throw new AssertionError(application.id() + " was denied: " + answer.text());
            }
        }
    }
}
