package dev.swell.webhook;

import dev.swell.lab.Kube;
import java.util.HashMap;
import java.util.Map;

/** The API server of a lab. Each request waits until every replica has seen those before it. */
final class LabCluster implements GuardedCluster {
    private final Client client;
    private final Map<String, Sample> objects = new HashMap<>();

    LabCluster(Client client) {
        this.client = client;
    }

    @Override
    public String namespace(String name) {
        return client.namespace(name);
    }

    @Override
    public Answer write(Sample application) {
        Sample before = objects.get(application.id());
        if (before == null
                || !before.object().get("spec").equals(application.object().get("spec"))) {
            client.settle();
        }
        Answer answer = answer(client.apply(application));
        if (answer.admitted()) {
            objects.put(application.id(), application);
        }
        return answer;
    }

    @Override
    public Answer remove(Sample application) {
        client.settle();
        Answer answer = answer(client.delete(application));
        if (answer.admitted()) {
            objects.remove(application.id());
        }
        return answer;
    }

    @Override
    public Sample stored(String id) {
        return objects.get(id);
    }

    private static Answer answer(Kube.Answer answer) {
        if (answer.message().startsWith(Client.DENIED)) {
            return new Answer(false, answer.message().substring(Client.DENIED.length()));
        }
        answer.orThrow();
        return new Answer(true, String.join("\n", answer.warnings()));
    }
}
