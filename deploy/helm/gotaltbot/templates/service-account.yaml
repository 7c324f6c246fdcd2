apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "gotaltbot.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "gotaltbot.labels" . | nindent 4 }}
automountServiceAccountToken: false
