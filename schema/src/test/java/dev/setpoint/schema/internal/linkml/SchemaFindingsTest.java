package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.node.ObjectNode;

class SchemaFindingsTest {
    @TestFactory
    Stream<DynamicTest> mistakesAreFoundAtTheirPlace() throws IOException {
        return Fixtures.cases("findings.yaml").stream()
                .map(each -> dynamicTest(each.name(), () -> {
                    Checked<ObjectNode> result = Fixtures.compile(
                            Fixtures.withHeader(each.get("schema").text()));
                    assertThat(Fixtures.lines(result.report()))
                            .containsExactlyElementsOf(
                                    each.get("findings").text().lines().toList());
                }));
    }

    @Test
    void builtInTypesWorkWithoutTheirImport() {
        assertThat(Fixtures.lines(Fixtures.compile("slots: {a: {range: date}, b: {range: uri}}")
                        .report()))
                .containsExactly("1:20: warning: `date` is taken from `linkml:types`, which is not imported"
                        + " [schema.undeclared-range] add `linkml:types` to `imports`");
    }

    @Test
    void anUnknownRootClassNamesTheClosest() throws IOException {
        Checked<Schema> result =
                Schema.loader().rootClass("NamedThng").load(Fixtures.document("classes: {named thing: {}}", "s.yaml"));
        assertThat(Fixtures.lines(result.report()))
                .containsExactly(
                        "1:1: error: the schema has no class `NamedThng` [schema.unknown-class] the closest class is `named thing`");
    }

    @Test
    void amongSeveralTreeRootsTheUserChooses() throws IOException {
        String schema = "classes: {A: {tree_root: true}, B: {tree_root: true}, C: {}}";
        assertThat(Schema.loader()
                        .load(Fixtures.document(schema, "s.yaml"))
                        .report()
                        .findings())
                .extracting(Finding::hint)
                .containsExactly("choose `A` or `B` with `--class`, since each is a `tree_root`");
    }

    @Test
    void aPrefixOfOneLetterIsNoDrive() throws IOException {
        assertThat(Schema.loader()
                        .load(Document.of("imports: ['v:net']", "s.yaml"))
                        .report()
                        .findings())
                .extracting(Finding::message)
                .containsExactly("the import `v:net` is not in the import map, and nothing is downloaded");
    }

    @Test
    void aHabitThatRunsThroughASchemaIsOneWarning() throws IOException {
        String schema = IntStream.range(0, 6)
                .mapToObj(i -> "  C" + i + ": {slot_usage: {name: {required: true}}}\n")
                .collect(Collectors.joining("", "classes:\n", "slots: {name: {}}\n"));
        assertThat(Fixtures.lines(Schema.loader()
                        .rootClass("C0")
                        .load(Fixtures.document(schema, "s.yaml"))
                        .report()))
                .containsExactly(
                        "2:21: warning: `name` is not a slot of `C0`, so this usage is ignored; 5 more like it are on"
                                + " lines 3, 4, 5, 6, 7 [schema.unknown-slot] list it under the class's `slots`");
    }

    @Test
    void aVeryLongChainIsOneError() {
        for (int step : new int[] {1, -1}) {
            String classes = IntStream.range(0, 3000)
                    .mapToObj(i -> "  C" + i + ": {is_a: C" + (i + step) + "}\n")
                    .collect(Collectors.joining("", "classes:\n  C-1:\n  C3000:\n", ""));
            assertThat(Fixtures.compile(classes).report().findings())
                    .extracting(Finding::rule)
                    .containsExactly("schema.too-large");
        }
    }

    @Test
    void typesThatDoubleAtEachStepAreOneError() {
        String types = IntStream.range(0, 40)
                .mapToObj(i -> "  t" + (i + 1) + ": {union_of: [t" + i + ", t" + i + "]}\n")
                .collect(Collectors.joining("", "types:\n  t0: {typeof: string}\n", ""));
        assertThat(Fixtures.lines(Fixtures.compile(types).report()))
                .containsExactly(
                        "11:3: error: `t9` is made of more than 1000 types [schema.too-large] flatten the hierarchy");
    }
}
