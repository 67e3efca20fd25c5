package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Await;
import dev.swell.testing.Text;
import java.util.List;
import java.util.UUID;

/** Writes Applications to a lab's API server, status and all, as Argo CD and its users would. */
record Client(Lab lab, Webhook webhook) {
    static final String DENIED = "admission webhook \"applications.swell.dev\" denied the request: ";

    /** A namespace, which is also the destination of the {@link Sample}s in it. */
    String namespace(String name) {
        lab.hub().createNamespace(name);
        return name;
    }

    Kube.Answer apply(Sample application) {
        return lab.hub().tryApply(Text.yaml(application.object().toString()));
    }

    Kube.Answer dryRun(Sample application) {
        return lab.hub().dryRun(Text.yaml(application.object().toString()));
    }

    Kube.Answer delete(Sample application) {
        return lab.hub().delete("Application", application.id());
    }

    /** Gives the last one's warnings. */
    List<String> admits(Sample... applications) {
        List<String> warnings = List.of();
        for (Sample application : applications) {
            Kube.Answer answer = apply(application);
            answer.orThrow();
            warnings = answer.warnings();
        }
        return warnings;
    }

    /**
     * Gives the message. What is admitted is not checked live, so this first lets each replica see the writes before it:
     * with them behind, a denial could be missed.
     */
    String denies(Sample application, String rule) {
        settle();
        return denial(apply(application), rule);
    }

    String deniesDeleting(Sample application) {
        settle();
        return denial(delete(application), "in-use");
    }

    /** A watch keeps the order of events, so a replica that counts one more Application has seen all before it. */
    void settle() {
        admits(Sample.of("default", "marker-" + UUID.randomUUID()));
        Await.await(() -> {
            int stored = lab.hub().list("Application").size();
            assertThat(webhook.replicas())
                    .allMatch(replica -> replica.metric("swell_webhook_cache_applications") == stored);
        });
    }

    static String denial(Kube.Answer answer, String rule) {
        assertThat(answer.message()).startsWith(DENIED + rule + ": ").contains("; fix: ");
        return answer.message();
    }
}
