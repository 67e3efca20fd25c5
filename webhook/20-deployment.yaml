apiVersion: apps/v1
kind: Deployment
metadata:
  name: swell-webhook
  namespace: swell-system
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: swell-webhook
  template:
    metadata:
      labels:
        app.kubernetes.io/name: swell-webhook
    spec:
      serviceAccountName: swell-webhook
      enableServiceLinks: false
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: swell-webhook
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: webhook
          # Set this with `images:` in your kustomization. It must have `swell` on its PATH.
          image: swell
          command: [swell, webhook]
          args:
            - --mode=enforce
            - --port=8443
            - --metrics-port=8080
            - --catalog=/etc/swell/catalog
            - --shutdown-delay=5s
          ports:
            - name: https
              containerPort: 8443
            - name: metrics
              containerPort: 8080
          readinessProbe:
            httpGet:
              path: /readyz
              port: metrics
            periodSeconds: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: metrics
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              memory: 384Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: catalog
              mountPath: /etc/swell/catalog
              readOnly: true
      volumes:
        - name: catalog
          configMap:
            name: swell-catalog
            optional: true
