package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.tree.Node;
import java.util.Collection;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * A keyword that a node does not meet.
 *
 * @param expected the keyword's value
 * @param field the member that is missing from the node or unknown in it; otherwise empty
 * @param schemas the schema that holds the keyword, then those that led to it and apply to the same node
 * @param rule the LinkML rule that the keyword is part of, or a missing node
 * @param alternatives for a union that no branch is closest to, one failure of each branch
 */
public record Failure(
        String keyword,
        JsonNode expected,
        Node node,
        String field,
        List<JsonNode> schemas,
        JsonNode rule,
        boolean isWarning,
        List<Failure> alternatives)
        implements Remark {

    /** The keyword of a union whose branches each lack one field; it expects their names. */
    public static final String REQUIRED_ANY = "required-any";

    public JsonNode schema() {
        return schemas.get(0);
    }

    /** Returns the outermost schema of the node. */
    public JsonNode slot() {
        return schemas.get(schemas.size() - 1);
    }

    public boolean is(String name) {
        return keyword.equals(name);
    }

    public boolean isUnknownField() {
        return is("additionalProperties") || is("unevaluatedProperties");
    }

    public boolean isMissingField() {
        return is("required") || is("dependentRequired") || is(REQUIRED_ANY);
    }

    /** Returns the values that an {@code enum} or {@code const} allows, and none for other keywords. */
    public Collection<JsonNode> allowedValues() {
        return is("enum") ? expected.values() : is("const") ? List.of(expected) : List.of();
    }

    Failure as(String otherKeyword, JsonNode otherExpected) {
        return new Failure(otherKeyword, otherExpected, node, field, schemas, rule, isWarning, alternatives);
    }

    Failure reachedBy(List<JsonNode> others) {
        return new Failure(keyword, expected, node, field, others, rule, isWarning, alternatives);
    }

    Failure withAlternatives(List<Failure> others) {
        return new Failure(keyword, expected, node, field, schemas, rule, isWarning, others);
    }
}
