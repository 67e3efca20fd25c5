package dev.swell.rules.objects;

import java.util.Set;

/** Whether the objects of a kind live in a namespace. */
public enum ResourceScope {
    NAMESPACED,
    CLUSTER,
    /** A custom kind whose CRD was not seen. */
    UNKNOWN;

    private static final Set<String> BUILT_IN_GROUPS = Set.of(
            "",
            "apps",
            "batch",
            "autoscaling",
            "policy",
            "extensions",
            "admissionregistration.k8s.io",
            "apiextensions.k8s.io",
            "apiregistration.k8s.io",
            "certificates.k8s.io",
            "coordination.k8s.io",
            "discovery.k8s.io",
            "events.k8s.io",
            "flowcontrol.apiserver.k8s.io",
            "networking.k8s.io",
            "node.k8s.io",
            "rbac.authorization.k8s.io",
            "resource.k8s.io",
            "scheduling.k8s.io",
            "storage.k8s.io");

    private static final Set<String> CLUSTER_KINDS = Set.of(
            "Namespace",
            "Node",
            "PersistentVolume",
            "PodSecurityPolicy",
            "MutatingWebhookConfiguration",
            "ValidatingWebhookConfiguration",
            "MutatingAdmissionPolicy",
            "MutatingAdmissionPolicyBinding",
            "ValidatingAdmissionPolicy",
            "ValidatingAdmissionPolicyBinding",
            "CustomResourceDefinition",
            "APIService",
            "CertificateSigningRequest",
            "ClusterTrustBundle",
            "FlowSchema",
            "PriorityLevelConfiguration",
            "IngressClass",
            "IPAddress",
            "ServiceCIDR",
            "RuntimeClass",
            "ClusterRole",
            "ClusterRoleBinding",
            "DeviceClass",
            "DeviceTaintRule",
            "ResourceSlice",
            "PriorityClass",
            "CSIDriver",
            "CSINode",
            "StorageClass",
            "VolumeAttachment",
            "VolumeAttributesClass");

    /** Whether Kubernetes itself serves this group. */
    public static boolean isBuiltIn(String group) {
        return BUILT_IN_GROUPS.contains(group);
    }

    /** The scope as far as it is known without a CRD. */
    public static ResourceScope of(String group, String kind) {
        if (isBuiltIn(group)) {
            return CLUSTER_KINDS.contains(kind) ? CLUSTER : NAMESPACED;
        }
        return group.equals("argoproj.io") && kind.startsWith("App") ? NAMESPACED : UNKNOWN;
    }
}
