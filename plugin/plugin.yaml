# No `discover`: Argo CD then uses this plugin only for an Application that names it.
# No `version`: it would become part of that name.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: swell
spec:
  generate:
    command: [swell, plugin, generate]
  parameters:
    static:
      - name: spec
        title: Spec file
        tooltip: One spec file in this folder. Without it, swell.yaml, or else the folder as a fleet.
      - name: restricted
        title: Restricted mode
        tooltip: Set to true for a tenant's spec. Needs cluster, project and destination.
      - name: cluster
        title: Cluster name
        tooltip: In restricted mode, the name that replaces the spec's own.
      - name: project
        title: Project
        tooltip: In restricted mode, the AppProject of every Application.
      - name: destination
        title: Destination
        tooltip: In restricted mode, the cluster that everything goes to, as its name in Argo CD or its server URL.
      - name: component
        title: Component
        tooltip: Set by Swell on the Application of a payload. Leave it empty on a root.
