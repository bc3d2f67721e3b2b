id: https://setpoint.dev/linkml/kubernetes/server/services
name: kubernetes-server-services
title: Services that the API server takes
description: A Service's spec. What depends on the cluster, such as the range of its addresses, is left out.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, values]

types:
  ClusterIp:
    typeof: string
    pattern: '^(None|(0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])(\.0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])){3}|[0-9A-Fa-f]*(:[0-9A-Fa-f.]*){2,8}))$'
    annotations:
      expected: an IP address or `None`
  Cidr:
    typeof: string
    pattern: '^\s*(0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])(\.0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])){3}/0*(3[0-2]|[12]?[0-9])|[0-9A-Fa-f]*(:[0-9A-Fa-f.]*){2,8}/[0-9]+)\s*$'
    annotations:
      expected: a range of addresses such as `192.0.2.0/24`
  ExternalName:
    typeof: string
    pattern: '^(?=.{1,254}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\.?$'
    annotations:
      rule_id: name.invalid
      expected: a lower-case host name, with no scheme or port

classes:
  TargetPort:
    description: A container's port, by number or by name. With 0 it is the Service's own.
    attributes:
      value:
        any_of: [{range: OptionalPort}, {range: PortName}]
        annotations:
          expected: a port from 1 to 65535, or the name of a port
          hint: write a number without quotes, or a name of at most 15 lower-case letters, digits and `-`
    annotations: {value_slot: value}
  ServiceSpec:
    extra_slots: &open {allowed: true}
    attributes:
      type: {equals_string_in: [ClusterIP, NodePort, LoadBalancer, ExternalName]}
      ports: {range: ServicePort, multivalued: true}
      selector: {range: Labels}
      clusterIP: {range: ClusterIp}
      clusterIPs: {range: ClusterIp, multivalued: true, maximum_cardinality: 2}
      externalIPs: {range: IpAddress, multivalued: true}
      externalName: {}
      sessionAffinity: {equals_string_in: [None, ClientIP]}
      sessionAffinityConfig: {range: Any}
      externalTrafficPolicy: {equals_string_in: [Cluster, Local]}
      internalTrafficPolicy: {equals_string_in: [Cluster, Local]}
      ipFamilies: {equals_string_in: [IPv4, IPv6], multivalued: true, list_elements_unique: true}
      ipFamilyPolicy: {equals_string_in: [SingleStack, PreferDualStack, RequireDualStack]}
      trafficDistribution: {equals_string_in: [PreferClose, PreferSameZone, PreferSameNode]}
      healthCheckNodePort: {range: OptionalPort}
      loadBalancerClass: {range: QualifiedName}
      loadBalancerSourceRanges: {range: Cidr, multivalued: true}
      allocateLoadBalancerNodePorts: {range: boolean}
    rules:
      - description: 'list the ports, or make the Service headless with `clusterIP: None`'
        preconditions:
          none_of:
            - {slot_conditions: {clusterIP: {equals_string: None}}}
            - {slot_conditions: {type: {equals_string: ExternalName}}}
        postconditions: {slot_conditions: {ports: {required: true}}}
        annotations: &conflict {rule_id: field.conflict}
      - description: give the host that the Service stands for
        preconditions: {slot_conditions: {type: {equals_string: ExternalName}}}
        postconditions: {slot_conditions: {externalName: {required: true, range: ExternalName}}}
        annotations: *conflict
      - description: remove it, since such a Service has no address
        preconditions: {slot_conditions: {type: {equals_string: ExternalName}}}
        postconditions:
          slot_conditions:
            clusterIP: {value_presence: ABSENT}
            clusterIPs: {value_presence: ABSENT}
            ipFamilies: {value_presence: ABSENT}
            ipFamilyPolicy: {value_presence: ABSENT}
        annotations: *conflict
      - description: give the first of `clusterIPs` as `clusterIP` too
        preconditions: {slot_conditions: {clusterIPs: {required: true}}}
        postconditions: {slot_conditions: {clusterIP: {required: true}}}
        annotations: *conflict
      - description: a headless Service has the type `ClusterIP`
        preconditions:
          slot_conditions:
            type: {equals_string_in: [NodePort, LoadBalancer]}
            clusterIP: {equals_string: None}
        postconditions: {slot_conditions: {clusterIP: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: 'remove it, or write `type: LoadBalancer`'
        preconditions:
          any_of:
            - {slot_conditions: {type: {equals_string_in: [ClusterIP, NodePort, ExternalName]}}}
            - {slot_conditions: {type: {value_presence: ABSENT}}}
        postconditions:
          slot_conditions:
            loadBalancerClass: {value_presence: ABSENT}
            loadBalancerSourceRanges: {value_presence: ABSENT}
            allocateLoadBalancerNodePorts: {value_presence: ABSENT}
        annotations: *conflict
      - description: 'remove it, or write `type: NodePort` or `type: LoadBalancer`'
        preconditions:
          any_of:
            - {slot_conditions: {type: {equals_string: ClusterIP}, externalIPs: {value_presence: ABSENT}}}
            - {slot_conditions: {type: {value_presence: ABSENT}, externalIPs: {value_presence: ABSENT}}}
            - {slot_conditions: {type: {equals_string: ExternalName}}}
        postconditions: {slot_conditions: {externalTrafficPolicy: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: 'remove `nodePort`, or write `type: NodePort`'
        open_world: true
        preconditions:
          any_of:
            - {slot_conditions: {type: {equals_string: ClusterIP}}}
            - {slot_conditions: {type: {value_presence: ABSENT}}}
        postconditions:
          slot_conditions:
            ports: {range_expression: {slot_conditions: {nodePort: {maximum_value: 0, annotations: {expected: left out}}}}}
        annotations: *conflict
      - description: give from 1 second to a day
        open_world: true
        preconditions: {slot_conditions: {sessionAffinity: {equals_string: ClientIP}}}
        postconditions: {slot_conditions: {sessionAffinityConfig: {range: AffinityConfig}}}
        annotations: *conflict
  ServicePort:
    extra_slots: *open
    attributes:
      port: {range: Port, required: true}
      name: {range: LabelName}
      protocol: {range: Protocol}
      targetPort: {range: TargetPort}
      nodePort:
        range: integer
        all_of:
          - any_of: [{equals_number: 0}, {minimum_value: 30000, maximum_value: 32767}]
            annotations:
              rule_id: service.node-port-range
              severity: warning
              expected: from 30000 to 32767, unless the cluster has been given another range
              hint: choose a port in that range, or remove `nodePort` to be given one
      appProtocol: {range: QualifiedName}
    unique_keys:
      name: {unique_key_slots: [name], consider_nulls_inequal: true}
  AffinityConfig:
    extra_slots: *open
    attributes:
      clientIP: {range: AffinityTimeout}
  AffinityTimeout:
    extra_slots: *open
    attributes:
      timeoutSeconds: {range: integer, minimum_value: 1, maximum_value: 86400}
