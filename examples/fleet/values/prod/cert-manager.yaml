replicaCount: 3
podDisruptionBudget: {enabled: true}
