{{- range include "gotaltbot.services" . | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
spec:
  maxUnavailable: {{ .maxUnavailable }}
  {{- /* While NATS or Redis is down pods are unready, and must not block a node's drain. */}}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
{{- end }}
