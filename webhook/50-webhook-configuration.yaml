apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: swell
  annotations:
    # If Argo CD installs this: only once the Deployment is healthy.
    argocd.argoproj.io/sync-wave: "1"
webhooks:
  - name: applications.swell.dev
    admissionReviewVersions: [v1]
    # The webhook sets caBundle.
    clientConfig:
      service:
        name: swell-webhook
        namespace: swell-system
        path: /validate
        port: 443
    rules:
      - apiGroups: [argoproj.io]
        apiVersions: [v1alpha1]
        resources: [applications]
        operations: [CREATE, UPDATE, DELETE]
        scope: Namespaced
    # docs/webhook.md says why, and what to do while the webhook is down.
    failurePolicy: Fail
    timeoutSeconds: 5
    # A denial makes an Event, except in a dry run.
    sideEffects: NoneOnDryRun
    # What these leave out goes through even while the webhook is down.
    matchConditions:
      - name: not-terminating
        expression: oldObject == null || !has(oldObject.metadata.deletionTimestamp)
      - name: not-a-namespace-being-emptied
        expression: >-
          request.operation != 'DELETE' ||
          request.userInfo.username != 'system:serviceaccount:kube-system:namespace-controller'
      - name: changes-the-spec-or-a-swell-annotation
        expression: >-
          request.operation != 'UPDATE' || object.?spec != oldObject.?spec ||
          [object, oldObject].exists(o, has(o.metadata.annotations) &&
            o.metadata.annotations.exists(k, (k.startsWith('swell.dev/') || k == 'argocd.argoproj.io/sync-wave') &&
              object.metadata.?annotations[?k] != oldObject.metadata.?annotations[?k]))
