# Cluster API deletes what a Cluster or a MachinePool owns, in an order that matters. So Argo CD deletes only those two
# kinds, and in the background: a foreground delete would have the garbage collector remove the rest at once.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: capa-eks-control-plane}
spec:
  description: An EKS control plane and its VPC, through Cluster API
  namespace: ${cluster.name}
  protect: true
  inputs:
    region: {description: The AWS region}
    vpcCidr: {description: The address range of the VPC}
    argocdRoleArn: {description: The IAM role that Argo CD assumes, optional: true}
  defaults:
    - patch: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}}
  manifests:
    # In each $merge the later entry wins, so a core of unknown version gets the current API.
    - $merge:
        - {apiVersion: cluster.x-k8s.io/v1beta2}
        - {$when: {components.cluster-api: "<1.11.0"}, apiVersion: cluster.x-k8s.io/v1beta1}
      kind: Cluster
      metadata: &cluster {name: "${cluster.name}", namespace: "${component.namespace}"}
      spec:
        $merge:
          - controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: "${cluster.name}"}
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: "${cluster.name}"}
          - $when: {components.cluster-api: "<1.11.0"}
            controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: "${cluster.name}"}
            infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: "${cluster.name}"}
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      metadata: &owned
        <<: *cluster
        annotations: {argocd.argoproj.io/sync-options: Delete=false}
      spec:
        eksClusterName: ${cluster.name}
        region: ${region}
        version: v${cluster.kubernetesMinor}
        network:
          vpc: {cidrBlock: "${vpcCidr}"}
        iamAuthenticatorConfig:
          $when: {inputs.argocdRoleArn: {set: true}}
          mapRoles: [{rolearn: "${argocdRoleArn}", username: argocd, groups: ["system:masters"]}]
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      metadata: *owned
      spec: {}
  conflicts:
    - component: cluster-api-provider-aws
      range: "<0.7.0"
      reason: up to v0.6.9 its EKS control plane is a separate provider, which serves only v1alpha3
      fix: >-
        use v2.0.0 or later, which includes the aws-eks control plane provider and the aws-eks bootstrap provider;
        installing those two beside this version is not enough
      source:
        - https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.6.9/docs/book/src/topics/eks/enabling.md
        - https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v0.6.9/controlplane/eks/config/crd/bases
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: capa-eks-machine-pool}
spec:
  description: An EKS managed node group, through Cluster API
  namespace: ${cluster.name}
  protect: true
  inputs:
    nodePool: {description: Name of the node pool}
    nodeType: {description: The EC2 instance type of the nodes}
    nodeCount: {type: integer, description: The number of nodes}
    amiType: {description: The EKS image family of the nodes}
  defaults:
    - syncOptions: [PrunePropagationPolicy=background]
      patch: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}}
  manifests:
    - $merge:
        - {apiVersion: cluster.x-k8s.io/v1beta2}
        - {$when: {components.cluster-api: "<1.11.0"}, apiVersion: cluster.x-k8s.io/v1beta1}
      kind: MachinePool
      metadata: &pool
        name: &name ${cluster.name}-${nodePool}
        namespace: ${component.namespace}
      spec:
        clusterName: ${cluster.name}
        replicas: ${nodeCount}
        template:
          spec:
            $merge:
              - infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: *name}
              - $when: {components.cluster-api: "<1.11.0"}
                infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: *name}
            clusterName: ${cluster.name}
            version: v${cluster.kubernetesMinor}.0
            # EKS bootstraps a managed node itself.
            bootstrap: {dataSecretName: ""}
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedMachinePool
      metadata:
        <<: *pool
        annotations: {argocd.argoproj.io/sync-options: Delete=false}
      spec:
        eksNodegroupName: *name
        instanceType: ${nodeType}
        amiType: ${amiType}
        scaling: {minSize: "${nodeCount}", maxSize: "${nodeCount}"}
---
# The AWS provider writes the Secret <cluster>-kubeconfig, with a token that lasts 15 minutes and that it renews at
# least every 10.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: capa-eks-connection}
spec:
  description: Registers a cluster that Cluster API made on EKS with Argo CD
  namespace: ${argocd.namespace}
  protect: true
  inputs:
    argocdRoleArn: {description: The IAM role that Argo CD assumes, optional: true}
  manifests:
    - apiVersion: v1
      kind: ServiceAccount
      metadata: &beside-argocd
        name: &name ${cluster.name}-connection
        namespace: ${argocd.namespace}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: &beside-cluster {name: *name, namespace: "${cluster.name}"}
      rules:
        - {apiGroups: [""], resources: [secrets], resourceNames: ["${cluster.name}-kubeconfig"], verbs: [get]}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: *beside-cluster
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: *name}
      subjects: [{kind: ServiceAccount, name: *name, namespace: "${argocd.namespace}"}]
    - apiVersion: external-secrets.io/v1
      kind: ClusterSecretStore
      metadata: {name: *name}
      spec:
        # Any other namespace that could use this store could read the cluster's admin token.
        conditions: [{namespaces: ["${argocd.namespace}"]}]
        provider:
          kubernetes:
            remoteNamespace: ${cluster.name}
            server:
              caProvider: {type: ConfigMap, name: kube-root-ca.crt, key: ca.crt, namespace: "${argocd.namespace}"}
            auth:
              serviceAccount: {name: *name, namespace: "${argocd.namespace}"}
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata: *beside-argocd
      spec:
        refreshInterval: 1m0s
        secretStoreRef: {kind: ClusterSecretStore, name: *name}
        # Argo CD replaces a list whole, so it would report the defaults that the API server adds here as drift.
        data:
          - secretKey: kubeconfig
            remoteRef: {key: "${cluster.name}-kubeconfig", property: value, conversionStrategy: Default, decodingStrategy: None, metadataPolicy: None}
        target:
          name: *name
          template:
            engineVersion: v2
            metadata:
              labels: {argocd.argoproj.io/secret-type: cluster}
            data:
              name: ${cluster.name}
              server: '{{ (index (fromYaml .kubeconfig).clusters 0).cluster.server }}'
              $merge:
                - $when: {inputs.argocdRoleArn: {set: false}}
                  config: >-
                    {{ $k := fromYaml .kubeconfig }}{"bearerToken": {{ (index $k.users 0).user.token | toJson }},
                    "tlsClientConfig": {"caData": {{ index (index $k.clusters 0).cluster "certificate-authority-data" | toJson }} } }
                - $when: {inputs.argocdRoleArn: {set: true}}
                  config: >-
                    {{ $k := fromYaml .kubeconfig }}{"awsAuthConfig": {"clusterName": ${cluster.name|json}, "roleARN": ${argocdRoleArn|json} },
                    "tlsClientConfig": {"caData": {{ index (index $k.clusters 0).cluster "certificate-authority-data" | toJson }} } }
