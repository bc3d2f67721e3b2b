package usage.hierarchy;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.generator.Mapper;
import java.lang.reflect.Modifier;
import java.time.LocalDate;
import java.util.List;

public class HierarchyUsage {
    public void aSlotThatAdmitsNullAboveMayBeRequiredBelow() throws Exception {
        assertThat(roundTrip(Wheel.class, "{'name': 'a', 'size': 2, 'spokes': 3, 'colour': null}").getSize()).isEqualTo(2);
    }

    private static final String WHEEL = "{'name': 'front', 'size': 28, 'spokes': 32, 'colour': 'red'}";

    public void theJavaTypesFollowTheSchema() {
        assertThat(Named.class).isInterface();
        assertThat(Modifier.isAbstract(Vehicle.class.getModifiers())).isTrue();
        assertThat(Part.class).isNotFinal();
        assertThat(Wheel.class).isFinal().hasSuperclass(Part.class).isAssignableTo(Named.class);
    }

    public void aDesignatorPicksTheClassWhereverItStands() throws Exception {
        Depot depot = roundTrip(
                Depot.class,
                "{'vehicles': [{'parts': [" + WHEEL + "], 'type': 'Bicycle'}, {'seats': 2, 'type': 'Tandem'},"
                        + " {'type': 'Van', 'name': 'v'}]}");
        assertThat(depot.getVehicles()).hasExactlyElementsOfTypes(Bicycle.class, Tandem.class, Van.class);
        List<Wheel> wheels = ((Bicycle) depot.getVehicles().get(0)).getParts();
        assertThat(wheels.get(0).getSpokes()).isEqualTo(32);
        assertThat(roundTrip(Bicycle.class, "{'price': 1.000000000000000000001, 'type': 'Tandem'}"))
                .isInstanceOf(Tandem.class);
        for (Mapper mapper : Mapper.values()) {
            assertThatThrownBy(() -> mapper.read("{\"type\": \"Van\"}", Bicycle.class))
                    .hasMessageContaining("`type` of Bicycle must be `Bicycle`");
        }
    }

    public void aBuilderSetsTheDesignator() throws Exception {
        Vehicle tandem = Tandem.builder().seats(2).build();
        assertThat(Mapper.YAML_2.write(tandem)).isEqualTo("---\ntype: \"Tandem\"\nseats: 2\n");
        assertThat(Mapper.YAML_3.write(tandem)).isEqualTo("---\ntype: \"Tandem\"\nseats: 2\n");
    }

    public void withoutADesignatorTheKeysPickTheClass() throws Exception {
        assertThat(roundTrip(Part.class, "{'name': 'bell'}")).isExactlyInstanceOf(Part.class);
        assertThat(roundTrip(Part.class, WHEEL)).isInstanceOf(Wheel.class);
        assertThat(roundTrip(Depot.class, "{'pride': {'name': 'v', 'type': 'Van'}}").getPride()).isInstanceOf(Van.class);
        assertThat(((Annex) roundTrip(Depot.class, "{'bays': 3}")).getAdditionalProperties()).containsEntry("bays", 3L);
        assertThatThrownBy(() -> Mapper.JSON_3.read("{\"name\": \"a\", \"spokes\": 3}", Part.class))
                .hasMessageContaining("Wheel lacks the required field `size`");
    }

    public void aSubclassKeepsItsClassAndItsNarrowerSlots() {
        Part wheel = Wheel.builder().name("a").size(28).spokes(32).made(LocalDate.of(2020, 1, 2)).build();
        Part renamed = wheel.toBuilder().name("b").build();
        assertThat(renamed).hasToString("Wheel{name=b, size=28, made=2020-01-02, spokes=32}");
        assertThat(((Wheel) renamed).getMade()).isEqualTo(LocalDate.of(2020, 1, 2));
        Part part = Part.builder().name("a").size(28).build();
        assertThat(part).isNotEqualTo(wheel);
        assertThatThrownBy(() -> wheel.toBuilder().addSpare(part)).hasMessage("`spares` takes Wheel here, not Part");
    }
}
