package dev.setpoint.schema.spi.model;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What the source says of a part of a compiled schema, and the compiled schema does not keep.
 *
 * @param place its name, in the nearest definition if several have a say in it
 * @param bodies the mappings that define it, the nearest first
 * @param range the LinkML type or enum of a slot, or the type that a type refines
 */
public record Provenance(
        Place place,
        List<Node> bodies,
        @Nullable String uri,
        @Nullable Provenance range) {
    private static final Map<String, List<String>> LINKML_KEYS = Map.ofEntries(
            Map.entry("pattern", List.of("structured_pattern")),
            Map.entry("minimum", List.of("minimum_value")),
            Map.entry("maximum", List.of("maximum_value")),
            Map.entry("const", List.of("equals_string", "equals_number")),
            Map.entry("enum", List.of("equals_string_in", "enum_range")),
            Map.entry("minItems", List.of("minimum_cardinality", "exact_cardinality")),
            Map.entry("maxItems", List.of("maximum_cardinality", "exact_cardinality")),
            Map.entry("minProperties", List.of("minimum_cardinality", "exact_cardinality")),
            Map.entry("maxProperties", List.of("maximum_cardinality", "exact_cardinality")),
            Map.entry("uniqueItems", List.of("list_elements_unique")),
            Map.entry("contains", List.of("has_member")),
            Map.entry("anyOf", List.of("any_of", "union_of")),
            Map.entry("oneOf", List.of("exactly_one_of")),
            Map.entry("not", List.of("none_of")));

    /** Returns the provenance of a subschema of a JSON Schema. */
    public static Provenance of(Node schema) {
        Place place = schema.parent().exists() ? schema.key().place() : Place.startOf(schema.source());
        return new Provenance(place, List.of(schema), null, null);
    }

    public String name() {
        Node name = place.node();
        return name == null ? "" : name.text();
    }

    /** Returns where a keyword of the compiled schema is stated, here or in the range, or else the place of the whole. */
    public Place placeOf(String keyword, JsonNode value) {
        List<Node> statements = new ArrayList<>();
        for (Provenance each = this; each != null; each = each.range) {
            for (Node body : each.bodies) {
                Stream.concat(Stream.of(keyword), LINKML_KEYS.getOrDefault(keyword, List.of()).stream())
                        .map(body::get)
                        .filter(Node::exists)
                        .forEach(statements::add);
            }
        }
        return statements.stream()
                .min(Comparator.comparing(statement -> !isSame(Trees.toJson(statement), value)))
                .map(statement -> statement.key().place())
                .orElse(place);
    }

    private static boolean isSame(JsonNode written, JsonNode value) {
        return (written.isNumber() && value.isNumber())
                ? written.decimalValue().compareTo(value.decimalValue()) == 0
                : written.equals(value);
    }

    public Provenance with(@Nullable String otherUri, @Nullable Provenance otherRange) {
        return new Provenance(place, bodies, otherUri, otherRange);
    }
}
