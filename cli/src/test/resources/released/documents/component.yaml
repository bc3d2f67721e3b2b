apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata:
  name: webservice
  namespace: shop
spec:
  replicas: 2
  workloadSpec:
    nodeSelector:
      pool: web
      disk: null # removes the base's
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: webservice}
    tolerations:
      - {key: dedicated, operator: Exists}
    topologySpreadConstraints:
      - {topologyKey: topology.kubernetes.io/zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway}
    priorityClassName: high
    volumes:
      - name: cache
        $retainKeys: [name, hostPath]
        hostPath: {path: /var/cache/web}
    initContainers:
      - {name: migrate, image: "registry.example.com/web/migrate:17.3"}
    additionalContainers:
      - {name: logs, image: "registry.example.com/tools/log-shipper:3.1"}
    podAnnotations:
      prometheus.io/scrape: "true"
    podSecurityContext:
      runAsNonRoot: true
    serviceAccount: webservice
    hostNetwork: false
    shareProcessNamespace: true
    podDnsConfig:
      options:
        - {name: ndots, value: "2"}
    terminationGracePeriodSeconds: 60
  managedContainerSpec:
    - name: puma
      imageReference:
        registry: mirror.example.com:5000
      imagePullPolicy: IfNotPresent
      resources:
        requests: {cpu: 500m}
      $setElementOrder/env: [{name: HOST}, {name: URL}]
      env:
        - {name: URL, value: "https://$(HOST)"}
        - {name: DEBUG, $patch: delete}
      envFrom:
        - secretRef: {name: database}
      ports:
        - {containerPort: 9090, name: metrics}
      volumeMounts:
        - {name: cache, mountPath: /var/cache}
      securityContext:
        readOnlyRootFilesystem: true
      lifecycle:
        preStop:
          sleep: {seconds: 5}
    - name: workhorse
      image: registry.example.com/web/workhorse:17.3
