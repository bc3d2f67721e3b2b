replicaCount: 1
metrics: yes
image: {repository: plant, tag: stable}
sidecar:
  image: {repository: agent}
podAnnotations: {}
resources:
  limits: {cpu: 100m}
security: {enabled: true, runAsUser: 1000}
hosts:
  - name: plant.local
ports: []
auth: {username: plant, password: ""}
banner: "Welcome to {{ .Values.site.name }}"
site: {region: north}
useSpare: false
api: {replicas: 1}
worker: {replicas: 1}
lines:
  press: {speed: 1}
plant.ini: {level: info}
history: {keep: true}
probe: {path: /}
broker: {}
