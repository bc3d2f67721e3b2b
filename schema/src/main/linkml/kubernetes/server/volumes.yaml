id: https://setpoint.dev/linkml/kubernetes/server/volumes
name: kubernetes-server-volumes
title: Volumes that the API server takes
description: A Pod's volumes, and the claims that some of them make.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, values]

classes:
  Volume:
    extra_slots: &open {allowed: true}
    attributes:
      name: {range: LabelName, required: true}
      hostPath: {range: HostPathVolume}
      emptyDir: {range: EmptyDirVolume}
      configMap: {range: ConfigMapVolume}
      secret: {range: SecretVolume}
      downwardAPI: {range: DownwardApiVolume}
      projected: {range: ProjectedVolume}
      persistentVolumeClaim: {range: ClaimVolume}
      ephemeral: {range: EphemeralVolume}
      nfs: {range: NfsVolume}
      csi: {range: CsiVolume}
      iscsi: {range: IscsiVolume}
      gitRepo: {range: GitRepoVolume}
      flexVolume: {range: FlexVolume}
      azureFile: {range: AzureFileVolume}
      cephfs: {range: CephVolume}
      rbd: {range: RbdVolume}
      glusterfs: {range: GlusterVolume}
  HostPathVolume:
    extra_slots: *open
    attributes:
      path: {range: PathWithoutBacksteps, required: true}
      type: {equals_string_in: [DirectoryOrCreate, Directory, FileOrCreate, File, Socket, CharDevice, BlockDevice]}
  EmptyDirVolume:
    extra_slots: *open
    attributes:
      sizeLimit: {range: Amount}
  ConfigMapVolume:
    extra_slots: *open
    attributes:
      name: {required: true}
      defaultMode: {range: FileMode}
      items: {range: KeyToPath, multivalued: true}
  SecretVolume:
    extra_slots: *open
    attributes:
      secretName: {required: true}
      defaultMode: {range: FileMode}
      items: {range: KeyToPath, multivalued: true}
  KeyToPath:
    extra_slots: *open
    attributes:
      key: {required: true}
      path: {range: FilePath, required: true}
      mode: {range: FileMode}
  DownwardApiVolume:
    extra_slots: *open
    attributes:
      defaultMode: {range: FileMode}
      items: {range: DownwardApiFile, multivalued: true}
  DownwardApiFile:
    extra_slots: *open
    attributes:
      path: {range: FilePath, required: true}
      mode: {range: FileMode}
      fieldRef: {range: VolumeFieldSelector}
      resourceFieldRef: {range: ResourceFieldSelector, range_expression: {slot_conditions: {containerName: {required: true}}}}
    exactly_one_of:
      - {slot_conditions: {fieldRef: {required: true}}}
      - {slot_conditions: {resourceFieldRef: {required: true}}}
  VolumeFieldSelector:
    extra_slots: *open
    attributes:
      apiVersion: {equals_string_in: [v1]}
      fieldPath:
        required: true
        pattern: '^metadata\.(name|namespace|uid|(labels|annotations)(\[''[-./\w]+''\])?)$'
        annotations:
          expected: the `name`, `namespace`, `uid`, `labels` or `annotations` of `metadata`, such as `metadata.labels`
  ResourceFieldSelector:
    extra_slots: *open
    attributes:
      containerName: {}
      resource:
        required: true
        pattern: '^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.*)$'
        annotations:
          expected: a limit or request of `cpu`, `memory`, `ephemeral-storage` or huge pages, such as `limits.cpu`
  ProjectedVolume:
    extra_slots: *open
    attributes:
      defaultMode: {range: FileMode}
      sources: {range: VolumeProjection, multivalued: true}
  VolumeProjection:
    extra_slots: *open
    attributes:
      configMap: {range: ObjectProjection}
      secret: {range: ObjectProjection}
      downwardAPI: {range: DownwardApiVolume}
      serviceAccountToken: {range: TokenProjection}
  ObjectProjection:
    extra_slots: *open
    attributes:
      name: {required: true}
      items: {range: KeyToPath, multivalued: true}
  TokenProjection:
    extra_slots: *open
    attributes:
      path: {range: FilePath, required: true}
      expirationSeconds: {range: integer, minimum_value: 600, maximum_value: 4294967296}
  ClaimVolume:
    extra_slots: *open
    attributes:
      claimName: {required: true}
  EphemeralVolume:
    extra_slots: *open
    attributes:
      volumeClaimTemplate: {range: ClaimTemplate, required: true}
  ClaimTemplate:
    extra_slots: *open
    attributes:
      metadata:
        range: TemplateMeta
        range_expression:
          slot_conditions:
            name: &inherited
              value_presence: ABSENT
              annotations: {rule_id: field.conflict, hint: 'remove it, since the claim takes its name and namespace from the Pod'}
            namespace: *inherited
      spec: {range: PersistentVolumeClaimSpec, required: true}
  PersistentVolumeClaimSpec:
    extra_slots: *open
    attributes:
      accessModes: {equals_string_in: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod], multivalued: true, required: true}
      resources: {range: ClaimResources, required: true}
      selector: {range: LabelSelector}
      storageClassName: {range: ObjectName}
      volumeMode: {equals_string_in: [Filesystem, Block]}
  ClaimResources:
    extra_slots: *open
    attributes:
      requests: {range: StorageRequest, required: true}
  StorageRequest:
    extra_slots: *open
    attributes:
      storage:
        required: true
        pattern: '^\s*\+?[0.]*[1-9]'
        annotations: {expected: a quantity above 0}
  NfsVolume:
    extra_slots: *open
    attributes:
      server: {required: true}
      path: {required: true, pattern: ^/, annotations: {expected: an absolute path}}
  CsiVolume:
    extra_slots: *open
    attributes:
      driver:
        required: true
        pattern: '^(?=.{1,63}$)[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?(\.[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?)*$'
        annotations: {rule_id: name.invalid, expected: a domain name of at most 63 characters}
      nodePublishSecretRef:
        range: NamedReference
        range_expression: {slot_conditions: {name: {range: ObjectName}}}
  IscsiVolume:
    extra_slots: *open
    attributes:
      targetPortal: {required: true}
      lun: {range: integer, minimum_value: 0, maximum_value: 255}
      iqn: {required: true, pattern: '^(iqn|eui|naa)', annotations: {expected: 'a name that starts with `iqn`, `eui` or `naa`'}}
  GitRepoVolume:
    extra_slots: *open
    attributes:
      repository: {required: true}
      directory: {range: InnerPath}
  FlexVolume:
    extra_slots: *open
    attributes:
      driver: {required: true}
  AzureFileVolume:
    extra_slots: *open
    attributes:
      secretName: {required: true}
      shareName: {required: true}
  CephVolume:
    extra_slots: *open
    attributes:
      monitors: {multivalued: true, required: true}
  RbdVolume:
    extra_slots: *open
    attributes:
      monitors: {multivalued: true, required: true}
      image: {required: true}
  GlusterVolume:
    extra_slots: *open
    attributes:
      endpoints: {required: true}
      path: {required: true}
