# Valid Pods that between them use most fields of a Pod's spec. They are read as YAML 1.2, so modes are decimal.
apiVersion: v1
kind: Pod
metadata:
  name: containers
  labels: {app: web, example.com/tier: front}
  annotations: {example.com/note: any text}
  finalizers: [example.com/drain]
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 5d2c0f0e, controller: true}]
spec:
  terminationGracePeriodSeconds: 20
  initContainers:
    - {name: setup, image: "setup:1", command: [sh, -c, "true"]}
    - name: proxy
      image: "proxy:1"
      restartPolicy: Always
      startupProbe: {grpc: {port: 9000}, failureThreshold: 30}
  containers:
    - name: web
      image: "web:1"
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      ports:
        - {name: http, containerPort: 8080, hostPort: 80, protocol: TCP}
        - {name: syslog, containerPort: 514, protocol: UDP}
      env:
        - {name: MODE, value: fast}
        - {name: NODE, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}
        - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
        - {name: CPUS, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
        - {name: LOGIN, valueFrom: {secretKeyRef: {name: login, key: user, optional: true}}}
        - {name: SITE, valueFrom: {configMapKeyRef: {name: site, key: name}}}
      envFrom: [{prefix: SITE_, configMapRef: {name: site}}, {secretRef: {name: login}}]
      resources:
        limits: {cpu: "1", memory: 1Gi, example.com/camera: "2", hugepages-2Mi: 4Mi}
        requests: {cpu: 250m, ephemeral-storage: 1Gi, example.com/camera: "2"}
        claims: [{name: gpu}]
      resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
      livenessProbe:
        httpGet: {path: /live, port: http, scheme: HTTP, httpHeaders: [{name: X-Probe, value: live}]}
        initialDelaySeconds: 5
        successThreshold: 1
        terminationGracePeriodSeconds: 5
      readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5, timeoutSeconds: 2, successThreshold: 2}
      lifecycle: {postStart: {exec: {command: [warm]}}, preStop: {sleep: {seconds: 5}}}
      securityContext:
        runAsUser: 1000
        runAsGroup: 1000
        allowPrivilegeEscalation: false
        privileged: false
        procMount: Default
        capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}
        seccompProfile: {type: Localhost, localhostProfile: web.json}
        appArmorProfile: {type: RuntimeDefault}
  resourceClaims: [{name: gpu, resourceClaimTemplateName: gpu}]
---
apiVersion: v1
kind: Pod
metadata: {name: volumes, namespace: default}
spec:
  serviceAccountName: web
  restartPolicy: Never
  containers:
    - name: web
      image: "web:1"
      securityContext: {privileged: true}
      volumeMounts:
        - {name: cache, mountPath: /cache, subPath: web}
        - {name: host, mountPath: /host, mountPropagation: Bidirectional}
        - {name: site, mountPath: /site, readOnly: true, recursiveReadOnly: IfPossible, subPathExpr: $(SITE)}
      volumeDevices: [{name: disk, devicePath: /dev/disk}]
  volumes:
    - {name: cache, emptyDir: {medium: Memory, sizeLimit: 64Mi}}
    - {name: host, hostPath: {path: /var/log, type: Directory}}
    - {name: site, configMap: {name: site, defaultMode: 420, items: [{key: name, path: site/name, mode: 256}]}}
    - {name: login, secret: {secretName: login, defaultMode: 256}}
    - {name: disk, persistentVolumeClaim: {claimName: disk}}
    - {name: share, nfs: {server: files.example.com, path: /share}}
    - {name: vault, csi: {driver: vault.example.com, nodePublishSecretRef: {name: login}}}
    - name: about
      downwardAPI:
        items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: memory, resourceFieldRef: {containerName: web, resource: limits.memory, divisor: 1Mi}}
    - name: all
      projected:
        sources:
          - serviceAccountToken: {path: token, expirationSeconds: 3600}
          - configMap: {name: site, items: [{key: name, path: name}]}
          - secret: {name: login}
    - name: scratch
      ephemeral:
        volumeClaimTemplate:
          metadata: {labels: {use: scratch}}
          spec: {accessModes: [ReadWriteOnce], storageClassName: fast, volumeMode: Filesystem, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: placement}
spec:
  containers: [{name: web, image: "web:1", ports: [{containerPort: 53, hostPort: 53}]}]
  hostNetwork: true
  hostPID: false
  hostUsers: true
  shareProcessNamespace: true
  activeDeadlineSeconds: 600
  hostname: web
  subdomain: line-3
  priorityClassName: high
  runtimeClassName: kata
  preemptionPolicy: Never
  os: {name: linux}
  imagePullSecrets: [{name: registry}]
  readinessGates: [{conditionType: example.com/routed}]
  schedulingGates: [{name: example.com/approved}]
  hostAliases: [{ip: 192.0.2.7, hostnames: [plc.local]}]
  dnsPolicy: None
  dnsConfig: {nameservers: [192.0.2.53, "2001:db8::53"], searches: [plant.example.com], options: [{name: ndots, value: "2"}]}
  securityContext:
    fsGroup: 2000
    supplementalGroups: [20]
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile: {type: RuntimeDefault}
    sysctls: [{name: kernel.shm_rmid_forced, value: "1"}]
  nodeSelector: {kubernetes.io/arch: arm64}
  tolerations:
    - {key: edge, operator: Equal, value: line-3, effect: NoSchedule}
    - {operator: Exists, effect: NoExecute, tolerationSeconds: 60}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      minDomains: 2
      nodeTaintsPolicy: Honor
      labelSelector: {matchLabels: {app: web}}
      matchLabelKeys: [release]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{key: pool, operator: In, values: [web]}, {key: cores, operator: Gt, values: ["2"]}]
            matchFields: [{key: metadata.name, operator: NotIn, values: [edge-1]}]
      preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 10, preference: {matchExpressions: [{key: ssd, operator: Exists}, {key: rack, operator: NotIn, values: [a]}]}}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          namespaces: [shop]
          labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
      preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 100, podAffinityTerm: {topologyKey: rack, labelSelector: {matchLabels: {app: db}}}}
