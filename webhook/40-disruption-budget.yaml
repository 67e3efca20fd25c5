apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: swell-webhook
  namespace: swell-system
spec:
  maxUnavailable: 1
  # A replica that cannot start must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: swell-webhook
