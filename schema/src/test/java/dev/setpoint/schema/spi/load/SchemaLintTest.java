package dev.setpoint.schema.spi.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaLintTest {
    @TempDir
    Path folder;

    @Test
    void findsWhatNoDataCanSatisfy() throws IOException {
        write("a.yaml", """
                enums: {E: {permissible_values: [x, y]}}
                classes:
                  Chain: {attributes: {next: {range: Chain, required: true}}}
                  Tree: {attributes: {next: {range: Tree}, all: {range: Tree, multivalued: true}}}
                  Base: {attributes: {n: {range: integer, minimum_value: 10, required: true}}}
                  Low: {is_a: Base, slot_usage: {n: {maximum_value: 5}}}
                  Named: {attributes: {e: {range: E, equals_string: z, required: true}}}
                  Coded: {attributes: {c: {equals_string: a, pattern: ^b, required: true}}}
                  Few: {attributes: {s: {multivalued: true, minimum_cardinality: 3, maximum_cardinality: 2}}}
                  Either: {attributes: {v: {required: true, any_of: [{range: Either}, {range: integer}]}, no: {value_presence: ABSENT}}}
                """);
        assertThat(lint("schema.unsatisfiable"))
                .containsExactly(
                        "a.yaml:3 error: no data can satisfy `Chain`: `next` is required, but no data can satisfy `Chain` in turn",
                        "a.yaml:6 error: no data can satisfy `Low`: `n` is required, but it must be at least 10 and at most 5",
                        "a.yaml:7 error: no data can satisfy `Named`: `e` is required, but none of its allowed values meets its other constraints",
                        "a.yaml:8 error: no data can satisfy `Coded`: `c` is required, but none of its allowed values meets its other constraints",
                        "a.yaml:9 warning: `s` can have no value: it must have at least 3 and at most 2 items");
    }

    @Test
    void judgesASharedModuleByAllOfItsUsers() throws IOException {
        write("a.yaml", "imports: [shared]\nclasses: {A: {slots: [one]}, Part: {}}\n");
        write("b.yaml", "imports: [shared]\nclasses: {B: {slots: [two]}, Part: {}}\n");
        write("shared.yaml", "slots: {one: {}, two: {range: Part}, three: {}}\n");
        Files.writeString(folder.resolve("example.yaml"), "one: x\n");
        assertThat(lint("schema.un")).containsExactly("shared.yaml:1 warning: `three` is a slot that nothing uses");
    }

    @Test
    void reportsEachUndeclaredPrefixOnce() throws IOException {
        write("a.yaml", """
                default_prefix: mine
                default_curi_maps: [semweb_context]
                classes:
                  A: {class_uri: 'sosa:A', exact_mappings: ['sosa:B', 'rdfs:Class', 'https://example.org/a']}
                enums: {E: {permissible_values: {x: {meaning: 'UO:1'}}}}
                """);
        assertThat(lint("schema.undeclared-prefix"))
                .containsExactly(
                        "a.yaml:1 warning: the prefix `mine` is not declared",
                        "a.yaml:4 warning: the prefix `sosa` is not declared",
                        "a.yaml:5 warning: the prefix `UO` is not declared");
    }

    private void write(String name, String body) throws IOException {
        Files.writeString(folder.resolve(name), body + "id: https://example.org/a\ndefault_range: string\n");
    }

    private List<String> lint(String rule) throws IOException {
        return Report.combine(Schema.loader().lint(List.of(folder)).values()).findings().stream()
                .filter(it -> it.rule().startsWith(rule) && !it.rule().equals("schema.undeclared-range"))
                .map(it -> Path.of(it.file()).getFileName() + ":" + it.span().line() + " " + it.severity() + ": "
                        + it.message())
                .toList();
    }
}
