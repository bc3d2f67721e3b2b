package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Turns the parts of one compiled schema into formulas. */
public final class FormulaReader {
    private final SchemaModel model;
    private final Formulas formulas;
    private final Function<JsonNode, Object> identities;
    private final IdentityHashMap<JsonNode, Formula> known = new IdentityHashMap<>();
    private final Map<String, Formula> patterns = new HashMap<>();

    /** Takes what identifies each definition. Two that are known to be alike should get the same identity. */
    public FormulaReader(SchemaModel model, Formulas formulas, Function<JsonNode, Object> identities) {
        this.model = model;
        this.formulas = formulas;
        this.identities = identities;
    }

    public Formula of(List<JsonNode> schemas) {
        return formulas.all(schemas.stream().map(this::of).toList());
    }

    public Formula of(JsonNode schema) {
        if (!schema.isObject()) {
            return schema.asBoolean(true) ? formulas.always : formulas.never;
        }
        Formula formula = known.get(schema);
        if (formula == null) {
            formula = formulas.all(schema.propertyNames().stream()
                    .map(keyword -> keyword(schema, keyword))
                    .toList());
            formula = formulas.all(
                    formula, new ExtraFields(this, formulas).of(schema, Set.of()), distinctIdentifiers(schema));
            known.put(schema, formula);
        }
        return formula;
    }

    /** Returns what a schema says of the fields that it does not declare, apart from some. */
    public Formula extraFields(JsonNode schema, Set<String> apartFrom) {
        return new ExtraFields(this, formulas).of(schema, apartFrom);
    }

    public Formula keyword(JsonNode schema, String keyword) {
        JsonNode value = schema.path(keyword);
        return switch (value.isMissingNode() ? "" : keyword) {
            case "$ref" -> formulas.reference(identities.apply(model.target(schema)), () -> of(model.target(schema)));
            case "type" -> formulas.is(ValueKind.named(value));
            case "enum" -> formulas.among(value.values());
            case "const" -> formulas.among(List.of(value));
            case "allOf" -> formulas.all(each(value));
            case "anyOf" -> formulas.any(each(value));
            case "oneOf" -> formulas.all(formulas.any(each(value)), atMostOne(each(value)));
            case "not" -> formulas.not(of(value));
            case "if" ->
                formulas.all(
                        formulas.implies(of(value), of(schema.path("then"))),
                        formulas.any(of(value), of(schema.path("else"))));
            case "minimum", "exclusiveMinimum" -> least(value, keyword.startsWith("exclusive"));
            case "maximum", "exclusiveMaximum" ->
                formulas.implies(
                        formulas.is(ValueKind.numbers()), formulas.not(least(value, !keyword.startsWith("exclusive"))));
            case "multipleOf" ->
                formulas.of(new Proposition.Multiple(value.decimalValue().stripTrailingZeros()));
            case "minLength", "maxLength" -> size(ValueKind.STRING, keyword, value);
            case "minItems", "maxItems" -> size(ValueKind.ARRAY, keyword, value);
            case "minProperties", "maxProperties" -> size(ValueKind.OBJECT, keyword, value);
            case "pattern" -> pattern(value.asString());
            case "format" ->
                formulas.all(FormatSamples.withWider(value.asString())
                        .map(format -> formulas.of(new Proposition.Formatted(format)))
                        .toList());
            case "required" -> required(value);
            case "properties" -> ofEachField(value, (name, field) -> formulas.field(name, of(field)));
            case "dependentRequired" -> ofEachField(value, (name, names) -> ifPresent(name, required(names)));
            case "dependentSchemas" -> ofEachField(value, (name, dependent) -> ifPresent(name, of(dependent)));
            case "propertyNames" -> formulas.fields(formulas.not(of(value)), formulas.never);
            default -> listKeyword(schema, keyword, value);
        };
    }

    /** Returns the demand that the objects of a list differ in their LinkML identifier. */
    public Formula distinctIdentifiers(JsonNode schema) {
        return formulas.all(identifiersOfItems(schema).stream()
                .map(key -> formulas.of(new Proposition.Unique(List.of(key))))
                .toList());
    }

    public List<String> identifiersOfItems(JsonNode schema) {
        return !model.isLinkml() || !schema.has("items")
                ? List.of()
                : model.forms(schema.path("items")).stream()
                        .flatMap(form -> SchemaModel.facts(form.schema()).path("identifier").stringValueOpt().stream())
                        .distinct()
                        .toList();
    }

    public Formula pattern(String pattern) {
        return patterns.computeIfAbsent(pattern, same -> {
            try {
                return formulas.of(new Proposition.Matches(model.parsed(pattern)));
            } catch (InvalidPatternException e) {
                return opaque(pattern);
            }
        });
    }

    SchemaModel model() {
        return model;
    }

    Formula opaque(Object identity) {
        return formulas.of(new Proposition.Between(formulas.always, formulas.never, identity));
    }

    private Formula listKeyword(JsonNode schema, String keyword, JsonNode value) {
        return switch (value.isMissingNode() ? "" : keyword) {
            case "prefixItems" ->
                formulas.all(IntStream.range(0, value.size())
                        .mapToObj(i -> formulas.items(i, i + 1, of(value.get(i))))
                        .toList());
            case "items" -> formulas.items(schema.path("prefixItems").size(), Integer.MAX_VALUE, of(value));
            case "contains" -> contains(schema, of(value));
            case "uniqueItems" ->
                value.asBoolean(false) ? formulas.of(new Proposition.Unique(List.of())) : formulas.always;
            case "x-linkml-unique" ->
                formulas.all(value.valueStream()
                        .filter(unique -> !unique.has("warning"))
                        .map(unique -> uniqueKey(schema, unique))
                        .toList());
            case "unevaluatedItems" ->
                ofKind(
                        ValueKind.ARRAY,
                        opaque(List.of(
                                of(value),
                                Stream.of("$ref", "allOf", "anyOf", "oneOf", "if", "prefixItems", "items", "contains")
                                        .map(other -> keyword(schema, other))
                                        .toList())));
            case "x-linkml-dict" -> ofKind(ValueKind.OBJECT, opaque(List.of(keyword, value.path("key"))));
            case "x-linkml-pattern" -> formulas.any(formulas.is(ValueKind.NULL), opaque(List.of(keyword, value)));
            default -> formulas.always;
        };
    }

    private Formula uniqueKey(JsonNode schema, JsonNode unique) {
        Formula ofList = formulas.of(new Proposition.Unique(
                unique.path("keys").valueStream().map(JsonNode::asString).toList()));
        Formula inexact = opaque(List.of(unique.path("keys"), unique.path("nullsDiffer")));
        if (schema.has("x-linkml-dict")) {
            return formulas.any(formulas.atMost(ValueKind.OBJECT, 1), inexact);
        }
        return unique.has("nullsDiffer") ? formulas.any(ofList, inexact) : ofList;
    }

    private Formula contains(JsonNode schema, Formula member) {
        long least = schema.path("minContains").asLong(1);
        Formula some = least == 0 ? formulas.always : formulas.hasItem(0, Integer.MAX_VALUE, member);
        Formula counted = least > 1 || schema.has("maxContains")
                ? opaque(List.of(member, least, schema.path("maxContains")))
                : formulas.always;
        return ofKind(
                ValueKind.ARRAY,
                formulas.all(some, counted, formulas.of(new Proposition.Size(ValueKind.ARRAY, least))));
    }

    private Formula ofKind(ValueKind kind, Formula formula) {
        return formulas.implies(formulas.is(kind), formula);
    }

    private Formula atMostOne(List<Formula> branches) {
        if (branches.size() < 2) {
            return formulas.always;
        }
        List<Formula> first = branches.subList(0, branches.size() / 2);
        List<Formula> second = branches.subList(branches.size() / 2, branches.size());
        return formulas.all(
                atMostOne(first),
                atMostOne(second),
                formulas.not(formulas.all(formulas.any(first), formulas.any(second))));
    }

    private Formula least(JsonNode bound, boolean exclusive) {
        return formulas.of(new Proposition.Least(bound.decimalValue().stripTrailingZeros(), exclusive));
    }

    private Formula size(ValueKind kind, String keyword, JsonNode value) {
        long size =
                value.decimalValue().min(BigDecimal.valueOf(Integer.MAX_VALUE)).longValue();
        return keyword.startsWith("max") ? formulas.atMost(kind, size) : formulas.of(new Proposition.Size(kind, size));
    }

    private Formula required(JsonNode names) {
        return formulas.all(names.valueStream()
                .map(name -> formulas.required(name.asString()))
                .toList());
    }

    private Formula ifPresent(String name, Formula consequence) {
        return formulas.implies(formulas.hasField(name, formulas.always), consequence);
    }

    private Formula ofEachField(JsonNode map, BiFunction<String, JsonNode, Formula> demand) {
        return formulas.all(map.propertyStream()
                .map(field -> demand.apply(field.getKey(), field.getValue()))
                .toList());
    }

    private List<Formula> each(JsonNode schemas) {
        return schemas.valueStream().map(this::of).toList();
    }
}
