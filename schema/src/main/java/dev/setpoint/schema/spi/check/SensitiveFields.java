package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Conceals by their names the sensitive values that evaluation did not reach, as under a misspelt key. */
final class SensitiveFields {
    private final Set<String> names;
    private final Findings findings;
    private final Set<Node> searched = new HashSet<>();

    SensitiveFields(Set<String> names, Findings findings) {
        this.names = names;
        this.findings = findings;
    }

    static Set<String> namesIn(JsonNode schema) {
        Set<String> names = new HashSet<>();
        addNames(schema, names);
        return names;
    }

    void concealIn(Node node) {
        if (names.isEmpty() || !searched.add(node)) {
            return;
        }
        if (names.contains(node.name())) {
            findings.conceal(node);
        }
        node.children().forEach(this::concealIn);
    }

    void concealUnknown(Node member) {
        if (Spelling.closest(member.name(), names).isPresent()) {
            findings.conceal(member);
        }
        concealIn(member);
    }

    private static void addNames(JsonNode json, Set<String> names) {
        for (Map.Entry<String, JsonNode> field : json.path("properties").properties()) {
            JsonNode schema = field.getValue();
            if (schema.path("x-linkml-sensitive").booleanValue(false)
                    || schema.path("writeOnly").booleanValue(false)
                    || schema.path("format").stringValue("").equals("password")) {
                names.add(field.getKey());
            }
        }
        json.forEach(child -> addNames(child, names));
    }
}
