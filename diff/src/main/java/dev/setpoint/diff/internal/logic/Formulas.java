package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Makes formulas. What both schemas say alike becomes one object, which the solver then cancels without looking inside. */
public final class Formulas {
    private final Map<Proposition, Formula> made = new HashMap<>();
    private final Map<Object, Supplier<Formula>> unread = new HashMap<>();
    private final Map<Object, Formula> definitions = new HashMap<>();

    public final Formula always = of(new Proposition.All(List.of()));
    public final Formula never = not(always);

    Formula of(Proposition claim) {
        return made.computeIfAbsent(claim, same -> new Formula(made.size(), claim));
    }

    public Formula not(Formula formula) {
        if (formula.negation == null) {
            formula.negation = of(new Proposition.Not(formula));
            formula.negation.negation = formula;
        }
        return formula.negation;
    }

    public Formula all(Formula... parts) {
        return all(List.of(parts));
    }

    public Formula all(List<Formula> parts) {
        Set<Formula> flat = new TreeSet<>(Comparator.comparingInt(part -> part.number));
        parts.forEach(part -> flat.addAll(part.claim instanceof Proposition.All all ? all.parts() : List.of(part)));
        if (flat.contains(never)) {
            return never;
        }
        return flat.size() == 1 ? flat.iterator().next() : of(new Proposition.All(List.copyOf(flat)));
    }

    public Formula any(Formula... parts) {
        return any(List.of(parts));
    }

    public Formula any(List<Formula> parts) {
        return not(all(parts.stream().map(this::not).toList()));
    }

    Formula implies(Formula condition, Formula consequence) {
        return any(not(condition), consequence);
    }

    public Formula is(ValueKind kind) {
        return is(EnumSet.of(kind));
    }

    Formula is(Set<ValueKind> kinds) {
        return of(new Proposition.Kinds(kinds));
    }

    public Formula among(Collection<JsonNode> values) {
        Map<String, JsonNode> scalars = new LinkedHashMap<>();
        List<Formula> choices = new ArrayList<>();
        for (JsonNode value : values) {
            if (value.isContainer()) {
                choices.add(container(value));
            } else {
                scalars.put(JsonWriter.canonical(value), value);
            }
        }
        choices.add(scalars.isEmpty() ? never : of(new Proposition.Among(scalars)));
        return any(choices);
    }

    public Formula amongTexts(Collection<String> texts) {
        return among(texts.stream().<JsonNode>map(StringNode::valueOf).toList());
    }

    /** The value is an object with this field, which meets the formula. */
    public Formula hasField(String name, Formula value) {
        return not(field(name, not(value)));
    }

    /** The value is an object with some field whose key and value meet the formulas. */
    public Formula hasField(Formula key, Formula value) {
        return not(fields(key, not(value)));
    }

    /** The value is a list with an item that meets the formula, from one index and before another. */
    public Formula hasItem(int from, int until, Formula value) {
        return not(items(from, until, not(value)));
    }

    public Formula required(String name) {
        return implies(is(ValueKind.OBJECT), hasField(name, always));
    }

    Formula field(String name, Formula value) {
        return value.equals(always) ? always : of(new Proposition.Field(name, value));
    }

    Formula fields(Formula keys, Formula value) {
        return value.equals(always) || keys.equals(never) ? always : of(new Proposition.Fields(keys, value));
    }

    Formula items(int from, int until, Formula value) {
        return value.equals(always) ? always : of(new Proposition.Items(from, until, value));
    }

    Formula atMost(ValueKind kind, long size) {
        return implies(is(kind), not(of(new Proposition.Size(kind, size + 1))));
    }

    Formula reference(Object name, Supplier<Formula> definition) {
        unread.putIfAbsent(name, definition);
        return of(new Proposition.Reference(name));
    }

    Formula target(Proposition.Reference reference) {
        Formula target = definitions.get(reference.name());
        if (target == null) {
            target = Objects.requireNonNull(unread.get(reference.name())).get();
            definitions.put(reference.name(), target);
        }
        return target;
    }

    private Formula container(JsonNode value) {
        ValueKind kind = ValueKind.of(value);
        List<Formula> parts = new ArrayList<>(List.of(is(kind), atMost(kind, value.size())));
        value.properties().forEach(field -> parts.add(hasField(field.getKey(), among(List.of(field.getValue())))));
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            parts.add(hasItem(i, i + 1, among(List.of(value.get(i)))));
        }
        return all(parts);
    }
}
