package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.beans.internal.plan.BeanCatalogue.Declaration;
import dev.setpoint.beans.internal.plan.ValueSchemas.JsonType;
import dev.setpoint.generator.spi.style.SourceSchema;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jsonschema2pojo.util.Inflector;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Describes each value of one compiled schema as one Java type, and declares the enums and unions that this takes. */
final class ValuePlanner {
    /** An enum with many more constants than this outgrows the JVM's limit on the size of its initialiser. */
    private static final int MOST_CONSTANTS = 1500;

    final SchemaModel model;
    final ValueSchemas values;
    final Declarer declarer;
    final BeanCatalogue beans;
    final Findings findings;
    final ClassPlanner classes;
    private final boolean hasJackson;

    /** The schemas of the lists, maps and unions that are being described. One that holds itself ends in {@code Object}. */
    private final Set<JsonNode> open = SchemaModel.newNodeSet();

    /**
     * Where a value stands.
     *
     * @param name what a type without a name of its own is called
     * @param isStock whether jsonschema2pojo on its own would get here
     * @param container the class of which it is directly a property
     */
    record Use(String name, boolean isStock, @Nullable Bean container) {
        Use(String name, boolean isStock) {
            this(name, isStock, null);
        }

        Use named(String other) {
            return new Use(other, isStock);
        }

        Use beyondStock() {
            return new Use(name, false);
        }
    }

    ValuePlanner(SourceSchema schema, BeanPlan plan) {
        model = schema.model();
        values = new ValueSchemas(model);
        declarer = new Declarer(schema, values, plan.config);
        beans = plan.beans;
        findings = plan.findings;
        hasJackson = plan.config.getAnnotationStyle().name().startsWith("JACKSON");
        classes = new ClassPlanner(this, plan);
    }

    /** Describes the value to which all these schemas apply. */
    ObjectNode describe(List<JsonNode> schemas, Use use) {
        List<JsonNode> parts = values.partsOf(schemas);
        Optional<Node> existing = parts.stream()
                .flatMap(part -> values.written(part).stream())
                .filter(written -> written.has("existingJavaType"))
                .findFirst();
        if (existing.isPresent()) {
            ObjectNode schema = StockKeywords.newSchema();
            StockKeywords.copy(existing.get(), List.of("existingJavaType"), schema, findings);
            return schema;
        }
        Set<JsonType> types = typesOf(parts);
        if (types.size() == 1) {
            return describe(parts, types.iterator().next(), use);
        }
        boolean isAnything = types.containsAll(
                EnumSet.of(JsonType.STRING, JsonType.NUMBER, JsonType.BOOLEAN, JsonType.ARRAY, JsonType.OBJECT));
        return types.isEmpty() || isAnything
                ? StockKeywords.newSchema()
                : union(parts, types, use).reference();
    }

    /** Returns the types that a Java value must tell apart. Like jsonschema2pojo, it takes {@code properties} for an object. */
    Set<JsonType> typesOf(List<JsonNode> parts) {
        Set<JsonType> types = values.typesOf(parts);
        if (types.size() == JsonType.values().length
                && ValueSchemas.all(parts, "properties").stream().anyMatch(own -> !own.isEmpty())) {
            return EnumSet.of(JsonType.OBJECT);
        }
        types.remove(JsonType.NULL);
        if (types.contains(JsonType.NUMBER)) {
            types.remove(JsonType.INTEGER);
        }
        return types;
    }

    /** Describes the items of a list or the values of a map. */
    ObjectNode describeContent(List<JsonNode> schemas, Use use) {
        if (schemas.isEmpty() || !open.add(schemas.get(0))) {
            return StockKeywords.newSchema();
        }
        ObjectNode content = describe(schemas, use);
        open.remove(schemas.get(0));
        return content;
    }

    private ObjectNode describe(List<JsonNode> allParts, JsonType type, Use use) {
        List<JsonNode> parts = values.narrow(allParts, type);
        Use here = new Use(
                use.name(), use.isStock() && (parts.size() == allParts.size() || model.isLinkml()), use.container());
        return switch (type) {
            case OBJECT -> classes.describe(parts, here);
            case ARRAY -> list(parts, here);
            case STRING, INTEGER ->
                enumeration(parts, type, here)
                        .map(Bean::reference)
                        .orElseGet(() -> ScalarSchemas.describe(parts, type));
            default -> ScalarSchemas.describe(parts, type);
        };
    }

    private ObjectNode list(List<JsonNode> parts, Use use) {
        ObjectNode list = StockKeywords.newSchema().put("type", "array");
        StockKeywords.copy(parts, List.of("minItems", "maxItems"), list);
        boolean isTuple = ValueSchemas.keyword(parts, "prefixItems").isPresent();
        String name = declarer.nameOf(parts).orElse(use.name());
        Use item = use.named(Inflector.getInstance().singularize(name));
        return list.set("items", describeContent(isTuple ? List.of() : ValueSchemas.all(parts, "items"), item));
    }

    private Optional<Bean> enumeration(List<JsonNode> parts, JsonType type, Use use) {
        // Gson and JSON-B would write the constants of an enum of numbers as text.
        Predicate<JsonNode> fits = type == JsonType.STRING
                ? JsonNode::isString
                : value -> hasJackson && use.isStock() && value.isIntegralNumber() && value.canConvertToInt();
        Optional<JsonNode> listing = parts.stream()
                .filter(part -> part.has(model.isLinkml() ? "x-linkml-enum" : "enum"))
                .findFirst()
                .filter(part -> !part.path("enum").isEmpty() && part.get("enum").size() <= MOST_CONSTANTS)
                .filter(part -> part.get("enum").valueStream().allMatch(value -> fits.test(value) || value.isNull()));
        return listing.map(part -> beans.declare(declarer.declare(Bean.Sort.ENUM, List.of(part), part, use), bean -> {
            bean.container = model.isLinkml() ? null : use.container();
            StockKeywords.copy(
                    List.of(part), List.of("enum", "title", "description"), bean.schema.put("type", type.keyword()));
            values.written(part)
                    .ifPresent(written -> StockKeywords.copy(written, StockKeywords.OF_TYPES, bean.schema, findings));
        }));
    }

    private Bean union(List<JsonNode> parts, Set<JsonType> types, Use use) {
        Optional<JsonNode> named = parts.stream()
                .flatMap(part -> List.of(part, model.unwrap(part)).stream())
                .filter(part -> model.nameOf(part).isPresent()
                        && typesOf(model.parts(part)).equals(types))
                .findFirst();
        if (named.isPresent()) {
            Declaration union = declarer.declare(Bean.Sort.UNION, List.of(named.get()), named.get(), use.beyondStock());
            return beans.declare(
                    union,
                    bean -> bean.schema.setAll(branches(model.parts(named.get()), types, use.named(union.name()))));
        }
        // Unions without a name are shared by all values that have the same branches.
        ObjectNode branches = branches(parts, types, use);
        return beans.declare(declarer.declareShared(branches.toString(), parts), bean -> bean.schema.setAll(branches));
    }

    private ObjectNode branches(List<JsonNode> parts, Set<JsonType> types, Use use) {
        ObjectNode branches = StockKeywords.newSchema();
        for (JsonType type : types) {
            boolean isContainer = type == JsonType.ARRAY || type == JsonType.OBJECT;
            branches.set(
                    type.keyword(), isContainer ? describe(parts, type, use.beyondStock()) : branches.objectNode());
        }
        return branches;
    }
}
