# The hosted control plane of the akuity blueprint. The provider looks a resource up by its external name before it
# creates one, which is what adopts an existing one.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-provider-config}
spec:
  description: How the Akuity provider signs in
  namespace: crossplane-system
  protect: true
  inputs:
    organizationId: {description: The ID of the Akuity organization}
    credentialsSecret: {description: Secret that holds the API key}
    secretsNamespace: {description: Namespace of the Secrets}
  manifests:
    - apiVersion: akuity.crossplane.io/v1alpha1
      kind: ProviderConfig
      metadata: {name: "${cluster.name}-akuity"}
      spec:
        organizationId: ${organizationId}
        credentialsSecretRef: {name: "${credentialsSecret}", namespace: "${secretsNamespace}", key: credentials}
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-argocd-instance}
spec:
  description: A hosted Argo CD on the Akuity Platform
  namespace: crossplane-system
  protect: true
  inputs:
    argocdName: {description: Name of the Argo CD instance}
    argocdVersion: {description: Version of the hosted Argo CD}
    argocdAdminSecret: {description: Secret that holds the hash of Argo CD's admin password}
    secretsNamespace: {description: Namespace of the Secrets}
    workspace: {description: The Akuity workspace, optional: true}
    deletionPolicy: {description: What removal does on the platform, enum: [Orphan, Delete]}
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: Instance
      metadata:
        name: ${cluster.name}-argocd
        annotations:
          crossplane.io/external-name: ${argocdName}
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: ${deletionPolicy}
        forProvider:
          name: ${argocdName}
          workspace: ${workspace}
          argocd:
            spec:
              version: ${argocdVersion}
              instanceSpec: {declarativeManagementEnabled: true}
          argocdConfigMap:
            accounts.admin: apiKey,login
            resource.customizations.health.argoproj.io_Application: {$file: ../files/application-health.lua}
          argocdSecretRef: {name: "${argocdAdminSecret}", namespace: "${secretsNamespace}"}
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-kargo-instance}
spec:
  description: A hosted Kargo on the Akuity Platform
  namespace: crossplane-system
  protect: true
  inputs:
    kargoName: {description: Name of the Kargo instance}
    kargoVersion: {description: Version of the hosted Kargo}
    kargoAdminSecret: {description: Secret that holds the hash of Kargo's admin password}
    secretsNamespace: {description: Namespace of the Secrets}
    workspace: {description: The Akuity workspace, optional: true}
    deletionPolicy: {description: What removal does on the platform, enum: [Orphan, Delete]}
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: KargoInstance
      metadata:
        name: ${cluster.name}-kargo
        annotations:
          crossplane.io/external-name: ${kargoName}
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: ${deletionPolicy}
        forProvider:
          name: ${kargoName}
          workspace: ${workspace}
          kargo:
            description: Managed by Swell
            version: ${kargoVersion}
            kargoInstanceSpec: {promoControllerEnabled: true}
          kargoConfigMap: {adminAccountEnabled: "true"}
          kargoSecretRef: {name: "${kargoAdminSecret}", namespace: "${secretsNamespace}"}
---
# The platform wants the Kargo instance's ID here, and the provider has no reference that yields it. Unless the spec
# gives the ID, the resource starts paused, with the instance's name in its place, and a Job fills it in.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-kargo-registration}
spec:
  description: The hosted Kargo as the cluster kargo in the hosted Argo CD
  namespace: crossplane-system
  protect: true
  inputs:
    kargoName: {description: Name of the Kargo instance}
    kargoInstanceId: {description: The Kargo instance's ID, optional: true}
    kubectlImage: {description: An image with kubectl and sh}
    deletionPolicy: {description: What removal does on the platform, enum: [Orphan, Delete]}
  defaults:
    - when: {inputs.kargoInstanceId: {set: false}}
      syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - group: core.akuity.crossplane.io
              kind: Cluster
              jsonPointers:
                - /metadata/annotations/crossplane.io~1paused
                - /spec/forProvider/clusterSpec/data/directClusterSpec/kargoInstanceId
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: Cluster
      metadata:
        name: ${cluster.name}-kargo
        annotations:
          crossplane.io/external-name: kargo
          crossplane.io/paused: {$when: {inputs.kargoInstanceId: {set: false}}, $value: "true"}
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: ${deletionPolicy}
        forProvider:
          instanceRef: {name: "${cluster.name}-argocd"}
          name: kargo
          namespace: akuity
          clusterSpec:
            data:
              size: small
              directClusterSpec:
                clusterType: kargo
                $merge:
                  - {$when: {inputs.kargoInstanceId: {set: true}}, kargoInstanceId: "${kargoInstanceId}"}
                  - {$when: {inputs.kargoInstanceId: {set: false}}, kargoInstanceId: "${kargoName}"}
    - $when: {inputs.kargoInstanceId: {set: false}}
      apiVersion: v1
      kind: ServiceAccount
      metadata: {name: &link "${cluster.name}-kargo-link", namespace: "${component.namespace}"}
    - $when: {inputs.kargoInstanceId: {set: false}}
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: *link}
      rules:
        - {apiGroups: [core.akuity.crossplane.io], resources: [kargoinstances], resourceNames: ["${cluster.name}-kargo"], verbs: [get]}
        - {apiGroups: [core.akuity.crossplane.io], resources: [clusters], resourceNames: ["${cluster.name}-kargo"], verbs: [get, patch]}
    - $when: {inputs.kargoInstanceId: {set: false}}
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: *link}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: *link}
      subjects: [{kind: ServiceAccount, name: *link, namespace: "${component.namespace}"}]
    - $when: {inputs.kargoInstanceId: {set: false}}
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
                  - {name: INSTANCE, value: "kargoinstances.core.akuity.crossplane.io/${cluster.name}-kargo"}
                  - {name: RESOURCE, value: "clusters.core.akuity.crossplane.io/${cluster.name}-kargo"}
                  - name: PATCH
                    value:
                      $json:
                        metadata: {annotations: {crossplane.io/paused: "false"}}
                        spec: {forProvider: {clusterSpec: {data: {directClusterSpec: {kargoInstanceId: "%s"}}}}}
                resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {memory: 256Mi}}
                securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: akuity-default-shard}
spec:
  description: The Kargo agent that runs what names no shard
  namespace: crossplane-system
  inputs:
    defaultShard: {description: The cluster whose Kargo agent is the default shard}
    deletionPolicy: {description: What removal does on the platform, enum: [Orphan, Delete]}
  manifests:
    - apiVersion: core.akuity.crossplane.io/v1alpha1
      kind: KargoDefaultShardAgent
      metadata:
        name: ${cluster.name}-default-shard
      spec:
        providerConfigRef: {name: "${cluster.name}-akuity"}
        deletionPolicy: ${deletionPolicy}
        forProvider:
          kargoInstanceRef: {name: "${cluster.name}-kargo"}
          agentName: ${defaultShard}
