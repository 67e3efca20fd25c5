apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: secrets-store-csi-driver}
spec:
  description: Mounts secrets of external stores as volumes
  asOf: "2026-04-30"
  chart: {repoURL: "https://kubernetes-sigs.github.io/secrets-store-csi-driver/charts", name: secrets-store-csi-driver, source: readme}
  version: 1.6.0
  namespace: kube-system
  protect: true
  releases:
    - {from: 1.4.0, latest: 1.4.8, app: 1.4.0, appLatest: 1.4.8, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 1.5.0, latest: 1.5.6, app: 1.5.0, appLatest: 1.5.6, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 1.6.0, latest: 1.6.0, app: 1.6.0, kubeVersion: ">=1.30.0-0", source: index}
  provides:
    - {api: secrets-store.csi.x-k8s.io/v1, kinds: [SecretProviderClass, SecretProviderClassPodStatus], when: {skipCrds: false}, source: templates}
    - {api: secrets-store.csi.x-k8s.io/v1alpha1, kinds: [SecretProviderClass, SecretProviderClassPodStatus], when: {skipCrds: false}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - security advisories
  sources:
    readme: https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v1.6.0/charts/secrets-store-csi-driver/README.md
    index: https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/e355a410aa53200dec2a62dcddf5200a8cf45102/charts/index.yaml
    templates: https://github.com/kubernetes-sigs/secrets-store-csi-driver/tree/v1.6.0/charts/secrets-store-csi-driver
