package dev.setpoint.diff.internal.compare;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

/** Compares what does not decide whether a value is valid: what it means, and how it is described. */
final class NoteComparison {
    private final Pairing pairing;
    private final Spot spot;

    NoteComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.spot = spot;
    }

    /** Compares the default and the unit of a field. A default means something only where the field may be left out. */
    void compareMeaning(boolean isOptional) {
        Optional<JsonNode> older = withDefault(spot.before);
        Optional<JsonNode> newer = withDefault(spot.after);
        Optional<String> from = older.map(it -> JsonWriter.canonical(it.get("default")));
        Optional<String> to = newer.map(it -> JsonWriter.canonical(it.get("default")));
        if (!from.equals(to)) {
            Spot stating = new Spot(
                    spot.before.inner(older.stream().toList()),
                    spot.after.inner(newer.stream().toList()),
                    spot.label);
            Statements statements = Statements.ofKeys(stating, "ifabsent", "default");
            String words = older.isPresent() && newer.isPresent()
                    ? "the default of " + spot.subject() + " changes from " + shown(older.get()) + " to "
                            + shown(newer.get())
                    : spot.subject()
                            + (older.isPresent() ? " loses its default " : " gains the default ")
                            + shown(older.or(() -> newer).orElseThrow());
            Edit edit = pairing.edits.of(
                    statements.key("default"), () -> new Edit(ChangeRule.DEFAULT, words, statements.place()));
            pairing.edits.explains(spot.field, Edits.OTHERWISE, edit);
            if (isOptional) {
                pairing.edits.meanings.add(Map.entry(edit, spot));
            }
        }
        compareStated(spot.before.source, spot.after.source, "unit", spot.subject());
    }

    void noteRecommendation(boolean isRecommended) {
        Statements statements = Statements.ofKeys(spot, "recommended");
        String words = spot.subject() + (isRecommended ? " is now recommended" : " is no longer recommended");
        pairing.edits.of(
                statements.key("recommended"), () -> new Edit(ChangeRule.DOCUMENTATION, words, statements.place()));
    }

    void compareDocumentation() {
        if (spot.whole == null) {
            compareDocumentation(spot, spot.before.parts, spot.after.parts, spot.subject());
        }
        for (JsonNode facts : spot.before.values("x-linkml-enum")) {
            facts.path("values").forEachEntry((text, older) -> {
                JsonNode newer = ValueComparison.factsOf(spot.after, StringNode.valueOf(text));
                if (newer.isObject()) {
                    Spot value =
                            new Spot(spot.before.inner(List.of(older)), spot.after.inner(List.of(newer)), spot.label);
                    String subject = "the value " + Words.quote(text) + " of " + spot.subject();
                    compareDocumentation(value, List.of(older), List.of(newer), subject);
                    compareStated(value.before.source, value.after.source, "meaning", subject);
                }
            });
        }
    }

    private void compareDocumentation(Spot at, List<JsonNode> older, List<JsonNode> newer, String subject) {
        for (String keyword : List.of("description", "deprecated")) {
            JsonNode was = first(older, keyword);
            JsonNode is = first(newer, keyword);
            if (!was.equals(is)) {
                Statements statements = Statements.ofKeys(at, keyword);
                String words = keyword.equals("description")
                        ? "the description of " + subject + " changes"
                        : subject + (is.asBoolean(false) ? " is now deprecated" : " is no longer deprecated");
                pairing.edits.of(
                        statements.key(keyword), () -> new Edit(ChangeRule.DOCUMENTATION, words, statements.place()));
            }
        }
    }

    /** Stating a unit or a meaning for the first time only says what was meant all along. */
    private void compareStated(Provenance older, Provenance newer, String key, String subject) {
        Optional<Node> was = View.written(older, key);
        Optional<Node> is = View.written(newer, key);
        if (pairing.before.isLinkml && pairing.after.isLinkml && was.isPresent() && is.isPresent()) {
            boolean differs = was.get().isScalar()
                    ? !was.get().text().equals(is.get().text())
                    : Stream.of("ucum_code", "symbol", "iec61360code", "abbreviation")
                            .filter(code -> was.get().has(code) && is.get().has(code))
                            .limit(1)
                            .anyMatch(code -> !was.get()
                                    .get(code)
                                    .text()
                                    .equals(is.get().get(code).text()));
            if (differs) {
                Place place = is.get().key().place();
                Edit edit = pairing.edits.of(
                        List.of(place, key),
                        () -> new Edit(ChangeRule.MEANING, "the " + key + " of " + subject + " changes", place));
                pairing.edits.meanings.add(Map.entry(edit, spot));
            }
        }
    }

    /** Returns the nearest schema of a field that has a default, which may lie behind a reference. */
    private static Optional<JsonNode> withDefault(View view) {
        return view.schemas.stream()
                .flatMap(schema -> Stream.concat(Stream.of(schema), view.version.model.parts(schema).stream()))
                .filter(part -> part.hasNonNull("default"))
                .findFirst();
    }

    private String shown(JsonNode schema) {
        boolean isSecret = schema.has("x-linkml-sensitive")
                || schema.has("writeOnly")
                || Secrets.looksSecret(spot.label.replaceFirst(".*\\.", ""));
        return isSecret && schema.get("default").isString()
                ? "(hidden)"
                : Words.quote(Secrets.mask(ValueComparison.text(schema.get("default"))));
    }

    private static JsonNode first(List<JsonNode> parts, String keyword) {
        return parts.stream()
                .filter(part -> part.has(keyword))
                .findFirst()
                .orElse(MissingNode.getInstance())
                .path(keyword);
    }
}
