apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-repo-server
spec:
  template:
    spec:
      containers:
        # Named first so that it stays the pod's default container.
        - name: argocd-repo-server
        - name: swell
          # Set this with `images:` in your kustomization. It must have `swell` on its PATH.
          image: swell
          command: [/var/run/argocd/argocd-cmp-server]
          securityContext:
            runAsNonRoot: true
            runAsUser: 999
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
            seccompProfile:
              type: RuntimeDefault
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          volumeMounts:
            - name: var-files
              mountPath: /var/run/argocd
            - name: plugins
              mountPath: /home/argocd/cmp-server/plugins
            - name: swell-plugin
              mountPath: /home/argocd/cmp-server/config/plugin.yaml
              subPath: plugin.yaml
              readOnly: true
            # Not the repo server's own /tmp, which holds its clones of every repository.
            - name: swell-tmp
              mountPath: /tmp
      volumes:
        - name: swell-plugin
          configMap:
            name: swell-plugin
        - name: swell-tmp
          emptyDir: {}
