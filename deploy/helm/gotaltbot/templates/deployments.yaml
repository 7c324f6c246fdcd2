{{- range $service := include "gotaltbot.services" . | fromYaml }}
{{- $variables := include "gotaltbot.variables" (list $ .) | fromYaml }}
{{- $fileSources := include "gotaltbot.fileSources" $variables | trim }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "gotaltbot.metadata" (list $ .) | nindent 2 }}
spec:
  {{- if not (include "gotaltbot.scaler" (list $ .)) }}
  replicas: {{ .replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (dict) .labels .podLabels | toYaml | nindent 8 }}
      {{- with .podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "gotaltbot.fullname" $ }}
      automountServiceAccountToken: false
      {{- /* A Service named "gotalt" in the namespace would otherwise set GOTALT_PORT. */}}
      enableServiceLinks: false
      {{- /* After the drain, a service closes its connections and flushes its telemetry. */}}
      terminationGracePeriodSeconds: {{ add $.Values.drain.delaySeconds $.Values.drain.timeoutSeconds 20 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      {{- with $.Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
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
      {{- range $key := list "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- with get $service $key }}
      {{- dict $key . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
        - name: {{ .name }}
          {{- with $.Values.image }}
          image: "{{ .repository }}{{ with .digest }}@{{ . }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}"
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          args: [serve, {{ .name }}]
          env: {{- include "gotaltbot.env" $variables | trim | nindent 12 }}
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
          resources: {{- toYaml .resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          {{- /* A service with a wrong setting names it in its last line, which `kubectl describe` then shows. */}}
          terminationMessagePolicy: FallbackToLogsOnError
      {{- with $fileSources }}
          volumeMounts:
            - { name: secrets, mountPath: /etc/gotaltbot, readOnly: true }
      volumes:
        - name: secrets
          projected:
            defaultMode: 0440
            sources: {{- nindent 14 . }}
      {{- end }}
{{- end }}
