{{- with include "gotaltbot.backup" . | fromYaml }}
{{- $values := $.Values.backup }}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "gotaltbot.cronJobMetadata" (list $ . "backup") | nindent 2 }}
spec:
  schedule: {{ quote $values.schedule }}
  timeZone: {{ quote $values.timeZone }}
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata:
      labels: {{- toYaml .labels | nindent 8 }}
    spec:
      activeDeadlineSeconds: {{ mul $values.timeoutMinutes 60 }}
      {{- /* An outage is tried again. A backup that is much smaller than the last would be so again. */}}
      podFailurePolicy:
        rules:
          - action: FailJob
            onExitCodes: { containerName: {{ .name }}, operator: In, values: [1, 2] }
      template:
        metadata: {{- include "gotaltbot.podMetadata" . | nindent 10 }}
        spec:
          {{- include "gotaltbot.pod" (list $ .) | nindent 10 }}
          restartPolicy: Never
          containers:
            - args: [backup, create, /backups, --keep, {{ int $values.keep | quote }}{{ range .skip }}, --skip, {{ . }}{{ end }}]
              {{- include "gotaltbot.container" (list $ .) | nindent 14 }}
---
{{- /* It never runs by itself. A Job made from it is a pod in which to run `gotaltbot backup` by hand. */}}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "gotaltbot.cronJobMetadata" (list $ . "restore") | nindent 2 }}
spec:
  schedule: "@yearly"
  suspend: true
  jobTemplate:
    metadata:
      labels: {{- toYaml .labels | nindent 8 }}
    spec:
      backoffLimit: 0
      ttlSecondsAfterFinished: 0
      template:
        metadata: {{- include "gotaltbot.podMetadata" . | nindent 10 }}
        spec:
          {{- include "gotaltbot.pod" (list $ .) | nindent 10 }}
          restartPolicy: Never
          {{- /* As process 1, sleep does not end on SIGTERM. */}}
          terminationGracePeriodSeconds: 1
          containers:
            {{- /* It ends by itself, since it may keep the volume from the backups. */}}
            - command: [sleep, 6h]
              {{- include "gotaltbot.container" (list $ .) | nindent 14 }}
{{- end }}
