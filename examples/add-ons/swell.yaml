# Add-ons for a cluster that already exists: the one where Argo CD runs.
apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: home
spec:
  kubernetes: "1.35"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/home
  components:
    kube-prometheus-stack: 88.5.3
    cert-manager:
      version: v1.21.1
      values:
        prometheus: {servicemonitor: {enabled: true}}   # so it follows kube-prometheus-stack
    issuers:
      path: issuers                                     # holds a ClusterIssuer, so it follows cert-manager
      namespace: cert-manager
    podinfo:
      chart: {repoURL: https://stefanprodan.github.io/podinfo, name: podinfo}
      version: 6.7.1
      dependsOn: [issuers]
