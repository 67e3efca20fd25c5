apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-infrastructure-bootstrap}
spec:
  description: A Terraform Workspace for the first objects in an EKS cluster
  namespace: ${cluster.name}
  protect: true
  inputs:
    credentialsSecret:
      description: >-
        A Secret in crossplane-system on the hub whose key "credentials" is an AWS credentials file;
        without one, Terraform runs as the provider's own pod
      optional: true
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
    allowDestroy:
      type: boolean
      description: Lets Terraform destroy the cluster, when its Application is deleted or an edit replaces it
      default: false
    bootstrapModule:
      description: The URL of a Terraform root module to use instead of the built-in one
      optional: true
  manifests:
    - apiVersion: tf.upbound.io/v1beta1
      kind: Workspace
      metadata:
        name: ${cluster.name}-infrastructure-bootstrap
      spec:
        providerConfigRef:
          name: ${cluster.name}-aws
        $merge:
          - {$when: {inputs.allowDestroy: false}, deletionPolicy: Orphan}
          - {$when: {inputs.allowDestroy: true}, deletionPolicy: Delete}
        forProvider:
          env:
            $when: {inputs.credentialsSecret: {set: true}}
            $value: [{name: AWS_SHARED_CREDENTIALS_FILE, value: aws-credentials}]
          varmap:
            cluster_name: ${cluster.name}
          $merge:
            - $when: {inputs.bootstrapModule: {set: true}}
              source: Remote
              module: ${bootstrapModule}
            - $when: {inputs.bootstrapModule: {set: false}}
              source: Inline
              module: {$file: ../terraform/aws-infrastructure-bootstrap/main.tf}
