apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: aws-management}
spec:
  platform: aws
  editionNotes:
    - "runners lose Docker and private addresses; a job that needs them needs the input runnerDocker: true"
    - only argocd, atlantis and github-runner may use the secret store; list others in secretStoreNamespaces
    - the fleet's roles get a permissions boundary at their next apply; list what their own policies need in fleetActions
    - NetworkPolicies are enforced from now on, so check those that the cluster already has
    - Terraform runs once, and adds the role cert-manager for DNS-01
    - "a second load balancer is made for the Gateway; docs/gateway.md says how to move the hosts and drop ingress-nginx"

  inputs:
    networkPolicy: {type: boolean, description: Has the network plugin enforce NetworkPolicies, default: true}
    pinAddons: {type: boolean, description: Keeps the EKS add-ons at their versions until spec.kubernetes changes, default: true}
    boundFleet:
      type: boolean
      description: Lets the role crossplane make only roles with a permissions boundary, and keeps it off this cluster
      default: true
    runnerDocker:
      type: boolean
      description: Gives each runner Docker, in a privileged container; false also keeps jobs off private addresses
      default: false
    secretStoreNamespaces:
      type: list
      items: {pattern: "[a-z0-9]([a-z0-9-]*[a-z0-9])?"}
      description: The only namespaces that may use the secret store
      default: [argocd, atlantis, github-runner]
    gatewayAnnotations:
      type: map
      items: {type: string}
      description: Annotations for the Gateway's LoadBalancer Service
      default:
        service.beta.kubernetes.io/aws-load-balancer-type: nlb
        service.beta.kubernetes.io/aws-load-balancer-cross-zone-load-balancing-enabled: "true"

  components:
    infrastructure:
      with:
        addonAccounts: {cert-manager: ["cert-manager:cert-manager"]}

    envoy-gateway-crds:
      wave: 25
      version: v1.9.0
      values: {crds: {gatewayAPI: {channel: standard}}}

    envoy-gateway: {wave: 30, version: v1.9.0}

    # For a cluster that is moving to the Gateway.
    ingress-nginx: {optIn: true, version: 4.15.1}

    cert-manager:
      version: v1.21.1
      values:
        serviceAccount:
          name: cert-manager
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-cert-manager
      defaults:
        - when: {components.envoy-gateway: true, version: "<1.15.0"}
          values: {featureGates: ExperimentalGatewayAPISupport=true}
        - when: {components.envoy-gateway: true, version: ">=1.15.0 <1.21.0"}
          values:
            config: {apiVersion: controller.config.cert-manager.io/v1alpha1, kind: ControllerConfiguration, enableGatewayAPI: true}
        - when: {components.envoy-gateway: true, version: ">=1.21.0"}
          values:
            config: {gatewayAPI: {enabled: true}}

    external-dns:
      version: 1.21.1
      values:
        sources: [service, ingress, {$when: {components.envoy-gateway: true}, $value: gateway-httproute}]

    argocd:
      version: 10.3.0
      values:
        configs:
          # The Gateway ends TLS.
          params: {server.insecure: {$when: {components.shared-gateway: true}, $value: true}}

    crossplane: {version: 2.3.4}
    external-secrets-operator: {version: 2.9.0}
    reloader: {version: 2.2.16}
    kube-prometheus-stack: {version: 88.5.3}
    actions-runner-controller: {version: 0.23.7}

    cert-issuers:
      wave: 35
      with:
        dns01: {route53: {region: "${region}"}}
        dns01Zones: {$when: {any: [{components.ingress-nginx: true}, {components.shared-gateway: true}]}, $value: ["${domain}"]}
        solverGateway:
          $when: {components.ingress-nginx: false, components.shared-gateway: true}
          name: shared
          namespace: envoy-gateway-system
          sectionName: http

    shared-gateway: {wave: 40, after: [cert-issuers]}

    environment:
      after: [argocd-connection, cert-issuers, cluster-secret-store, external-dns, ingress-nginx, kube-prometheus-stack, shared-gateway]

    argocd-route:
      component: http-route
      wave: 45
      namespace: argocd
      when: {components.argocd: true, components.shared-gateway: true}
      dependsOn: [argocd, shared-gateway]
      with: {routeGateway: &https {name: shared, namespace: envoy-gateway-system, sectionName: https}, routeHost: "argocd.${domain}", routePath: /, routeService: argocd-server, routePort: 80}

    # Only GitHub's webhook: the rest of Atlantis has no sign-in.
    atlantis-route:
      component: http-route
      wave: 55
      namespace: atlantis
      when: {components.atlantis: true, components.shared-gateway: true}
      dependsOn: [atlantis, shared-gateway]
      with: {routeGateway: *https, routeHost: "atlantis.${domain}", routePath: /events, routeService: atlantis, routePort: 80}
