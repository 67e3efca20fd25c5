package dev.swell.rules.objects;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Finds the objects without which a workload's pods cannot start. */
public final class PodReferences {
    public static final String CLAIM = "PersistentVolumeClaim";
    public static final String SECRET = "Secret";
    private static final String CONFIG_MAP = "ConfigMap";
    private static final Set<String> WORKLOADS = Set.of("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job");

    private final ObjectKey workload;
    private final Map<ObjectKey, Position> needed = new LinkedHashMap<>();

    private PodReferences(ObjectKey workload) {
        this.workload = workload;
    }

    /** Each needed object, and where the workload names it. A CronJob starts no pod in a sync, so it needs none. */
    public static Map<ObjectKey, Position> of(AppliedObject object) {
        String kind = object.api().kind();
        if (!object.is("Pod") && !(WORKLOADS.contains(kind) && object.is(kind))) {
            return Map.of();
        }
        PodReferences references = new PodReferences(object.key());
        references.pod(
                object.is("Pod") ? object.node().get("spec") : object.node().at("spec", "template", "spec"));
        return references.needed;
    }

    private void pod(Node pod) {
        add("ServiceAccount", pod, pod.get("serviceAccountName").isSet() ? "serviceAccountName" : "serviceAccount");
        // Every namespace gets this account from Kubernetes.
        needed.remove(workload.sibling("ServiceAccount", "default"));
        for (Node volume : pod.get("volumes").items()) {
            add(CONFIG_MAP, volume.get("configMap"), "name");
            add(SECRET, volume.get("secret"), "secretName");
            add(CLAIM, volume.get("persistentVolumeClaim"), "claimName");
            for (Node source : volume.at("projected", "sources").items()) {
                add(CONFIG_MAP, source.get("configMap"), "name");
                add(SECRET, source.get("secret"), "name");
            }
        }
        pod.get("initContainers").items().forEach(this::container);
        pod.get("containers").items().forEach(this::container);
    }

    private void container(Node container) {
        for (Node source : container.get("envFrom").items()) {
            add(CONFIG_MAP, source.get("configMapRef"), "name");
            add(SECRET, source.get("secretRef"), "name");
        }
        for (Node variable : container.get("env").items()) {
            add(CONFIG_MAP, variable.at("valueFrom", "configMapKeyRef"), "name");
            add(SECRET, variable.at("valueFrom", "secretKeyRef"), "name");
        }
    }

    private void add(String kind, Node reference, String field) {
        Node name = reference.get(field);
        if (!name.text().isEmpty() && !reference.get("optional").truthy()) {
            needed.putIfAbsent(workload.sibling(kind, name.text()), name.position());
        }
    }
}
