package dev.setpoint.schema.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaViewTest {
    private static final String FLEET = """
            id: https://example.org/fleet
            name: fleet
            prefixes: {ex: "https://example.org/fleet/", sdo: "http://schema.org/"}
            default_prefix: ex
            imports: [linkml:types]
            types:
              Label: {typeof: string, pattern: "^[a-z]+$", description: A short word.}
            slots:
              port number:
                range: integer
                minimum_value: 1
                annotations: {unit: port}
            classes:
              Thing:
                abstract: true
                class_uri: sdo:Thing
                attributes:
                  id: {identifier: true, range: Label, slot_uri: "sdo:identifier"}
              Networked: {mixin: true, slots: [port number]}
              Device:
                is_a: Thing
                mixins: [Networked]
                slot_usage:
                  port number: {maximum_value: 1024, ifabsent: int(80)}
                attributes:
                  state: {range: State, required: true}
                  peers: {range: Device, multivalued: true, maximum_cardinality: 3}
                  parts: {range: Thing, multivalued: true, inlined: true}
                  size: {any_of: [{range: integer}, {range: State}]}
                  mood: {range: State, annotations: {severity: warning}}
                rules:
                  - preconditions: {slot_conditions: {state: {equals_string: up}}}
                    postconditions: {slot_conditions: {size: {required: true}}}
              Camera: {is_a: Device}
            enums:
              State:
                permissible_values:
                  up: {meaning: "ex:Up", description: It runs.}
                  down:
            """;

    @TempDir
    Path folder;

    @Test
    void relatesClasses() throws IOException {
        SchemaView view = fleet();
        ClassView device = view.findClass("Device").orElseThrow();

        assertThat(view.classes()).hasToString("[Thing, Networked, Device, Camera]");
        assertThat(device.parents()).hasToString("[Thing, Networked]");
        assertThat(view.findClass("Camera").orElseThrow().ancestors()).hasToString("[Device, Thing, Networked]");
        assertThat(device.parents().get(1).descendants()).hasToString("[Device, Camera]");
        assertThat(device.parents().get(0).isAbstract()).isTrue();
        assertThat(device.parents().get(0).uri()).contains("http://schema.org/Thing");
        assertThat(device.uri()).contains("https://example.org/fleet/Device");
        assertThat(lineOf(device)).isEqualTo(20);
        assertThat(constraints(device.constraints())).containsExactly("rule@32");
    }

    @Test
    void inducesSlotsAndLocatesEachConstraint() throws IOException {
        ClassView camera = fleet().findClass("Camera").orElseThrow();
        SlotView port = camera.findSlot("port number").orElseThrow();
        SlotView id = camera.findSlot("id").orElseThrow();

        assertThat(port.key()).isEqualTo("port_number");
        assertThat(port.uri()).contains("https://example.org/fleet/port_number");
        assertThat(port.defaultValue()).contains(80);
        assertThat(port.annotations()).isEqualTo(Map.of("unit", "port"));
        assertThat(lineOf(port)).isEqualTo(24);
        assertThat(constraints(port.constraints())).containsExactly("maximum@24", "minimum@11");
        assertThat(id.isIdentifier() && id.isRequired()).isTrue();
        assertThat(id.uri()).contains("http://schema.org/identifier");
        assertThat(constraints(id.constraints())).containsExactly("pattern@7");
        assertThat(id.ranges().get(0).description()).contains("A short word.");
        assertThat(((TypeView) id.ranges().get(0)).base()).isEqualTo("string");
    }

    @Test
    void givesRanges() throws IOException {
        assertThat(slots(fleet().findClass("Device").orElseThrow()))
                .containsExactlyInAnyOrder(
                        "id [Label]",
                        "port number [integer]",
                        "state [State]",
                        "peers many references [Device]",
                        "parts many [Thing]",
                        "size [integer, State]",
                        "mood [State]");
    }

    @Test
    void givesEnumValues() throws IOException {
        List<EnumValueView> values = fleet().findEnum("State").orElseThrow().values();

        assertThat(values).hasToString("[up, down]");
        assertThat(values.get(0).uri()).contains("https://example.org/fleet/Up");
        assertThat(values.get(0).description()).contains("It runs.");
        assertThat(lineOf(values.get(1))).isEqualTo(39);
    }

    @Test
    void readsAJsonSchemaAsClasses() throws IOException {
        SchemaView view = SchemaView.of(
                Schema.loader().load(Document.of("""
                title: Site
                allOf: [{$ref: "#/$defs/Named"}]
                properties:
                  lines:
                    type: array
                    items:
                      properties:
                        speed:
                          enum:
                            - slow
                            - fast
                  any: true
                $defs:
                  Named:
                    required: [name]
                    properties:
                      name: {$ref: "#/$defs/Word", x-unit: none}
                  Word: {type: string, description: A word., maxLength: 9}
                """, "site.yaml")).orElseThrow());
        ClassView site = view.rootClass().orElseThrow();
        SlotView name = site.findSlot("name").orElseThrow();

        assertThat(view.classes()).hasToString("[Named, Site, Site.lines]");
        assertThat(site.parents().get(0).subclasses()).containsExactly(site);
        assertThat(slots(site)).containsExactly("name [string]", "lines many [Site.lines]", "any []");
        assertThat(name.isRequired()).isTrue();
        assertThat(name.description()).contains("A word.");
        assertThat(name.annotations()).isEqualTo(Map.of("x-unit", "none"));
        assertThat(constraints(name.constraints())).containsExactly("maxLength@18");
        assertThat(lineOf(
                        view.findEnum("Site.lines.speed").orElseThrow().values().get(1)))
                .isEqualTo(11);
    }

    private SchemaView fleet() throws IOException {
        return SchemaView.load(Files.writeString(folder.resolve("fleet.yaml"), FLEET))
                .orElseThrow();
    }

    private static int lineOf(ElementView element) {
        return element.position().orElseThrow().span().line();
    }

    private static List<String> slots(ClassView owner) {
        return owner.slots().stream()
                .map(slot -> slot
                        + (slot.isMultivalued() ? " many" : "")
                        + (slot.isReference() ? " references " : " ")
                        + slot.ranges())
                .toList();
    }

    private static List<String> constraints(List<ConstraintView> constraints) {
        return constraints.stream()
                .map(each -> each.keyword() + "@"
                        + each.position().orElseThrow().span().line())
                .toList();
    }
}
