apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: bare-metal}
spec:
  description: The add-ons of a cluster on your own machines, from its pod network to monitoring
  platform: bare-metal

  inputs:
    domain:
      description: The domain under which the cluster's hosts are
      pattern: '([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'
      example: acme.example
    podCidr:
      description: The pods' address range, which no other network of yours may use
      default: 10.244.0.0/16
      pattern: '([0-9]{1,3}\.){3}0/([89]|1[0-9]|2[0-3])'
    apiServer:
      type: object
      fields:
        host: {description: Its address or name, pattern: "[A-Za-z0-9.:-]+"}
        port: {type: integer, default: 6443, minimum: 1}
      description: Where the nodes reach the API server; with it, Cilium takes the place of kube-proxy
      optional: true
    storageReplicas: {type: integer, description: The copies of each volume; at most the number of nodes, default: 3, minimum: 1}
    email:
      description: The contact address of a Let's Encrypt account; without one, a private CA signs
      pattern: '[^@\s]+@[^@\s]+'
      optional: true
    dns01:
      type: map
      description: "A dns01 solver as cert-manager takes it, such as {cloudflare: {apiTokenSecretRef: {name: dns, key: token}}}"
      optional: true
    gatewayHosts:
      type: list
      items: {pattern: '(\*\.)?([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'}
      description: The names in the Gateway's certificate; Let's Encrypt issues a wildcard only through DNS-01
      default:
        - ${domain}
        - {$when: {any: [{inputs.email: false}, {inputs.dns01: true}]}, $value: "*.${domain}"}

  components:
    cilium:
      wave: 0
      version: 1.20.0
      values:
        ipam: {operator: {clusterPoolIPv4PodCIDRList: ["${podCidr}"]}}
      defaults:
        - when: {inputs.apiServer: true}
          values: {kubeProxyReplacement: true, k8sServiceHost: "${apiServer.host}", k8sServicePort: "${apiServer.port}"}

    envoy-gateway-crds:
      wave: 0
      version: v1.9.0
      values: {crds: {gatewayAPI: {channel: standard}}}

    cert-manager:
      wave: 10
      version: v1.21.1
      defaults:
        - when: {components.envoy-gateway: true, version: "<1.15.0"}
          values: {featureGates: ExperimentalGatewayAPISupport=true}
        - when: {components.envoy-gateway: true, version: ">=1.15.0 <1.21.0"}
          values:
            config: {apiVersion: controller.config.cert-manager.io/v1alpha1, kind: ControllerConfiguration, enableGatewayAPI: true}
        - when: {components.envoy-gateway: true, version: ">=1.21.0"}
          values:
            config: {gatewayAPI: {enabled: true}}

    envoy-gateway: {wave: 10, version: v1.9.0}

    longhorn:
      wave: 10
      version: 1.12.1
      values:
        persistence: {defaultClassReplicaCount: "${storageReplicas}"}
      patch: &privileged {spec: {syncPolicy: {managedNamespaceMetadata: {labels: {pod-security.kubernetes.io/enforce: privileged}}}}}

    # Announcing on the local network needs no routing daemon.
    metallb:
      wave: 10
      version: 0.16.1
      values: {frrk8s: {enabled: false}, speaker: {frr: {enabled: false}}}

    metallb-addresses: {wave: 15, when: {components.metallb: true}}

    private-ca: {wave: 15, when: {inputs.email: false}}

    cert-issuers:
      wave: 15
      when: {inputs.email: true}
      with:
        ingressClass: nginx
        solverGateway: {name: shared, namespace: envoy-gateway-system, sectionName: http}

    shared-gateway:
      wave: 20
      after: [cert-issuers, metallb-addresses, private-ca]
      with:
        gatewayIssuer: {$when: {inputs.email: false}, $value: private-ca}

    kube-prometheus-stack:
      wave: 20
      version: 88.5.3
      after: [longhorn]
      # The node exporter uses the host's network.
      patch: *privileged
      values:
        kubeProxy: {$when: {inputs.apiServer: true}, enabled: false}
        prometheus:
          prometheusSpec:
            externalLabels: {cluster: "${cluster.name}"}
            retentionSize: 18GiB
            storageSpec:
              volumeClaimTemplate:
                spec:
                  storageClassName: {$when: {components.longhorn: true}, $value: longhorn}
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: 20Gi}}
