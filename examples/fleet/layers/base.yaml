# What every cluster runs.
apiVersion: swell.dev/v1alpha1
kind: Layer
spec:
  kubernetes: "1.35"
  gitops: {repoURL: https://github.com/acme/gitops.git}
  destination: {name: "${cluster.name}"}
  components:
    cert-manager:
      valueFiles:
        - ../values/cert-manager.yaml
        - {path: "../values/${labels.env}/cert-manager.yaml", optional: true}
    issuers: {path: ../platform/issuers, namespace: cert-manager}
    external-dns:
      version: 1.21.1
      values:
        txtOwnerId: ${cluster.name}
        domainFilters: ["${labels.region}.${labels.env}.acme.example"]
    metrics-server: 3.13.1
    reloader: 2.2.16
