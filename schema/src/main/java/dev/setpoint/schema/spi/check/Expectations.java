package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.internal.eval.TextFormats;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Words that follow "must be". */
final class Expectations {
    private static final int MOST_ALTERNATIVES = 6;
    private static final int MOST_NESTED = 100;

    private Expectations() {}

    /** Says what would have met a keyword; empty for a keyword that has no short words. */
    static String of(Failure failure, SchemaModel model) {
        return Advice.of(failure).expected().orElseGet(() -> {
            String value = failure.expected().isValueNode() ? Phrases.text(failure.expected()) : "";
            return switch (failure.keyword()) {
                case "enum", "const" -> Words.anyOf(Phrases.allowedBy(failure));
                case "pattern" -> matching(failure.expected(), model);
                case "x-linkml-pattern" -> "written so that it matches " + Words.quote(model.asWritten(value));
                case "format" -> TextFormats.describe(value);
                case "minimum" -> "at least " + value;
                case "maximum" -> "at most " + value;
                case "exclusiveMinimum" -> "more than " + value;
                case "exclusiveMaximum" -> "less than " + value;
                case "multipleOf" -> "a multiple of " + value;
                case "minLength" -> "text of length " + value + " or more";
                case "maxLength" -> "text of length " + value + " or less";
                case "anyOf", "oneOf" -> alternatives(failure, model);
                case "not" ->
                    failure.expected().has("enum") || failure.expected().has("const")
                            ? "other than " + Words.anyOf(excluded(failure))
                            : "";
                default -> "";
            };
        });
    }

    /** Says what a slot takes, if its schema puts that simply. */
    static Optional<String> ofSlot(JsonNode slot, SchemaModel model) {
        List<JsonNode> forms =
                model.forms(slot).stream().map(SchemaModel.Form::schema).toList();
        JsonNode typed =
                forms.stream().filter(form -> form.has("type")).findFirst().orElse(slot);
        boolean isUnion = forms.stream()
                .anyMatch(form -> Stream.of("anyOf", "oneOf")
                                .flatMap(keyword -> form.path(keyword).valueStream())
                                .filter(branch ->
                                        !branch.path("type").stringValue("").equals("null"))
                                .count()
                        > 1);
        for (JsonNode form : isUnion ? List.of(slot) : forms) {
            Optional<String> words = Advice.in(form).expected();
            if (words.isPresent() && !form.has("x-linkml-rule")) {
                return words;
            } else if (form.has("enum")) {
                return Optional.of(Words.anyOf(Phrases.texts(form.path("enum"))));
            } else if (form.has("const")) {
                return Optional.of(Words.quote(Phrases.text(form.path("const"))));
            } else if (TextFormats.names().contains(form.path("format").stringValue(""))) {
                return Optional.of(TextFormats.describe(form.path("format").stringValue()));
            } else if (form.has("pattern")) {
                return Optional.of(matching(form.path("pattern"), model));
            }
        }
        return typed.has("type") && !isUnion ? Optional.of(Phrases.types(typed.path("type"))) : Optional.empty();
    }

    /** Says which numbers a schema takes, if it has inclusive bounds. */
    static Optional<String> ofBounds(JsonNode schema) {
        String least = schema.has("minimum") ? " from " + Phrases.text(schema.path("minimum")) : "";
        String most = schema.has("maximum") ? " up to " + Phrases.text(schema.path("maximum")) : "";
        return least.isEmpty() && most.isEmpty()
                ? Optional.empty()
                : Optional.of("a number" + least + (most.isEmpty() ? " up" : most));
    }

    private static String matching(JsonNode pattern, SchemaModel model) {
        return "text that matches " + Words.quote(model.asWritten(Phrases.text(pattern)));
    }

    private static List<String> excluded(Failure not) {
        return Phrases.texts(not.expected().path(not.expected().has("enum") ? "enum" : "const"));
    }

    /** Unions of unions may share their branches, and spelling each out would take exponential time. */
    private static boolean isTangled(Failure union) {
        List<Failure> all = new ArrayList<>(union.alternatives());
        for (int i = 0; i < all.size() && all.size() - union.alternatives().size() <= MOST_NESTED; i++) {
            all.addAll(all.get(i).alternatives());
        }
        return all.size() - union.alternatives().size() > MOST_NESTED;
    }

    private static String alternatives(Failure union, SchemaModel model) {
        List<String> words = (isTangled(union) ? Stream.<Failure>empty() : union.alternatives().stream())
                .filter(failure -> !failure.is("false"))
                .map(failure -> of(failure, model))
                .distinct()
                .toList();
        return words.isEmpty() || words.contains("") || words.size() > MOST_ALTERNATIVES
                ? "in one of " + Words.count(union.expected().size(), "form")
                : String.join(", or ", words);
    }
}
