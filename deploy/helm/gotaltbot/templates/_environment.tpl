{{/*
The variables that the chart gives a service, in three maps: `plain` values, `secrets` passed as variables, and secrets
mounted as `files`. An empty one is left out later. Takes the root and a service.
*/}}
{{- define "gotaltbot.variables" -}}
{{- $root := first . }}{{ $service := last . }}{{ $values := $root.Values -}}
{{- $plain := dict }}{{ $secrets := dict }}{{ $files := dict -}}

{{- if $service.adminPort -}}
  {{- $plain = dict
    "GOTALT_HOST" $values.listenHost
    "GOTALT_PORT" $service.port
    "GOTALT_ADMIN_PORT" $service.adminPort
    "GOTALT_DRAIN_DELAY_MS" (mul $values.drain.delaySeconds 1000)
    "GOTALT_DRAIN_TIMEOUT_MS" (mul $values.drain.timeoutSeconds 1000)
  -}}
{{- end -}}

{{- range $service.calls -}}
  {{- $_ := set $plain (printf "GOTALT_%s_ADDRESS" (upper . | replace "-" "_")) (include "gotaltbot.address" (list $root .)) -}}
{{- end -}}

{{- with $values.grpc.tlsSecret -}}
  {{- $_ := set $plain "GOTALT_GRPC_SERVER_NAME" $values.grpc.serverName -}}
  {{- $_ := set $files "GOTALT_GRPC_CA_FILE" (dict "name" . "key" "ca.crt") -}}
  {{- $_ := set $files "GOTALT_GRPC_CERT_FILE" (dict "name" . "key" "tls.crt") -}}
  {{- $_ := set $files "GOTALT_GRPC_KEY_FILE" (dict "name" . "key" "tls.key") -}}
{{- end -}}

{{- if has "nats" $service.uses }}{{ with $values.nats -}}
  {{- $_ := merge $plain (dict "GOTALT_NATS_URL" .url "GOTALT_NATS_USER" .user) -}}
  {{- $_ := merge $secrets (dict "GOTALT_NATS_PASSWORD" .password "GOTALT_NATS_TOKEN" .token) -}}
  {{- $_ := merge $files (dict "GOTALT_NATS_CREDS_FILE" .credsFile "GOTALT_NATS_CA_FILE" .ca) -}}
  {{- with .certificateSecret -}}
    {{- $_ := set $files "GOTALT_NATS_CERT_FILE" (dict "name" . "key" "tls.crt") -}}
    {{- $_ := set $files "GOTALT_NATS_KEY_FILE" (dict "name" . "key" "tls.key") -}}
  {{- end -}}
{{- end }}{{ end -}}
{{- if has "streams" $service.uses -}}
  {{- $_ := set $plain "GOTALT_STREAM_REPLICAS" $values.nats.streamReplicas -}}
{{- end -}}
{{- if has "queues" $service.uses -}}
  {{- $_ := set $plain "GOTALT_RESULT_RETENTION_MS" (mul $values.nats.resultRetentionHours 3600000) -}}
{{- end -}}

{{- with include "gotaltbot.redisOf" . -}}
  {{- $redis := get $values . -}}
  {{- $prefix := printf "GOTALT_%s_" (snakecase . | upper) -}}
  {{- $_ := set $plain (print $prefix "URL") $redis.url -}}
  {{- $_ := set $plain (print $prefix "USER") $redis.user -}}
  {{- $_ := set $plain (print $prefix "CLUSTER") $redis.cluster -}}
  {{- $_ := set $secrets (print $prefix "PASSWORD") $redis.password -}}
  {{- $_ := set $files (print $prefix "CA_FILE") $redis.ca -}}
{{- end -}}

{{- if has "internet" $service.uses -}}
  {{- $_ := set $plain "GOTALT_DENY_ADDRESSES" (join "," $values.denyAddresses) -}}
  {{- $_ := set $plain "GOTALT_NAT64_PREFIXES" (join "," $values.nat64Prefixes) -}}
  {{- $_ := set $plain "GOTALT_CANARY_URL" $values.canaryUrl -}}
  {{- with ($values.egress).proxy }}{{ $_ := set $plain "GOTALT_EGRESS_PROXY" . }}{{ end -}}
  {{- with ($values.egress).proxyWithPassword }}{{ $_ := set $secrets "GOTALT_EGRESS_PROXY" . }}{{ end -}}
{{- end -}}
{{- if and (has "signing" $service.uses) ($values.signing).key -}}
  {{- $_ := set $files "GOTALT_SIGNING_KEY_FILE" $values.signing.key -}}
  {{- $_ := set $plain "GOTALT_SIGNATURE_AGENT" $values.signing.agent -}}
  {{- $_ := set $plain "GOTALT_SIGNATURE_PROFILE" $values.signing.profile -}}
{{- end -}}
{{- if and (eq $service.name "web") ($values.egress).addresses -}}
  {{- $_ := set $plain "GOTALT_EGRESS_ADDRESSES" (join "," $values.egress.addresses) -}}
{{- end -}}
{{- if and (has "ai" $service.uses) $values.ai.endpoint -}}
  {{- $_ := merge $plain (dict "GOTALT_AI_ENDPOINT" $values.ai.endpoint "GOTALT_AI_MODEL" $values.ai.model) -}}
  {{- $_ := set $secrets "GOTALT_AI_API_KEY" $values.ai.apiKey -}}
{{- end -}}
{{- if and (eq $service.name "web") $values.ingress.trustedProxies -}}
  {{- $_ := set $plain "GOTALT_WEB_TRUSTED_PROXIES" (join "," $values.ingress.trustedProxies) -}}
{{- end -}}

{{- with $values.telemetry }}{{ if .endpoint -}}
  {{- $_ := merge $plain (dict
    "OTEL_EXPORTER_OTLP_ENDPOINT" .endpoint
    "OTEL_METRICS_EXPORTER" (ternary "otlp" "none" .exportMetrics)
    "OTEL_TRACES_SAMPLER" "parentbased_traceidratio"
    "OTEL_TRACES_SAMPLER_ARG" (toJson .sampleRatio)
  ) -}}
  {{- $_ := set $secrets "OTEL_EXPORTER_OTLP_HEADERS" .headers -}}
{{- end }}{{ end -}}

{{- range keys $service.settings -}}
  {{- if or (hasKey $plain .) (hasKey $secrets .) (hasKey $files .) -}}
    {{- fail (printf "The chart sets %s for %s from its own values, so it cannot be in `settings`." . $service.name) -}}
  {{- end -}}
{{- end -}}
{{- $_ := merge $plain $service.settings (dict "GOTALT_LOG_LEVEL" $values.logLevel) -}}
{{- toYaml (dict "plain" $plain "secrets" $secrets "files" $files) -}}
{{- end -}}

{{/* The key in the values of the Redis that a service uses, if any. Takes the root and a service. */}}
{{- define "gotaltbot.redisOf" -}}
{{- $uses := (last .).uses -}}
{{- if and (has "cache" $uses) (first .).Values.cacheRedis.url }}cacheRedis
{{- else if or (has "cache" $uses) (has "redis" $uses) }}redis
{{- end -}}
{{- end -}}

{{/* A container's `env`, from "gotaltbot.variables". */}}
{{- define "gotaltbot.env" -}}
{{- range $name, $value := .plain }}{{ if not (has $value (list nil "")) }}
- name: {{ $name }}
  {{- /* Printed as it is, a large number would become 1e+06. */}}
  value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
{{- end }}{{ end }}
{{- range $name, $secret := .secrets }}{{ with $secret }}
- name: {{ $name }}
  valueFrom:
    secretKeyRef: { name: {{ quote .name }}, key: {{ quote .key }} }
{{- end }}{{ end }}
{{- range $name, $secret := .files }}{{ with $secret }}
- name: {{ $name }}
  value: /etc/gotaltbot/{{ $name }}
{{- end }}{{ end }}
{{- end -}}

{{/* The sources of the volume that holds those files. */}}
{{- define "gotaltbot.fileSources" -}}
{{- range $name, $secret := .files }}{{ with $secret }}
- secret:
    name: {{ quote .name }}
    items: [{ key: {{ quote .key }}, path: {{ $name }} }]
{{- end }}{{ end }}
{{- end -}}
