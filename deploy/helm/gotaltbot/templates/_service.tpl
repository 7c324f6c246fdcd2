{{/* Short enough that the longest service's name can follow it within 63 characters. */}}
{{- define "gotaltbot.fullname" -}}
{{- $name := ternary .Release.Name (print .Release.Name "-gotaltbot") (contains "gotaltbot" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | trunc 46 | trimSuffix "-" -}}
{{- end -}}

{{/*
Every service by name: its topology, its values over the defaults, and its `name`, `fullname`, `selector`, `labels`
and `address`. Read it with `fromYaml`.
*/}}
{{- define "gotaltbot.services" -}}
{{- $services := .Files.Get "topology.yaml" | fromYaml -}}
{{- range $name, $service := $services -}}
  {{- $fullname := print (include "gotaltbot.fullname" $) "-" $name -}}
  {{- $component := dict "app.kubernetes.io/component" $name -}}
  {{- $_ := mergeOverwrite $service (deepCopy $.Values.defaults) (get $.Values.services $name) (dict
    "name" $name
    "fullname" $fullname
    "selector" (merge (include "gotaltbot.selector" $ | fromYaml) $component)
    "labels" (merge (include "gotaltbot.labels" $ | fromYaml) $component)
    "address" (printf "%s.%s.svc.%s:%d" $fullname $.Release.Namespace $.Values.clusterDomain (int $service.port))
  ) -}}
{{- end -}}
{{- toYaml $services -}}
{{- end -}}

{{- define "gotaltbot.selector" -}}
app.kubernetes.io/name: gotaltbot
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "gotaltbot.labels" -}}
{{ include "gotaltbot.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{/* Takes the root and a service. */}}
{{- define "gotaltbot.metadata" -}}
{{- $root := first . }}{{ $service := last . -}}
name: {{ $service.fullname }}
namespace: {{ $root.Release.Namespace | quote }}
labels: {{- toYaml $service.labels | nindent 2 }}
{{- end -}}

{{/* What sets a service's replicas: "keda", "hpa" or nothing. Takes the root and a service. */}}
{{- define "gotaltbot.scaler" -}}
{{- $root := first . }}{{ $service := last . -}}
{{- if and $root.Values.keda.enabled (has "queues" $service.uses) }}keda
{{- else if $service.autoscaling.enabled }}hpa
{{- end -}}
{{- end -}}
