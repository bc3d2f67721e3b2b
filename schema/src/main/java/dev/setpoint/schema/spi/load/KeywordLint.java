package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.internal.eval.TextFormats;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the mistakes in one keyword of a JSON Schema: errors where it means nothing, warnings where it does nothing. */
final class KeywordLint {
    private static final RuleId INVALID = RuleId.of("schema.invalid-keyword");
    private static final RuleId IGNORED = RuleId.of("schema.ignored-keyword");
    private static final List<String> TYPES =
            List.of("string", "integer", "number", "boolean", "object", "array", "null");

    /** OpenAPI's, which describe storage and which nobody expects to be asserted. */
    private static final Set<String> DESCRIPTIVE_FORMATS =
            Set.of("int32", "int64", "float", "double", "byte", "binary", "password");

    private final Findings findings;
    private final Set<String> unknownFormats = new HashSet<>();

    KeywordLint(Findings findings) {
        this.findings = findings;
    }

    boolean isSchema(Node node) {
        boolean isSchema = node.isMapping() || node.kind() == Node.Kind.BOOLEAN;
        if (!isSchema) {
            String hint = TYPES.contains(node.text())
                    ? "write " + Words.quote("{type: " + node.text() + "}")
                    : "write a mapping of keywords, or `{}` to allow anything";
            findings.error(INVALID, node, "a schema is expected here, but this is " + findings.quote(node), hint);
        }
        return isSchema;
    }

    /** Tools add keywords of their own, so only one that looks like a constraint is worth a warning. */
    void unknown(Node keyword) {
        Optional<String> hint = Spelling.closest(keyword.name(), Vocabulary.keywords())
                .filter(Vocabulary::isStructural)
                .map(closest -> "the closest keyword is " + Words.quote(closest));
        if (keyword.name().equals("nullable")) {
            hint = Optional.of("add `\"null\"` to `type`");
        } else if (hint.isEmpty()
                && (keyword.get("type").isString() || keyword.get("$ref").isString())) {
            hint = Optional.of("if it is a field, move it under `properties`");
        }
        // It may as well be a keyword of another tool, so a person decides.
        hint.ifPresent(words -> findings.add(Problem.warning(
                        IGNORED,
                        keyword.key(),
                        Words.quote(keyword.name()) + " is not a keyword of JSON Schema, so it is ignored",
                        words)
                .respeltAs(Vocabulary.keywords().stream()
                        .filter(Vocabulary::isStructural)
                        .toList())
                .onRequest()));
    }

    boolean isIgnored(Node keyword, JsonSchemaDraft draft) {
        String name = keyword.name();
        if (draft.isBefore(Vocabulary.since(name))) {
            ignored(
                    keyword,
                    " is not a keyword of " + draft.label() + ", so it is ignored",
                    "name " + Vocabulary.since(name).label() + " or later in `$schema`");
            return true;
        }
        if (draft.ignoresBesideReference()
                && keyword.parent().has("$ref")
                && !name.equals("$ref")
                && Vocabulary.constrains(name)) {
            if (!name.equals("type")) {
                ignored(keyword, " is ignored beside `$ref` in " + draft.label(), "put the `$ref` under `allOf`");
            }
            return true;
        }
        return false;
    }

    /** Returns whether the keyword's value has its shape, and reports it if not. */
    boolean fits(Node keyword, Vocabulary.Shape shape) {
        if (!hasShape(keyword, shape)) {
            findings.error(
                    INVALID,
                    keyword,
                    Words.quote(keyword.name()) + " must be " + shape.words() + ", but is "
                            + (keyword.isList() && keyword.items().isEmpty()
                                    ? "an empty list"
                                    : findings.quote(keyword)),
                    shapeHint(keyword, shape));
            return false;
        }
        switch (keyword.name()) {
            case "type" -> (keyword.isList() ? keyword.items() : List.of(keyword)).forEach(this::type);
            case "pattern", "x-linkml-pattern" -> pattern(keyword);
            case "patternProperties" -> keyword.members().forEach(member -> pattern(member.key()));
            case "format" -> format(keyword);
            case "required" -> required(keyword);
            default -> {}
        }
        return true;
    }

    private static boolean hasShape(Node value, Vocabulary.Shape shape) {
        boolean isNumber = value.kind() == Node.Kind.NUMBER;
        return switch (shape) {
            case SCHEMA -> !value.isList();
            case SCHEMA_LIST -> !value.items().isEmpty();
            case SCHEMA_MAP, DEFINITIONS -> value.isMapping();
            case REFERENCE, TEXT, PATTERN -> value.isString();
            case TYPE ->
                !value.isMapping() && (!value.isList() || !value.items().isEmpty());
            case NAMES -> value.isList() && value.items().stream().allMatch(Node::isString);
            case NAMES_MAP ->
                value.isMapping()
                        && value.members().stream().allMatch(member -> hasShape(member, Vocabulary.Shape.NAMES));
            case LIST -> value.isList();
            case NUMBER -> isNumber;
            case POSITIVE_NUMBER -> isNumber && Scalars.number(value.text()).signum() > 0;
            case COUNT -> isNumber && isCount(Scalars.number(value.text()));
            case FLAG -> value.kind() == Node.Kind.BOOLEAN;
            case VALUE, ANNOTATION, IDENTITY -> true;
        };
    }

    private static boolean isCount(BigDecimal number) {
        return number.signum() >= 0 && number.stripTrailingZeros().scale() <= 0;
    }

    private static String shapeHint(Node keyword, Vocabulary.Shape shape) {
        if (keyword.name().equals("required") && keyword.kind() == Node.Kind.BOOLEAN) {
            return "list the field under `required` of the object that has it";
        }
        return keyword.name().equals("items")
                ? "for a schema for each position, write `prefixItems`"
                : "write " + shape.words();
    }

    private void type(Node name) {
        if (!name.isString() || !TYPES.contains(name.text())) {
            String hint = name.hasValue()
                    ? Spelling.closest(name.text(), TYPES)
                            .map(closest -> "the closest type is " + Words.quote(closest))
                            .orElse("use " + Words.anyOf(TYPES))
                    : "for the type of null, write `\"null\"` in quotes";
            findings.add(Problem.error(
                            INVALID,
                            name,
                            (name.hasValue() ? findings.quote(name) : "a bare null") + " is not a type of JSON Schema",
                            hint)
                    .respeltAs(TYPES));
        }
    }

    private void pattern(Node pattern) {
        try {
            Patterns.compile(pattern.text());
        } catch (InvalidPatternException e) {
            findings.error(
                    CommonRules.SCHEMA_INVALID_PATTERN,
                    pattern,
                    "the pattern " + Words.quote(pattern.text()) + " does not compile: " + e.getMessage(),
                    "correct it; a backslash makes a special character stand for itself");
        }
    }

    private void format(Node format) {
        String name = format.text();
        if (!TextFormats.names().contains(name) && !DESCRIPTIVE_FORMATS.contains(name) && unknownFormats.add(name)) {
            String hint = Spelling.closest(
                            name, TextFormats.names().stream().sorted().toList())
                    .map(closest -> "the closest format is " + Words.quote(closest))
                    .orElse("add a `pattern` if it should be enforced");
            findings.add(Problem.warning(
                            IGNORED,
                            format,
                            Words.quote(name) + " is not a format of JSON Schema, so it is not checked",
                            hint)
                    .respeltAs(TextFormats.names().stream().sorted().toList()));
        }
    }

    private void required(Node required) {
        Node schema = required.parent();
        if (!schema.get("additionalProperties").text().equals("false") || schema.has("patternProperties")) {
            return;
        }
        List<String> fields =
                schema.get("properties").members().stream().map(Node::name).toList();
        for (Node name : required.items()) {
            if (!schema.get("properties").has(name.text())) {
                String hint = Spelling.closest(name.text(), fields)
                        .map(closest -> "the closest field is " + Words.quote(closest))
                        .orElse("add it to `properties`");
                findings.add(Problem.warning(
                                INVALID,
                                name,
                                Words.quote(name.text()) + " is required but not allowed, so no mapping can pass",
                                hint)
                        .respeltAs(fields));
            }
        }
    }

    void ignored(Node keyword, String predicate, String hint) {
        findings.warning(IGNORED, keyword.key(), Words.quote(keyword.name()) + predicate, hint);
    }
}
