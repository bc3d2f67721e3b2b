package dev.setpoint.schema.spi.read;

import java.math.BigInteger;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.jdk.NumberDeserializers.BigIntegerDeserializer;

/** Jackson's own deserializer drops a fraction without asking the parser, so {@link WrittenText} cannot stop it. */
final class ExactBigIntegers extends BigIntegerDeserializer {
    @Override
    public BigInteger deserialize(JsonParser tokens, DeserializationContext context) {
        WrittenText.refuseFraction(tokens);
        return super.deserialize(tokens, context);
    }
}
