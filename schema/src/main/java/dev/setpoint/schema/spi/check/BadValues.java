package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Choices;
import dev.setpoint.schema.internal.eval.Evaluator;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.IntNode;

/** Words the failure of a value of the right type. */
final class BadValues {
    private static final RuleId PATTERN = RuleId.of("value.pattern");
    private static final RuleId FORMAT = RuleId.of("value.format");
    private static final RuleId RANGE = RuleId.of("value.range");
    private static final RuleId LENGTH = RuleId.of("value.length");
    private static final RuleId COUNT = RuleId.of("value.count");
    private static final RuleId FORBIDDEN_VALUE = RuleId.of("value.forbidden");
    private static final RuleId FORBIDDEN_FIELD = RuleId.of("field.forbidden");

    private final Evaluator evaluator;
    private final Violations found;

    BadValues(Evaluator evaluator, Violations found) {
        this.evaluator = evaluator;
        this.found = found;
    }

    void explain(Failure failure) {
        switch (failure.keyword()) {
            case "enum", "const" -> choice(failure);
            case "pattern", "x-linkml-pattern" -> pattern(failure);
            case "format" -> mustBe(failure, FORMAT, example(failure).orElse("write it in that form"));
            case "minimum", "exclusiveMinimum" -> mustBe(failure, RANGE, "use a larger number");
            case "maximum", "exclusiveMaximum" -> mustBe(failure, RANGE, "use a smaller number");
            case "multipleOf" -> mustBe(failure, RANGE, "round it to such a multiple");
            case "minLength" -> length(failure, "at least", "make it longer");
            case "maxLength" -> length(failure, "at most", "shorten it");
            case "minItems", "minProperties" -> count(failure, "at least", failure.expected());
            case "maxItems", "maxProperties" -> count(failure, "at most", failure.expected());
            case "items" ->
                count(
                        failure,
                        "at most",
                        IntNode.valueOf(failure.schema().path("prefixItems").size()));
            case "unevaluatedItems" ->
                report(failure, COUNT, "has more items than its schema describes", "remove the extra items");
            case "contains" -> contains(failure);
            case "uniqueItems" -> new Duplicates(found).items(failure);
            case "anyOf", "oneOf" -> union(failure);
            case "not" -> not(failure);
            default -> found.add(forbidden(failure, failure.node(), "", found));
        }
    }

    /** Words a field or item that may not be there at all. */
    static Violation forbidden(Failure failure, Node node, String reason, Violations found) {
        found.leaveUninspected(node);
        boolean blamesSchema = Advice.of(failure).rule().orElse("").startsWith("schema.");
        String message = Phrases.subject(node)
                + (blamesSchema
                        ? " cannot be checked, because its definition has a fault"
                        : " is not allowed" + (reason.isEmpty() ? " here" : reason));
        RuleId rule = node.parent().isMapping() || node.isKey() ? FORBIDDEN_FIELD : FORBIDDEN_VALUE;
        return Violation.of(
                Violation.Kind.BAD_VALUE, node, Advice.problem(failure, rule, node.key(), message, "remove it"));
    }

    private void choice(Failure failure) {
        Node node = failure.node();
        Collection<String> allowed = failure.is("enum")
                ? found.choicesOf(failure.expected(), () -> Phrases.allowedBy(failure))
                : Phrases.allowedBy(failure);
        Choices choices = evaluator.choices(failure);
        if (allowed.isEmpty()
                || (allowed.size() == 1 && choices.hasUnquoted("null"))
                || Advice.of(failure).expected().orElse("").equals("no value")) {
            found.add(forbidden(failure, node, "", found));
            return;
        }
        boolean onlyNeedsQuotes = !node.isString() && node.isScalar() && choices.hasText(node.text());
        if (onlyNeedsQuotes && AmbiguousScalars.isMisread(node)) {
            found.add(AmbiguousScalars.notText(failure, found));
            return;
        }
        Optional<String> closest =
                node.isString() && found.mayShow(node) ? Spelling.closest(node.text(), allowed) : Optional.empty();
        String hint;
        if (onlyNeedsQuotes) {
            hint = AmbiguousScalars.quoteIt(node, found);
        } else if (node.isString() && choices.hasUnquoted(node.text())) {
            hint = "remove the quotes";
        } else if (allowed.size() == 1) {
            hint = "write " + Words.quote(allowed.iterator().next());
        } else {
            hint = closest.map(value -> "the closest value is " + Words.quote(value))
                    .orElse("use "
                            + (Advice.of(failure).expected().isPresent()
                                    ? Words.anyOf(allowed)
                                    : "one of those values"));
        }
        found.add(violation(failure, CommonRules.VALUE_ENUM, mustBeBut(failure) + whyNoClass(node), hint)
                .among(allowed, closest));
    }

    /** A designator that names a class of the schema looks right, so the message says why that class will not do. */
    private String whyNoClass(Node value) {
        SchemaModel model = evaluator.model();
        return model.definitions().stream()
                .filter(definition -> value.isString() && model.isNameOf(definition, value.text()))
                .map(SchemaModel::facts)
                .filter(facts -> facts.path("designator")
                        .asString("")
                        .equals(value.parent().isList() ? value.parent().name() : value.name()))
                .map(facts ->
                        facts.has("abstract") ? ", which is abstract" : facts.has("mixin") ? ", which is a mixin" : "")
                .findFirst()
                .orElse("");
    }

    private void pattern(Failure failure) {
        Node node = failure.node();
        // The slot as a whole takes any text that only gets a warning.
        JsonNode slot = failure.isWarning() ? failure.schema() : failure.slot();
        Optional<String> mended = Stream.of(node.text().strip(), node.text().toLowerCase(Locale.ROOT))
                .filter(text -> node.isString() && !text.equals(node.text()) && evaluator.takes(slot, node, text))
                .findFirst();
        String hint = mended.map(text -> text.equals(node.text().strip())
                        ? "remove the spaces or line breaks around it"
                        : "write it in lower case")
                .orElseGet(() -> node.isString() ? formHint(failure) : "write it in that form");
        // Other places may refer to the value as it is, so a person decides.
        found.add(violation(failure, PATTERN, mustBeBut(failure), hint)
                .fixedBy(mended.map(text -> Repair.respell(node, text).onRequest()).stream()
                        .toList()));
    }

    private String formHint(Failure failure) {
        JsonNode expanded =
                evaluator.model().patternNotes(Phrases.text(failure.expected())).path("expanded");
        return example(failure)
                .or(() -> expanded.stringValueOpt()
                        .filter(pattern -> Advice.of(failure).expected().isEmpty())
                        .map(pattern -> "with its settings filled in, the pattern is " + Words.quote(pattern)))
                .orElse("write it in that form");
    }

    private static Optional<String> example(Failure failure) {
        return failure.schemas().stream()
                .flatMap(schema -> schema.path("examples").valueStream())
                .findFirst()
                .map(example -> "write it like " + Words.quote(Phrases.text(example)));
    }

    private void length(Failure failure, String bound, String hint) {
        Node node = failure.node();
        if (Advice.of(failure).expected().isPresent()) {
            mustBe(failure, LENGTH, hint);
            return;
        }
        String actual = found.mayShow(node)
                ? found.quote(node) + " has " + node.text().codePoints().count()
                : "the hidden value does not";
        report(
                failure,
                LENGTH,
                "must have " + bound + " " + Words.count(failure.expected().asLong(Long.MAX_VALUE), "character")
                        + ", but " + actual,
                hint);
    }

    private void count(Failure failure, String bound, JsonNode limit) {
        Node node = failure.node();
        long wanted = limit.asLong(Long.MAX_VALUE);
        int actual = node.children().size();
        String noun = node.isList() ? "item" : "key";
        String message = "must have " + bound + " " + Words.count(wanted, noun) + ", but "
                + (actual == 0 ? "is empty" : "has " + actual);
        report(
                failure,
                COUNT,
                message,
                (actual < wanted ? "add " : "remove ") + Words.count(Math.abs(wanted - actual), noun));
    }

    private void contains(Failure failure) {
        long least = failure.schema().path("minContains").asLong(1);
        JsonNode most = failure.schema().path("maxContains");
        String amount = most.isNumber()
                ? least + " to " + Words.count(most.asLong(Long.MAX_VALUE), "item")
                : "at least " + Words.count(least, "item");
        String sort = Expectations.ofBounds(failure.expected())
                .or(() -> Expectations.ofSlot(failure.expected(), evaluator.model()))
                .orElse("what its schema asks of a member");
        report(
                failure,
                COUNT,
                "must have " + amount + " of this kind: " + sort,
                most.isNumber() ? "add or remove such items" : "add such an item");
    }

    private void union(Failure failure) {
        if (!failure.alternatives().isEmpty()) {
            mustBe(failure, CommonRules.VALUE_UNION, "write it in one of the allowed forms");
            return;
        }
        Node node = failure.node();
        List<String> given = failure.expected()
                .valueStream()
                .flatMap(branch -> Phrases.texts(branch.path("required")).stream())
                .filter(node::has)
                .distinct()
                .toList();
        if (given.size() > 1) {
            report(
                    failure,
                    CommonRules.VALUE_UNION,
                    "has " + Words.allOf(given) + ", which exclude each other",
                    "keep only one of them");
        } else {
            String value = node.isScalar() ? found.quote(node) : "it";
            report(
                    failure,
                    CommonRules.VALUE_UNION,
                    "must fit exactly one of its forms, but " + value + " fits several",
                    "change it so that only one form fits");
        }
    }

    private void not(Failure failure) {
        Node node = failure.node();
        List<String> fields = Phrases.texts(failure.expected().path("required"));
        if (node.isMapping() && !fields.isEmpty()) {
            Node last = node.get(fields.get(fields.size() - 1));
            List<String> others = fields.subList(0, fields.size() - 1);
            String reason = others.isEmpty() ? Phrases.condition(failure, found) : " beside " + Words.allOf(others);
            if (failure.expected().path("properties").has(last.name()) && last.isScalar()) {
                reason = " to be " + found.quote(last) + (reason.isEmpty() ? " here" : reason);
            }
            found.add(forbidden(failure, last, reason, found));
        } else if (failure.expected().isEmpty()) {
            found.add(forbidden(failure, node, "", found));
        } else if (Advice.of(failure).expected().isPresent()) {
            mustBe(failure, FORBIDDEN_VALUE, "use another value");
        } else if (node.isMapping() || node.isList()) {
            report(
                    failure,
                    FORBIDDEN_VALUE,
                    "has a form that its schema rules out",
                    "change or remove what the schema excludes");
        } else {
            report(
                    failure,
                    FORBIDDEN_VALUE,
                    "must not be " + (node.hasValue() ? found.quote(node) : "empty"),
                    "use another value");
        }
    }

    private void mustBe(Failure failure, RuleId rule, String hint) {
        report(failure, rule, mustBeBut(failure), hint);
    }

    private String mustBeBut(Failure failure) {
        Node node = failure.node();
        String actual = node.isScalar() && !found.mayShow(node) ? "the hidden value is not" : "is " + found.quote(node);
        return "must be " + Expectations.of(failure, evaluator.model()) + ", but "
                + (node.hasValue() ? actual : "has no value");
    }

    private void report(Failure failure, RuleId rule, String predicate, String hint) {
        found.add(violation(failure, rule, predicate, hint));
    }

    private static Violation violation(Failure failure, RuleId rule, String predicate, String hint) {
        Node node = failure.node();
        String message = Phrases.subject(node) + " " + predicate;
        return Violation.of(Violation.Kind.BAD_VALUE, node, Advice.problem(failure, rule, node, message, hint));
    }
}
