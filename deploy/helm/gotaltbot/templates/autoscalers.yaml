{{- range include "gotaltbot.services" . | fromYaml }}
{{- $scaler := include "gotaltbot.scaler" (list $ .) }}
{{- if eq $scaler "hpa" }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ .fullname }} }
  minReplicas: {{ .autoscaling.minReplicas }}
  maxReplicas: {{ .autoscaling.maxReplicas }}
  {{- with .autoscaling.behavior }}
  behavior: {{- toYaml . | nindent 4 }}
  {{- end }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .autoscaling.targetCpu }} }
{{- else if eq $scaler "keda" }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
spec:
  scaleTargetRef: { name: {{ .fullname }} }
  minReplicaCount: {{ .autoscaling.minReplicas }}
  maxReplicaCount: {{ .autoscaling.maxReplicas }}
  pollingInterval: 15
  {{- with .autoscaling.behavior }}
  advanced:
    horizontalPodAutoscalerConfig:
      behavior: {{- toYaml . | nindent 8 }}
  {{- end }}
  triggers:
    - type: cpu
      metricType: Utilization
      metadata: { value: {{ quote .autoscaling.targetCpu }} }
    {{- /* The other two queues never grow deep: their issuers bound what is in flight. */}}
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ quote $.Values.keda.natsMonitoringEndpoint }}
        useHttps: {{ quote $.Values.keda.useHttps }}
        account: {{ quote $.Values.keda.account }}
        stream: GOTALT_PUBLIC_REQUESTS
        consumer: page-checker
        lagThreshold: {{ quote $.Values.keda.checksPerReplica }}
{{- end }}
{{- end }}
