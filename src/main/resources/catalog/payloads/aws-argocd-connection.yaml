apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-argocd-connection}
spec:
  description: Registers an EKS cluster with the hub's Argo CD, from its SSM parameters
  namespace: ${argocd.namespace}
  inputs:
    hubSecretStore:
      description: Name of the ClusterSecretStore on the hub that reads SSM
      default: aws-ssm
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
  manifests:
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata:
        name: ${cluster.name}-argocd-connection
        namespace: ${component.namespace}
      spec:
        refreshInterval: 10m
        secretStoreRef: {kind: ClusterSecretStore, name: "${hubSecretStore}"}
        target:
          name: ${cluster.name}-argocd-connection
          template:
            engineVersion: v2
            metadata:
              labels:
                argocd.argoproj.io/secret-type: cluster
                swell.dev/cluster: ${cluster.name}
            data:
              name: ${cluster.name}
              server: "{{ .endpoint }}"
              config:
                $json:
                  awsAuthConfig: {clusterName: "${cluster.name}", roleARN: "{{ .role }}"}
                  tlsClientConfig: {caData: "{{ .ca }}"}
        # The API server fills in these defaults, which a server-side diff would report as drift inside a list.
        data:
          - secretKey: endpoint
            remoteRef:
              key: /swell/${cluster.name}/connection/endpoint
              <<: &defaults {conversionStrategy: Default, decodingStrategy: None, metadataPolicy: None}
          - secretKey: ca
            remoteRef:
              key: /swell/${cluster.name}/connection/ca
              <<: *defaults
          - secretKey: role
            remoteRef:
              key: /swell/${cluster.name}/connection/role
              <<: *defaults
