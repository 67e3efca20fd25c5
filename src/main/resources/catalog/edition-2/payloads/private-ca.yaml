apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: private-ca}
spec:
  description: A ClusterIssuer that signs with a root certificate of the cluster's own
  namespace: cert-manager
  protect: true
  manifests:
    - apiVersion: cert-manager.io/v1
      kind: Issuer
      metadata: {name: private-ca-root, namespace: "${component.namespace}"}
      spec: {selfSigned: {}}
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata:
        name: private-ca
        namespace: ${component.namespace}
        annotations: {argocd.argoproj.io/sync-wave: "1"}
      spec:
        isCA: true
        commonName: ${cluster.name}
        secretName: private-ca
        duration: 87600h0m0s
        privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Never}
        issuerRef: {kind: Issuer, name: private-ca-root}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata:
        name: private-ca
        annotations: {argocd.argoproj.io/sync-wave: "2"}
      spec:
        ca: {secretName: private-ca}
