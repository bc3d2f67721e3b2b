package dev.setpoint.diff.internal.logic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reads {@code patternProperties}, {@code additionalProperties} and {@code unevaluatedProperties}. */
final class ExtraFields {
    private final FormulaReader reader;
    private final Formulas formulas;

    /** For each name and each other set of keys that a subschema evaluates, the conditions under which one does. */
    private final Map<String, Formula> evaluatedNames = new LinkedHashMap<>();

    private final Map<Formula, Formula> evaluatedKeys = new LinkedHashMap<>();

    ExtraFields(FormulaReader reader, Formulas formulas) {
        this.reader = reader;
        this.formulas = formulas;
    }

    Formula of(JsonNode schema, Set<String> apartFrom) {
        Formula keys = formulas.not(formulas.amongTexts(apartFrom));
        List<Formula> demands = new ArrayList<>();
        schema.path("patternProperties")
                .properties()
                .forEach(entry -> demands.add(formulas.fields(
                        formulas.all(keys, reader.pattern(entry.getKey())), reader.of(entry.getValue()))));
        if (schema.has("additionalProperties")) {
            Set<String> names = new LinkedHashSet<>(schema.path("properties").propertyNames());
            names.addAll(apartFrom);
            demands.add(formulas.fields(
                    formulas.not(formulas.any(formulas.amongTexts(names), patternsOf(schema))),
                    reader.of(schema.path("additionalProperties"))));
        } else if (schema.has("unevaluatedProperties")) {
            gather(schema, formulas.always, true);
            demands.add(unevaluated(reader.of(schema.path("unevaluatedProperties")), apartFrom));
        }
        return formulas.all(demands);
    }

    private Formula unevaluated(Formula value, Set<String> apartFrom) {
        Set<String> names = new LinkedHashSet<>(evaluatedNames.keySet());
        names.addAll(apartFrom);
        Formula others = formulas.not(
                formulas.any(formulas.amongTexts(names), formulas.any(List.copyOf(evaluatedKeys.keySet()))));
        List<Formula> demands = new ArrayList<>(List.of(formulas.fields(others, value)));
        if (evaluatedKeys.values().stream().allMatch(formulas.always::equals)) {
            Formula unmatched = formulas.not(formulas.any(List.copyOf(evaluatedKeys.keySet())));
            evaluatedNames.forEach((name, condition) -> demands.add(
                    apartFrom.contains(name)
                            ? formulas.always
                            : formulas.any(
                                    condition,
                                    formulas.fields(
                                            formulas.all(formulas.amongTexts(Set.of(name)), unmatched), value))));
        } else {
            demands.add(reader.opaque(List.of(evaluatedNames, evaluatedKeys, value)));
        }
        return formulas.all(demands);
    }

    private void gather(JsonNode schema, Formula condition, boolean isOutermost) {
        if (!schema.isObject()) {
            return;
        }
        schema.path("properties").propertyNames().forEach(name -> evaluatedNames.merge(name, condition, formulas::any));
        if (schema.has("additionalProperties") || (!isOutermost && schema.has("unevaluatedProperties"))) {
            evaluatedKeys.merge(formulas.always, condition, formulas::any);
        } else if (schema.has("patternProperties")) {
            evaluatedKeys.merge(patternsOf(schema), condition, formulas::any);
        }
        gather(reader.model().target(schema), condition, false);
        schema.path("allOf").forEach(part -> gather(part, condition, false));
        for (String choice : List.of("anyOf", "oneOf")) {
            schema.path(choice).forEach(branch -> gather(branch, formulas.all(condition, reader.of(branch)), false));
        }
        if (schema.has("if")) {
            Formula test = reader.of(schema.path("if"));
            gather(schema.path("if"), formulas.all(condition, test), false);
            gather(schema.path("then"), formulas.all(condition, test), false);
            gather(schema.path("else"), formulas.all(condition, formulas.not(test)), false);
        }
        schema.path("dependentSchemas")
                .properties()
                .forEach(entry -> gather(
                        entry.getValue(),
                        formulas.all(condition, formulas.hasField(entry.getKey(), formulas.always)),
                        false));
    }

    private Formula patternsOf(JsonNode schema) {
        return formulas.any(schema.path("patternProperties").propertyNames().stream()
                .map(reader::pattern)
                .toList());
    }
}
