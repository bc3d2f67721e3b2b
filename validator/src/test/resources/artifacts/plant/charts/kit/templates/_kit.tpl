{{- define "kit.image" -}}
{{- $registry := default .from.registry ((.global).registry) -}}
{{ printf "%v/%v:%v" $registry .from.repository .from.tag }}
{{- end -}}

{{- define "kit.secrets" -}}
{{- $all := list -}}
{{- range . }}{{ range .pullSecrets }}{{ $all = append $all .name }}{{ end }}{{ end -}}
{{ $all | uniq | join "," }}
{{- end -}}

{{- define "kit.render" -}}
{{ tpl (kindIs "string" .value | ternary .value (toYaml .value)) (merge (dict "Extra" 1) .context) }}
{{- end -}}

{{- define "kit.byPath" -}}
{{- $at := .context.Values -}}
{{- range splitList "." .path }}{{ $at = index $at . }}{{ end -}}
{{ $at }}
{{- end -}}

{{- define "kit.unused" }}{{ toYaml . }}{{ lookup "v1" "Secret" "a" "b" }}{{ end }}
