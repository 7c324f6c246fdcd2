{{- /* With page-checker's labels and variables, the pod meets the same network policies, secrets and names. */}}
{{- with get (include "gotaltbot.services" . | fromYaml) "page-checker" }}
{{- $hook := dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- $_ := set . "podAnnotations" (merge $hook .podAnnotations) }}
{{- $_ := set . "resources" (dict "requests" (dict "cpu" "100m" "memory" "128Mi") "limits" (dict "memory" "256Mi")) }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "gotaltbot.fullname" $ }}-test
  namespace: {{ $.Release.Namespace | quote }}
  {{- include "gotaltbot.podMetadata" . | nindent 2 }}
spec:
  {{- include "gotaltbot.pod" (list $ .) | nindent 2 }}
  restartPolicy: Never
  containers:
    - args: [status]
      {{- include "gotaltbot.container" (list $ .) | nindent 6 }}
{{- end }}
