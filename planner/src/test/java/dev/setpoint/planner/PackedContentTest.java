package dev.setpoint.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.internal.unit.UnitTree;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class PackedContentTest {
    @Test
    void contentComesBackAsItWasGiven() {
        ObjectNode content = JsonNodeFactory.instance.objectNode();
        content.put("z", "s2:o1:").put("", "").put("12:", "温度 \uD83D\uDD25 \uD800\0\n");
        content.putArray("numbers")
                .add(-7)
                .add(Long.MAX_VALUE)
                .add(new BigInteger("18446744073709551615"))
                .add(new BigDecimal("1.10"))
                .add(new BigDecimal("123e9999"))
                .add(Double.NEGATIVE_INFINITY);
        content.putArray("others").add(true).add(false).addNull().addObject().putArray("empty");

        JsonNode back = UnitTree.of("Thing", "a", content).content();

        assertThat(back).isEqualTo(content).hasToString(content.toString());
    }

    @Test
    void changingTheContentLeavesTheUnitAlone() {
        UnitTree unit = UnitTree.of("Thing", "a", JsonNodeFactory.instance.objectNode());

        ((ObjectNode) unit.content()).put("added", 1);

        assertThat(unit.content()).isEmpty();
    }
}
