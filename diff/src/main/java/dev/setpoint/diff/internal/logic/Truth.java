package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.pattern.Regex;
import dev.setpoint.schema.spi.pattern.Term;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Says whether a value meets a formula. */
final class Truth {
    private final Formulas formulas;
    private final Effort effort;
    private final IdentityHashMap<Term.Group, Regex> patterns = new IdentityHashMap<>();
    private final FormatSamples formats = new FormatSamples();

    Truth(Formulas formulas, Effort effort) {
        this.formulas = formulas;
        this.effort = effort;
    }

    boolean surely(Formula formula, JsonNode value) {
        return holds(formula, value, true);
    }

    boolean possibly(Formula formula, JsonNode value) {
        return holds(formula, value, false);
    }

    boolean meetsAll(List<Formula> literals, JsonNode value) {
        return literals.stream().allMatch(literal -> surely(literal, value));
    }

    private boolean holds(Formula formula, JsonNode value, boolean sure) {
        effort.spend(1);
        Proposition claim = formula.claim;
        if (!claim.isAbout(ValueKind.of(value))) {
            return true;
        } else if (claim instanceof Proposition.All all) {
            return all.parts().stream().allMatch(part -> holds(part, value, sure));
        } else if (claim instanceof Proposition.Not not) {
            return !holds(not.formula(), value, !sure);
        } else if (claim instanceof Proposition.Reference reference) {
            return holds(formulas.target(reference), value, sure);
        } else if (claim instanceof Proposition.Between between) {
            return holds(sure ? between.stronger() : between.weaker(), value, sure);
        } else if (claim instanceof Proposition.Field field) {
            return !value.has(field.name()) || holds(field.value(), value.get(field.name()), sure);
        } else if (claim instanceof Proposition.Fields fields) {
            return value.propertyStream()
                    .allMatch(field -> !holds(fields.keys(), StringNode.valueOf(field.getKey()), !sure)
                            || holds(fields.value(), field.getValue(), sure));
        } else if (claim instanceof Proposition.Items items) {
            return IntStream.range(items.from(), Math.min(items.until(), value.size()))
                    .allMatch(i -> holds(items.value(), value.get(i), sure));
        }
        return holdsItself(claim, value);
    }

    private boolean holdsItself(Proposition claim, JsonNode value) {
        if (claim instanceof Proposition.Kinds kinds) {
            return kinds.kinds().contains(ValueKind.of(value));
        } else if (claim instanceof Proposition.Among among) {
            return !value.isContainer() && among.values().containsKey(JsonWriter.canonical(value));
        } else if (claim instanceof Proposition.Least least) {
            return value.decimalValue().compareTo(least.bound()) >= (least.exclusive() ? 1 : 0);
        } else if (claim instanceof Proposition.Multiple multiple) {
            return value.decimalValue().remainder(multiple.step()).signum() == 0;
        } else if (claim instanceof Proposition.Size size) {
            return (value.isString() ? value.asString().codePoints().count() : value.size()) >= size.least();
        } else if (claim instanceof Proposition.Matches matches) {
            Match match = patterns.computeIfAbsent(matches.pattern(), PatternLanguage::compile)
                    .find(value.asString(), Limits.DEFAULT);
            effort.spend(
                    match == Match.OVER_BUDGET
                            ? Integer.MAX_VALUE
                            : value.asString().length());
            return match == Match.YES;
        } else if (claim instanceof Proposition.Formatted formatted) {
            return formats.admits(formatted.format(), value);
        }
        List<String> keys = ((Proposition.Unique) claim).keys();
        return value.valueStream().map(item -> identity(item, keys)).distinct().count() == value.size();
    }

    private static List<String> identity(JsonNode item, List<String> keys) {
        Stream<JsonNode> parts =
                keys.isEmpty() ? Stream.of(item) : keys.stream().map(item::path);
        return parts.map(part -> part.isMissingNode() ? "null" : JsonWriter.canonical(part))
                .toList();
    }
}
