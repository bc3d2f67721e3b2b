package usage.extension;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;

import usage.base.Address;
import usage.base.Labelled;
import usage.base.Shelf;
import usage.base.Zone;

public class ExtensionUsage {
    public void anExistingMixinTakesNewClassesBesideItsOwn() throws Exception {
        Hall hall = roundTrip(Hall.class, "{'fittings': [{'label': 'a', 'width': 1, 'mark': 2}, {'label': 'b', 'depth': 2}]}");
        Labelled door = Door.builder().label("a").build();
        assertThat(hall.getFittings()).hasExactlyElementsOfTypes(door.getClass(), Shelf.class);
    }

    public void aSubclassOfAnExistingClassIsReadThroughTheClassesThatHoldIt() throws Exception {
        Hall hall = roundTrip(
                Hall.class, "{'rack': {'devices': [{'type': 'Camera', 'pixels': 4, 'address': {'zone': 'north'}}]}}");
        Device device = hall.getRack().getDevices().get(0);
        assertThat(device).isInstanceOf(Camera.class);
        assertThat(device.getAddress()).isEqualTo(Address.builder().zone(Zone.NORTH).build());
    }
}
