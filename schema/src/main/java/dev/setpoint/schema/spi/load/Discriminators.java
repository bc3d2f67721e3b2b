package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.load.ApiKeywords.Translated;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes the field that an OpenAPI {@code discriminator} names choose a union's branch, or a component's subclass. A component with
 * subclasses gets a helper definition for its uses as a range, as a LinkML class does.
 */
final class Discriminators {
    static final String HELPER = "__subtypes";

    static final String TAGS = "x-openapi-class";

    private final ObjectNode json;
    private final ObjectNode definitions;
    private final SchemaModel model;
    private final ReferenceChains chains;
    private final Map<String, List<String>> heirs = new HashMap<>();
    private final Set<JsonNode> inheritances = SchemaModel.newNodeSet();
    private final Map<String, String> helpers = new HashMap<>();

    /** Takes the whole compiled schema, in which each {@code discriminator} maps values to the names of definitions. */
    Discriminators(ObjectNode json, ReferenceChains chains) {
        this.json = json;
        this.chains = chains;
        definitions = json.withObjectProperty("$defs");
        model = new SchemaModel(json, new IdentityHashMap<>());
        definitions.forEachEntry((name, definition) -> definition
                .path("allOf")
                .forEach(part -> model.nameOf(model.target(part)).ifPresent(parent -> {
                    heirs.computeIfAbsent(parent, same -> new ArrayList<>()).add(name);
                    inheritances.add(part);
                })));
    }

    void apply(List<Translated> subschemas) {
        for (Translated each : subschemas) {
            JsonNode discriminator = each.json().remove("discriminator");
            if (discriminator != null) {
                apply(each.json(), discriminator.path("propertyName").asString(""), discriminator.path("mapping"));
            }
        }
        subschemas.stream()
                .map(Translated::json)
                .filter(each -> !inheritances.contains(each))
                .forEach(this::referToHelper);
        referToHelper(json);
    }

    private void apply(ObjectNode holder, String field, JsonNode mapping) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        mapping.forEachEntry((value, target) -> values.computeIfAbsent(target.asString(""), same -> new ArrayList<>())
                .add(value));
        String name = model.nameOf(holder).orElse("");
        ObjectNode union = heirs.containsKey(name) ? helperOf(name, holder, field, values.keySet()) : holder;
        List<JsonNode> branches = SchemaModel.branches(union);
        for (JsonNode branch : branches) {
            model.nameOf(model.target(branch))
                    .ifPresent(target ->
                            tag((ObjectNode) branch, target, field, values.getOrDefault(target, List.of(target))));
        }
        if (!branches.isEmpty()) {
            // Tags leave one branch at most, and an object without a tag is not to be told that it fits several.
            if (!union.has("anyOf") && branches.stream().allMatch(branch -> branch.has("$ref"))) {
                union.set("anyOf", union.remove("oneOf"));
            }
            union.withArrayProperty("allOf").addObject().putArray("required").add(field);
        }
    }

    /** A parent that lists its subclasses in a union gives the union up, since each of them would inherit it. */
    private ObjectNode helperOf(String name, ObjectNode parent, String field, Set<String> mapped) {
        String helperName = name + HELPER;
        while (definitions.has(helperName)) {
            helperName += "_";
        }
        helpers.put(name, helperName);
        ObjectNode helper = definitions.putObject(helperName);
        Set<String> family = familyOf(name);
        JsonNode listed = parent.remove(parent.has("anyOf") ? "anyOf" : "oneOf");
        ArrayNode branches = listed instanceof ArrayNode list ? list : helper.arrayNode();
        if (listed != null) {
            chains.forget(
                    name,
                    branches.valueStream()
                            .flatMap(branch -> model.nameOf(model.target(branch)).stream())
                            .toList());
            parent.withObjectProperty(TAGS).put("designator", field).put("abstract", true);
        } else {
            Set<String> members = new LinkedHashSet<>(family);
            members.addAll(mapped);
            members.forEach(member -> branches.addObject().put("$ref", SchemaModel.referenceTo(member)));
        }
        branches.forEach(inheritances::add);
        boolean staysInFamily = branches.valueStream()
                .allMatch(branch -> model.nameOf(model.target(branch))
                        .filter(family::contains)
                        .isPresent());
        if (staysInFamily && model.fields(parent).contains(field)) {
            helper.put("x-linkml-range", name);
        } else if (listed != null) {
            parent.remove(TAGS);
        }
        return helper.set("anyOf", branches);
    }

    private Set<String> familyOf(String name) {
        List<String> members = new ArrayList<>(List.of(name));
        Set<String> family = new LinkedHashSet<>(members);
        for (int i = 0; i < members.size(); i++) {
            heirs.getOrDefault(members.get(i), List.of()).stream()
                    .filter(family::add)
                    .forEach(members::add);
        }
        return family;
    }

    /** The demand stands under {@code dependentSchemas}, where it declares no field, and so makes no class of the branch. */
    private void tag(ObjectNode branch, String target, String field, List<String> values) {
        ArrayNode allowed = branch.withObjectProperty("dependentSchemas")
                .putObject(field)
                .putObject("properties")
                .putObject(field)
                .putArray("enum");
        values.forEach(allowed::add);
        ArrayNode known = definitions
                .withObjectProperty(target)
                .withObjectProperty(TAGS)
                .put("designator", field)
                .withArrayProperty("designatorValues");
        allowed.valueStream()
                .filter(value -> known.valueStream().noneMatch(value::equals))
                .forEach(known::add);
    }

    private void referToHelper(ObjectNode schema) {
        model.nameOf(model.target(schema))
                .map(helpers::get)
                .ifPresent(helper -> schema.put("$ref", SchemaModel.referenceTo(helper)));
    }
}
