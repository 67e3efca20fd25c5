# Not Argo CD's namespace: the webhook needs no right there to any Secret, and outlives that namespace's deletion.
apiVersion: v1
kind: Namespace
metadata:
  name: swell-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
