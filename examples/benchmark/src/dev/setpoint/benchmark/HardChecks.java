package dev.setpoint.benchmark;

import dev.setpoint.benchmark.Growth.Row;
import java.nio.file.Files;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows of the growth table that check a document against a schema. */
final class HardChecks {
    static final String LINKML =
            "id: https://example.com/hard\nname: hard\nprefixes: {linkml: 'https://w3id.org/linkml/'}\nimports: [linkml:types]\n";

    private static final String NEXT = "{properties: {next: {$ref: '#'}}}";
    private static final String LINK =
            LINKML + "classes:\n  Link:\n    tree_root: true\n    attributes: {next: {range: Link}}\n";
    private static final List<String> OPERATORS = List.of("not", "and", "or", "leaf");

    private HardChecks() {}

    /** Returns the schemas that reach one value in many ways. */
    static List<Row> deep() {
        return List.of(
                valid(
                        "unevaluated",
                        "A union under `unevaluatedProperties`, N deep",
                        9,
                        n -> "{type: object, unevaluatedProperties: false, oneOf: "
                                + list(
                                        4,
                                        i -> "{properties: {op: {const: " + OPERATORS.get(i)
                                                + "}, args: {items: {$ref: '#'}}}, required: [op]}")
                                + "}",
                        n -> "{op: not, args: [".repeat(n) + "{op: leaf}" + "]}".repeat(n)),
                valid(
                        "subclass",
                        "An `allOf` subclass that redeclares a recursive property, N deep",
                        19,
                        n -> "{properties: {next: {$ref: '#'}}, allOf: [" + NEXT + "]}",
                        HardChecks::nested),
                valid(
                        "if-then",
                        "An `if` and a `then` that both recurse, N deep",
                        19,
                        n -> "{if: " + NEXT + ", then: " + NEXT + "}",
                        HardChecks::nested),
                valid(
                        "twice",
                        "N definitions, each `allOf` the next one twice",
                        40,
                        n -> chain(n, "{allOf: [{$ref: '#/$defs/d%1$d'}, {$ref: '#/$defs/d%1$d'}]}"),
                        n -> "1"),
                valid(
                        "rule",
                        "A LinkML rule that gives a recursive slot a range, N deep",
                        19,
                        n -> LINK
                                + "    rules: [{postconditions: {slot_conditions: {next: {range: Link}}}, open_world: true}]",
                        HardChecks::nested),
                valid(
                        "all-of",
                        "A LinkML `all_of` that does so, N deep",
                        19,
                        n -> LINK + "    all_of: [{slot_conditions: {next: {range: Link}}}]",
                        HardChecks::nested),
                valid("chain", "A chain of N references", 1000, n -> chain(n, "{$ref: '#/$defs/d%d'}"), n -> "1"));
    }

    /** Returns the schemas and documents that have many names or values. */
    static List<Row> wide() {
        return List.of(
                valid(
                        "unique",
                        "`uniqueItems` on N texts with one hash code",
                        1639,
                        n -> "uniqueItems: true",
                        n -> list(n, HardChecks::colliding)),
                faulty(
                        "enum",
                        "N wrong items for an enum of N values",
                        1000,
                        "value.enum",
                        n -> "items: {enum: " + list(n, i -> "a" + i) + "}",
                        n -> list(n, i -> "wrong" + i)),
                faulty(
                        "near-values",
                        "N near misses among N enum values",
                        100,
                        "closest value",
                        n -> "items: {enum: " + list(n, HardChecks::name) + "}",
                        n -> list(n, i -> name(i) + "x")),
                faulty(
                        "near-names",
                        "N near misses among N fields",
                        100,
                        "closest field",
                        n -> closed(n, HardChecks::name),
                        n -> mapping(n, i -> name(i) + "x: 1")),
                faulty(
                        "fields",
                        "N unknown and N missing fields in one object",
                        1000,
                        "[field.",
                        n -> closed(n, i -> "wanted" + i) + "\nrequired: " + list(n, i -> "wanted" + i),
                        n -> mapping(n, i -> "other" + i + ": 1")),
                faulty(
                        "open-fields",
                        "The same in an open object, with names of one hash code",
                        1000,
                        "field.missing",
                        n -> "required: " + list(n, HardChecks::colliding),
                        n -> mapping(n, i -> colliding(n + i) + ": 1")),
                faulty(
                        "objects",
                        "N objects with an unknown field, for a class of N fields",
                        1000,
                        "field.unknown",
                        n -> "items:\n" + closed(n, i -> "wanted" + i).indent(2),
                        n -> list(n, i -> "{other: 1}")),
                faulty(
                        "nulls",
                        "N required fields that are null",
                        1000,
                        "field.missing",
                        n -> "additionalProperties: {type: string}\nrequired: " + list(n, i -> "f" + i),
                        n -> mapping(n, i -> "f" + i + ": null")),
                faulty(
                        "dependents",
                        "N fields that each require an absent one",
                        1000,
                        "field.missing",
                        n -> "dependentRequired: " + mapping(n, i -> "f" + i + ": [wanted" + i + "]"),
                        n -> mapping(n, i -> "f" + i + ": 1")));
    }

    static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",\n    ", "[", "]"));
    }

    static String mapping(int count, IntFunction<String> member) {
        return IntStream.range(0, count).mapToObj(member).collect(Collectors.joining(",\n    ", "{", "}"));
    }

    private static Row valid(String name, String work, int size, IntFunction<String> schema, IntFunction<String> data) {
        return new Row(name, work, size, 0, "0 errors", check(schema, data));
    }

    private static Row faulty(
            String name, String work, int size, String proof, IntFunction<String> schema, IntFunction<String> data) {
        return new Row(name, work, size, 1, proof, check(schema, data));
    }

    private static Growth.Input check(IntFunction<String> schema, IntFunction<String> data) {
        return (folder, size) -> List.of(
                "validate", Files.writeString(folder.resolve("data.yaml"), data.apply(size)),
                "--schema", Files.writeString(folder.resolve("schema.yaml"), schema.apply(size)));
    }

    private static String nested(int depth) {
        return "{next: ".repeat(depth) + "{}" + "}".repeat(depth);
    }

    private static String chain(int length, String link) {
        return "$ref: '#/$defs/d0'\n$defs: "
                + mapping(length + 1, i -> "d" + i + ": " + (i < length ? link.formatted(i + 1) : "{type: integer}"));
    }

    private static String closed(int count, IntFunction<String> name) {
        return "additionalProperties: false\nproperties: " + mapping(count, i -> name.apply(i) + ": {type: integer}");
    }

    /** Returns a name of 32 characters. */
    private static String name(int index) {
        return "theTemperatureOfTheOvenLine" + (10_000 + index);
    }

    /** {@code Aa} and {@code BB} have one hash code, and so do all texts made of as many of them. */
    private static String colliding(int index) {
        return Integer.toBinaryString(1 << 15 | index).replace("0", "Aa").replace("1", "BB");
    }
}
