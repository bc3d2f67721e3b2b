package usage.extension;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;

import usage.base.Address;
import usage.base.Zone;

public class ExtensionUsage {
    public void aSubclassOfAnExistingClassIsReadThroughTheClassesThatHoldIt() throws Exception {
        Hall hall = roundTrip(
                Hall.class, "{'rack': {'devices': [{'type': 'Camera', 'pixels': 4, 'address': {'zone': 'north'}}]}}");
        Device device = hall.getRack().getDevices().get(0);
        assertThat(device).isInstanceOf(Camera.class);
        assertThat(device.getAddress()).isEqualTo(Address.builder().zone(Zone.NORTH).build());
    }
}
