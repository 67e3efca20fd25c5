apiVersion: v1
kind: Service
metadata:
  name: swell-webhook
  namespace: swell-system
spec:
  selector:
    app.kubernetes.io/name: swell-webhook
  ports:
    - name: https
      port: 443
      targetPort: https
    - name: metrics
      port: 8080
      targetPort: metrics
