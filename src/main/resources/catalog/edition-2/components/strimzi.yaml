apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: strimzi}
spec:
  description: Runs Apache Kafka
  asOf: "2026-08-22"
  chart: {repoURL: "oci://quay.io/strimzi-helm", name: strimzi-kafka-operator, otherRepoURLs: ["https://strimzi.io/charts"], source: [readme, changelog]}
  version: 1.2.0
  protect: true
  releases:
    - {from: 0.43.0, latest: 0.43.0, app: 0.43.0, source: chart}
    - {from: 0.44.0, latest: 0.44.0, app: 0.44.0, supported: ">=1.25", source: [chart, changelog]}
    - {from: 0.45.0, latest: 0.45.2, app: 0.45.0, appLatest: 0.45.2, supported: ">=1.25", source: [chart, changelog]}
    - {from: 0.46.0, latest: 0.46.1, app: 0.46.0, appLatest: 0.46.1, supported: ">=1.25", source: [chart, changelog]}
    - {from: 0.47.0, latest: 0.47.0, app: 0.47.0, supported: ">=1.25", source: [chart, changelog]}
    - {from: 0.48.0, latest: 0.48.0, app: 0.48.0, supported: ">=1.27", source: [chart, changelog]}
    - {from: 0.49.0, latest: 0.49.1, app: 0.49.0, appLatest: 0.49.1, supported: ">=1.27", source: [chart, changelog]}
    - {from: 0.50.0, latest: 0.50.1, app: 0.50.0, appLatest: 0.50.1, supported: ">=1.27", source: [chart, changelog]}
    - {from: 0.51.0, latest: 0.51.0, app: 0.51.0, supported: ">=1.30", source: [chart, changelog]}
    - {from: 1.0.0, latest: 1.0.1, app: 1.0.0, appLatest: 1.0.1, supported: ">=1.30", source: [chart, changelog]}
    - {from: 1.1.0, latest: 1.1.0, app: 1.1.0, supported: ">=1.30", source: [chart, changelog]}
    - {from: 1.2.0, latest: 1.2.0, app: 1.2.0, supported: ">=1.30", source: [chart, changelog]}
  provides:
    - {api: core.strimzi.io/v1, kinds: [StrimziPodSet], versions: ">=0.49.0", when: {skipCrds: false}, source: templates}
    - {api: core.strimzi.io/v1beta2, kinds: [StrimziPodSet], versions: "<1.0.0", when: {skipCrds: false}, source: "https://github.com/strimzi/strimzi-kafka-operator/tree/0.51.0/packaging/helm-charts/helm3/strimzi-kafka-operator"}
    - {api: kafka.strimzi.io/v1, kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser], versions: ">=0.49.0", when: {skipCrds: false}, source: templates}
    - {api: kafka.strimzi.io/v1alpha1, kinds: [KafkaTopic, KafkaUser], versions: "<1.0.0", when: {skipCrds: false}, use: kafka.strimzi.io/v1, source: "https://github.com/strimzi/strimzi-kafka-operator/tree/0.51.0/packaging/helm-charts/helm3/strimzi-kafka-operator"}
    - {api: kafka.strimzi.io/v1beta1, kinds: [KafkaTopic, KafkaUser], versions: "<1.0.0", when: {skipCrds: false}, use: kafka.strimzi.io/v1, source: "https://github.com/strimzi/strimzi-kafka-operator/tree/0.51.0/packaging/helm-charts/helm3/strimzi-kafka-operator"}
    - {api: kafka.strimzi.io/v1beta2, kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser], versions: "<1.0.0", when: {skipCrds: false}, use: kafka.strimzi.io/v1, source: "https://github.com/strimzi/strimzi-kafka-operator/tree/0.51.0/packaging/helm-charts/helm3/strimzi-kafka-operator"}
    - {api: kafka.strimzi.io/v1beta2, kinds: [KafkaMirrorMaker], versions: "<0.46.0", when: {skipCrds: false}, source: "https://github.com/strimzi/strimzi-kafka-operator/tree/0.45.2/packaging/helm-charts/helm3/strimzi-kafka-operator"}
  upgrade:
    - {from: "<0.49.0", to: ">=1.0.0", strength: required, reason: "1.0 serves only v1, and objects can be converted to it only under 0.49 to 0.51", source: changelog}
    - {at: 0.45.0, change: Kafka 3.7 is no longer supported, source: changelog}
    - {at: 0.46.0, change: "ZooKeeper and Kafka 3.8 are no longer supported; migrate to KRaft under 0.45 first", source: changelog}
    - {at: 0.48.0, change: Kafka 3.9 is no longer supported, source: changelog}
    - {at: 0.51.0, change: Kafka 4.0 is no longer supported, source: changelog}
    - {at: 1.0.0, change: "v1beta2 is removed; first convert the objects and CRDs with the v1 API conversion tool", source: changelog}
    - {at: 1.1.0, change: Kafka 4.1 is no longer supported, source: changelog}
    - {at: 0.46.0, change: "by default the chart no longer has the CRD of KafkaMirrorMaker; pruning a CRD deletes its objects", when: {skipCrds: false}, edition: 3, source: "https://github.com/strimzi/strimzi-kafka-operator/tree/0.46.0/helm-charts/helm3/strimzi-kafka-operator"}
  advisories:
    - {id: CVE-2025-66623, severity: high, summary: Kafka Connect and MirrorMaker 2 may read every Secret in their namespace, appVersions: ">=0.47.0 <0.49.1", source: cve-2025-66623}
  notes:
    - {text: "The Helm repository at strimzi.io/charts is deprecated.", source: changelog}
  unknown:
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - other advisories
  sources:
    readme: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/packaging/helm-charts/helm3/strimzi-kafka-operator/README.md
    chart: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/packaging/helm-charts/helm3/strimzi-kafka-operator/Chart.yaml
    templates: https://github.com/strimzi/strimzi-kafka-operator/tree/1.2.0/packaging/helm-charts/helm3/strimzi-kafka-operator
    changelog: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/CHANGELOG.md
    cve-2025-66623: https://github.com/CVEProject/cvelistV5/blob/6282a4cdb3656a1af5e187245431f3bfeff4a432/cves/2025/66xxx/CVE-2025-66623.json
