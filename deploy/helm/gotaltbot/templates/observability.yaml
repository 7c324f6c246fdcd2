{{- define "gotaltbot.observabilityMetadata" -}}
name: {{ include "gotaltbot.fullname" . }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- merge (include "gotaltbot.labels" . | fromYaml) .Values.prometheus.labels | toYaml | nindent 2 }}
{{- end }}

{{- if .Values.prometheus.podMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "gotaltbot.observabilityMetadata" . | nindent 2 }}
spec:
  selector:
    matchLabels: {{- include "gotaltbot.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: admin
      path: /metrics
      interval: 30s
      {{- /* The alerts and the dashboard rely on these two labels. */}}
      relabelings:
        - { action: replace, targetLabel: job, replacement: gotaltbot }
        - { action: replace, targetLabel: service, sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component] }
{{- end }}

{{- if .Values.prometheus.rules }}
{{- $rules := .Files.Get "observability/alerts.yaml" }}
{{- $rules = replace "runbook_url: docs/runbook.md" (print "runbook_url: " (.Values.prometheus.runbookUrl | default "docs/runbook.md")) $rules }}
{{- with include "gotaltbot.backup" . | fromYaml }}
  {{- $job := include "gotaltbot.cronJobMetadata" (list $ . "backup") | fromYaml }}
  {{- $rules = replace `cronjob="gotaltbot-backup"` (printf "namespace=%q, cronjob=%q" $.Release.Namespace $job.name) $rules }}
{{- end }}
{{- $enabled := include "gotaltbot.services" . | fromYaml }}
{{- /* A service that is not enabled is not missing. */}}
{{- range $name, $_ := .Files.Get "topology.yaml" | fromYaml }}{{ if not (hasKey $enabled $name) }}
  {{- $rules = regexReplaceAll (printf `(?m)^ *or .*absent\(.*service=%q.*\n` $name) $rules "" }}
{{- end }}{{ end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "gotaltbot.observabilityMetadata" . | nindent 2 }}
spec: {{- $rules | nindent 2 }}
{{- end }}

{{- if .Values.prometheus.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "gotaltbot.observabilityMetadata" . | nindent 2 }}
    grafana_dashboard: "1"
data:
  gotaltbot.json: {{ .Files.Get "observability/dashboard.json" | quote }}
{{- end }}
