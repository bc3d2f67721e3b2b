{{- define "plant.name" }}{{ default .Chart.Name .Values.nameOverride }}{{ end }}
{{- define "plant.ofValues" }}{{ .timeZone }}{{ end }}
