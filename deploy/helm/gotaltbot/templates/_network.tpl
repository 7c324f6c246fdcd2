{{/* The public internet, as NetworkPolicy peers. The address guard refuses the same ranges, whatever the policy. */}}
{{- define "gotaltbot.internet" -}}
{{- $ipv4 := list
  "0.0.0.0/8" "10.0.0.0/8" "100.64.0.0/10" "127.0.0.0/8" "168.63.129.16/32" "169.254.0.0/16" "172.16.0.0/12"
  "192.0.0.0/24" "192.0.2.0/24" "192.88.99.0/24" "192.168.0.0/16" "198.18.0.0/15" "198.51.100.0/24" "203.0.113.0/24"
  "224.0.0.0/3"
-}}
{{- $ipv6 := list "2001::/23" "2001:db8::/32" "2002::/16" "3ffe::/16" "3fff::/20" -}}
{{- range .Values.denyAddresses -}}
  {{- /* An exception must lie inside its block, and IPv6 outside 2000::/3 is closed already. */ -}}
  {{- if not (contains ":" .) }}{{ $ipv4 = append $ipv4 . -}}
  {{- else if regexMatch "^[23][0-9a-f]{3}:" . }}{{ $ipv6 = append $ipv6 . -}}
  {{- end -}}
{{- end -}}
- ipBlock: { cidr: 0.0.0.0/0, except: {{ uniq $ipv4 | toJson }} }
- ipBlock: { cidr: "2000::/3", except: {{ uniq $ipv6 | toJson }} }
{{- range .Values.nat64Prefixes }}
- ipBlock: { cidr: {{ quote . }} }
{{- end }}
{{- end -}}

{{/*
One rule, from a direction ("from" or "to"), peers and TCP ports. With no peers there is no rule, because to Kubernetes
an empty list means everyone.
*/}}
{{- define "gotaltbot.rule" -}}
{{- $direction := index . 0 }}{{ $peers := index . 1 }}{{ $ports := index . 2 -}}
{{- with $peers -}}
- {{ $direction }}: {{- toYaml . | nindent 4 }}
  ports:
    {{- range $ports }}
    - { protocol: TCP, port: {{ . }} }
    {{- end }}
{{- end -}}
{{- end -}}

{{/* A URL's port, given or implied. */}}
{{- define "gotaltbot.portOf" -}}
{{- $url := urlParse . -}}
{{- regexFind ":[0-9]+$" $url.host | trimPrefix ":" | default (eq $url.scheme "https" | ternary 443 80) -}}
{{- end -}}

{{/* An IP address, in brackets or not, as a peer. */}}
{{- define "gotaltbot.addressPeer" -}}
ipBlock: { cidr: "{{ trimAll "[]" . }}/{{ contains ":" . | ternary 128 32 }}" }
{{- end -}}

{{/* One rule for DNS, from peers and ports. */}}
{{- define "gotaltbot.dnsRule" -}}
- to: {{- toYaml .peers | nindent 4 }}
  ports:
    {{- range .ports }}
    - { protocol: UDP, port: {{ . }} }
    - { protocol: TCP, port: {{ . }} }
    {{- end }}
{{- end -}}

{{/* The rules for a value of GOTALT_DNS_SERVERS, whose entries are an address or address:port. */}}
{{- define "gotaltbot.dnsServerRules" -}}
{{- range regexFindAll "[^,\\s]+" . -1 }}
  {{- $hasPort := regexMatch "^([0-9.]+|\\[.+\\]):[0-9]+$" . }}
  {{- $port := ternary (regexFind "[0-9]+$" .) "53" $hasPort }}
  {{- $peer := include "gotaltbot.addressPeer" (ternary (trimSuffix (print ":" $port) .) . $hasPort) | fromYaml }}
{{ include "gotaltbot.dnsRule" (dict "peers" (list $peer) "ports" (list $port)) }}
{{- end }}
{{- end -}}

{{/* Where a service's egress proxy is, as `peers` and `ports`. Nothing if it has none. Takes the root and a service. */}}
{{- define "gotaltbot.proxy" -}}
{{- $egress := (first .).Values.egress | default dict -}}
{{- $variables := include "gotaltbot.variables" . | fromYaml -}}
{{- $peers := $egress.peers }}{{ $ports := $egress.ports -}}
{{- with $variables.plain.GOTALT_EGRESS_PROXY -}}
  {{- $ports = $ports | default (list (include "gotaltbot.portOf" .)) -}}
  {{- $host := (urlParse .).hostname -}}
  {{- if and (not $peers) (regexMatch "^[0-9.]+$|:" $host) -}}
    {{- $peers = list (include "gotaltbot.addressPeer" $host | fromYaml) -}}
  {{- end -}}
{{- end -}}
{{- if or $variables.plain.GOTALT_EGRESS_PROXY $variables.secrets.GOTALT_EGRESS_PROXY -}}
  {{- if not $peers }}{{ fail "A network policy cannot name a host, so egress.peers must say where the proxy is." }}{{ end -}}
  {{- if not $ports }}{{ fail "The proxy's URL is a secret, so egress.ports must give its port." }}{{ end -}}
  {{- toYaml (dict "peers" $peers "ports" $ports) -}}
{{- end -}}
{{- end -}}
