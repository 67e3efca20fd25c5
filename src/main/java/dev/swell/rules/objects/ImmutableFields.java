package dev.swell.rules.objects;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of built-in kinds that the API server lets no update change. */
public final class ImmutableFields {
    /** By kind. After {@code =} stands the default. With {@code ?}, the cluster fills the field in if it is absent. */
    private static final Map<String, List<String>> FIELDS = Map.ofEntries(
            fields("Deployment", "spec.selector"),
            fields("DaemonSet", "spec.selector"),
            fields("ReplicaSet", "spec.selector"),
            fields(
                    "StatefulSet",
                    "spec.selector spec.serviceName spec.volumeClaimTemplates spec.podManagementPolicy=OrderedReady"),
            fields(
                    "Job",
                    "spec.selector? spec.template spec.completionMode=NonIndexed spec.podFailurePolicy spec.successPolicy spec.backoffLimitPerIndex"),
            fields(
                    "PersistentVolumeClaim",
                    "spec.storageClassName? spec.accessModes spec.volumeMode=Filesystem spec.volumeName? spec.selector spec.dataSource? spec.dataSourceRef?"),
            fields(
                    "PersistentVolume",
                    "spec.csi.driver spec.csi.volumeHandle spec.csi.volumeAttributes spec.nfs spec.hostPath spec.local spec.volumeMode=Filesystem"),
            fields("Service", "spec.clusterIP? spec.loadBalancerClass?"),
            fields("Secret", "type=Opaque"),
            fields("RoleBinding", "roleRef.kind roleRef.name"),
            fields("ClusterRoleBinding", "roleRef.name"),
            fields("StorageClass", "provisioner parameters reclaimPolicy=Delete volumeBindingMode=Immediate"),
            fields("PriorityClass", "value preemptionPolicy=PreemptLowerPriority"),
            fields("IngressClass", "spec.controller"),
            fields("RuntimeClass", "handler"),
            fields("CSIDriver", "spec.attachRequired=true spec.volumeLifecycleModes?"),
            fields(AppliedObject.CRD, "spec.scope spec.names.kind"));

    /** Inside a template: values that the API server fills in, so that writing or dropping one changes nothing. */
    private static final Map<String, String> DEFAULTS = Map.ofEntries(
            Map.entry("volumeMode", "Filesystem"),
            Map.entry("protocol", "TCP"),
            Map.entry("dnsPolicy", "ClusterFirst"),
            Map.entry("schedulerName", "default-scheduler"),
            Map.entry("terminationGracePeriodSeconds", "30"),
            Map.entry("terminationMessagePath", "/dev/termination-log"),
            Map.entry("terminationMessagePolicy", "File"),
            Map.entry("defaultMode", "420"),
            Map.entry("readOnly", "false"),
            Map.entry("hostNetwork", "false"),
            Map.entry("hostPID", "false"),
            Map.entry("hostIPC", "false"),
            Map.entry("apiVersion", "v1"),
            Map.entry("kind", "PersistentVolumeClaim"));

    private static final Set<String> FREE_FORM =
            Set.of("labels", "annotations", "matchLabels", "nodeSelector", "parameters", "volumeAttributes");

    /**
     * One field that changes.
     *
     * @param certain false if the cluster may already hold the new value
     */
    public record FieldChange(String path, Position position, boolean certain) {}

    private ImmutableFields() {}

    private static Map.Entry<String, List<String>> fields(String kind, String paths) {
        return Map.entry(kind, List.of(paths.split(" ")));
    }

    /** The immutable fields in which two versions of one object differ. */
    public static List<FieldChange> changed(AppliedObject old, AppliedObject next) {
        List<FieldChange> changes = new ArrayList<>();
        if (!old.is(old.api().kind()) || old.node().equals(next.node())) {
            return changes;
        }
        for (String field : fieldsOf(old)) {
            String[] parts = field.replace("?", "").split("=", -1);
            String[] path = parts[0].split("\\.", -1);
            Node fallback = parts.length > 1 ? Scalar.of(parts[1]) : Node.ABSENT;
            Node before = normalized(path[path.length - 1], old.node().at(path));
            Node after = normalized(path[path.length - 1], next.node().at(path));
            boolean filledIn = field.endsWith("?") && !(before.isSet() && after.isSet());
            boolean differs = !(before.isSet() ? before : fallback).equals(after.isSet() ? after : fallback);
            Position at = next.node().at(path).position().or(next.position());
            if (differs && !filledIn) {
                changes.add(new FieldChange(parts[0], at, true));
            } else if (differs && after.isSet()) {
                changes.add(new FieldChange(parts[0], at, becomesHeadless(old, after)));
            }
        }
        if (old.is(PodReferences.CLAIM)) {
            Node size = next.node().at("spec", "resources", "requests", "storage");
            BigDecimal before = Quantities.parse(
                    old.node().at("spec", "resources", "requests", "storage").text());
            BigDecimal after = Quantities.parse(size.text());
            if (before != null && after != null && after.compareTo(before) < 0) {
                changes.add(
                        new FieldChange("spec.resources.requests.storage, which can only grow", size.position(), true));
            }
        }
        return changes;
    }

    private static List<String> fieldsOf(AppliedObject old) {
        List<String> fields = new ArrayList<>(FIELDS.getOrDefault(old.api().kind(), List.of()));
        if ((old.is("Secret") || old.is("ConfigMap"))
                && old.node().get("immutable").truthy()) {
            fields.addAll(List.of("data", "binaryData", "stringData", "immutable"));
        } else if (old.is("Job")
                && !old.node().at("spec", "completionMode").text().equals("Indexed")) {
            fields.add("spec.completions=1");
        }
        return fields;
    }

    /** A Service that named no address was given one. */
    private static boolean becomesHeadless(AppliedObject old, Node value) {
        return old.is("Service")
                && value.text().equals("None")
                && !old.node().at("spec", "type").text().equals("ExternalName");
    }

    /** The value as the API server compares it: with no empty or default fields, and with scalars as text. */
    private static Node normalized(String field, Node value) {
        if (value instanceof Mapping mapping) {
            Mapping kept = mapping.mapped((key, inner) -> {
                if (FREE_FORM.contains(field)) {
                    return Scalar.of(inner.text());
                }
                boolean implied = key.equals("status")
                        || (inner instanceof Scalar scalar && scalar.canonical().equals(defaultOf(key, mapping)));
                boolean amount = field.equals("requests") || field.equals("limits");
                BigDecimal quantity = amount ? Quantities.parse(inner.text()) : null;
                return implied
                        ? Node.ABSENT
                        : quantity == null
                                ? normalized(key, inner)
                                : Scalar.of(quantity.stripTrailingZeros().toPlainString());
            });
            return kept.truthy() ? kept.inKeyOrder() : Node.ABSENT;
        } else if (value instanceof Scalar scalar) {
            // An empty class is a class: it switches the default one off.
            return scalar.isSet() && (!scalar.text().isEmpty() || field.equals("storageClassName"))
                    ? Scalar.of(scalar.canonical())
                    : Node.ABSENT;
        }
        return value.truthy()
                ? Node.of(
                        value.items().stream().map(item -> normalized("", item)).toList())
                : Node.ABSENT;
    }

    private static @Nullable String defaultOf(String field, Mapping parent) {
        if (field.equals("imagePullPolicy")) {
            String image = parent.get("image").text();
            return image.endsWith(":latest") || image.indexOf(':', image.lastIndexOf('/') + 1) < 0
                    ? "Always"
                    : "IfNotPresent";
        }
        return DEFAULTS.get(field);
    }
}
