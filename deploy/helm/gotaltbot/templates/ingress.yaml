{{- $web := (include "gotaltbot.services" . | fromYaml).web }}
{{- with .Values.ingress }}{{ if and .enabled $web }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "gotaltbot.metadata" (list $ $web) | nindent 2 }}
  {{- with .annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - { hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }} }
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: {{ $web.fullname }}, port: { name: http } }
{{- end }}{{ end }}
