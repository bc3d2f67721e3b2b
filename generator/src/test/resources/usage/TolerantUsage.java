package usage.tolerant;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

public class TolerantUsage {
    public void anUnknownKeyIsWrittenBack() throws Exception {
        Purchase order = roundTrip(Purchase.class, "{'count': 2, 'gift': {'wrap': null}}");
        assertThat(order.getAdditionalProperties()).containsOnlyKeys("gift");
        roundTrip(Lab.class, "{'tools': [{'type': 'Scale', 'accuracy': 1}], 'floor': 2}");
    }

    public void anUnknownEnumValueIsWrittenBack() throws Exception {
        Purchase order = roundTrip(Purchase.class, "{'state': 'x', 'states': ['red', 'green'], 'level': 7, 'shade': 'pink'}");
        assertThat(order.getStatus()).isEqualTo(PurchaseState.UNRECOGNIZED);
        assertThat(order.getStatusText()).isEqualTo("x");
        assertThat(order.getStates()).containsExactly(Colour.RED, Colour.UNRECOGNIZED);
        assertThat(order.getLevelValue()).isEqualTo(7);
        assertThat(order.getShade().asString()).contains("pink");
        assertThat(order.toBuilder().build()).isEqualTo(order);
        assertThat(roundTrip(Purchase.class, "{'shade': 'red'}").getShade().asColour()).contains(Colour.RED);
    }

    public void anEnumIsReadAndWrittenByItself() throws Exception {
        assertThat(roundTrip(Colour.class, "'red'")).isEqualTo(Colour.RED);
        assertThatThrownBy(() -> roundTrip(Colour.class, "''")).isInstanceOf(Exception.class);
        assertThatThrownBy(() -> tools.jackson.databind.json.JsonMapper.shared().writeValueAsString(Colour.UNRECOGNIZED))
                .hasMessageContaining("UNRECOGNIZED has no value");
    }

    public void theStandInIsNeverWritten() {
        assertThatThrownBy(() -> Purchase.builder().addState(Colour.UNRECOGNIZED)).hasMessageContaining("has no value");
        assertThatThrownBy(() -> Colour.of("UNRECOGNIZED")).hasMessageEndingWith("is not one of [red, blue]");
    }

    public void aKnownTagStillPicksTheBranch() throws Exception {
        assertThat(roundTrip(Purchase.class, "{'step': {'kind': 'ship', 'by': 'sea'}}").getStep())
                .isInstanceOf(PurchaseStepShip.class);
        roundTrip(Purchase.class, "{'step': {'kind': 'wrap'}}");
    }
}
