package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.beans.internal.plan.ValuePlanner.Use;
import dev.setpoint.beans.internal.plan.ValueSchemas.JsonType;
import dev.setpoint.schema.spi.load.BeanKeywords;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Describes an object as a class or as a map. A class takes in all that {@code allOf} and LinkML's mixins give it. */
final class ClassPlanner {
    private static final List<String> DOCUMENTATION = List.of("title", "description", "$comment");
    private static final List<String> MAKING_A_CLASS =
            List.of("javaType", "extends", "extendsJavaClass", "javaInterfaces");

    private final ValuePlanner planner;
    private final BeanPlan plan;
    private final SchemaModel model;

    ClassPlanner(ValuePlanner planner, BeanPlan plan) {
        this.planner = planner;
        this.plan = plan;
        model = planner.model;
    }

    ObjectNode describe(List<JsonNode> allParts, Use use) {
        List<JsonNode> parts = linkmlClassOf(allParts)
                .map(List::of)
                .orElseGet(() -> allParts.stream().filter(this::shapesAnObject).toList());
        boolean isMap = parts.stream().allMatch(this::hasOnlyExtraKeys);
        List<JsonNode> extras = extrasOf(parts);
        // jsonschema2pojo has a class for an object that takes anything, which holds data only if it can keep extra
        // keys.
        boolean isEmptyClass = isMap
                && extras.isEmpty()
                && use.isStock()
                && plan.keepsExtraKeys
                && !model.isLinkml()
                && ValueSchemas.keyword(allParts, "type").isPresent();
        if (isMap && !isEmptyClass) {
            ObjectNode map = StockKeywords.newSchema();
            StockKeywords.copy(allParts, List.of("minProperties", "maxProperties"), map);
            String name = planner.declarer.nameOf(allParts).orElse(use.name());
            return map.set(Bean.MAP_VALUES, planner.describeContent(extras, use.named(name + "Property")));
        }
        List<JsonNode> defining = parts.isEmpty()
                ? allParts.stream().filter(part -> part.has("type")).limit(1).toList()
                : parts;
        JsonNode innermost = defining.get(defining.size() - 1);
        JsonNode owner = model.isLinkml()
                ? innermost
                : allParts.stream()
                        .dropWhile(part -> !isSame(part, innermost))
                        .filter(part -> model.nameOf(part).isPresent())
                        .findFirst()
                        .orElse(innermost);
        var declaration = planner.declarer.declare(Bean.Sort.CLASS, defining, owner, use);
        Bean bean =
                planner.beans.declare(declaration, made -> fill(made, defining, owner, use.named(declaration.name())));
        noteUse(bean, allParts, owner);
        return bean.reference();
    }

    /** A helper definition stands for its class, and one for the entries of a dict does not need the key. */
    private Optional<JsonNode> linkmlClassOf(List<JsonNode> parts) {
        return parts.stream()
                .map(model::classOf)
                .filter(part -> part.has("x-linkml-class") && part.has("properties"))
                .reduce((inner, outer) -> outer);
    }

    private void noteUse(Bean bean, List<JsonNode> parts, JsonNode definition) {
        for (JsonNode helper :
                parts.stream().filter(part -> part.has("x-linkml-range")).toList()) {
            bean.standsForSubclasses |=
                    bean.designator.isEmpty() && !model.heirs(definition).isEmpty();
            if (model.nameOf(helper).orElse("").matches(".*__(compact|entry).*")) {
                JsonNode facts = SchemaModel.facts(definition);
                plan.keyedByMaps.put(
                        bean,
                        facts.path(facts.has("key") ? "key" : "identifier").asString(""));
            }
        }
    }

    private void fill(Bean bean, List<JsonNode> parts, JsonNode owner, Use use) {
        StockKeywords.copy(List.of(owner), DOCUMENTATION, bean.schema.put("type", "object"));
        Optional<Node> written = planner.values.written(owner);
        written.ifPresent(source -> StockKeywords.copy(source, StockKeywords.OF_TYPES, bean.schema, planner.findings));
        JsonNode facts = SchemaModel.facts(owner);
        bean.isAbstract = facts.path("abstract").asBoolean(false);
        bean.designator = facts.path("designator").asString("");
        facts.path("designatorValues").forEach(value -> bean.designatorValues.add(value.asString()));
        if (facts.has("parent")) {
            JsonNode parent = model.definition(facts.get("parent").asString());
            bean.parent =
                    planner.beans.of(planner.describe(List.of(parent), use)).orElse(null);
        } else if (owner.has(BeanKeywords.PARENT)) {
            JsonNode parent = model.definition(owner.get(BeanKeywords.PARENT).asString());
            bean.parent = planner.beans
                    .of(planner.describe(List.of(parent), new Use(use.name() + "Parent", true)))
                    .filter(found -> found.sort == Bean.Sort.CLASS)
                    .orElse(null);
        }

        Map<String, List<JsonNode>> properties = new LinkedHashMap<>();
        Set<String> required = new HashSet<>();
        for (JsonNode part : parts) {
            part.path("properties")
                    .forEachEntry((key, schema) -> properties
                            .computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(schema));
            part.path("required").forEach(key -> required.add(key.asString()));
        }
        if (bean.parent != null && written.isPresent()) {
            // The compiled schema repeats what `extends` gives it.
            owner.path("properties").propertyNames().stream()
                    .filter(key -> !written.get().get("properties").has(key))
                    .forEach(properties::remove);
        }
        properties.forEach((key, schemas) -> {
            boolean isStock = use.isStock() && owner.path("properties").has(key);
            bean.properties().set(key, property(key, schemas, required.contains(key), new Use(key, isStock, bean)));
            if (required.contains(key)) {
                bean.schema.withArrayProperty("required").add(key);
            }
        });
        if (parts.stream().anyMatch(ClassPlanner::isClosed)) {
            bean.schema.put("additionalProperties", false);
        } else {
            Use extra = use.named(use.name() + "Property");
            bean.schema.set(
                    "additionalProperties",
                    planner.describeContent(parts.size() == 1 ? extrasOf(parts) : List.of(), extra));
        }
    }

    private ObjectNode property(String key, List<JsonNode> schemas, boolean isRequired, Use use) {
        ObjectNode property = planner.describe(schemas, use);
        List<JsonNode> parts = planner.values.partsOf(schemas);
        StockKeywords.copy(parts, DOCUMENTATION, property);
        schemas.forEach(schema -> planner.values
                .written(schema)
                .ifPresent(written ->
                        StockKeywords.copy(written, StockKeywords.OF_PROPERTIES, property, planner.findings)));
        ValueSchemas.keyword(parts, "default")
                .map(StockKeywords::convert)
                .filter(value -> fits(property, value))
                .ifPresent(value -> property.set(Bean.DEFAULT, value));
        if (isRequired) {
            property.put(planner.values.typesOf(parts).contains(JsonType.NULL) ? Bean.ALWAYS : Bean.NOT_NULL, true);
        }
        boolean isMarked = parts.stream()
                .anyMatch(part -> part.has("x-linkml-sensitive")
                        || part.path("writeOnly").asBoolean(false)
                        || part.path("format").asString("").equals("password"));
        return property.put(Bean.SECRET, isMarked || Secrets.looksSecret(key));
    }

    private boolean fits(ObjectNode schema, com.fasterxml.jackson.databind.JsonNode value) {
        if (schema.get("items") instanceof ObjectNode items) {
            return value.isArray() && !items.has("items") && value.valueStream().allMatch(item -> fits(items, item));
        }
        ObjectNode type = planner.beans.of(schema).map(bean -> bean.schema).orElse(schema);
        Set<String> choices = new HashSet<>();
        type.path("enum").forEach(choice -> choices.add(choice.asText()));
        return ScalarSchemas.takesDefault(type, value, choices);
    }

    private boolean shapesAnObject(JsonNode part) {
        return !hasOnlyExtraKeys(part) || part.path("additionalProperties").isObject() || part.has("patternProperties");
    }

    private boolean hasOnlyExtraKeys(JsonNode part) {
        boolean isNamedClass = planner.values
                .written(part)
                .filter(written -> MAKING_A_CLASS.stream().anyMatch(written::has))
                .isPresent();
        boolean hasFamily =
                SchemaModel.facts(part).has("parent") || !model.heirs(part).isEmpty();
        return part.path("properties").isEmpty()
                && !isNamedClass
                && !hasFamily
                && !(model.isLinkml() && isClosed(part));
    }

    /** Returns the one schema that all extra keys have, if there is one. */
    private static List<JsonNode> extrasOf(List<JsonNode> parts) {
        for (JsonNode part : parts) {
            JsonNode patterns = part.path("patternProperties");
            JsonNode others = part.path("additionalProperties");
            if (patterns.isEmpty() && others.isObject() && !others.isEmpty()) {
                return List.of(others);
            }
            if (patterns.size() == 1 && !others.asBoolean(true)) {
                return List.copyOf(patterns.values());
            }
        }
        return List.of();
    }

    private static boolean isClosed(JsonNode part) {
        return !part.path("additionalProperties").asBoolean(true)
                && part.path("patternProperties").isEmpty();
    }

    @SuppressWarnings("ReferenceEquality") // Two equal subschemas are still two.
    private static boolean isSame(JsonNode one, JsonNode other) {
        return one == other;
    }
}
