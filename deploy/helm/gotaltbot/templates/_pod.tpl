{{/* A pod's labels and annotations. Takes a service. */}}
{{- define "gotaltbot.podMetadata" -}}
labels: {{- merge (dict) .labels .podLabels | toYaml | nindent 2 }}
{{- with .podAnnotations }}
annotations: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end -}}

{{/* What every pod's spec has, but for its containers. Takes the root and a service. */}}
{{- define "gotaltbot.pod" -}}
{{- $root := first . }}{{ $service := last . -}}
serviceAccountName: {{ include "gotaltbot.serviceAccountName" $root }}
automountServiceAccountToken: false
{{- /* A Service named "gotalt" in the namespace would otherwise set GOTALT_PORT. */}}
enableServiceLinks: false
{{- /* Helm drops a null, but not one that overrides `defaults`. */}}
securityContext:
  {{- range $key, $value := $service.podSecurityContext }}{{ if ne (kindOf $value) "invalid" }}
  {{- dict $key $value | toYaml | nindent 2 }}
  {{- end }}{{ end }}
{{- with $root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- range $key := list "nodeSelector" "tolerations" "affinity" "priorityClassName" "dnsPolicy" "dnsConfig" }}
{{- with get $service $key }}
{{ dict $key . | toYaml }}
{{- end }}
{{- end }}
{{- $volumes := $service.extraVolumes | default list }}
{{- with include "gotaltbot.fileSources" (include "gotaltbot.variables" . | fromYaml) | fromYamlArray }}
  {{- $volumes = prepend $volumes (dict "name" "secrets" "projected" (dict "defaultMode" 0440 "sources" .)) }}
{{- end }}
{{- with $volumes }}
volumes: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end -}}

{{/* What every container has. Takes the root and a service. */}}
{{- define "gotaltbot.container" -}}
{{- $root := first . }}{{ $service := last . -}}
{{- $variables := include "gotaltbot.variables" . | fromYaml -}}
name: {{ $service.name }}
{{- with $root.Values.image }}
image: "{{ .repository }}{{ with .digest }}@{{ . }}{{ else }}:{{ .tag | default $root.Chart.AppVersion }}{{ end }}"
imagePullPolicy: {{ .pullPolicy }}
{{- end }}
env: {{- include "gotaltbot.env" $variables | trim | nindent 2 }}
resources: {{- toYaml $service.resources | nindent 2 }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- /* A program that fails says why in its last lines, which `kubectl describe` then shows. */}}
terminationMessagePolicy: FallbackToLogsOnError
{{- $mounts := $service.extraVolumeMounts | default list }}
{{- if include "gotaltbot.fileSources" $variables | trim }}
  {{- /* The whole folder: a file that is mounted by `subPath` never sees its Secret change. */}}
  {{- $mounts = prepend $mounts (dict "name" "secrets" "mountPath" "/etc/gotaltbot" "readOnly" true) }}
{{- end }}
{{- with $mounts }}
volumeMounts: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end -}}

{{- define "gotaltbot.serviceAccountName" -}}
{{- $account := .Values.serviceAccount | default (dict "create" true) -}}
{{- $account.name | default (ternary (include "gotaltbot.fullname" .) "default" (ne $account.create false)) -}}
{{- end -}}
