package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The value of a {@code type} keyword, as a set of bits. */
record Types(int bits) {
    private static final List<String> NAMES =
            List.of("string", "integer", "number", "boolean", "object", "array", "null");
    private static final int STRING = 1;
    private static final int INTEGER = 2;
    private static final int NUMBER = 4;
    private static final int BOOLEAN = 8;
    private static final int OBJECT = 16;
    private static final int ARRAY = 32;
    private static final int NULL = 64;

    /** Reads a name or a list of names. A missing node admits everything. */
    static Types of(JsonNode type) {
        if (type.isMissingNode()) {
            return new Types(-1);
        }
        int bits = 0;
        for (JsonNode name : type.isArray() ? type : List.of(type)) {
            bits |= 1 << NAMES.indexOf(name.stringValue(""));
        }
        return new Types(bits);
    }

    boolean admit(JsonNode value) {
        return switch (value.getNodeType()) {
            case STRING -> has(STRING);
            case NUMBER -> has(NUMBER) || (has(INTEGER) && value.canConvertToExactIntegral());
            case BOOLEAN -> has(BOOLEAN);
            case OBJECT -> has(OBJECT);
            case ARRAY -> has(ARRAY);
            default -> has(NULL);
        };
    }

    boolean admit(Node value) {
        return switch (value.kind()) {
            case STRING -> has(STRING);
            case NUMBER -> has(NUMBER) || (has(INTEGER) && admit(Trees.toJson(value)));
            case BOOLEAN -> has(BOOLEAN);
            case MAPPING -> has(OBJECT);
            case LIST -> has(ARRAY);
            case NULL, ABSENT -> has(NULL);
        };
    }

    Types or(Types other) {
        return new Types(bits | other.bits);
    }

    JsonNode toJson() {
        ArrayNode names = JsonNodeFactory.instance.arrayNode();
        for (int i = 0; i < NAMES.size(); i++) {
            if (has(1 << i)) {
                names.add(NAMES.get(i));
            }
        }
        return names;
    }

    private boolean has(int bit) {
        return (bits & bit) != 0;
    }
}
