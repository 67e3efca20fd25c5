apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: gatekeeper}
spec:
  description: Enforces policies written for Open Policy Agent
  asOf: "2026-08-19"
  chart: {repoURL: "https://open-policy-agent.github.io/gatekeeper/charts", name: gatekeeper, source: readme}
  version: 3.23.0
  namespace: gatekeeper-system
  protect: true
  releases:
    - {from: 3.17.0, latest: 3.17.2, app: v3.17.0, appLatest: v3.17.2, eol: "2025-04-09", source: [index, eol]}
    - {from: 3.18.0, latest: 3.18.3, app: v3.18.0, appLatest: v3.18.3, eol: "2025-07-24", source: [index, eol]}
    - {from: 3.19.0, latest: 3.19.3, app: v3.19.0, appLatest: v3.19.3, eol: "2025-11-19", source: [index, eol]}
    - {from: 3.20.0, latest: 3.20.1, app: v3.20.0, appLatest: v3.20.1, eol: "2026-03-09", source: [index, eol]}
    - {from: 3.21.0, latest: 3.21.1, app: v3.21.0, appLatest: v3.21.1, eol: "2026-07-09", source: [index, eol]}
    - {from: 3.22.0, latest: 3.22.2, app: v3.22.0, appLatest: v3.22.2, source: index}
    - {from: 3.23.0, latest: 3.23.0, app: v3.23.0, source: index}
  provides:
    - {api: config.gatekeeper.sh/v1alpha1, kinds: [Config], when: {skipCrds: false}, source: templates}
    - {api: connection.gatekeeper.sh/v1alpha1, kinds: [Connection], versions: ">=3.20.0", when: {skipCrds: false}, source: templates}
    - {api: expansion.gatekeeper.sh/v1alpha1, kinds: [ExpansionTemplate], when: {skipCrds: false}, source: templates}
    - {api: expansion.gatekeeper.sh/v1beta1, kinds: [ExpansionTemplate], when: {skipCrds: false}, source: templates}
    - {api: externaldata.gatekeeper.sh/v1alpha1, kinds: [Provider], when: {skipCrds: false}, source: templates}
    - {api: externaldata.gatekeeper.sh/v1beta1, kinds: [Provider], when: {skipCrds: false}, source: templates}
    - {api: mutations.gatekeeper.sh/v1, kinds: [Assign, AssignMetadata, ModifySet], when: {skipCrds: false}, source: templates}
    - {api: mutations.gatekeeper.sh/v1alpha1, kinds: [Assign, AssignImage, AssignMetadata, ModifySet], when: {skipCrds: false}, source: templates}
    - {api: mutations.gatekeeper.sh/v1beta1, kinds: [Assign, AssignMetadata, ModifySet], when: {skipCrds: false}, source: templates}
    - {api: status.gatekeeper.sh/v1alpha1, kinds: [ConnectionPodStatus], versions: ">=3.20.0", when: {skipCrds: false}, source: templates}
    - {api: status.gatekeeper.sh/v1beta1, kinds: [ConfigPodStatus], versions: ">=3.18.0", when: {skipCrds: false}, source: templates}
    - {api: status.gatekeeper.sh/v1beta1, kinds: [ConstraintPodStatus, ConstraintTemplatePodStatus, ExpansionTemplatePodStatus, MutatorPodStatus], when: {skipCrds: false}, source: templates}
    - {api: status.gatekeeper.sh/v1beta1, kinds: [ProviderPodStatus], versions: ">=3.21.0", when: {skipCrds: false}, source: templates}
    - {api: syncset.gatekeeper.sh/v1alpha1, kinds: [SyncSet], when: {skipCrds: false}, source: templates}
    - {api: templates.gatekeeper.sh/v1, kinds: [ConstraintTemplate], when: {skipCrds: false}, source: templates}
    - {api: templates.gatekeeper.sh/v1alpha1, kinds: [ConstraintTemplate], when: {skipCrds: false}, source: templates}
    - {api: templates.gatekeeper.sh/v1beta1, kinds: [ConstraintTemplate], when: {skipCrds: false}, source: templates}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - "the kinds of constraints.gatekeeper.sh, which ConstraintTemplates make while it runs"
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/charts/gatekeeper/README.md
    index: https://github.com/open-policy-agent/gatekeeper/blob/80fab0c559e30f20c8c7827cf2fab1c152489055/charts/index.yaml
    templates: https://github.com/open-policy-agent/gatekeeper/tree/v3.23.0/charts/gatekeeper
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/gatekeeper.md
