{{/* The backup's pods, in the shape of a service, with the parts that they `skip`. Nothing if it is off. */}}
{{- define "gotaltbot.backup" -}}
{{- if (.Values.backup).enabled -}}
  {{- $running := include "gotaltbot.services" . | fromYaml -}}
  {{- $calls := list }}{{ $skip := list -}}
  {{- range $name, $part := dict "scheduler" "monitoring" "research-crawler" "campaigns" -}}
    {{- if hasKey $running $name }}{{ $calls = append $calls $name }}{{ else }}{{ $skip = append $skip $part }}{{ end -}}
  {{- end -}}
  {{- $own := dict "uses" (list "nats") "calls" $calls "skip" $skip "resources" .Values.backup.resources -}}
  {{- $backup := include "gotaltbot.workload" (list . "backup" $own) | fromYaml -}}
  {{- $volume := merge (dict "name" "backups") .Values.backup.volume -}}
  {{- $_ := set $backup "extraVolumes" (append ($backup.extraVolumes | default list) $volume) -}}
  {{- $mount := dict "name" "backups" "mountPath" "/backups" -}}
  {{- $_ := set $backup "extraVolumeMounts" (append ($backup.extraVolumeMounts | default list) $mount) -}}
  {{- toYaml $backup -}}
{{- end -}}
{{- end -}}

{{/* Takes the root, the backup and the name's last word. A CronJob's name has 52 characters at most. */}}
{{- define "gotaltbot.cronJobMetadata" -}}
{{- $root := first . -}}
{{- $name := print (include "gotaltbot.fullname" $root | trunc 44 | trimSuffix "-") "-" (last .) -}}
{{- include "gotaltbot.metadata" (list $root (dict "fullname" $name "labels" (index . 1).labels)) -}}
{{- end -}}
