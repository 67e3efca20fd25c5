apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: akuity}
spec:
  description: Hosted Argo CD and Kargo on the Akuity Platform, with agents in a fleet of clusters
  inputs:
    organizationId:
      description: The ID of the Akuity organization
      example: abc123
      pattern: &id "[A-Za-z0-9_-]+"
    clusters:
      type: map
      description: The workload clusters by name; kargo is taken by the Kargo instance
      default: {}
      keyPattern: "(?!kargo$)[a-z0-9]([a-z0-9-]*[a-z0-9])?"
      items:
        type: object
        description: A workload cluster
        fields:
          kubeconfigSecret:
            description: Secret with the key kubeconfig, through which the agents are installed
            pattern: &object-name "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
          labels:
            type: map
            description: The cluster's labels in Argo CD, set once both its agents are healthy
            optional: true
            keyPattern: "([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([A-Za-z0-9._-]{0,61}[A-Za-z0-9])?"
            items: {description: A label's value, pattern: "([A-Za-z0-9]([A-Za-z0-9._-]{0,61}[A-Za-z0-9])?)?"}
          size: {description: The size of both agents, enum: [small, medium, large], default: small}
          tuneAgentResources:
            type: boolean
            description: Shrink the agents' CPU requests, for k3d, kind and minikube
            default: false
          deletionPolicy:
            description: Delete makes removing this cluster deregister it and uninstall its agents
            enum: [Orphan, Delete]
            default: ${deletionPolicy}
    defaultShard:
      description: The cluster whose Kargo agent runs whatever names no shard
      optional: true
      keyOf: clusters
    argocdName:
      description: Name of the Argo CD instance; one that exists is adopted
      default: ${cluster.name}-argocd
      pattern: &name "[a-z0-9]([a-z0-9-]*[a-z0-9])?"
    kargoName:
      description: Name of the Kargo instance; one that exists is adopted
      default: ${cluster.name}-kargo
      pattern: *name
    argocdVersion:
      description: Version of the hosted Argo CD
      default: v3.3.8-ak.87
      pattern: &version "v[0-9]+\\.[0-9]+\\.[0-9]+(-[A-Za-z0-9.-]+)?"
    kargoVersion:
      description: Version of the hosted Kargo
      default: v1.10.1-ak.0
      pattern: *version
    workspace:
      description: Name or ID of the Akuity workspace, if not the organization's default
      optional: true
    deletionPolicy:
      description: Delete makes removal destroy things on the platform; Orphan leaves them running
      enum: [Orphan, Delete]
      default: Orphan
    secretsNamespace:
      description: Namespace of every Secret that these inputs name
      default: crossplane-system
      pattern: *name
    credentialsSecret:
      description: Secret whose key credentials holds JSON with apiKeyId and apiKeySecret
      default: akuity-credentials
      pattern: *object-name
    argocdAdminSecret:
      description: Secret whose key admin.password holds a bcrypt hash
      default: ${cluster.name}-argocd-admin
      pattern: *object-name
    kargoAdminSecret:
      description: Secret whose key adminAccountPasswordHash holds a bcrypt hash
      default: ${cluster.name}-kargo-admin
      pattern: *object-name
    argocdInstanceId:
      description: The Argo CD instance's ID; without it a Job looks it up for each Kargo agent
      optional: true
      pattern: *id
    kargoInstanceId:
      description: The Kargo instance's ID; without it a Job looks it up for the registration
      optional: true
      pattern: *id
    kubectlImage:
      description: Image with kubectl and sh, for the Jobs that look up an instance's ID
      default: docker.io/alpine/kubectl:1.35.4
      pattern: "[A-Za-z0-9][A-Za-z0-9._:/@-]*"
    installControllers:
      type: boolean
      description: Install Crossplane and the provider; false where this cluster has them already
      default: true
  prerequisites:
    - {secret: "${secretsNamespace}/${credentialsSecret}", description: The Akuity API key}
    - {secret: "${secretsNamespace}/${argocdAdminSecret}", description: The hash of Argo CD's admin password}
    - {secret: "${secretsNamespace}/${kargoAdminSecret}", description: The hash of Kargo's admin password}
  components:
    crossplane:
      wave: 10
      version: 2.3.4
      external: {inputs.installControllers: false}
    provider-crossplane-akuity:
      wave: 20
      version: v0.4.1
      external: {inputs.installControllers: false}
    provider-config:
      component: akuity-provider-config
      wave: 30
    argocd-instance:
      component: akuity-argocd-instance
      wave: 40
      dependsOn: [provider-config]
    kargo-instance:
      component: akuity-kargo-instance
      wave: 50
      dependsOn: [provider-config]
      after: [argocd-instance]
    kargo-registration:
      component: akuity-kargo-registration
      wave: 60
      dependsOn: [argocd-instance, kargo-instance]
    argocd-agent-${each.key}:
      component: akuity-argocd-agent
      each: clusters
      wave: 70
      dependsOn: [argocd-instance]
      after: [kargo-registration]
      with: &agent
        agentName: ${each.key}
        agentKubeconfigSecret: ${each.value.kubeconfigSecret}
        agentSize: ${each.value.size}
        agentTuned: ${each.value.tuneAgentResources}
        agentDeletionPolicy: ${each.value.deletionPolicy}
    kargo-agent-${each.key}:
      component: akuity-kargo-agent
      each: clusters
      wave: 80
      dependsOn: [kargo-instance, "argocd-agent-${each.key}"]
      with: *agent
    default-shard:
      component: akuity-default-shard
      when: {inputs.defaultShard: {set: true}}
      wave: 90
      dependsOn: ["kargo-agent-${defaultShard}"]
    fleet-labels-${each.key}:
      component: akuity-fleet-labels
      each: clusters
      wave: 100
      dependsOn: ["argocd-agent-${each.key}", "kargo-agent-${each.key}"]
      with:
        agentName: ${each.key}
        agentLabels: ${each.value.labels}
        agentSize: ${each.value.size}
        agentTuned: ${each.value.tuneAgentResources}
