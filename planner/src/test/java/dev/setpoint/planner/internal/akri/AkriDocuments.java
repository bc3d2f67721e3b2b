package dev.setpoint.planner.internal.akri;

import dev.setpoint.schema.Document;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Small documents about a discovery named {@code cam}. */
final class AkriDocuments {
    static final String SPLIT = "akri.setpoint.dev/v1alpha1";
    static final String POD = "containers: [{name: c, image: i, resources: {limits: {'{{PLACEHOLDER}}': '1'}}}]";
    static final String BROKER = "{brokerPodSpec: {" + POD + "}}";
    static final String SERVICES =
            "instanceServiceSpec: {selector: {a: b}, clusterIP: None}, configurationServiceSpec: {clusterIP: None}";

    private AkriDocuments() {}

    static Document configuration(String metadata, String fields) {
        return document("akri.sh/v0", "Configuration", metadata, "discoveryHandler: {name: h}, " + fields);
    }

    static Document discovery(String fields) {
        return document(SPLIT, "DiscoveryConfiguration", "name: cam", "discoveryHandlerName: h, " + fields);
    }

    static Document workload(String metadata, String broker, String fields) {
        return document(
                SPLIT,
                "WorkloadConfiguration",
                metadata,
                "discoverySelector: cam, workloadSpec: " + broker + ", " + fields);
    }

    static Document devices(String discovery, String devices) {
        String spec = "discoveryConfiguration: " + discovery + ", devices: [" + devices + "]";
        return document("setpoint.dev/v1alpha1", "DiscoveredDevices", "name: found", spec);
    }

    static Document instance(String apiVersion, String metadata) {
        String spec = "configurationName: cam, cdiName: akri.sh/cam=8120fe, capacity: 1, nodes: [e1]";
        return document(apiVersion, "Instance", "name: cam-8120fe, " + metadata, spec);
    }

    static JsonNode data(String yaml) {
        return data(Document.of(yaml, "expected"));
    }

    static ObjectNode data(Document document) {
        return document.bind(ObjectNode.class).orElseThrow();
    }

    static Document document(String apiVersion, String kind, String metadata, String spec) {
        return Document.of(
                "apiVersion: %s\nkind: %s\nmetadata: {%s}\nspec: {%s}".formatted(apiVersion, kind, metadata, spec),
                kind);
    }
}
