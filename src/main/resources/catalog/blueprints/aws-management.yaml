apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: aws-management}
spec:
  description: A management cluster on EKS for one organization
  destination:
    name: ${cluster.name}
  connection: argocd-connection

  # The others are declared by the payloads that use them.
  inputs:
    accountId: {description: The AWS account, pattern: "[0-9]{12}", example: "111122223333"}
    region: {description: The AWS region, pattern: "[a-z]{2}-[a-z]+-[0-9]+", example: eu-west-1}
    domain:
      description: The name of a public Route 53 zone in the account
      pattern: '([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'
      example: acme.example
    email:
      description: The contact address of the Let's Encrypt account
      pattern: '[^@\s]+@[^@\s]+'
      example: ops@acme.example
    githubOrg: {description: The GitHub organization, pattern: "[A-Za-z0-9][A-Za-z0-9_-]*", example: acme}
    swellImage:
      description: The image of Swell's sidecar in the new cluster's Argo CD; you push it there
      default: ${accountId}.dkr.ecr.${region}.amazonaws.com/swell:0.1.0
      pattern: "[A-Za-z0-9][A-Za-z0-9._:/@-]*"

  prerequisites:
    - {component: crossplane, description: Crossplane}
    - component: provider-terraform
      description: provider-terraform, with AWS credentials and --timeout=60m
    - component: external-secrets-operator
      description: External Secrets, with a ClusterSecretStore that reads SSM
    - secret: crossplane-system/${credentialsSecret}
      when: {inputs.credentialsSecret: {set: true}}
      description: An AWS credentials file under the key credentials

  components:
    provider-config: {component: aws-provider-config, runsOn: hub, wave: 0}

    infrastructure:
      component: aws-infrastructure
      runsOn: hub
      wave: 10
      dependsOn: [provider-config]
      # Each key becomes the role swell-CLUSTER-KEY. Dropping an add-on keeps its role, so that it runs no Terraform.
      with:
        addonAccounts:
          argocd: ["argocd:argocd-application-controller", "argocd:argocd-applicationset-controller", "argocd:argocd-server"]
          atlantis: ["atlantis:atlantis"]
          crossplane: ["crossplane-system:provider-terraform"]
          external-dns: ["external-dns:external-dns"]
          external-secrets: ["external-secrets-operator:external-secrets"]

    infrastructure-bootstrap:
      component: aws-infrastructure-bootstrap
      runsOn: hub
      wave: 15
      dependsOn: [infrastructure]

    argocd-connection:
      component: aws-argocd-connection
      runsOn: hub
      plain: true
      wave: 20
      dependsOn: [infrastructure-bootstrap]

    cert-manager: {wave: 30, version: v1.14.4, namespace: cert-manager}

    crossplane: {wave: 30, version: 1.17.0, namespace: crossplane-system}

    external-dns:
      wave: 30
      version: 1.14.4
      namespace: external-dns
      values:
        provider: {name: aws}
        domainFilters: ["${domain}"]
        policy: sync
        txtOwnerId: ${cluster.name}
        serviceAccount:
          name: external-dns
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-external-dns

    external-secrets-operator:
      wave: 30
      version: 0.19.2
      namespace: external-secrets-operator
      values:
        serviceAccount:
          name: external-secrets
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-external-secrets

    ingress-nginx:
      wave: 30
      version: 4.12.1
      namespace: ingress-nginx
      values:
        controller:
          replicaCount: 2
          service:
            externalTrafficPolicy: Local
            annotations:
              service.beta.kubernetes.io/aws-load-balancer-type: nlb
              service.beta.kubernetes.io/aws-load-balancer-cross-zone-load-balancing-enabled: "true"

    reloader: {wave: 30, version: v1.0.10, namespace: reloader}

    argocd:
      nested: true
      runsOn: hub
      wave: 30
      version: 10.1.1
      namespace: argocd
      protect: true
      values:
        global:
          domain: argocd.${domain}
        configs:
          cm:
            # Crossplane copies labels to what it composes, which label tracking would then prune.
            application.resourceTrackingMethod: annotation
            resource.customizations.health.argoproj.io_Application: {$file: ../files/application-health.lua}
            resource.customizations.health.tf.upbound.io_Workspace: {$file: ../files/workspace-health.lua}
          params:
            # A sync that times out is not retried, and a fleet member's first one waits for EKS.
            controller.sync.timeout.seconds: "3600"
          cmp:
            create: true
            plugins:
              swell:
                generate: {command: [swell, plugin, generate]}
        controller:
          serviceAccount: &argocd-account
            annotations:
              eks.amazonaws.com/role-arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-argocd
        applicationSet:
          serviceAccount: *argocd-account
        server:
          serviceAccount: *argocd-account
        repoServer:
          extraContainers:
            - name: swell
              image: ${swellImage}
              command: [/var/run/argocd/argocd-cmp-server]
              securityContext:
                runAsNonRoot: true
                runAsUser: 999
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
              resources:
                requests: {cpu: 50m, memory: 128Mi}
              volumeMounts:
                - {name: var-files, mountPath: /var/run/argocd}
                - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
                - name: swell-plugin
                  mountPath: /home/argocd/cmp-server/config/plugin.yaml
                  subPath: swell.yaml
                  readOnly: true
                - {name: swell-tmp, mountPath: /tmp}
          volumes:
            - {name: swell-plugin, configMap: {name: argocd-cmp-cm}}
            - {name: swell-tmp, emptyDir: {sizeLimit: 10Gi}}
      defaults:
        - when: {components.ingress-nginx: true}
          values:
            configs:
              params: {server.insecure: true}
            server:
              ingress:
                enabled: true
                ingressClassName: nginx
                tls: true
                annotations:
                  cert-manager.io/cluster-issuer: letsencrypt-production
                  # It has no address until ingress-nginx runs, which a spec may move to a later wave.
                  argocd.argoproj.io/ignore-healthcheck: "true"

    cluster-secret-store: {wave: 35}

    kube-prometheus-stack:
      wave: 35
      version: 68.3.0
      namespace: monitoring
      values:
        # EKS runs these out of reach, and their alerts would fire for ever.
        kubeControllerManager: {enabled: false}
        kubeEtcd: {enabled: false}
        kubeScheduler: {enabled: false}
        prometheus:
          prometheusSpec:
            externalLabels: {cluster: "${cluster.name}"}
            retentionSize: 45GiB
            storageSpec:
              volumeClaimTemplate:
                spec:
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: 50Gi}}

    cert-issuers: {wave: 40, after: [ingress-nginx]}

    crossplane-components: {component: aws-crossplane-components, wave: 40}

    secrets: {component: aws-repository-credentials, wave: 40, dependsOn: [cluster-secret-store], after: [argocd]}

    environment:
      component: environment-apps
      runsOn: hub
      wave: 45
      after: [argocd-connection, cert-issuers, cluster-secret-store, external-dns, ingress-nginx, kube-prometheus-stack]

    actions-runner-controller:
      wave: 50
      version: 0.20.2
      namespace: github-runner
      values:
        podAnnotations: {reloader.stakater.com/auto: "true"}

    actions-runner-controller-components:
      component: aws-runner-components
      wave: 50
      companionOf: actions-runner-controller
      dependsOn: [cluster-secret-store]

    atlantis:
      wave: 50
      version: 6.9.3
      namespace: atlantis
      after: [cert-issuers, ingress-nginx]
      values:
        orgAllowlist: github.com/${githubOrg}/*
        atlantisUrl: https://atlantis.${domain}
        vcsSecretName: atlantis-secrets
        loadEnvFromSecrets: [atlantis-secrets]
        loadEnvFromConfigMaps: [atlantis-settings]
        service: {type: ClusterIP}
        statefulSet:
          annotations: {reloader.stakater.com/auto: "true"}
        serviceAccount:
          name: atlantis
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-atlantis
      defaults:
        - when: {components.ingress-nginx: false}
          values:
            ingress: {enabled: false}
        - when: {components.ingress-nginx: true}
          values:
            ingress:
              enabled: true
              ingressClassName: nginx
              host: atlantis.${domain}
              # Only GitHub's webhook: the rest of Atlantis has no sign-in.
              path: /events
              pathType: Prefix
              annotations: {cert-manager.io/cluster-issuer: letsencrypt-production}
              tls: [{secretName: atlantis-tls, hosts: ["atlantis.${domain}"]}]

    atlantis-components:
      component: aws-atlantis-components
      wave: 50
      companionOf: atlantis
      dependsOn: [cluster-secret-store]

    registry:
      component: fleet-registry
      wave: 100
      dependsOn: [argocd]
      after: [cluster-secret-store, crossplane-components, secrets]
