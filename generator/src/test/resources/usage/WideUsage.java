package usage.wide;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;

public class WideUsage {
    public void aClassMayHaveSevenHundredSlots() throws Exception {
        Wide wide = roundTrip(Wide.class, "{'slot0': 'a', 'slot699': ['b']}");
        assertThat(wide.toBuilder().setNull("slot699").build().isNull("slot699")).isTrue();
        assertThat(wide.toBuilder().slot350("c").build()).hasToString("Wide{slot0=a, slot350=c, slot699=[b]}");
    }
}
