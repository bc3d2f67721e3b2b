package usage.graph;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.generator.Mapper;
import java.util.List;
import java.util.Map;

public class GraphUsage {
    public void aListOfDesignatorsNamesItsMostSpecificClass() throws Exception {
        Graph graph = roundTrip(
                Graph.class,
                "{'nodes': [{'id': 'a', 'labels': ['ex:Asset']}, {'id': 'b', 'labels': ['ex:Asset', 'ex:Pump', 'ex:Node']},"
                        + " {'id': 'c', 'labels': ['https://example.com/SparePump', 'ex:Pump'], 'rated_power': 2}],"
                        + " 'index': {'d': {'labels': ['ex:SparePump']}}}");
        assertThat(graph.getNodes()).hasExactlyElementsOfTypes(Asset.class, PumpRotary.class, SparePump.class);
        assertThat(graph.getIndex().get("d")).isInstanceOf(SparePump.class);
    }

    public void anEmptyListLeavesTheChoiceToTheKeys() throws Exception {
        assertThat(roundTrip(Node.class, "{'id': 'a', 'labels': []}")).isExactlyInstanceOf(Asset.class);
        assertThat(roundTrip(Node.class, "{'id': 'a', 'rated_power': 2}")).isExactlyInstanceOf(PumpRotary.class);
    }

    public void anOptionalDesignatorThatIsAbsentLeavesItToThemToo() throws Exception {
        assertThat(roundTrip(Link.class, "{}")).isExactlyInstanceOf(Link.class);
        assertThat(roundTrip(Link.class, "{'bore': 1.5}")).isInstanceOf(Pipe.class);
        assertThat(roundTrip(Link.class, "{'bore': 1.000000000000000000001, 'kind': 'pipe'}")).isInstanceOf(Pipe.class);
    }

    public void aMistakeIsReportedForTheClassThatIsNamed() {
        String json = "{\"id\": \"a\", \"labels\": [\"ex:Asset\"], \"rated_power\": 2}";
        assertThatThrownBy(() -> Mapper.JSON_3.read(json, Node.class))
                .hasMessageContaining("`rated_power` is not a field of Asset");
    }

    public void aBuilderStartsTheListAndKeepsItsClassInIt() {
        assertThat(PumpRotary.builder().id("a").addLabel("ex:Asset").build().getLabels())
                .containsExactly("ex:Pump", "ex:Asset");
        assertThatThrownBy(PumpRotary.builder().id("a").labels(List.of("ex:Asset"))::build)
                .hasMessageStartingWith("`labels` of PumpRotary must hold `ex:Pump`");
    }

    public void anAbstractRangeWithoutSubclassesIsPlainData() throws Exception {
        assertThat(roundTrip(Graph.class, "{'note': {'text': 'a'}}").getNote()).isEqualTo(Map.of("text", "a"));
    }

    public void whatOnlySubclassesUseIsNoApi() {
        assertThat(List.of(Node.class, Asset.class, Asset.Builder.class))
                .flatMap(type -> List.of(type.getDeclaredConstructors()))
                .allSatisfy(constructor -> assertThat(constructor.toString()).doesNotContain("public ", "protected "));
    }
}
