{{- if .Values.networkPolicy.enabled }}
{{- $values := .Values }}
{{- $services := include "gotaltbot.services" . | fromYaml }}
{{- with include "gotaltbot.backup" . | fromYaml }}{{ $_ := set $services .name . }}{{ end }}
{{- $internet := include "gotaltbot.internet" . | fromYamlArray }}
{{- range $service := $services }}

{{- $callers := get $values.networkPolicy.callers .name | default list }}
{{- range $services }}{{ if has $service.name .calls }}
  {{- $callers = append $callers (dict "podSelector" (dict "matchLabels" .selector)) }}
{{- end }}{{ end }}
{{- if and (eq .name "web") $values.ingress.enabled }}
  {{- $callers = concat $callers $values.ingress.peers }}
{{- end }}

{{- $destinations := list }}
{{- range .calls }}{{ with get $services . }}
  {{- $peer := dict "podSelector" (dict "matchLabels" .selector) }}
  {{- $destinations = append $destinations (dict "peers" (list $peer) "ports" (list .port)) }}
{{- end }}{{ end }}
{{- if has "nats" .uses }}
  {{- $destinations = append $destinations $values.nats }}
{{- end }}
{{- with include "gotaltbot.redisOf" (list $ .) }}
  {{- $destinations = append $destinations (get $values .) }}
{{- end }}
{{- if $values.telemetry.endpoint }}
  {{- $destinations = append $destinations $values.telemetry }}
{{- end }}
{{- if and (has "ai" .uses) $values.ai.endpoint }}
  {{- $ports := $values.ai.ports | default (list (include "gotaltbot.portOf" $values.ai.endpoint)) }}
  {{- $destinations = append $destinations (dict "peers" ($values.ai.peers | default $internet) "ports" $ports) }}
{{- end }}
{{- $proxy := and (has "internet" .uses) (include "gotaltbot.proxy" (list $ .) | fromYaml) }}
{{- with $proxy }}
  {{- $destinations = append $destinations . }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- include "gotaltbot.rule" (list "from" $callers (list .port)) | nindent 4 }}
    {{- with .adminPort }}
    {{- include "gotaltbot.rule" (list "from" $values.prometheus.peers (list .)) | nindent 4 }}
    {{- end }}
  egress:
    {{- include "gotaltbot.dnsRule" $values.networkPolicy.dns | nindent 4 }}
    {{- include "gotaltbot.dnsServerRules" (join "," ((.dnsConfig).nameservers | default list)) | nindent 4 }}
    {{- if has "internet" .uses }}
    {{- include "gotaltbot.dnsServerRules" (.settings.GOTALT_DNS_SERVERS | default "") | nindent 4 }}
    {{- end }}
    {{- range $destinations }}
    {{- include "gotaltbot.rule" (list "to" .peers .ports) | nindent 4 }}
    {{- end }}
    {{- if and (has "internet" .uses) (not $proxy) }}
    {{- /* A site may be on any port. */}}
    - to: {{- toYaml $internet | nindent 8 }}
      ports:
        - { protocol: TCP }
    {{- end }}
{{- end }}
{{- end }}
