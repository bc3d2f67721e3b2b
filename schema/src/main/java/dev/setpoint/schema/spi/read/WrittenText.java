package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.tree.Node;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.util.JsonParserDelegate;

/** Keeps Jackson's coercions from changing a value: {@code 0755} is that text for a string, and 1.9 is no integer. */
final class WrittenText extends JsonParserDelegate {
    private final Node root;

    WrittenText(JsonParser tokens, Node root) {
        super(tokens);
        this.root = root;
    }

    @Override
    public String getString() {
        return isTyped() ? written() : super.getString();
    }

    @Override
    public String getValueAsString() {
        return isTyped() ? written() : super.getValueAsString();
    }

    @Override
    public int getValueAsInt() {
        refuseFraction(this);
        return super.getValueAsInt();
    }

    @Override
    public long getValueAsLong() {
        refuseFraction(this);
        return super.getValueAsLong();
    }

    static void refuseFraction(JsonParser tokens) {
        if (tokens.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
                && tokens.getDecimalValue().stripTrailingZeros().scale() > 0) {
            throw new StreamReadException(tokens, "not a whole number");
        }
    }

    private boolean isTyped() {
        JsonToken token = currentToken();
        return token != null && (token.isNumeric() || token.isBoolean());
    }

    private String written() {
        Node node = root;
        for (JsonPointer step = streamReadContext().pathAsPointer(); !step.matches(); step = step.tail()) {
            node = node.isList() ? node.get(step.getMatchingIndex()) : node.get(step.getMatchingProperty());
        }
        return node.text();
    }
}
