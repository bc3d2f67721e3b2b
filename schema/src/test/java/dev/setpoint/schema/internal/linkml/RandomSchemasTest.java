package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.setpoint.schema.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever a schema combines, it gets findings or a result that can check data, and never an exception. */
class RandomSchemasTest {
    private static final int SCHEMAS = 600;

    // In these, each `%x` stands for a random one of a kind: class, parent, range, name, slot or expression.
    private static final List<String> RANGES = List.of("%c", "%c", "%c", "string", "integer", "E", "T", "Any");
    private static final List<String> SLOT_KEYS = List.of(
            "range: %r",
            "range: %c",
            "multivalued: true",
            "inlined: true",
            "inlined_as_list: true",
            "required: true",
            "identifier: true",
            "key: true",
            "designates_type: true",
            "pattern: a",
            "equals_string: a",
            "equals_number: 1",
            "value_presence: ABSENT",
            "any_of: [%s, %s]",
            "none_of: [%s]",
            "all_of: [%s]",
            "has_member: %s",
            "array: {}",
            "range_expression: %e",
            "ifabsent: int(1)",
            "subproperty_of: %n",
            "alias: %n",
            "exact_cardinality: 1",
            "annotations: {severity: warning, hint: h}");
    private static final List<String> CLASS_KEYS = List.of(
            "is_a: %p",
            "mixins: [%p]",
            "abstract: true",
            "slots: [%n, %n]",
            "attributes: {a: %s, %m: %s}",
            "slot_usage: {%n: %s}",
            "union_of: [%p]",
            "class_uri: 'linkml:Any'",
            "extra_slots: {range_expression: %s}",
            "any_of: [%e]",
            "unique_keys: {k: {unique_key_slots: %n}}",
            "id_prefixes: ex",
            "rules: {bidirectional: true, preconditions: %e, postconditions: %e}");
    private static final List<String> EXPRESSION_KEYS =
            List.of("is_a: %c", "slot_conditions: {%n: %s}", "none_of: [%e]");
    private static final List<String> DATA =
            List.of("{}", "a", "{a: a, b: [1], c: {a: {}}}", "{a: {a: {b: a}}, b: [{a: C1}], c: null}");

    private final Random random = new Random(4);

    @Test
    void noCombinationThrows() {
        List<Schema> compiled = new ArrayList<>();
        for (int i = 0; i < SCHEMAS; i++) {
            String text = schema();
            var loader = Schema.loader().rootClass("C" + random.nextInt(4)).exactRanges(random.nextBoolean());
            assertThatNoException()
                    .as(text)
                    .isThrownBy(() -> loader.load(Fixtures.document(text, "schema.yaml"))
                            .value()
                            .ifPresent(schema -> {
                                compiled.add(schema);
                                for (String data : DATA) {
                                    assertThat(schema.validate(Fixtures.document(data, "data.yaml"))
                                                    .findings())
                                            .noneMatch(finding -> finding.rule().startsWith("limit."));
                                }
                            }));
        }
        assertThat(compiled).hasSizeGreaterThan(SCHEMAS / 2);
    }

    private String schema() {
        StringBuilder text = new StringBuilder(fill("""
                enums: {E: {permissible_values: [a, C1]}}
                types: {T: {union_of: [string, integer]}}
                slots: {a: %s, b: %s, c: %s}
                classes:
                  C0: {slots: [%n]}
                """, 1, 0));
        for (int i = 1; i < 4; i++) {
            String body = random.nextInt(8) == 0
                    ? fill("{annotations: {value_slot: a}, attributes: {a: %s}}", i, 0)
                    : mapping(CLASS_KEYS, i, 0);
            text.append("  C").append(i).append(": ").append(body).append('\n');
        }
        return text.toString();
    }

    private String mapping(List<String> keys, int parents, int depth) {
        Map<String, String> members = new LinkedHashMap<>();
        for (int left = depth > 3 ? 0 : random.nextInt(5); left > 0; left--) {
            String member = pick(keys);
            members.put(member.substring(0, member.indexOf(':')), fill(member, parents, depth + 1));
        }
        return "{" + String.join(", ", members.values()) + "}";
    }

    private String fill(String template, int parents, int depth) {
        return Pattern.compile("%(.)").matcher(template).replaceAll(hole -> switch (hole.group(1)) {
            case "c" -> "C" + random.nextInt(4);
            case "p" -> "C" + random.nextInt(parents);
            case "r" -> fill(pick(RANGES), parents, depth);
            case "n" -> pick(List.of("a", "b", "c"));
            case "m" -> pick(List.of("b", "c"));
            case "s" -> mapping(SLOT_KEYS, parents, depth);
            default -> mapping(EXPRESSION_KEYS, parents, depth);
        });
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
