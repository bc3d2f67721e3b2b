package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A schema of the size that people have: 350 classes, 700 slots, deep mixins and 15 imported files. */
class LargeSchemaTest {
    private static final int FILES = 15;
    private static final int CLASSES = 300;
    private static final int MIXINS = 48;
    private static final int SLOTS = 700;

    @TempDir
    Path folder;

    @Test
    void compilesToTheSameBytesEachTimeAndChecksData() throws IOException {
        Path root = writeSchema();
        Checked<Schema> loaded = Schema.load(root);
        Schema schema = loaded.orElseThrow();

        assertThat(loaded.report().findings()).isEmpty();
        assertThat(schema.toJsonSchema())
                .isEqualTo(Schema.load(root).orElseThrow().toJsonSchema());
        String data = "things: [{id: a, type: class 299, slot_299: [{id: b, type: class 298}], slot_300: 1, %s}]";
        assertThat(schema.validate(Fixtures.document(data.formatted("slot_1: 1"), "data.yaml"))
                        .findings())
                .extracting(Finding::pointer)
                .containsExactly("/things/0/slot_1");
        assertThat(schema.validate(Fixtures.document("wide: {slot_699: 7}", "data.yaml"))
                        .findings())
                .isEmpty();
    }

    @Test
    void outputGrowsWithTheInducedSlotsAndNotWithTheirRanges() throws IOException {
        Path root = writeSchema();
        ObjectNode json = Fixtures.compile(Files.readString(root), root, Map.of(), file -> {})
                .orElseThrow();

        List<JsonNode> classes = json.path("$defs")
                .valueStream()
                .filter(each -> each.has("x-linkml-class"))
                .toList();
        int inducedSlots = classes.stream()
                .mapToInt(each -> each.path("properties").size())
                .sum();
        assertThat(classes).hasSize(350);
        assertThat(JsonWriter.compact(json).length()).isLessThan(200 * inducedSlots);
    }

    private Path writeSchema() throws IOException {
        for (int file = 0; file < FILES; file++) {
            String text = "imports: [linkml:types, part" + (file + 1) % FILES + "]\n"
                    + "slots:\n" + share(file, SLOTS, LargeSchemaTest::slot)
                    + "classes:\n" + share(file, CLASSES, LargeSchemaTest::plainClass)
                    + share(file, MIXINS, LargeSchemaTest::mixin);
            Files.writeString(folder.resolve("part" + file + ".yaml"), text);
        }
        return Files.writeString(folder.resolve("root.yaml"), """
                id: https://example.org/large
                imports: [part0]
                slots:
                  id: {identifier: true}
                  type: {designates_type: true}
                classes:
                  wide: {slots: [%s]}
                  data set:
                    tree_root: true
                    attributes:
                      things: {range: class 0, multivalued: true, inlined_as_list: true}
                      wide: {range: wide}
                """.formatted(
                        IntStream.range(0, SLOTS).mapToObj(i -> "slot " + i).collect(Collectors.joining(", "))));
    }

    private static String share(int file, int count, Function<Integer, String> definition) {
        return IntStream.range(0, count)
                .filter(i -> i % FILES == file)
                .mapToObj(i -> "  " + definition.apply(i) + "\n")
                .collect(Collectors.joining());
    }

    private static String slot(int i) {
        String body = switch (i % 3) {
            case 0 -> i == 0 ? "range: integer" : "is_a: slot " + i / 6 * 3 + ", minimum_value: 0";
            case 1 -> "pattern: '^s" + i + "'";
            default -> "range: class " + (i - 1) % CLASSES + ", multivalued: true, inlined_as_list: true";
        };
        return "slot " + i + ": {description: Slot number " + i + "., " + body + "}";
    }

    private static String plainClass(int i) {
        return i == 0
                ? "class 0: {abstract: true, slots: [id, type, slot 0, slot 1]}"
                : "class %d: {is_a: class %d, mixins: [mixin %d], slots: [slot %d], slot_usage: {slot 0: {minimum_value: %d}}}"
                        .formatted(i, i / 2, i % MIXINS, i, i);
    }

    /** Each mixin uses the two before it, which makes diamonds all the way down. */
    private static String mixin(int i) {
        return "mixin %d: {mixin: true, slots: [slot %d], mixins: [%s]}"
                .formatted(i, CLASSES + i, i < 2 ? "" : "mixin " + (i - 1) + ", mixin " + (i - 2));
    }
}
