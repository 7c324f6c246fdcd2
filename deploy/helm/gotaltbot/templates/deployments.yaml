{{- range $service := include "gotaltbot.services" . | fromYaml }}
{{- $isStopped := include "gotaltbot.stoppedByHand" (list $ .) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
  {{- if $isStopped }}
  annotations: { gotaltbot/stopped-by-hand: "true" }
  {{- end }}
spec:
  {{- if not (include "gotaltbot.scaler" (list $ .)) }}
  replicas: {{ empty $isStopped | ternary .replicas 0 }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  template:
    metadata: {{- include "gotaltbot.podMetadata" . | nindent 6 }}
    spec:
      {{- include "gotaltbot.pod" (list $ .) | nindent 6 }}
      {{- /* After the drain, a service closes its connections and flushes its telemetry. */}}
      terminationGracePeriodSeconds: {{ add $.Values.drain.delaySeconds $.Values.drain.timeoutSeconds 20 }}
      {{- with .spreadOver }}
      topologySpreadConstraints:
        {{- range . }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- toYaml $service.selector | nindent 14 }}
        {{- end }}
      {{- end }}
      containers:
        - args: [serve, {{ .name }}]
          {{- include "gotaltbot.container" (list $ .) | nindent 10 }}
          ports:
            {{- if .port }}
            - { name: {{ eq .name "web" | ternary "http" "grpc" }}, containerPort: {{ .port }} }
            {{- end }}
            - { name: admin, containerPort: {{ .adminPort }} }
          startupProbe:
            httpGet: { path: /livez, port: admin }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /livez, port: admin }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: admin }
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 3
{{- end }}
