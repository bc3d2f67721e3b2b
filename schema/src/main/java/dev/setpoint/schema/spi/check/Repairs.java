package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.StringNode;

/** Works out the edits that would mend a violation. */
final class Repairs {
    private Repairs() {}

    /** Returns the repairs that follow from what a violation says of itself. */
    static List<Repair> of(Violation violation) {
        Node node = violation.node();
        return switch (violation.kind()) {
            case UNKNOWN_FIELD -> ofKey(node, violation);
            case BAD_VALUE -> node.isScalar() ? ofValue(node, violation) : List.of();
            case AMBIGUOUS_SCALAR -> ofAmbiguous(node, violation);
            default -> List.of();
        };
    }

    /** Offers a field with its one possible value, or else with an empty one of its type. */
    static Repair missing(Node object, String name, List<SchemaModel.Form> forms) {
        JsonNode value = forms.stream()
                .map(form -> sampleOf(form.schema()))
                .filter(sample -> !sample.isMissingNode())
                .findFirst()
                .orElse(StringNode.valueOf(""));
        return Repair.add(object, name, value);
    }

    private static List<Repair> ofKey(Node member, Violation violation) {
        List<Repair> respellings = Repair.closest(member.key(), violation.allowed());
        // A shortened or lengthened name is a guess.
        return !respellings.isEmpty()
                ? respellings
                : violation.closest().filter(name -> !member.parent().has(name)).stream()
                        .map(name -> Repair.respell(member.key(), name).onRequest())
                        .toList();
    }

    private static List<Repair> ofValue(Node value, Violation violation) {
        if (violation.allowed().size() > Spelling.MOST_CANDIDATES) {
            return List.of();
        }
        if (violation.allowed().contains(value.text())) {
            return List.of(value.isString() ? Repair.literal(value, value.text()) : Repair.quote(value));
        }
        if (violation.closest().isPresent()) {
            return Repair.closest(value, violation.allowed());
        }
        // The one value that fits may also show that a field beside it is the wrong one.
        return violation.allowed().size() == 1 && value.isString()
                ? List.of(Repair.respell(value, violation.allowed().iterator().next())
                        .onRequest())
                : List.of();
    }

    /** Where a slot takes both a number and text, only the writer knows which of them {@code 1.10} is. */
    private static List<Repair> ofAmbiguous(Node scalar, Violation violation) {
        if (scalar.isKey() || scalar.isString() || violation.problem().severity() == Severity.ERROR) {
            return List.of(Repair.quote(scalar));
        }
        String plainest = scalar.kind() == Node.Kind.NUMBER
                ? Scalars.number(scalar.text()).stripTrailingZeros().toPlainString()
                : scalar.text().toLowerCase(Locale.ROOT);
        Repair typed = Repair.literal(scalar, plainest).onRequest();
        return violation.keepsText() ? List.of(Repair.quote(scalar), typed) : List.of(typed);
    }

    private static JsonNode sampleOf(JsonNode schema) {
        if (schema.has("const") || schema.has("enum")) {
            return schema.has("const")
                    ? schema.get("const")
                    : schema.get("enum").path(0);
        }
        JsonNodeFactory json = JsonNodeFactory.instance;
        JsonNode type = schema.path("type");
        return switch ((type.isArray() ? type.path(0) : type).stringValue("")) {
            case "object" -> json.objectNode();
            case "array" -> json.arrayNode();
            case "boolean" -> json.booleanNode(false);
            case "integer", "number" -> json.numberNode(0);
            case "string" -> json.stringNode("");
            default -> json.missingNode();
        };
    }
}
