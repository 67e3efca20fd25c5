apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cilium}
spec:
  chart:
    otherRepoURLs: ["oci://quay.io/cilium/charts"]
    source: [cname, "https://github.com/cilium/charts/blob/009b5e9582173785abfdedb3fda7a26d85ab7aca/.github/workflows/validate-cilium-chart.yaml"]
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cloudnative-pg}
spec:
  chart:
    otherRepoURLs: ["oci://ghcr.io/cloudnative-pg/charts"]
    source: [readme, "https://github.com/cloudnative-pg/charts/blob/001d78758b864f8ffd42799f6f44760c0ca5a671/.github/workflows/release-publish.yml"]
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: traefik}
spec:
  chart:
    otherRepoURLs: ["oci://ghcr.io/traefik/helm", "https://helm.traefik.io/traefik"]
    source: [readme, "https://github.com/traefik/traefik-helm-chart/issues/719"]
