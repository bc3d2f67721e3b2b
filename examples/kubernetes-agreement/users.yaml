# A valid Component, after its base, and valid Akri brokers.
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
        - name: shop
          image: "shop:1"
          ports: [{name: http, containerPort: 8080}]
          env: [{name: MODE, value: fast}]
          resources: {limits: {cpu: "1"}}
      volumes: [{name: data, emptyDir: {}}]
---
apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata: {name: shop}
spec:
  replicas: 2
  workloadSpec:
    nodeSelector: {pool: web}
    podAnnotations: {example.com/note: any text}
    priorityClassName: high
    serviceAccount: shop
    hostNetwork: false
    terminationGracePeriodSeconds: 10
    podSecurityContext: {runAsUser: 1000}
    podDnsConfig: {nameservers: [192.0.2.53]}
    tolerations: [{key: edge, operator: Exists}]
    topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: ScheduleAnyway}]
    volumes: [{name: login, secret: {secretName: login, defaultMode: 256}}]
    initContainers: [{name: setup, image: "setup:1"}]
    additionalContainers: [{name: logs, image: "logs:1"}]
  managedContainerSpec:
    - name: shop
      imagePullPolicy: Always
      ports: [{name: metrics, containerPort: 9090, hostPort: 9091}]
      env: [{name: LOGIN, valueFrom: {secretKeyRef: {name: login, key: user}}}]
      envFrom: [{configMapRef: {name: site}}]
      volumeMounts: [{name: data, mountPath: /data}]
      resources: {requests: {cpu: 500m}, limits: {example.com/gpu: "1"}}
      securityContext: {seccompProfile: {type: RuntimeDefault}}
      lifecycle: {preStop: {httpGet: {port: http}}}
---
apiVersion: akri.sh/v0
kind: Configuration
metadata: {name: cameras}
spec:
  discoveryHandler: {name: custom}
  brokerSpec:
    brokerPodSpec:
      containers:
        - name: viewer
          image: "viewer:1"
          ports: [{name: grpc, containerPort: 8083}]
          resources: {limits: {"{{PLACEHOLDER}}": "1", memory: 64Mi}, requests: {"{{PLACEHOLDER}}": "1"}}
          volumeMounts: [{name: frames, mountPath: /frames}]
          livenessProbe: {grpc: {port: 8083}}
      volumes: [{name: frames, hostPath: {path: /var/frames}}]
  instanceServiceSpec: {type: ClusterIP, ports: [{name: grpc, port: 80, targetPort: 8083}]}
---
apiVersion: akri.sh/v0
kind: Configuration
metadata: {name: boards}
spec:
  discoveryHandler: {name: custom}
  brokerSpec:
    brokerJobSpec:
      parallelism: 1
      backoffLimit: 2
      template:
        metadata: {labels: {task: flash}}
        spec:
          restartPolicy: OnFailure
          containers: [{name: flash, image: "flash:1", resources: {limits: {"{{PLACEHOLDER}}": "1"}}}]
