package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The fields that one revision's schema gives a document, each under its route. */
record RevisionOutline(Map<String, Slot> slots) {
    /**
     * A field.
     *
     * @param words the values that the schema lists for it, each with a meaning that is the same in every revision
     */
    record Slot(boolean required, Map<String, String> words) {}

    static RevisionOutline of(DocumentKind kind, Revision revision) {
        JsonNode schema =
                JsonMapper.shared().readTree(kind.schemaIn(revision).schema().toJsonSchema());
        RevisionOutline outline = new RevisionOutline(new LinkedHashMap<>());
        outline.walk(schema, schema, "", new HashSet<>());
        if (revision == Revision.DRAFT) {
            outline.backdate(kind);
        }
        return outline;
    }

    /** The draft has no schema. This is how it differs from {@code pr1}. */
    private void backdate(DocumentKind kind) {
        switch (kind) {
            case DEPLOYMENT -> respellCompose("spec.deploymentProfile.type");
            case DESCRIPTION -> {
                respellCompose("deploymentProfiles.*.type");
                slots.get("kind").words().put("application", "");

                remove("deploymentProfiles.*.requiredResources");
            }
            case CAPABILITIES -> {
                slots.get("kind").words().put("DeviceCapability", "");
                slots.put("properties.resources.cpus", remove("properties.resources.cpu"));
                slots.put("properties.peripherals", remove("properties.resources.peripherals"));
                slots.put("properties.interfaces", remove("properties.resources.interfaces"));
            }
            default -> {}
        }
    }

    private void respellCompose(String route) {
        Map<String, String> words = slots.get(route).words();
        words.put("docker-compose", words.remove("compose"));
    }

    private Slot remove(String route) {
        slots.keySet().removeIf(other -> other.startsWith(route + "."));
        return Objects.requireNonNull(slots.remove(route), route);
    }

    private void walk(JsonNode root, JsonNode schema, String prefix, Set<String> entered) {
        schema.path("anyOf").forEach(choice -> walk(root, choice, prefix, entered));
        if (schema.has("items")) {
            walk(root, schema.get("items"), prefix + "*.", entered);
        }
        String name = referredBy(schema).replace("__subtypes", "");
        if (name.isEmpty() || !entered.add(name)) {
            return;
        }
        for (JsonNode definition : root.get("$defs")) {
            JsonNode about = definition.path("x-linkml-class");
            boolean subtype = referredBy(schema).endsWith("__subtypes")
                    && about.path("parent").asString("").equals(name);
            if (subtype || about.path("name").asString("").equals(name)) {
                definition.path("properties").forEachEntry((field, value) -> {
                    add(root, prefix + field, definition, field);
                    walk(root, value, prefix + field + ".", entered);
                });
            }
        }
        entered.remove(name);
    }

    private void add(JsonNode root, String route, JsonNode owner, String field) {
        boolean required = owner.path("required")
                .valueStream()
                .anyMatch(name -> name.asString().equals(field));
        Map<String, String> words = slots.computeIfAbsent(route, first -> new Slot(required, new LinkedHashMap<>()))
                .words();
        JsonNode value = owner.path("properties").path(field);
        JsonNode about = owner.path("x-linkml-class");
        // A designator's value stands for its class. Any other fixed value, even a recommended one, has one meaning.
        String meaning = about.path("designator").asString("").equals(field)
                ? about.path("name").asString()
                : "";
        for (JsonNode fixed : List.of(value.path("const"), value.at("/allOf/0/x-linkml-warning/const"))) {
            if (fixed.isString()) {
                words.put(fixed.asString(), meaning);
            }
        }
        for (JsonNode choice : root.path("$defs").path(referredBy(value)).path("enum")) {
            words.put(choice.asString(), choice.asString().toLowerCase(Locale.ROOT));
        }
    }

    private static String referredBy(JsonNode schema) {
        return schema.path("$ref").asString("").replace("#/$defs/", "");
    }
}
