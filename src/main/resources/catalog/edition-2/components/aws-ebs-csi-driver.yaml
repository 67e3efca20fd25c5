apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-ebs-csi-driver}
spec:
  description: Volumes on Amazon EBS
  asOf: "2026-08-19"
  chart: {repoURL: "https://kubernetes-sigs.github.io/aws-ebs-csi-driver", name: aws-ebs-csi-driver, otherRepoURLs: ["oci://registry.k8s.io/provider-aws/charts", "oci://public.ecr.aws/ebs-csi-driver/charts"], source: address}
  version: 2.64.0
  namespace: kube-system
  protect: true
  releases:
    - {from: 2.35.0, latest: 2.35.1, app: 1.35.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.36.0, latest: 2.36.0, app: 1.36.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.37.0, latest: 2.37.0, app: 1.37.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.38.1, latest: 2.38.1, app: 1.38.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.39.0, latest: 2.39.3, app: 1.39.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.40.0, latest: 2.40.3, app: 1.40.0, appLatest: 1.40.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.41.0, latest: 2.41.0, app: 1.41.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.42.0, latest: 2.42.0, app: 1.42.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.43.0, latest: 2.43.0, app: 1.43.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.44.0, latest: 2.44.0, app: 1.44.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.45.0, latest: 2.45.1, app: 1.45.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.46.0, latest: 2.46.0, app: 1.46.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.47.0, latest: 2.47.1, app: 1.47.0, appLatest: 1.47.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.48.0, latest: 2.48.0, app: 1.48.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.49.0, latest: 2.49.3, app: 1.49.0, appLatest: 1.49.2, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.50.0, latest: 2.50.4, app: 1.50.0, appLatest: 1.50.3, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.51.0, latest: 2.51.3, app: 1.51.0, appLatest: 1.51.2, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.52.0, latest: 2.52.1, app: 1.52.0, appLatest: 1.52.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.53.0, latest: 2.53.0, app: 1.53.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.54.0, latest: 2.54.1, app: 1.54.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.55.0, latest: 2.55.1, app: 1.55.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.56.0, latest: 2.56.1, app: 1.56.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.57.1, latest: 2.57.1, app: 1.57.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.58.0, latest: 2.58.0, app: 1.58.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.59.0, latest: 2.59.0, app: 1.59.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.60.0, latest: 2.60.1, app: 1.60.0, appLatest: 1.60.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.61.1, latest: 2.61.1, app: 1.61.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.62.0, latest: 2.62.0, app: 1.62.0, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.63.0, latest: 2.63.1, app: 1.63.0, appLatest: 1.63.1, kubeVersion: ">=1.17.0-0", source: index}
    - {from: 2.64.0, latest: 2.64.0, app: 1.64.0, kubeVersion: ">=1.17.0-0", source: index}
  requires:
    - {component: snapshot-controller, optional: true, reason: the snapshot CRDs must be there before the driver, source: address}
  platforms: {only: [aws], reason: it attaches EBS volumes to EC2 instances, source: address}
  upgrade:
    - {at: 2.55.0, change: "a1CompatibilityDaemonSet is removed, and with it the image for a1 instances", when: {values.a1CompatibilityDaemonSet: {set: true}}, source: changelog}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    index: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/949fe0e6b431aa3f4758c59187188806abf484ab/index.yaml
    changelog: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/429e202e589798e55c0f8ddcc81b2850b7f000d0/charts/aws-ebs-csi-driver/CHANGELOG.md
    address: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/helm-chart-aws-ebs-csi-driver-2.64.0/docs/install.md
