package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.internal.ankaios.RenderedText;
import dev.setpoint.validator.internal.ankaios.RenderedWorkload;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The unit of a workload. Two ways to write one workload, such as a default left out or not, give equal content. */
final class WorkloadUnits {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private WorkloadUnits() {}

    static UnitTree of(RenderedWorkload workload) {
        Node fields = workload.fields();
        ObjectNode content = JSON.objectNode()
                .put("agent", workload.agent().text())
                .put("runtime", fields.get("runtime").text())
                .put("runtimeConfig", workload.runtimeConfig().text())
                .put("restartPolicy", fields.get("restartPolicy").scalarText().orElse("NEVER"));
        putUnlessEmpty(content, "tags", tags(fields.get("tags")));
        putUnlessEmpty(content, "dependencies", Trees.toJson(fields.get("dependencies")));
        putUnlessEmpty(
                content,
                "files",
                JSON.arrayNode()
                        .addAll(workload.files().stream()
                                .map(WorkloadUnits::file)
                                .toList()));
        putUnlessEmpty(content, "controlInterfaceAccess", access(fields.get("controlInterfaceAccess")));
        return UnitTree.of("Workload", workload.name(), content).withSecrets(secrets(workload));
    }

    private static JsonNode tags(Node tags) {
        if (!tags.isList()) {
            return Trees.toJson(tags);
        }
        ObjectNode byKey = JSON.objectNode();
        tags.items()
                .forEach(
                        tag -> byKey.put(tag.get("key").text(), tag.get("value").text()));
        return byKey;
    }

    private static JsonNode file(RenderedWorkload.File file) {
        ObjectNode content = JSON.objectNode()
                .put("mountPoint", file.fields().get("mountPoint").text())
                .put(file.content().field().name(), file.content().text());
        for (String field : List.of("mode", "owner")) {
            file.fields().get(field).scalarText().ifPresent(text -> content.put(field, text));
        }
        return content;
    }

    private static JsonNode access(Node access) {
        ObjectNode content = JSON.objectNode();
        for (Node rules : access.members()) {
            putUnlessEmpty(
                    content,
                    rules.name(),
                    JSON.arrayNode()
                            .addAll(rules.items().stream()
                                    .map(WorkloadUnits::rule)
                                    .toList()));
        }
        return content;
    }

    private static JsonNode rule(Node rule) {
        ObjectNode content = JSON.objectNode();
        for (Node field : rule.members()) {
            content.set(field.name().equals("filterMask") ? "filterMasks" : field.name(), Trees.toJson(field));
        }
        return content;
    }

    private static List<String> secrets(RenderedWorkload workload) {
        List<String> pointers = new ArrayList<>();
        for (RenderedText text : List.of(workload.agent(), workload.runtimeConfig())) {
            if (text.secret()) {
                pointers.add("/" + text.field().name());
            }
        }
        for (int i = 0; i < workload.files().size(); i++) {
            RenderedText content = workload.files().get(i).content();
            if (content.secret()) {
                pointers.add("/files/" + i + "/" + content.field().name());
            }
        }
        return pointers;
    }

    private static void putUnlessEmpty(ObjectNode owner, String field, JsonNode value) {
        if (!value.isEmpty()) {
            owner.set(field, value);
        }
    }
}
