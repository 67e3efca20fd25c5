package dev.swell.webhook;

import dev.swell.catalog.Catalog;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.admission.AdmissionVerdict;
import dev.swell.webhook.admission.RequestInventory;
import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.cache.ApplicationCache;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sends each write through the webhook's code as an AdmissionReview, with a cache that is never behind. */
final class InMemoryCluster implements GuardedCluster {
    private final ApplicationCache cache;
    private final Map<String, Sample> objects = new HashMap<>();

    InMemoryCluster(Catalog catalog) {
        cache = new ApplicationCache(catalog, AdmissionPolicy.STANDARD, () -> ClusterFacts.UNKNOWN);
    }

    @Override
    public String namespace(String name) {
        return name;
    }

    @Override
    public Answer write(Sample application) {
        Answer answer = review(objects.get(application.id()), application);
        if (answer.admitted()) {
            objects.put(application.id(), application);
            cache.put(application.object());
        }
        return answer;
    }

    @Override
    public Answer remove(Sample application) {
        Answer answer = review(objects.get(application.id()), null);
        if (answer.admitted()) {
            objects.remove(application.id());
            cache.remove(application.id());
        }
        return answer;
    }

    @Override
    public Sample stored(String id) {
        return objects.get(id);
    }

    Answer review(Sample before, Sample after) {
        AdmissionRequest review =
                AdmissionRequest.read(Sample.review(before, after, false).getBytes(StandardCharsets.UTF_8));
        AdmissionVerdict verdict = AdmissionVerdict.of(
                review,
                review.matters() ? new RequestInventory(cache, review).findings() : List.of(),
                AdmissionPolicy.STANDARD);
        var response = verdict.response("uid").get("response");
        return new Answer(
                verdict.allowed(),
                verdict.allowed()
                        ? String.join("\n", response.get("warnings").texts())
                        : response.at("status", "message").text());
    }
}
