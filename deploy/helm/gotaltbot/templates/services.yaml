{{- range include "gotaltbot.services" . | fromYaml }}
{{- if .port }}
---
apiVersion: v1
kind: Service
metadata: {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
spec:
  selector: {{- toYaml .selector | nindent 4 }}
  {{- if eq .name "web" }}
  ports:
    - { name: http, appProtocol: http, port: {{ .port }}, targetPort: http }
  {{- else }}
  {{- /* A cluster IP would pin each caller's one connection to one pod. Headless, the caller sees them all. */}}
  clusterIP: None
  ports:
    - { name: grpc, appProtocol: {{ $.Values.grpc.tlsSecret | empty | ternary "grpc" "tls" }}, port: {{ .port }}, targetPort: grpc }
  {{- end }}
{{- end }}
{{- end }}
