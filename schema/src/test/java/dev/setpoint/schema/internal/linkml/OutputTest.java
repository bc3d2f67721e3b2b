package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.node.ObjectNode;

/** The form of the output, which the check and the generator depend on. */
class OutputTest {
    @TestFactory
    Stream<DynamicTest> outputFollowsTheContract() throws IOException {
        return Fixtures.cases("output.yaml").stream()
                .map(each -> dynamicTest(each.name(), () -> {
                    ObjectNode json = Fixtures.compile(
                                    Fixtures.withHeader(each.get("schema").text()))
                            .orElseThrow();
                    for (Node expected : each.get("output").members()) {
                        assertThat(JsonWriter.canonical(json.at(expected.name())))
                                .as(expected.name())
                                .isEqualTo(JsonWriter.canonical(Trees.toJson(expected)));
                    }
                }));
    }

    @Test
    void withSeveralCandidatesThereIsNoRoot() {
        assertThat(Fixtures.compile("classes: {A: {}, B: {}}").orElseThrow().propertyNames())
                .containsExactly("$schema", "$defs");
    }
}
