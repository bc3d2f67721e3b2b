apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  name: historian
  namespace: plant
  annotations: {applicationId: com-example-historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}
spec:
  deploymentProfile:
    type: helm.v3
    components:
      - name: store
        properties:
          repository: oci://registry.example.com/charts/store
          revision: 1.0.0
  parameters:
    dbPassword:
      value: §
      targets: [{pointer: db.password, components: [store]}]
    database:
      value: "bob:§@tcp(db)/plant"
      targets: [{pointer: db.address, components: [store]}]
    mirror:
      value: https://bob:§@mirror.example.com/plant
      targets: [{pointer: mirror, components: [store]}]
    vault:
      value: §
      targets: [{pointer: secrets.db, components: [store]}]
    settings:
      value: |
        [db]
        password = §
        {"password":"§"}
        size = 1
      targets: [{pointer: settings, components: [store]}]
