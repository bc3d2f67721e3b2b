package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** What unquoted scalars are to serde_yaml, which Ankaios reads with, where that differs from our reader. */
public final class PlainScalars {
    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[0-9]++");
    private static final Pattern SURVIVES = Pattern.compile("0|-?[1-9][0-9]{0,17}|true|false");
    private static final Pattern OTHER_NUMBER = Pattern.compile(
            "[-+]?(?:0x[0-9a-fA-F]{1,32}|0o[0-7]{1,42}|0b[01]{1,128}|\\.(?:inf|Inf|INF))|\\.(?:nan|NaN|NAN)");

    private PlainScalars() {}

    static Kind kindOf(Node node) {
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
    static boolean isBlank(Node node) {
        return node.kind() == Kind.NULL && node.text().isEmpty();
    }

    /** Copies a tree with each key, string, number and boolean as if it were quoted. */
    static Node quoted(Node node) {
        return node.isScalar() ? text(node) : map(node, PlainScalars::quoted);
    }

    /** Returns the written text of any scalar, null included, as if it were quoted. */
    static Node text(Node node) {
        return Derive.scalar(
                Kind.STRING, node.style() == Node.Style.PLAIN ? Node.Style.QUOTED : node.style(), node.text(), node);
    }

    /** Copies a node with each child changed, and each key as if it were quoted. */
    static Node map(Node node, UnaryOperator<Node> change) {
        return node.isMapping()
                ? Derive.mapping(
                        node.members().stream()
                                .map(member -> Derive.member(member.name(), member, change.apply(member)))
                                .toList(),
                        node)
                : Derive.map(node, change);
    }

    public static JsonNode toJson(Node state) {
        // `010` and `1.10` are text to Ankaios wherever it takes them, and would not survive as numbers.
        return Trees.toJson(
                withoutBlanks(state), scalar -> !SURVIVES.matcher(scalar.text()).matches());
    }

    /** Returns a tree in which each scalar is its written text, as a field of type string reads it. */
    static JsonNode asText(Node node) {
        return Trees.toJson(node, scalar -> true);
    }

    /** A bare colon is an empty value to Ankaios, but a written null is an error. */
    private static Node withoutBlanks(Node node) {
        if (!node.isMapping()) {
            return Derive.map(node, PlainScalars::withoutBlanks);
        }
        List<Node> members = new ArrayList<>();
        for (Node member : node.members()) {
            if (!isBlank(member)) {
                members.add(Derive.member(member, withoutBlanks(member)));
            } else if (member.name().equals(ManifestFields.WORKLOADS)
                    || member.name().equals(ManifestFields.CONFIGS)) {
                members.add(Derive.member(member, Derive.mapping(List.of(), member)));
            }
        }
        return Derive.mapping(members, node);
    }
}
