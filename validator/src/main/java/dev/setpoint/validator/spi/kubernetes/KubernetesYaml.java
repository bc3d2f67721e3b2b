package dev.setpoint.validator.spi.kubernetes;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads values as kubectl does. Its parser follows YAML 1.1, so {@code defaultMode: 0644} is 420 and a bare {@code no}
 * is false, and what we render has to mean the same as the file that it came from.
 */
public final class KubernetesYaml {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Set<String> TRUE = Set.of("y", "Y", "yes", "Yes", "YES", "on", "On", "ON");
    private static final Set<String> FALSE = Set.of("n", "N", "no", "No", "NO", "off", "Off", "OFF");
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[oO]?([0-7]{1,22})|0[bB]([01]{1,64})|0[xX](\\p{XDigit}{1,16})|([0-9]{1,20}))");
    private static final int[] RADIX_BY_GROUP = {8, 2, 16, 10};

    private KubernetesYaml() {}

    public static JsonNode toJson(Node node) {
        if (node.isMapping()) {
            return toObject(node);
        }
        if (node.isList()) {
            ArrayNode array = JSON.arrayNode();
            node.items().forEach(item -> array.add(toJson(item)));
            return array;
        }
        return node.isScalar() && node.style() == Node.Style.PLAIN ? plain(node) : Trees.toJson(node);
    }

    /** Returns a new object, which is empty unless the node is a mapping. */
    public static ObjectNode toObject(Node mapping) {
        ObjectNode object = JSON.objectNode();
        mapping.members().forEach(member -> object.set(member.name(), toJson(member)));
        return object;
    }

    public static <T> Checked<T> bind(Node root, Class<T> type, Findings findings) {
        return Binder.bindAs(root, type, findings, KubernetesYaml::toJson);
    }

    public static Kind kindOf(Node node) {
        if (!node.isScalar()) {
            return node.kind();
        }
        JsonNode value = toJson(node);
        return value.isNumber() ? Kind.NUMBER : value.isBoolean() ? Kind.BOOLEAN : Kind.STRING;
    }

    /** Returns the value of a whole number that fits a {@code long}, and nothing for any other node. */
    public static OptionalLong integer(Node node) {
        JsonNode value = node.isScalar() ? toJson(node) : JSON.missingNode();
        return value.isNumber() && value.canConvertToLong() ? OptionalLong.of(value.longValue()) : OptionalLong.empty();
    }

    public static boolean isTrue(Node node) {
        return node.isScalar() && toJson(node).equals(JSON.booleanNode(true));
    }

    private static JsonNode plain(Node scalar) {
        String text = scalar.text();
        if (TRUE.contains(text) || FALSE.contains(text)) {
            return JSON.booleanNode(TRUE.contains(text));
        }
        if (!text.isEmpty() && text.charAt(0) <= '9') {
            Matcher integer = INTEGER.matcher(text.replace("_", ""));
            for (int i = 0; i < RADIX_BY_GROUP.length && integer.matches(); i++) {
                String digits = integer.group(i + 2);
                if (digits != null) {
                    return Trees.number(new BigDecimal(new BigInteger(integer.group(1) + digits, RADIX_BY_GROUP[i])));
                }
            }
        }
        return Trees.toJson(scalar);
    }
}
