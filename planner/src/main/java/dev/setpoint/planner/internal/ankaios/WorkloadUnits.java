package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.names.ankaios.RestartPolicyValues;
import dev.setpoint.validator.spi.names.ankaios.StateRuleFields;
import dev.setpoint.validator.spi.names.ankaios.TagFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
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
                .put(WorkloadFields.AGENT, workload.agent().text())
                .put(WorkloadFields.RUNTIME, fields.get(WorkloadFields.RUNTIME).text())
                .put(WorkloadFields.RUNTIME_CONFIG, workload.runtimeConfig().text())
                .put(
                        WorkloadFields.RESTART_POLICY,
                        fields.get(WorkloadFields.RESTART_POLICY).scalarText().orElse(RestartPolicyValues.NEVER));
        putUnlessEmpty(content, WorkloadFields.TAGS, tags(fields.get(WorkloadFields.TAGS)));
        putUnlessEmpty(content, WorkloadFields.DEPENDENCIES, Trees.toJson(fields.get(WorkloadFields.DEPENDENCIES)));
        putUnlessEmpty(
                content,
                WorkloadFields.FILES,
                JSON.arrayNode()
                        .addAll(workload.files().stream()
                                .map(WorkloadUnits::file)
                                .toList()));
        putUnlessEmpty(
                content,
                WorkloadFields.CONTROL_INTERFACE_ACCESS,
                access(fields.get(WorkloadFields.CONTROL_INTERFACE_ACCESS)));
        return UnitTree.of("Workload", workload.name(), content).withSecrets(secrets(workload));
    }

    private static JsonNode tags(Node tags) {
        if (!tags.isList()) {
            return Trees.toJson(tags);
        }
        ObjectNode byKey = JSON.objectNode();
        tags.items()
                .forEach(tag -> byKey.put(
                        tag.get(TagFields.KEY).text(), tag.get(TagFields.VALUE).text()));
        return byKey;
    }

    private static JsonNode file(RenderedWorkload.File file) {
        ObjectNode content = JSON.objectNode()
                .put(
                        WorkloadFileFields.MOUNT_POINT,
                        file.fields().get(WorkloadFileFields.MOUNT_POINT).text())
                .put(file.content().field().name(), file.content().text());
        for (String field : List.of(WorkloadFileFields.MODE, WorkloadFileFields.OWNER)) {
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
            content.set(
                    field.name().equals(StateRuleFields.FILTER_MASK) ? StateRuleFields.FILTER_MASKS : field.name(),
                    Trees.toJson(field));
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
                pointers.add("/" + WorkloadFields.FILES + "/" + i + "/"
                        + content.field().name());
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
