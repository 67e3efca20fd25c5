# What the akuity blueprint makes for each workload cluster.
#
# Two Cluster resources stand for one registration. akuity-argocd-agent may create it but never update it, and
# akuity-fleet-labels, once both agents are healthy, may update it but never create or delete it. So each object has
# one Application, and each field on the platform one writer. Keep their clusterSpec equal: an update sends all of it.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-argocd-agent}
spec:
  description: Registers a cluster with the hosted Argo CD and installs its agent
  namespace: crossplane-system
  protect: true
  inputs:
    agentName: {description: The workload cluster's name}
    agentKubeconfigSecret: {description: Secret that holds the cluster's kubeconfig}
    agentSize: {description: The agents' size}
    agentTuned: {type: boolean, description: Shrink the agents' CPU requests}
    agentDeletionPolicy: {description: What removal does on the platform, enum: [Orphan, Delete]}
    secretsNamespace: {description: Namespace of the Secrets}
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: Cluster
      metadata:
        name: ${cluster.name}-agent-${agentName}
        annotations:
          crossplane.io/external-name: ${agentName}
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: ${agentDeletionPolicy}
        # Delete in this list would override deletionPolicy: Orphan.
        managementPolicies: [Observe, Create, {$when: {inputs.agentDeletionPolicy: Delete}, $value: Delete}]
        forProvider:
          instanceRef: {name: "${cluster.name}-argocd"}
          name: ${agentName}
          namespace: akuity
          kubeconfigSecretRef: {name: "${agentKubeconfigSecret}", namespace: "${secretsNamespace}"}
          removeAgentResourcesOnDestroy: {$when: {inputs.agentDeletionPolicy: Delete}, $value: true}
          clusterSpec:
            namespaceScoped: false
            data:
              size: ${agentSize}
              kustomization:
                $when: {inputs.agentTuned: true}
                $json:
                  apiVersion: kustomize.config.k8s.io/v1beta1
                  kind: Kustomization
                  patches:
                    - target: {kind: Deployment, name: "argocd-application-controller"}
                      patch:
                        $json:
                          apiVersion: apps/v1
                          kind: Deployment
                          metadata: {name: "argocd-application-controller"}
                          spec: {template: {spec: {containers: [{name: argocd-application-controller, resources: {requests: {cpu: 100m}}}]}}}
                    - target: {kind: Deployment, name: "argocd-repo-server"}
                      patch:
                        $json:
                          apiVersion: apps/v1
                          kind: Deployment
                          metadata: {name: "argocd-repo-server"}
                          spec: {template: {spec: {containers: [{name: argocd-repo-server, resources: {requests: {cpu: 100m}}}]}}}
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-fleet-labels}
spec:
  description: Keeps a registered cluster's labels and agent settings
  namespace: crossplane-system
  inputs:
    agentName: {description: The workload cluster's name}
    agentLabels: {type: map, description: The cluster's labels in Argo CD, optional: true, items: {description: A label's value}}
    agentSize: {description: The agents' size}
    agentTuned: {type: boolean, description: Shrink the agents' CPU requests}
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: Cluster
      metadata:
        name: ${cluster.name}-labels-${agentName}
        annotations:
          crossplane.io/external-name: ${agentName}
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: Orphan
        managementPolicies: [Observe, Update]
        forProvider:
          instanceRef: {name: "${cluster.name}-argocd"}
          name: ${agentName}
          namespace: akuity
          labels: {$when: {inputs.agentLabels: true}, $value: "${agentLabels}"}
          clusterSpec:
            namespaceScoped: false
            data:
              size: ${agentSize}
              kustomization:
                $when: {inputs.agentTuned: true}
                $json:
                  apiVersion: kustomize.config.k8s.io/v1beta1
                  kind: Kustomization
                  patches:
                    - target: {kind: Deployment, name: "argocd-application-controller"}
                      patch:
                        $json:
                          apiVersion: apps/v1
                          kind: Deployment
                          metadata: {name: "argocd-application-controller"}
                          spec: {template: {spec: {containers: [{name: argocd-application-controller, resources: {requests: {cpu: 100m}}}]}}}
                    - target: {kind: Deployment, name: "argocd-repo-server"}
                      patch:
                        $json:
                          apiVersion: apps/v1
                          kind: Deployment
                          metadata: {name: "argocd-repo-server"}
                          spec: {template: {spec: {containers: [{name: argocd-repo-server, resources: {requests: {cpu: 100m}}}]}}}
---
# remoteArgocd takes the Argo CD instance's ID, only at creation, and the provider has no reference that yields it.
# Unless the spec gives the ID, the agent starts paused, with the instance's name in its place, and a Job fills it in.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-kargo-agent}
spec:
  description: A self-hosted Kargo agent linked to the hosted Argo CD
  namespace: crossplane-system
  protect: true
  inputs:
    agentName: {description: The workload cluster's name}
    agentKubeconfigSecret: {description: Secret that holds the cluster's kubeconfig}
    agentSize: {description: The agents' size}
    agentTuned: {type: boolean, description: Shrink the agents' CPU requests}
    agentDeletionPolicy: {description: What removal does on the platform, enum: [Orphan, Delete]}
    secretsNamespace: {description: Namespace of the Secrets}
    argocdName: {description: Name of the Argo CD instance}
    argocdInstanceId: {description: The Argo CD instance's ID, optional: true}
    kubectlImage: {description: An image with kubectl and sh}
  defaults:
    - when: {inputs.argocdInstanceId: {set: false}}
      syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - group: core.akuity.crossplane.io
              kind: KargoAgent
              jsonPointers:
                - /metadata/annotations/crossplane.io~1paused
                - /spec/forProvider/kargoAgentSpec/data/remoteArgocd
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: KargoAgent
      metadata:
        name: ${cluster.name}-agent-${agentName}
        annotations:
          crossplane.io/external-name: ${agentName}
          crossplane.io/paused: {$when: {inputs.argocdInstanceId: {set: false}}, $value: "true"}
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: ${agentDeletionPolicy}
        forProvider:
          kargoInstanceRef: {name: "${cluster.name}-kargo"}
          name: ${agentName}
          namespace: akuity
          kubeconfigSecretRef: {name: "${agentKubeconfigSecret}", namespace: "${secretsNamespace}"}
          removeAgentResourcesOnDestroy: {$when: {inputs.agentDeletionPolicy: Delete}, $value: true}
          kargoAgentSpec:
            data:
              akuityManaged: false
              $merge:
                - {$when: {inputs.argocdInstanceId: {set: true}}, remoteArgocd: "${argocdInstanceId}"}
                - {$when: {inputs.argocdInstanceId: {set: false}}, remoteArgocd: "${argocdName}"}
              size: ${agentSize}
              kustomization:
                $when: {inputs.agentTuned: true}
                $json:
                  apiVersion: kustomize.config.k8s.io/v1beta1
                  kind: Kustomization
                  patches:
                    - target: {kind: Deployment, name: "kargo-controller-${agentName}"}
                      patch:
                        $json:
                          apiVersion: apps/v1
                          kind: Deployment
                          metadata: {name: "kargo-controller-${agentName}"}
                          spec: {template: {spec: {containers: [{name: controller, resources: {requests: {cpu: 100m}}}]}}}
    - $when: {inputs.argocdInstanceId: {set: false}}
      apiVersion: v1
      kind: ServiceAccount
      metadata: {name: &link "${cluster.name}-link-${agentName}", namespace: "${component.namespace}"}
    - $when: {inputs.argocdInstanceId: {set: false}}
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: *link}
      rules:
        - {apiGroups: [core.akuity.crossplane.io], resources: [instances], resourceNames: ["${cluster.name}-argocd"], verbs: [get]}
        - {apiGroups: [core.akuity.crossplane.io], resources: [kargoagents], resourceNames: ["${cluster.name}-agent-${agentName}"], verbs: [get, patch]}
    - $when: {inputs.argocdInstanceId: {set: false}}
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: *link}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: *link}
      subjects: [{kind: ServiceAccount, name: *link, namespace: "${component.namespace}"}]
    - $when: {inputs.argocdInstanceId: {set: false}}
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: *link
        namespace: ${component.namespace}
        annotations:
          # A Job cannot be edited, so each sync runs it anew. Health is that of the resource it unpauses.
          argocd.argoproj.io/sync-options: Force=true,Replace=true
          argocd.argoproj.io/ignore-healthcheck: "true"
      spec:
        backoffLimit: 10
        template:
          spec:
            serviceAccountName: *link
            restartPolicy: OnFailure
            securityContext: {runAsNonRoot: true, runAsUser: 65532, seccompProfile: {type: RuntimeDefault}}
            containers:
              - name: link
                image: ${kubectlImage}
                command: [sh, -c, {$file: ../files/akuity-link.sh}]
                env:
                  - {name: INSTANCE, value: "instances.core.akuity.crossplane.io/${cluster.name}-argocd"}
                  - {name: RESOURCE, value: "kargoagents.core.akuity.crossplane.io/${cluster.name}-agent-${agentName}"}
                  - name: PATCH
                    value:
                      $json:
                        metadata: {annotations: {crossplane.io/paused: "false"}}
                        spec: {forProvider: {kargoAgentSpec: {data: {remoteArgocd: "%s"}}}}
                resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {memory: 256Mi}}
                securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
