resources:
  requests: {cpu: 10m, memory: 64Mi}
