# Only these two ports can be reached. No selector names the API server on every network plugin, and a wrong one would
# stop every change to an Application. docs/webhook.md shows how to narrow the first rule for your cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: swell-webhook
  namespace: swell-system
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: swell-webhook
  policyTypes: [Ingress]
  ingress:
    - ports:
        - {port: 8443, protocol: TCP}
    - ports:
        - {port: 8080, protocol: TCP}
