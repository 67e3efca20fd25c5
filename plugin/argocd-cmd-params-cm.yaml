apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cmd-params-cm
data:
  # A sync that waits on a stuck wave does not see the commit that fixes it until it is ended. One that times out is
  # not tried again for the same commit, so this must be longer than your slowest bootstrap.
  controller.sync.timeout.seconds: "3600"
