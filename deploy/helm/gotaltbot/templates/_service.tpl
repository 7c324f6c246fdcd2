{{/* Short enough that the longest service's name can follow it within 63 characters. */}}
{{- define "gotaltbot.fullname" -}}
{{- $name := ternary .Release.Name (print .Release.Name "-gotaltbot") (contains "gotaltbot" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | trunc 46 | trimSuffix "-" -}}
{{- end -}}

{{/*
A service, or the backup: its own values over the defaults, and its `name`, `fullname`, `selector` and `labels`. Takes
the root, the name and those values. Read it with `fromYaml`.
*/}}
{{- define "gotaltbot.workload" -}}
{{- $root := first . }}{{ $name := index . 1 -}}
{{- $component := dict "app.kubernetes.io/component" $name -}}
{{- $defaults := deepCopy $root.Values.defaults -}}
{{- /* `helm upgrade --reuse-values` from the first release brings that chart's defaults, which lack these. */ -}}
{{- if not (and (hasKey $defaults "enabled") (hasKey $defaults "podSecurityContext")) -}}
  {{- $_ := set $defaults "enabled" (ne $defaults.enabled false) -}}
  {{- $_ := merge $defaults (dict "podSecurityContext" (dict
    "runAsNonRoot" true "runAsUser" 1000 "runAsGroup" 1000 "fsGroup" 1000 "seccompProfile" (dict "type" "RuntimeDefault")
  )) -}}
{{- end -}}
{{- mergeOverwrite $defaults (last .) (dict
  "name" $name
  "fullname" (print (include "gotaltbot.fullname" $root) "-" $name)
  "selector" (merge (dict) $component (include "gotaltbot.selector" $root | fromYaml))
  "labels" (merge (dict) $component (include "gotaltbot.labels" $root | fromYaml))
) | toYaml -}}
{{- end -}}

{{/* The services that are enabled, by name, each with its topology and its `address`. Read it with `fromYaml`. */}}
{{- define "gotaltbot.services" -}}
{{- $services := dict -}}
{{- range $name, $topology := .Files.Get "topology.yaml" | fromYaml -}}
  {{- $service := include "gotaltbot.workload" (list $ $name (get $.Values.services $name | default dict)) | fromYaml -}}
  {{- $_ := merge $service $topology (dict "address" (include "gotaltbot.address" (list $ $name))) -}}
  {{- if $service.enabled }}{{ $_ := set $services $name $service }}{{ end -}}
{{- end -}}
{{- toYaml $services -}}
{{- end -}}

{{/* Where a service is called. Takes the root and its name. */}}
{{- define "gotaltbot.address" -}}
{{- $root := first . }}{{ $name := last . -}}
{{- $port := (get ($root.Files.Get "topology.yaml" | fromYaml) $name).port -}}
{{- include "gotaltbot.fullname" $root }}-{{ $name }}.{{ $root.Release.Namespace }}.svc.{{ $root.Values.clusterDomain }}:{{ int $port -}}
{{- end -}}

{{- define "gotaltbot.selector" -}}
app.kubernetes.io/name: gotaltbot
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{/* `commonLabels` cannot replace the chart's own, which select the pods. */}}
{{- define "gotaltbot.labels" -}}
{{- merge (include "gotaltbot.selector" . | fromYaml) (dict
  "app.kubernetes.io/version" .Chart.AppVersion
  "app.kubernetes.io/managed-by" .Release.Service
  "helm.sh/chart" (print .Chart.Name "-" .Chart.Version)
) (.Values.commonLabels | default dict) | toYaml -}}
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

{{/*
Whether `kubectl scale` has stopped a service, which an upgrade must not undo. Scaling to zero leaves `replicas` with no
field manager, unlike a zero from the values. An upgrade then manages it again, and so leaves an annotation. Takes the
root and a service.
*/}}
{{- define "gotaltbot.stoppedByHand" -}}
{{- with lookup "apps/v1" "Deployment" (first .).Release.Namespace (last .).fullname -}}
  {{- $isFromValues := false -}}
  {{- range .metadata.managedFields -}}
    {{- if and (not .subresource) (hasKey (dig "fieldsV1" "f:spec" dict .) "f:replicas") }}{{ $isFromValues = true }}{{ end -}}
  {{- end -}}
  {{- $isAnnotated := dig "metadata" "annotations" "gotaltbot/stopped-by-hand" "" . -}}
  {{- if and (eq (int .spec.replicas) 0) (or $isAnnotated (not $isFromValues)) }}true{{ end -}}
{{- end -}}
{{- end -}}
