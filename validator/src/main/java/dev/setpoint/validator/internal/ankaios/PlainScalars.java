package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** What unquoted scalars are to serde_yaml, which Ankaios reads with, where that differs from our reader. */
public final class PlainScalars {
    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[0-9]++");
    private static final Pattern OTHER_NUMBER = Pattern.compile(
            "[-+]?(?:0x[0-9a-fA-F]{1,32}|0o[0-7]{1,42}|0b[01]{1,128}|\\.(?:inf|Inf|INF))|\\.(?:nan|NaN|NAN)");

    private PlainScalars() {}

    public static Kind kindOf(Node node) {
        if (node.style() != Node.Style.PLAIN || !node.isScalar()) {
            return node.kind();
        }
        String text = node.text();
        if (OTHER_NUMBER.matcher(text).matches()) {
            return Kind.NUMBER;
        }
        if (node.kind() != Kind.NUMBER) {
            return node.kind();
        }
        boolean tooLong = text.startsWith("0x") || text.startsWith("0o") || Double.isInfinite(Double.parseDouble(text));
        return tooLong || LEADING_ZERO.matcher(text).matches() ? Kind.STRING : Kind.NUMBER;
    }

    /** Whether nothing at all follows the colon, which Ankaios tells apart from a written {@code null}. */
    public static boolean isBlank(Node node) {
        return node.kind() == Kind.NULL && node.text().isEmpty();
    }

    /** Returns a tree in which each scalar is its written text, as a field of type string reads it. */
    public static JsonNode asText(Node node) {
        return Trees.toJson(node, scalar -> true);
    }
}
