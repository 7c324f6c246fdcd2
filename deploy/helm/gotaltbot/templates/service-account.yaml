{{- if ne (.Values.serviceAccount).create false }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "gotaltbot.serviceAccountName" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "gotaltbot.labels" . | nindent 4 }}
  {{- with (.Values.serviceAccount).annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
automountServiceAccountToken: false
{{- end }}
