id: https://setpoint.dev/linkml/akri/opcua-details
name: akri-opcua-details
title: Details of the opcua handler
description: The YAML that the opcua handler reads from `discoveryDetails`.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types
  - filter

classes:
  OpcuaDetails:
    description: Finds OPC UA servers. Nodes share them.
    tree_root: true
    attributes:
      opcuaDiscoveryMethod:
        description: How servers are found.
        range: OpcuaDiscoveryMethod
        required: true
      applicationNames:
        description: Filters servers by application name.
        range: Filter

  OpcuaDiscoveryMethod:
    description: The ways to find OPC UA servers, of which there is one.
    attributes:
      standard:
        description: Asks known addresses.
        range: StandardOpcuaDiscovery
        required: true

  StandardOpcuaDiscovery:
    description: Asks each address for the servers that it knows.
    attributes:
      discoveryUrls:
        description: The addresses of servers or local discovery servers. If it is left out, `opc.tcp://localhost:4840/`.
        multivalued: true
