package dev.setpoint.schema.spi.load;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** JSON Schema's keywords: what each one's value is, and which draft brought it. */
final class Vocabulary {
    private static final Map<String, Shape> SHAPES = new LinkedHashMap<>();
    private static final Map<String, JsonSchemaDraft> SINCE = Map.ofEntries(
            Map.entry("const", JsonSchemaDraft.DRAFT_6),
            Map.entry("contains", JsonSchemaDraft.DRAFT_6),
            Map.entry("propertyNames", JsonSchemaDraft.DRAFT_6),
            Map.entry("if", JsonSchemaDraft.DRAFT_7),
            Map.entry("dependentRequired", JsonSchemaDraft.DRAFT_2019),
            Map.entry("dependentSchemas", JsonSchemaDraft.DRAFT_2019),
            Map.entry("minContains", JsonSchemaDraft.DRAFT_2019),
            Map.entry("maxContains", JsonSchemaDraft.DRAFT_2019),
            Map.entry("unevaluatedProperties", JsonSchemaDraft.DRAFT_2019),
            Map.entry("unevaluatedItems", JsonSchemaDraft.DRAFT_2019),
            Map.entry("$recursiveRef", JsonSchemaDraft.DRAFT_2019),
            Map.entry("prefixItems", JsonSchemaDraft.DRAFT_2020),
            Map.entry("$dynamicRef", JsonSchemaDraft.DRAFT_2020));
    private static final Set<String> ON_THE_SAME_VALUE = Set.of(
            "allOf",
            "anyOf",
            "oneOf",
            "not",
            "if",
            "then",
            "else",
            "dependentSchemas",
            "dependencies",
            "x-linkml-warning");

    /** What a keyword's value is. */
    enum Shape {
        SCHEMA("a schema: a mapping, `true` or `false`"),
        SCHEMA_LIST("a list of one or more schemas"),
        SCHEMA_MAP("a mapping from names to schemas"),
        DEFINITIONS("a mapping from names to schemas"),
        REFERENCE("a URI such as `#/$defs/Name`, in quotes"),
        TYPE("a type's name, or a list of them"),
        NAMES("a list of field names"),
        NAMES_MAP("a mapping from names to lists of field names"),
        LIST("a list"),
        NUMBER("a number"),
        POSITIVE_NUMBER("a number above 0"),
        COUNT("a whole number, 0 or more"),
        FLAG("`true` or `false`"),
        TEXT("text"),
        PATTERN("a regular expression"),
        VALUE("any value"),
        /** Kept in the bundle, with no effect on validity. */
        ANNOTATION("any value"),
        /** Spent once references are resolved. */
        IDENTITY("any value");

        private final String words;

        Shape(String words) {
            this.words = words;
        }

        String words() {
            return words;
        }
    }

    static {
        define(
                Shape.SCHEMA,
                "additionalProperties",
                "unevaluatedProperties",
                "propertyNames",
                "items",
                "additionalItems",
                "unevaluatedItems",
                "contains",
                "not",
                "if",
                "then",
                "else",
                "x-linkml-warning");
        define(Shape.SCHEMA_LIST, "allOf", "anyOf", "oneOf", "prefixItems");
        define(Shape.SCHEMA_MAP, "properties", "patternProperties", "dependentSchemas", "dependencies");
        define(Shape.DEFINITIONS, "$defs", "definitions");
        define(Shape.REFERENCE, "$ref", "$dynamicRef", "$recursiveRef");
        define(Shape.TYPE, "type");
        define(Shape.NAMES, "required");
        define(Shape.NAMES_MAP, "dependentRequired");
        define(Shape.LIST, "enum");
        define(Shape.NUMBER, "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum");
        define(Shape.POSITIVE_NUMBER, "multipleOf");
        define(
                Shape.COUNT,
                "minLength",
                "maxLength",
                "minItems",
                "maxItems",
                "minProperties",
                "maxProperties",
                "minContains",
                "maxContains");
        define(Shape.FLAG, "uniqueItems");
        define(Shape.TEXT, "format");
        define(Shape.PATTERN, "pattern", "x-linkml-pattern");
        define(Shape.VALUE, "const");
        define(
                Shape.ANNOTATION,
                "title",
                "description",
                "default",
                "examples",
                "deprecated",
                "readOnly",
                "writeOnly",
                "$comment",
                "contentEncoding",
                "contentMediaType");
        define(
                Shape.IDENTITY,
                "$schema",
                "$id",
                "id",
                "$anchor",
                "$dynamicAnchor",
                "$recursiveAnchor",
                "$vocabulary",
                "contentSchema");
    }

    private Vocabulary() {}

    static Optional<Shape> shapeOf(String keyword) {
        return Optional.ofNullable(SHAPES.get(keyword));
    }

    static Set<String> keywords() {
        return SHAPES.keySet();
    }

    static JsonSchemaDraft since(String keyword) {
        return SINCE.getOrDefault(keyword, JsonSchemaDraft.DRAFT_4);
    }

    /** Whether the keyword can make a document invalid. */
    static boolean constrains(String keyword) {
        Shape shape = SHAPES.get(keyword);
        return shape != null && shape != Shape.ANNOTATION && shape != Shape.IDENTITY && shape != Shape.DEFINITIONS;
    }

    /** Whether the keyword marks a file as a JSON Schema. */
    static boolean isStructural(String keyword) {
        return constrains(keyword) || keyword.equals("$schema") || SHAPES.get(keyword) == Shape.DEFINITIONS;
    }

    /** Whether the keyword's subschemas apply to the value itself, not to its members or items. */
    static boolean staysOnValue(String keyword) {
        return ON_THE_SAME_VALUE.contains(keyword);
    }

    private static void define(Shape shape, String... keywords) {
        for (String keyword : keywords) {
            SHAPES.put(keyword, shape);
        }
    }
}
