package usage.unions;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.generator.Mapper;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

public class UnionsUsage {
    public void aScalarKeepsItsKindAndItsDigits() throws Exception {
        assertThat(roundTrip(Options.class, "{'value': '120'}").getValue()).isEqualTo(OptionsValue.of("120"));
        assertThat(roundTrip(Options.class, "{'value': 120}").getValue()).isEqualTo(OptionsValue.of(120));
        assertThat(roundTrip(Options.class, "{'value': true}").getValue().asBoolean()).contains(true);
        OptionsValue exact = roundTrip(Options.class, "{'value': 1.1000000000000000000010}").getValue();
        assertThat(exact.asBigDecimal()).contains(new BigDecimal("1.1000000000000000000010"));
        assertThat(exact.asString()).isEmpty();
        assertThat(roundTrip(Options.class, "{'limit': 'low'}").getLimit().asLevel()).contains(Level.LOW);
        assertThat(roundTrip(Options.class, "{'limit': 3.0}").getLimit().asLong()).contains(3L);
    }

    public void theKeysPickAmongClasses() throws Exception {
        assertThat(roundTrip(Options.class, "{'shape': {'label': 'a', 'side': 2}}").getShape().asSquare())
                .contains(Square.builder().label("a").side(2).build());
        assertThat(roundTrip(Options.class, "{'shape': 4}").getShape().asLong()).contains(4L);
        assertThatThrownBy(() -> Mapper.JSON_2.read("{\"shape\": {\"side\": 1, \"hue\": 2}}", Options.class))
                .hasMessageContaining("`hue` is not a field of Square");
    }

    public void aUnionMayHoldItself() throws Exception {
        assertThat(roundTrip(Options.class, "{'item': {'a': ['b', {}]}}").getItem())
                .isEqualTo(Item.of(Map.of("a", Item.of(List.of(Item.of("b"), Item.of(Map.of()))))));
    }

    public void unionsAlsoWorkBelowAClassThatTheKeysPick() throws Exception {
        for (String options : List.of(
                "{'value': 1.5, 'limit': 'high', 'shape': {'radius': 1}, 'item': {'a': ['b']}}",
                "{'value': false, 'limit': 2, 'shape': 3, 'item': 'a'}")) {
            assertThat(roundTrip(Drawing.class, "{'rough': true, 'options': " + options + "}")).isInstanceOf(Sketch.class);
        }
    }
}
