apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Chart.Name }}
data:
  all: "{{ .Values.port }} {{ .Values.qos }} {{ .Values.global.zone }}"
