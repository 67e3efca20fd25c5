apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-eks-bootstrap}
spec:
  description: The aws-eks bootstrap provider of Cluster API, separate up to v0.6.9 and installed with clusterctl
  singleton: true
  asOf: "2026-07-01"
  releases:
    - {from: v0.6.0, latest: v0.6.9, source: enabling6}
  provides:
    - {api: bootstrap.cluster.x-k8s.io/v1alpha3, kinds: [EKSConfig, EKSConfigTemplate], source: crds}
  notes:
    - {text: It is part of cluster-api-provider-aws from v0.7.0, source: enabling7}
    - {text: "clusterctl knows the name aws-eks in v1.1.0, but not in v1.2.0", source: [ctl11, ctl12]}
  sources:
    enabling6: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.6.9/docs/book/src/topics/eks/enabling.md
    enabling7: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.7.0/docs/book/src/topics/eks/enabling.md
    ctl11: https://github.com/kubernetes-sigs/cluster-api/blob/v1.1.0/cmd/clusterctl/client/config/providers_client.go
    ctl12: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.0/cmd/clusterctl/client/config/providers_client.go
    crds: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v0.6.9/bootstrap/eks/config/crd/bases
