id: https://setpoint.dev/linkml/margo/any-revision
name: margo-any-revision
description: What the documents of every revision have in common. These mixins add no fields; in Java they are read interfaces.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

classes:
  AnyDeployment:
    description: An ApplicationDeployment of any revision.
    mixin: true
    annotations:
      get_id: id | metadata.annotations.id
      get_applicationId: spec.applicationId | metadata.annotations.applicationId
      get_deviceId: metadata.deviceId
      get_name: metadata.name
      get_namespace: metadata.namespace
      get_profileType: spec.deploymentProfile.type
      get_components: spec.deploymentProfile.components
      get_parameters: spec.parameters
  AnyDescription:
    description: An ApplicationDescription of any revision.
    mixin: true
    annotations:
      get_id: id | metadata.id
      get_metadata: metadata
      get_deploymentProfiles: deploymentProfiles
      get_parameters: parameters
      get_configuration: configuration
  AnyProfile:
    description: A profile that a description of any revision offers.
    mixin: true
    annotations:
      get_id: id
      get_type: type
      get_components: components
  AnyComponent:
    description: A component of any revision and provider.
    mixin: true
    annotations:
      get_name: name
      get_repository: properties.repository
      get_revision: properties.revision
      get_packageLocation: properties.packageLocation
      get_timeout: properties.timeout
  AnyCapabilities:
    description: A device's capabilities in any revision.
    mixin: true
    annotations:
      get_id: properties.id
      get_vendor: properties.vendor
      get_modelNumber: properties.modelNumber
      get_serialNumber: properties.serialNumber
      get_memory: properties.memory | properties.resources.memory
      get_storage: properties.storage | properties.resources.storage
  AnyManifest:
    description: A state manifest of any revision.
    mixin: true
    annotations:
      get_manifestVersion: manifestVersion
      get_bundle: bundle
      get_deployments: deployments
  AnyStatus:
    description: A DeploymentStatus of any revision. The states of pr1 start with a capital.
    mixin: true
    annotations:
      get_deploymentId: deploymentId
      get_deviceId: deviceId
      get_adoptedManifestVersion: adoptedManifestVersion
      get_stateName: status.state
      get_errorCode: status.error.code
      get_errorMessage: status.error.message
      get_components: components
  AnyComponentStatus:
    description: The progress of one component in any revision. The states of pr1 start with a capital.
    mixin: true
    annotations:
      get_name: name
      get_stateName: state
      get_errorCode: error.code
      get_errorMessage: error.message
