package dev.setpoint.validator.internal.margo.device;

import static dev.setpoint.validator.spi.names.margo.rc3.SelectorFields.MATCH_EXPRESSIONS;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.names.margo.rc3.EligibilityRuleFields;
import dev.setpoint.validator.spi.names.margo.rc3.MatchExpressionFields;
import dev.setpoint.validator.spi.names.margo.rc3.OperatorValues;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Evaluates a profile's eligibility rules, which must be sound, on a device. */
final class Eligibility {
    private static final RuleId INELIGIBLE = RuleId.of("device.ineligible");
    private static final String HINT = "choose a device that meets the rule, or correct its capabilities";
    private static final int MOST_REASONS = 3;
    private static final int LONGEST_FACT = 160;

    private final Capabilities device;

    /** An expression that does not hold, and what its key found. */
    private record Failure(Node expression, Node fact) {}

    Eligibility(Capabilities device) {
        this.device = device;
    }

    /** Rules are alternatives. A lone rule gives an error for each expression that fails, and several give one in all. */
    List<Problem> unmet(Node rules) {
        List<List<Failure>> failures =
                rules.items().stream().map(this::failures).toList();
        if (failures.isEmpty() || failures.stream().anyMatch(List::isEmpty)) {
            return List.of();
        }
        if (failures.size() == 1) {
            return failures.get(0).stream()
                    .map(failure -> Problem.error(
                            INELIGIBLE,
                            failure.expression.get(MatchExpressionFields.KEY),
                            device.phrase() + " is not eligible: " + explain(failure),
                            HINT))
                    .toList();
        }
        String reasons = IntStream.range(0, Math.min(MOST_REASONS, failures.size()))
                .mapToObj(i ->
                        "in rule " + (i + 1) + ", " + explain(failures.get(i).get(0)))
                .collect(Collectors.joining("; "));
        return List.of(Problem.error(
                INELIGIBLE,
                rules,
                device.phrase() + " meets none of the " + failures.size() + " eligibility rules: " + reasons,
                HINT));
    }

    private List<Failure> failures(Node rule) {
        List<Failure> failures = new ArrayList<>();
        for (Node expression : expressions(rule.get(EligibilityRuleFields.PROPERTY_SELECTOR))) {
            Node fact = property(expression.get(MatchExpressionFields.KEY).text());
            if (!holds(expression, fact)) {
                failures.add(new Failure(expression, fact));
            }
        }
        for (Node expression : expressions(rule.get(EligibilityRuleFields.LABEL_SELECTOR))) {
            Node fact = device.labels()
                    .get(expression.get(MatchExpressionFields.KEY).text());
            if (isObjectList(fact) || !holds(expression, fact)) {
                failures.add(new Failure(expression, fact));
            }
        }
        return failures;
    }

    private static boolean holds(Node expression, Node fact) {
        String operator = expression.get(MatchExpressionFields.OPERATOR).text();
        if (!fact.hasValue()) {
            return operator.equals(OperatorValues.DOES_NOT_EXIST);
        }
        if (isObjectList(fact)) {
            List<Node> tests = expressions(expression.get(MatchExpressionFields.ITEM_SELECTOR));
            return switch (operator) {
                case OperatorValues.CONTAINS_ALL ->
                    fact.items().stream().anyMatch(item -> tests.stream().allMatch(test -> holdsIn(test, item)));
                case OperatorValues.CONTAINS_ANY ->
                    fact.items().stream().anyMatch(item -> tests.stream().anyMatch(test -> holdsIn(test, item)));
                default -> false;
            };
        }
        if (!fact.isScalar() && !isListOf(fact, Node.Kind.STRING) && !isListOf(fact, Node.Kind.NUMBER)) {
            return false;
        }
        Node values = expression.get(MatchExpressionFields.VALUES);
        return switch (operator) {
            case OperatorValues.EXISTS -> true;
            case OperatorValues.IN -> isListed(fact, values);
            case OperatorValues.NOT_IN -> !isListed(fact, values);
            case OperatorValues.GT -> compare(fact, values.get(0)) > 0;
            case OperatorValues.LT -> compare(fact, values.get(0)) < 0;
            default -> false;
        };
    }

    private static boolean holdsIn(Node expression, Node item) {
        return holds(
                expression,
                follow(
                        item,
                        JsonPointers.tokens(
                                expression.get(MatchExpressionFields.KEY).text())));
    }

    private static boolean isListed(Node fact, Node values) {
        return (fact.isList() ? fact.items() : List.of(fact))
                .stream().anyMatch(has -> values.items().stream().anyMatch(value -> NodeValues.sameData(has, value)));
    }

    /** What is no number is neither greater nor less. */
    private static int compare(Node fact, Node bound) {
        return NodeValues.number(fact)
                .flatMap(has -> NodeValues.number(bound).map(has::compareTo))
                .orElse(0);
    }

    private Node property(String pointer) {
        List<String> tokens = JsonPointers.tokens(pointer);
        return tokens.isEmpty()
                ? device.properties()
                : follow(device.property(tokens.get(0)), tokens.subList(1, tokens.size()));
    }

    private static Node follow(Node start, List<String> tokens) {
        Node node = start;
        for (String token : tokens) {
            node = node.isList() && token.matches("0|[1-9][0-9]{0,8}")
                    ? node.get(Integer.parseInt(token))
                    : node.get(token);
        }
        return node;
    }

    private static List<Node> expressions(Node selector) {
        return selector.get(MATCH_EXPRESSIONS).items();
    }

    private static boolean isObjectList(Node fact) {
        return !fact.items().isEmpty() && isListOf(fact, Node.Kind.MAPPING);
    }

    private static boolean isListOf(Node fact, Node.Kind kind) {
        return fact.isList() && fact.items().stream().allMatch(item -> item.kind() == kind);
    }

    private static String explain(Failure failure) {
        return demand(failure.expression) + ", but it is " + show(failure.fact);
    }

    private static String demand(Node expression) {
        String values = Words.anyOf(expression.get(MatchExpressionFields.VALUES).items().stream()
                .map(Eligibility::spell)
                .toList());
        return Words.quote(expression.get(MatchExpressionFields.KEY).text()) + " must "
                + switch (expression.get(MatchExpressionFields.OPERATOR).text()) {
                    case OperatorValues.IN -> "be " + values;
                    case OperatorValues.NOT_IN -> "be present and not " + values;
                    case OperatorValues.EXISTS -> "be present, as a scalar or a list of scalars";
                    case OperatorValues.DOES_NOT_EXIST -> "be absent";
                    case OperatorValues.GT -> "be above " + values;
                    case OperatorValues.LT -> "be below " + values;
                    case OperatorValues.CONTAINS_ALL -> "have an element where " + demands(expression, " and ");
                    default -> "have an element where " + demands(expression, " or ");
                };
    }

    /** The text {@code "2"} is not the number, and a message must show why. */
    private static String spell(Node value) {
        boolean looksTyped = value.isString() && Scalars.kindOf(value.text()) != Node.Kind.STRING;
        return looksTyped ? '"' + value.text() + '"' : value.text();
    }

    private static String demands(Node expression, String conjunction) {
        return expressions(expression.get(MatchExpressionFields.ITEM_SELECTOR)).stream()
                .map(Eligibility::demand)
                .collect(Collectors.joining(conjunction));
    }

    /** Shows a fact as JSON, where a number differs from its text. */
    private static String show(Node fact) {
        if (!fact.hasValue()) {
            return "absent";
        }
        if (Secrets.looksSecret(fact)) {
            return "a hidden value";
        }
        String json = Printable.of(Secrets.maskLinks(JsonWriter.compact(Trees.toJson(fact))));
        return "`" + (json.length() > LONGEST_FACT ? json.substring(0, LONGEST_FACT) + "…" : json) + "`";
    }
}
