apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: metallb-addresses}
spec:
  description: The addresses that MetalLB hands out, announced on the local network
  namespace: metallb-system
  protect: true
  inputs:
    loadBalancerAddresses:
      type: list
      items: {pattern: "[0-9a-f.:]+(/[0-9]{1,3}|-[0-9a-f.:]+)"}
      description: Free addresses on the nodes' network, as CIDRs or FIRST-LAST
      example: [192.0.2.240-192.0.2.250]
  manifests:
    - apiVersion: metallb.io/v1beta1
      kind: IPAddressPool
      metadata: {name: default, namespace: "${component.namespace}"}
      spec: {addresses: "${loadBalancerAddresses}"}
    - apiVersion: metallb.io/v1beta1
      kind: L2Advertisement
      metadata: {name: default, namespace: "${component.namespace}"}
      spec: {ipAddressPools: [default]}
