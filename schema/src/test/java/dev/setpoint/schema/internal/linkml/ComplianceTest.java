package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** LinkML's own compliance suite. {@code docs/linkml.md} gives the reason for each miss. */
class ComplianceTest {
    private static final List<String> MISSES = List.of(
            "test_jsonpointer-default invalid_jsonpointer",
            "test_jsonpointer-default invalid_array_element",
            "test_slot_boolean_with_expressions-mixed mixed-matches_str",
            "test_unique_keys-NIEFalse neq",
            "test_unique_keys-NIEFalse neq2",
            "test_preconditions_combos-no_preconditions None-1",
            "test_nested_key-is_localFalse t3_unique_per_container",
            "test_id_prefix-default BAR:1",
            "test_type_range-float int-1",
            "test_type_range-double int-1",
            "test_typeof-float int-1",
            "test_typeof-double int-1");

    @TempDir
    Path folder;

    @Test
    void givesTheSuitesVerdictOnAllButTheListedCases() throws IOException {
        List<String> misses = new ArrayList<>();
        int cases = 0;
        try (Stream<Path> modules = Files.list(Fixtures.corpus("linkml/compliance"))) {
            for (Path module :
                    modules.filter(file -> file.toString().endsWith(".jsonl")).toList()) {
                for (String line : Files.readAllLines(module)) {
                    Node group = Fixtures.tree(line, "group.json");
                    cases += group.get("cases").items().size();
                    misses.addAll(missesOf(group));
                }
            }
        }
        assertThat(cases).isEqualTo(693);
        assertThat(misses).containsExactlyInAnyOrderElementsOf(MISSES);
    }

    private List<String> missesOf(Node group) throws IOException {
        for (Node imported : group.get("imports").members()) {
            write(imported.name(), imported);
        }
        Path file = write("schema", group.get("schema"));
        Map<String, Schema> byClass = new HashMap<>();
        List<String> misses = new ArrayList<>();
        for (Node each : group.get("cases").items()) {
            String root = each.get("target_class").text();
            if (!byClass.containsKey(root)) {
                byClass.put(
                        root,
                        Schema.loader()
                                .rootClass(root)
                                .exactRanges(true)
                                .load(file)
                                .orElseThrow());
            }
            Report report = byClass.get(root).validate(Fixtures.document(each.get("instance")));
            if (report.hasErrors() == Boolean.parseBoolean(each.get("valid").text())) {
                misses.add(group.get("id").text() + " " + each.get("name").text());
            }
        }
        return misses;
    }

    private Path write(String name, Node schema) throws IOException {
        return Files.writeString(folder.resolve(name + ".yaml"), JsonWriter.pretty(Trees.toJson(schema)));
    }
}
