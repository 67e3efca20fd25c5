apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-efs-csi-driver}
spec:
  description: Volumes on Amazon EFS
  asOf: "2026-07-24"
  chart: {repoURL: "https://kubernetes-sigs.github.io/aws-efs-csi-driver", name: aws-efs-csi-driver, source: address}
  version: 4.4.1
  namespace: kube-system
  protect: true
  releases:
    - {from: 3.1.1, latest: 3.2.6, app: 2.1.1, appLatest: 2.1.15, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 3.3.0, latest: 3.3.0, app: 2.2.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 3.4.0, latest: 3.4.1, app: 2.3.0, appLatest: 2.3.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 4.0.0, latest: 4.0.1, app: 3.0.0, appLatest: 3.0.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 4.1.0, latest: 4.1.0, app: 3.1.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 4.2.0, latest: 4.2.0, app: 3.2.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 4.3.0, latest: 4.3.0, app: 3.3.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 4.4.0, latest: 4.4.1, app: 3.4.0, appLatest: 3.4.1, kubeVersion: ">=1.17.0-0", source: index}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    index: https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/6bc30e991188b48265819fc0f609cef07aa213ba/index.yaml
    address: https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/helm-chart-aws-efs-csi-driver-4.4.1/docs/install.md
