package dev.setpoint.planner.margo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Documents for the Margo tests. */
final class Samples {
    static final String ID = "5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5";
    static final String OTHER_ID = "0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90";

    private Samples() {}

    /** Returns an rc3 deployment of the components {@code web} and {@code db}. Its parameters start on line 15. */
    static String deploymentText(String type, String parameters) {
        return """
                id: %s
                metadata: {name: shop, namespace: plant, deviceId: edge-1}
                spec:
                  applicationId: shop
                  deploymentProfile:
                    type: %s
                    components:
                      - name: web
                        properties: {repository: "oci://one.example.com/shop/web", revision: 1.0.0_b7, wait: true}
                      - name: db
                        properties:
                          repository: oci://two.example.com/shop/db
                          revision: 2.0.0
                  parameters:%s
                """.formatted(ID, type, parameters.isEmpty() ? " {}" : "\n" + parameters.indent(4));
    }

    static Document deployment(String type, String parameters) {
        return yaml(deploymentText(type, parameters));
    }

    /** Returns a deployment whose {@code web} gets each value at its pointer. */
    static Document deployment(String type, Map<String, ?> valuesByPointer) {
        Map<String, Object> parameters = new LinkedHashMap<>();
        valuesByPointer.forEach(
                (pointer, value) -> parameters.put("p" + parameters.size(), parameter(value, pointer, List.of("web"))));
        return deployment(type, text(Document.ofModel(parameters, "parameters")));
    }

    static Map<String, Object> parameter(Object value, String pointer, List<String> components) {
        return Map.of("value", value, "targets", List.of(Map.of("pointer", pointer, "components", components)));
    }

    /** Returns the line of one parameter that goes to {@code web}. */
    static String line(String name, String value, String pointer) {
        return "%s: {value: %s, targets: [{pointer: '%s', components: [web]}]}\n".formatted(name, value, pointer);
    }

    static Document yaml(String text) {
        return Document.of(text, "in.yaml");
    }

    static String text(Document document) {
        return new String(document.bytes(), UTF_8);
    }

    static Object data(Document document) {
        return document.bind(Object.class).orElseThrow();
    }

    static Object data(String text) {
        return data(yaml(text));
    }

    static State render(Document... documents) {
        return Renderer.create().render(List.of(documents)).orElseThrow();
    }

    static List<String> findings(Checked<?> result) {
        return result.report().findings().stream().map(Finding::toString).toList();
    }

    static Document example(String name) throws IOException {
        Path file = Path.of(System.getProperty("setpoint.root"), "examples", "rollout", name);
        return Document.of(Files.readAllBytes(file), name);
    }

    static Document corpus(String name) throws IOException {
        Path file = Path.of(System.getProperty("setpoint.corpus"), "margo", name);
        assumeTrue(Files.exists(file), "the corpus is absent");
        return Document.of(Files.readAllBytes(file), name);
    }
}
