package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Gives the text of a table's cell the type that its slot takes. Text that is not of that type stays, for the check to refuse. */
final class CellTypes {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:\\d{1,100}(?:\\.\\d{0,100})?|\\.\\d{1,100})(?:[eE][-+]?\\d{1,3})?");

    /** A decimal comma, where it cannot be a separator of thousands as in {@code 1,250}. */
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[-+]?(?![1-9]\\d{0,2},\\d{3}$)\\d+,\\d+(?:[eE][-+]?\\d+)?");

    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0\\d");

    private final Set<String> ofCell = new HashSet<>();
    private final Set<String> ofItems = new HashSet<>();

    /** Takes each schema that the cell's slot may have. */
    CellTypes(SchemaModel model, List<JsonNode> slots) {
        for (JsonNode slot : slots) {
            for (SchemaModel.Form form : model.forms(slot)) {
                addTypes(form.schema(), ofCell);
                model.forms(form.schema().path("items")).forEach(item -> addTypes(item.schema(), ofItems));
            }
        }
    }

    Node typed(Node cell) {
        String text = cell.text().strip();
        boolean takesScalar =
                Stream.of("string", "integer", "number", "boolean").anyMatch(ofCell::contains);
        if (!ofCell.contains("array") || (takesScalar && !text.contains("|"))) {
            boolean decimalComma = ofCell.contains("number")
                    && !ofCell.contains("string")
                    && DECIMAL_COMMA.matcher(text).matches();
            return scalar(decimalComma ? text.replace(',', '.') : cell.text(), cell, ofCell);
        }
        // The reference implementation writes a list in brackets.
        boolean bracketed = text.startsWith("[") && text.indexOf(']') == text.length() - 1;
        List<Node> items = new ArrayList<>();
        for (String item : (bracketed ? text.substring(1, text.length() - 1) : text).split("\\|", -1)) {
            if (!item.isBlank()) {
                items.add(scalar(item.strip(), cell, ofItems));
            }
        }
        return Derive.list(items, cell);
    }

    private static Node scalar(String written, Node cell, Set<String> types) {
        String text = written.strip();
        boolean isCode = types.contains("string") && LEADING_ZERO.matcher(text).lookingAt();
        if ((types.contains("integer") || types.contains("number"))
                && !isCode
                && NUMBER.matcher(text).matches()) {
            return Derive.scalar(Kind.NUMBER, Style.QUOTED, new BigDecimal(text).toString(), cell);
        }
        if (types.contains("boolean") && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
            return Derive.scalar(Kind.BOOLEAN, Style.QUOTED, text.toLowerCase(Locale.ROOT), cell);
        }
        return Derive.text(written, cell);
    }

    private static void addTypes(JsonNode schema, Set<String> types) {
        // A LinkML slot without a range takes any scalar, and is text unless something says otherwise.
        JsonNode type =
                schema.path(schema.path("x-linkml-type").asString("").equals("string") ? "x-linkml-type" : "type");
        (type.isArray() ? type.valueStream() : Stream.of(type))
                .forEach(name -> name.stringValueOpt().ifPresent(types::add));
        if (type.isMissingNode()) {
            Stream.concat(schema.path("enum").valueStream(), Stream.of(schema.path("const")))
                    .forEach(value -> types.add(value.getNodeType().name().toLowerCase(Locale.ROOT)));
        }
    }
}
