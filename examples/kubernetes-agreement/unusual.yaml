# Objects that look wrong, and that the server takes all the same.
apiVersion: v1
kind: Pod
metadata:
  name: 1.pod
  labels: {empty: ""}
  annotations: {Example.COM/Note: ""}
spec:
  serviceAccount: old-field
  terminationGracePeriodSeconds: -1
  dnsConfig: {searches: [., _tcp.example.com.], nameservers: [010.0.0.1, "::ffff:192.0.2.1"]}
  imagePullSecrets: [{}]
  overhead: {}
  resources: {limits: {cpu: "2"}}
  tolerations: [{key: a, value: ""}]
  securityContext: {appArmorProfile: {type: Localhost, localhostProfile: web}, supplementalGroupsPolicy: Merge, seLinuxChangePolicy: Recursive}
  containers:
    - name: 1st
      image: Not An Image
      restartPolicy: Always
      ports: [{name: a, containerPort: 80, hostPort: 80, hostIP: 127.0.0.1}, {containerPort: 80, hostPort: 80, hostIP: 127.0.0.2}]
      env: [{name: 1 a.b}, {name: 1 a.b, value: twice}, {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.host}}}]
      resources: {requests: {kubernetes.io/batteries: 500m, memory: 512m, cpu: "0"}, limits: {example.com/gpu: 2000m}}
      volumeMounts: [{name: bare, mountPath: relative, subPath: ..a}, {name: bare, mountPath: "c:/b"}]
      readinessProbe: {httpGet: {port: no-such-port, path: no slash}, timeoutSeconds: 0}
      lifecycle: {preStop: {sleep: {seconds: 0}}, postStart: {tcpSocket: {port: 1}}}
    - {name: second, image: b, ports: [{name: a, containerPort: 80, hostPort: 0}]}
  volumes:
    - {name: bare}
    - {name: host, hostPath: {path: relative, type: ""}}
    - {name: odd, emptyDir: {medium: Tape}}
    - {name: loose, secret: {secretName: Any Name, items: [{key: any key, path: a}, {key: b, path: a}]}}
    - {name: none, projected: {sources: [{}]}}
    - {name: target, iscsi: {targetPortal: a, iqn: "iqn.2020-01.com.example:a", lun: 0}}
    - {name: old, rbd: {monitors: [a], image: b}}
---
apiVersion: v1
kind: Pod
metadata: {name: windows}
spec:
  os: {name: windows}
  securityContext: {runAsNonRoot: true, windowsOptions: {runAsUserName: web}}
  containers: [{name: web, image: web, securityContext: {runAsNonRoot: true}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: on.delete}
spec:
  updateStrategy: {type: OnDelete, rollingUpdate: {maxUnavailable: 0}}
  selector: {matchExpressions: [{key: absent, operator: DoesNotExist}]}
  template:
    metadata: {name: Not A Name}
    spec:
      hostNetwork: true
      containers: [{name: a, image: " a ", ports: [{containerPort: 80}]}, {name: b, image: b, ports: [{containerPort: 80}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate}
spec:
  replicas: 0
  strategy: {type: Recreate}
  selector: {matchLabels: {app: ""}}
  template: {metadata: {labels: {app: ""}}, spec: {containers: [{name: a, image: a}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: every}
spec:
  schedule: "@every 1h30m"
  timeZone: EST
  jobTemplate:
    metadata: {labels: {not a label: not a value}}
    spec:
      completionMode: Indexed
      completions: 0
      activeDeadlineSeconds: 0
      template: {spec: {restartPolicy: Never, activeDeadlineSeconds: 5, containers: [{name: a, image: a}]}}
---
apiVersion: v1
kind: Service
metadata: {name: dotted}
spec: {type: ExternalName, externalName: db.example.com., ports: [{port: 80, targetPort: 0}], selector: {app: a}}
---
apiVersion: v1
kind: Service
metadata: {name: twice}
spec:
  type: NodePort
  sessionAffinity: None
  sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}
  ports: [{name: 1-a-name-of-more-than-fifteen, port: 53, nodePort: 30053}, {name: udp, port: 53, protocol: UDP, nodePort: 30053}]
---
apiVersion: v1
kind: Secret
metadata: {name: basic}
type: kubernetes.io/basic-auth
stringData: {username: ""}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: disk}
spec: {accessModes: [ReadWriteOnce, ReadOnlyMany], storageClassName: "", resources: {requests: {storage: 1.5Gi}}}
