{{- /* Each line reads values in another way. .Values.onlyInComment is not one of them, nor is }} an end. */ -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "plant.name" . }}
data:
  all: |
    {{ .Values.replicaCount }} {{ .Values.metrics }} {{ "}}" }}
    {{ include "kit.image" (dict "from" .Values.image "global" .Values.global) }}
    {{ include "kit.image" (dict "from" .Values.sidecar.image) }}
    {{ include "kit.secrets" (list .Values.image .Values.sidecar.image) }}
    {{ include "kit.render" (dict "value" .Values.podAnnotations "context" $) | toJson }}
    {{ toYaml .Values.resources | toJson }} {{ omit .Values.security "enabled" | toJson }}
    {{ range $i, $host := .Values.hosts }}{{ $host.name }} {{ $host.path }} {{ $.Values.domain }}{{ end }}
    {{ range .Values.ports }}{{ .number }}{{ end }}
    {{ include "kit.byPath" (dict "path" "auth.password" "context" $) }}
    {{ include "kit.byPath" (dict "path" (printf "auth.%s" "username") "context" $) }}
    {{ tpl .Values.banner . }} {{ tpl (.Files.Get "files/plant.conf") . | trim }}
    {{ include "plant.ofValues" .Values }}
    {{ range $part := list "api" "worker" }}{{ (index $.Values $part).queue }}{{ end }}
    {{ range $name, $line := .Values.lines }}{{ $name }} {{ $line.speed }}{{ end }}
    {{ (index .Values "plant.ini").format }} {{ dig "tls" "mode" "off" .Values.AsMap }}
    {{ with .Values.proxy }}{{ .url }}{{ else }}{{ .Values.direct }}{{ end }}
    {{ $probe := mergeOverwrite (deepCopy .Values.probe) (.Values.probeOverride | default dict) }}{{ $probe.port }}
    {{ $level := "info" }}{{ if hasKey .Values "logLevel" }}{{ $level = get .Values "logLevel" }}{{ end }}{{ $level }}
    {{ .Values.broker.port }}
