apiVersion: v1
kind: ServiceAccount
metadata:
  name: swell-webhook
  namespace: swell-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: swell-webhook
rules:
  - apiGroups: [argoproj.io]
    resources: [applications]
    verbs: [get, list, watch]
  # To let every deletion through in a namespace that is being deleted.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # To set its caBundle. Not needed with --tls-cert, nor is the Role below.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations]
    resourceNames: [swell]
    verbs: [get, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: swell-webhook
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: swell-webhook
subjects:
  - kind: ServiceAccount
    name: swell-webhook
    namespace: swell-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: swell-webhook
  namespace: swell-system
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [swell-webhook-tls]
    verbs: [get, update]
  # RBAC cannot limit creation to one name.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: swell-webhook
  namespace: swell-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: swell-webhook
subjects:
  - kind: ServiceAccount
    name: swell-webhook
    namespace: swell-system
