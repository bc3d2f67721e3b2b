package dev.setpoint.schema.spi.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.view.ConstraintView;
import dev.setpoint.schema.view.ElementView;
import dev.setpoint.schema.view.SchemaView;
import dev.setpoint.schema.view.SlotView;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No small input may take long. Exponential work would run into the tight budget of steps; quadratic work is the benchmark's to show. */
class GrowthTest {
    private static final int DEPTH = 60;
    private static final Limits TIGHT = Limits.DEFAULT.withMaxCheckSteps(100_000);
    private static final String NODE = "{k: {type: integer}, next: {$ref: '#'}}";
    private static final String NEXT = "{properties: {next: {$ref: '#'}}}";
    private static final String LINKML = """
            id: https://example.org/t
            name: t
            imports: [linkml:types]
            classes:
              Link:
                tree_root: true
                attributes: {k: {range: integer}, next: {range: Link}}
            """;

    static Stream<Arguments> recursiveSchemas() {
        return Stream.of(
                        "{properties: " + NODE + ", allOf: [{$ref: '#/$defs/Base'}], $defs: {Base: " + NEXT + "}}",
                        "{properties: {k: {type: integer}}, if: " + NEXT + ", then: " + NEXT + ", else: " + NEXT + "}",
                        "{properties: " + NODE + ", patternProperties: {'^ne': {$ref: '#'}}}",
                        "{properties: " + NODE + ", dependentSchemas: {next: " + NEXT + "}}",
                        "{properties: " + NODE + ", not: {required: [x], allOf: [" + NEXT + "]}}",
                        "{properties: " + NODE + ", unevaluatedProperties: false, anyOf: [" + NEXT + ", " + NEXT + "]}",
                        LINKML
                                + "    rules: [{postconditions: {slot_conditions: {next: {range: Link}}}, open_world: true}]",
                        LINKML + "    all_of: [{slot_conditions: {next: {range: Link}}}]",
                        LINKML + "    slot_usage: {next: {all_of: [{range: Link}, {range: Link}]}}")
                .map(Arguments::of);
    }

    @ParameterizedTest
    @MethodSource("recursiveSchemas")
    void takesFewStepsHoweverManyWaysLeadToAValue(String text) throws IOException {
        Schema schema = load(text).withLimits(TIGHT);

        assertThat(check(schema, "{next: ".repeat(DEPTH) + "{k: 1}" + "}".repeat(DEPTH))
                        .errors())
                .isZero();
        assertThat(check(schema, "{next: ".repeat(DEPTH) + "{k: x}" + "}".repeat(DEPTH))
                        .findings())
                .extracting(Finding::pointer)
                .containsExactly("/next".repeat(DEPTH) + "/k");
    }

    @Test
    void takesFewStepsInAUnionUnderUnevaluatedProperties() throws IOException {
        List<String> operators = List.of("not", "and", "or", "leaf");
        Schema schema = load("{type: object, unevaluatedProperties: false, oneOf: ["
                        + join(
                                4,
                                i -> "{properties: {op: {const: " + operators.get(i)
                                        + "}, args: {type: array, items: {$ref: '#'}}}, required: [op]}")
                        + "]}")
                .withLimits(TIGHT);

        assertThat(check(schema, "{op: not, args: [".repeat(DEPTH) + "{op: leaf}" + "]}".repeat(DEPTH))
                        .findings())
                .isEmpty();
        assertThat(check(schema, "{op: not, args: [".repeat(DEPTH) + "{op: leaf, x: 1}" + "]}".repeat(DEPTH))
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("field.unknown");
    }

    @Test
    void takesFewStepsWhenEachDefinitionTakesInTheNextTwice() throws IOException {
        for (String keyword : List.of("allOf", "anyOf")) {
            String definitions = join(
                    DEPTH,
                    i -> "d%d: {%s: [{$ref: '#/$defs/d%3$d'}, {$ref: '#/$defs/d%3$d'}]}".formatted(i, keyword, i + 1));
            Schema schema = load("{$ref: '#/$defs/d0', unevaluatedProperties: false, $defs: {" + definitions + ", d"
                            + DEPTH + ": {properties: {k: true}, minimum: 1}}}")
                    .withLimits(TIGHT);

            assertThat(check(schema, "{k: 1}").findings()).isEmpty();
            assertThat(check(schema, "{m: 1}").findings()).hasSize(1);
            assertThat(check(schema, "0").findings())
                    .extracting(Finding::rule)
                    .containsExactly(keyword.equals("allOf") ? "value.range" : "value.union");
        }
    }

    @Test
    void wordsARecalledFailureByTheWayThatLedToItThisTime() throws IOException {
        Schema schema = load("""
                anyOf:
                  - {required: [a, b], properties: {v: {$ref: '#/$defs/Word', x-linkml-finding: {hint: first}}}}
                  - {properties: {v: {$ref: '#/$defs/Word', x-linkml-finding: {hint: second}}}}
                $defs: {Word: {pattern: '^[a-z]+$'}}
                """);

        assertThat(check(schema, "v: '1'").findings()).extracting(Finding::hint).containsExactly("second");
    }

    @Test
    void namesTheBudgetThatACheckUsesUp() throws IOException {
        Schema schema = load("items: {anyOf: [" + join(400, i -> "{const: " + i + "}") + "]}");
        String data = "[" + join(400, i -> "399") + "]";

        assertThat(check(schema, data).findings()).isEmpty();
        assertThat(check(schema.withLimits(TIGHT), data).findings())
                .singleElement()
                .hasToString(
                        "d.yaml:1:1: error: checking this against its schema takes more than the limit of 100000 steps [limit.check-steps]");
    }

    @Test
    void followsALongChainOfReferences() throws IOException {
        Schema schema = load("{$ref: '#/$defs/d0', $defs: {"
                + join(
                        10_000,
                        i -> (i % 2 == 0 ? "d%d: {$ref: '#/$defs/d%d'}" : "d%d: {allOf: [$ref: '#/$defs/d%d']}")
                                .formatted(i, i + 1))
                + ", d10000: {type: integer}}}");

        assertThat(check(schema, "1").findings()).isEmpty();
        assertThat(check(schema, "x").findings()).extracting(Finding::rule).containsExactly("value.type");
        assertThat(SchemaView.of(schema).classes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "minimum: 0, $ref: NEXT",
                "allOf: [{minimum: 0}, $ref: NEXT]",
                "anyOf: [$ref: NEXT, {type: 'null'}]",
                "type: array, items: {$ref: NEXT}"
            })
    void viewsALongChainWhoseLinksEachAddSomething(String link) throws Exception {
        String links = join(600, i -> "d" + i + ": {" + link.replace("NEXT", "'#/$defs/d" + (i + 1) + "'") + "}");
        Schema schema = load(
                "{properties: {k: {$ref: '#/$defs/d0'}}, $defs: {" + links + ", d600: {type: integer, maximum: 9}}}");
        FutureTask<Void> view = new FutureTask<>(() -> {
            SlotView slot =
                    SchemaView.of(schema).rootClass().orElseThrow().slots().get(0);
            assertThat(slot.ranges()).extracting(ElementView::name).containsExactly("integer");
            assertThat(slot.constraints())
                    .last()
                    .extracting(ConstraintView::keyword)
                    .isEqualTo("maximum");
            assertThat(slot.isMultivalued()).isEqualTo(link.contains("items"));
            return null;
        });

        // A small stack makes a short chain a long one.
        new Thread(null, view, "small stack", 160 << 10).start();
        view.get();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"items: {required: [NAMES]}", "items: {$ref: '#/$defs/A'}\n$defs: {A: {required: [NAMES]}}"})
    void tellsOnlyTheFirstMistakeOfEachValueOnceThereAreVeryMany(String text) throws IOException {
        Schema schema = load(text.replace("NAMES", join(500, i -> "f" + i)));

        Report report = check(schema, "[" + join(100, i -> "{}") + "]");

        assertThat(report.errors()).isEqualTo(20 * 500 + 80);
        assertThat(report.findings())
                .filteredOn(finding -> !finding.rule().equals("field.missing"))
                .extracting(finding -> finding.rule() + ": " + finding.message())
                .containsExactly(
                        "limit.findings: there are so many mistakes that only the first is reported for 80 values");
    }

    @Test
    void aBranchWithVeryManyMistakesLeavesNoTraceIfAnotherHolds() throws IOException {
        Schema schema =
                load("{anyOf: [{items: {required: [" + join(500, i -> "f" + i) + "]}}, {type: array}], maxItems: 99}");

        assertThat(check(schema, "[" + join(100, i -> "{}") + "]").findings()).hasSize(1);
    }

    @Test
    void refusesDynamicAnchorsThatCombineInTooManyWays() throws IOException {
        String steps = join(
                DEPTH,
                i -> ("s%1$d: {$id: 'urn:s%1$d', anyOf: [{$ref: 'urn:a%1$d'}, {$ref: 'urn:s%2$d'}]}, "
                                + "a%1$d: {$id: 'urn:a%1$d', $dynamicAnchor: n%1$d, $ref: 'urn:s%2$d'}")
                        .formatted(i, i + 1));
        Document schema =
                Document.of("{$ref: 'urn:s0', $defs: {" + steps + ", end: {$id: 'urn:s" + DEPTH + "'}}}", "s.yaml");

        assertThat(Schema.loader().load(schema).report().findings())
                .extracting(Finding::rule)
                .containsExactly("schema.unresolved-ref");
    }

    @Test
    void sharesAnEnumsValuesAmongItsFindings() throws IOException {
        Schema schema = load("items: {anyOf: [{enum: [" + join(1200, i -> "a" + i) + "]}, {enum: [b]}]}");

        assertThat(check(schema, "[" + join(1200, i -> "c" + i) + "]").findings())
                .hasSize(1200)
                .allMatch(finding -> finding.message().contains("`a11` or 1189 more"));
    }

    @Test
    void takesAnAddressInAnyDomain() throws IOException {
        for (String format : List.of("email", "idn-email")) {
            Schema schema = load("items: {format: " + format + "}");

            assertThat(check(
                                    schema,
                                    "[ops@plant.local, ops@line3.internal, ops@gateway, ops@münchen.example, 'ops@[192.0.2.1]']")
                            .findings())
                    .isEmpty();
            assertThat(check(
                                    schema,
                                    "[ops, 'ops@', '@a.local', ops@a..b, ops@-a.local, ops@a.local., a b@a.local, ops@192.0.2.1, ops@a_b.local]")
                            .errors())
                    .isEqualTo(9);
        }
        for (String format : List.of("hostname", "idn-hostname")) {
            assertThat(check(load("items: {format: " + format + "}"), "[plant.local, line3.internal, gateway]")
                            .findings())
                    .isEmpty();
        }
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    private static Schema load(String text) throws IOException {
        return Schema.loader().load(Document.of(text, "s.yaml")).orElseThrow();
    }

    private static Report check(Schema schema, String data) {
        return schema.validate(Document.of(data, "d.yaml"));
    }
}
