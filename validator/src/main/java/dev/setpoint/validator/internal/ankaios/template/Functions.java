package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.internal.ankaios.template.Expression.Call;
import dev.setpoint.validator.internal.ankaios.template.Expression.Literal;
import dev.setpoint.validator.internal.ankaios.template.Expression.Reference;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.Fault.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.StringNode;

/** Works out the expressions of one tag, with the helpers that give a value. */
record Functions(PathScope scope, Extent at, TemplateBudget budget) {
    private static final List<String> HELPERS = List.of(
            "if", "unless", "each", "with", "lookup", "len", "eq", "ne", "gt", "gte", "lt", "lte", "and", "or", "not",
            "log", "raw");

    static boolean isHelper(String name) {
        return HELPERS.contains(name);
    }

    /** Returns a missing node for a path that leads nowhere. */
    JsonNode optional(Expression expression) {
        if (expression instanceof Reference path) {
            budget.step(1L + path.segments().size(), at);
            return scope.resolve(path, at);
        }
        budget.step(1, at);
        return expression instanceof Literal literal ? literal.value() : call((Call) expression);
    }

    JsonNode required(Expression expression) {
        JsonNode value = optional(expression);
        if (value.isMissingNode() && expression instanceof Reference path) {
            throw scope.unresolved(path, at);
        }
        return value;
    }

    /** Works out all arguments, since even one that the helper ignores can fail, and checks their number. */
    List<JsonNode> arguments(Call call, int needed) {
        List<JsonNode> values = new ArrayList<>();
        call.arguments().forEach(argument -> values.add(optional(argument)));
        call.named().values().forEach(this::optional);
        if (values.size() < needed) {
            String hint = scope.root().has(call.name())
                    ? "a helper hides an alias of its name; reach the alias as " + Words.quote("this." + call.name())
                    : "write " + Words.quote(call.name() + (needed == 1 ? " alias.key" : " alias.key \"text\""));
            throw badCall(Words.quote(call.name()) + " needs " + Words.count(needed, "argument"), hint);
        }
        return values;
    }

    TagFailure badCall(String message, String hint) {
        return new TagFailure(Kind.BAD_CALL, at, message, hint);
    }

    private JsonNode call(Call call) {
        return switch (call.name()) {
            case "and" -> BooleanNode.valueOf(arguments(call, 0).stream().allMatch(Values::isTrue));
            case "or" -> BooleanNode.valueOf(arguments(call, 0).stream().anyMatch(Values::isTrue));
            case "not" -> BooleanNode.valueOf(!Values.isTrue(present(call, 1).get(0)));
            case "eq", "ne" -> {
                List<JsonNode> pair = weighed(present(call, 2));
                yield BooleanNode.valueOf(
                        pair.get(0).equals(pair.get(1)) == call.name().equals("eq"));
            }
            case "gt" -> compare(call, order -> order > 0);
            case "gte" -> compare(call, order -> order >= 0);
            case "lt" -> compare(call, order -> order < 0);
            case "lte" -> compare(call, order -> order <= 0);
            case "len" -> length(present(call, 1).get(0));
            case "lookup" -> lookup(present(call, 2));
            case "if", "unless", "each", "with" -> nothing(call, 1);
            case "log", "raw" -> nothing(call, 0);
            default -> throw unknownHelper(call.name());
        };
    }

    /** Returns the arguments of a helper that takes no missing value. */
    private List<JsonNode> present(Call call, int needed) {
        List<JsonNode> values = arguments(call, needed);
        for (int i = 0; i < needed; i++) {
            if (values.get(i).isMissingNode()) {
                throw scope.unresolved((Reference) call.arguments().get(i), at);
            }
        }
        return values;
    }

    private List<JsonNode> weighed(List<JsonNode> values) {
        values.forEach(value -> budget.step(Values.weight(value), at));
        return values;
    }

    private JsonNode compare(Call call, IntPredicate holds) {
        List<JsonNode> pair = weighed(present(call, 2));
        return BooleanNode.valueOf(
                Values.compare(pair.get(0), pair.get(1)).stream().anyMatch(holds));
    }

    private JsonNode length(JsonNode value) {
        if (!value.isString()) {
            return LongNode.valueOf(value.size());
        }
        budget.step(Values.weight(value), at);
        return LongNode.valueOf(Values.utf8Length(value.stringValue()));
    }

    private JsonNode lookup(List<JsonNode> arguments) {
        JsonNode holder = arguments.get(0);
        JsonNode key = arguments.get(1);
        JsonNode member = key.isString()
                ? holder.get(key.stringValue())
                : key.isLong() && key.canConvertToInt() ? holder.get(key.intValue()) : null;
        if (member == null) {
            throw new TagFailure(
                    Kind.UNRESOLVED,
                    at,
                    "`lookup` finds no such member in " + Values.kindOf(holder),
                    "give a map one of its keys as text, and a list an index as a number without quotes");
        }
        if (Template.UNKNOWN.equals(member)) {
            throw TagFailure.silent();
        }
        return member;
    }

    /** A block helper that has no block prints nothing. */
    private JsonNode nothing(Call call, int needed) {
        arguments(call, needed);
        return StringNode.valueOf("");
    }

    private TagFailure unknownHelper(String name) {
        String hint = scope.item().has(name)
                ? "to open a block on a value, write " + Words.quote("{{#with " + name + "}}") + ", `each` or `if`"
                : Spelling.closest(name, HELPERS)
                        .map(closest -> "the closest helper is " + Words.quote(closest))
                        .orElse("Ankaios has only " + String.join(", ", HELPERS));
        return new TagFailure(new Fault(
                Kind.BAD_CALL,
                at,
                "there is no helper " + Words.quote(name),
                hint,
                name,
                scope.item().has(name) ? List.of() : HELPERS));
    }
}
