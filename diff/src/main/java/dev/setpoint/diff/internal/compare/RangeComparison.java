package dev.setpoint.diff.internal.compare;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

/** Tells of a slot's new range or form, or of a reference's new target, as the one edit that it is. */
final class RangeComparison {
    private static final List<String> FORM_KEYS = List.of("multivalued", "inlined_as_list", "inlined", "array");

    private final Pairing pairing;
    private final Spot spot;

    RangeComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.spot = spot;
    }

    boolean replacesRange() {
        boolean isSlot = pairing.before.isLinkml
                && pairing.after.isLinkml
                && spot.before.schemas.size() == 1
                && spot.after.schemas.size() == 1
                && pairing.before.model.nameOf(spot.before.schemas.get(0)).isEmpty()
                && pairing.before.model.provenanceOf(spot.before.schemas.get(0)).isPresent()
                && pairing.after.model.provenanceOf(spot.after.schemas.get(0)).isPresent();
        if (!isSlot || !spot.isRewritten) {
            return false;
        }
        Optional<Edit> edit = newRange().or(this::newForm).or(this::newIdentifier);
        edit.ifPresent(found -> {
            pairing.askOfWhole(found, spot);
            new KeywordComparison(pairing, spot).compareNull(spot.presence == null ? found : spot.presence);
            if (refersElsewhere()) {
                pairing.edits.meanings.add(Map.entry(found, spot));
            }
        });
        return edit.isPresent() && !succeedsClass();
    }

    /** Documents depend on what the two definitions say, which is compared apart. Java also depends on which one it is. */
    void compareTargets() {
        String from = pairing.before.nameOf(spot.before.targets.get(0));
        String to = pairing.after.nameOf(spot.after.targets.get(0));
        if (!pairing.before.isLinkml && !pairing.counterparts.newName(from).equals(to)) {
            Place place = Statements.ofKeys(spot, "$ref").place();
            String words = spot.subject() + " refers to " + Words.quote(to) + " in place of " + Words.quote(from);
            Edit edit = pairing.edits.of(
                    List.of(place, "$ref"), () -> new Edit(ChangeRule.TYPE, words, place).onlyIfBreaking());
            spot.before.parts.forEach(part -> pairing.edits.explains(part, Edits.OTHERWISE, edit));
        }
    }

    /** A class that takes over from one that is gone is its next version, and what differs between them is worth telling. */
    private boolean succeedsClass() {
        Function<View, Optional<JsonNode>> classOf = view -> view.schemas.get(0).findValuesAsString("$ref").stream()
                .map(view.version.model::resolve)
                .map(view.version.model::classOf)
                .filter(it -> it.has("x-linkml-class") && it.has("properties"))
                .findFirst();
        return newForm().isEmpty()
                && classOf.apply(spot.after).isPresent()
                && classOf.apply(spot.before)
                        .filter(older -> pairing.after
                                .model
                                .definition(pairing.counterparts.newName(pairing.before.nameOf(older)))
                                .isMissingNode())
                        .isPresent();
    }

    private Optional<Edit> newRange() {
        Provenance older = spot.before.source;
        Provenance newer = spot.after.source;
        String key = "range";
        while (older != null && newer != null) {
            String from = rangeOf(older, key);
            String to = rangeOf(newer, key);
            if (!from.equals(to) && !isRenamed(from, to)) {
                String subject = key.equals("range") ? spot.subject() : "the type " + Words.quote(newer.name());
                String words = "the " + (key.equals("range") ? "range" : "parent") + " of " + subject + " changes from "
                        + (from.isEmpty() ? "alternatives" : Words.quote(from)) + " to "
                        + (to.isEmpty() ? "alternatives" : Words.quote(to));
                return Optional.of(edit(older, newer, key, words));
            }
            older = older.range();
            newer = newer.range();
            key = "typeof";
        }
        return Optional.empty();
    }

    private Optional<Edit> newForm() {
        for (String key : FORM_KEYS) {
            String from = formOf(spot.before.source, key);
            String to = formOf(spot.after.source, key);
            if (!from.equals(to)) {
                String words = key.equals("array")
                        ? "the dimensions of " + spot.subject() + " change"
                        : spot.subject() + (to.isEmpty() ? " is no longer " : " is now ") + Words.quote(key);
                return Optional.of(edit(spot.before.source, spot.after.source, key, words));
            }
        }
        return Optional.empty();
    }

    /** Whether a class has an identifier decides the form of every slot that holds it. */
    Optional<Edit> newIdentifier() {
        String range = rangeOf(spot.before.source, "range");
        JsonNode older = pairing.before.model.definitions().stream()
                .filter(it -> SchemaModel.facts(it).path("name").equals(StringNode.valueOf(range)))
                .findFirst()
                .orElse(MissingNode.getInstance());
        JsonNode newer = pairing.after.model.definition(pairing.counterparts.newName(pairing.before.nameOf(older)));
        String from = SchemaModel.identifierOf(older);
        String to = SchemaModel.identifierOf(newer);
        if (from.isEmpty() == to.isEmpty() || !older.isObject() || !newer.isObject()) {
            return Optional.empty();
        }
        return pairing.after
                .model
                .provenanceOf(newer.path("properties").path(from + to))
                .map(slot -> {
                    Place place = Stream.of("identifier", "key")
                            .flatMap(key -> View.written(slot, key).stream())
                            .findFirst()
                            .map(it -> it.key().place())
                            .orElse(slot.place());
                    String words = Words.quote(slot.name()) + (to.isEmpty() ? " no longer" : " now")
                            + " identifies its objects";
                    return pairing.edits.of(
                            List.of(place, "identifier"), () -> new Edit(ChangeRule.TYPE, words, place));
                });
    }

    private Edit edit(Provenance older, Provenance newer, String key, String words) {
        Optional<Node> was = View.written(older, key);
        Optional<Node> is = View.written(newer, key);
        // Without a statement on either side, the schema's default has changed.
        Optional<Node> stated = is.or(() -> was.isPresent()
                ? Optional.empty()
                : View.written(pairing.after.sourceOf(MissingNode.getInstance()), "default_" + key));
        Place place = stated.map(it -> it.key().place()).orElse(newer.place());
        Object origin = stated.or(() -> was).map(Node::place).orElse(place);
        return pairing.edits.of(List.of(origin, key), () -> new Edit(ChangeRule.TYPE, words, place));
    }

    private boolean isRenamed(String from, String to) {
        String name = pairing.counterparts.renames().entrySet().stream()
                .filter(rename -> SchemaModel.facts(pairing.before.model.definition(rename.getKey()))
                        .path("name")
                        .asString("")
                        .equals(from))
                .map(rename -> SchemaModel.facts(pairing.after.model.definition(rename.getValue()))
                        .path("name")
                        .asString(""))
                .findFirst()
                .orElse(from);
        return name.equals(to);
    }

    /** An identifier stays valid when its slot refers to an unrelated class, but it names another object. */
    private boolean refersElsewhere() {
        List<String> from = spot.before.schemas.get(0).findValuesAsString("x-linkml-reference");
        List<String> to = spot.after.schemas.get(0).findValuesAsString("x-linkml-reference");
        return from.size() == 1
                && to.size() == 1
                && !isA(pairing.after.model.definition(pairing.counterparts.newName(from.get(0))), to.get(0))
                && !isA(pairing.after.model.definition(to.get(0)), pairing.counterparts.newName(from.get(0)));
    }

    private boolean isA(JsonNode definition, String ancestor) {
        return pairing.after.nameOf(definition).equals(ancestor)
                || pairing.after.model.parents(definition).stream().anyMatch(parent -> isA(parent, ancestor));
    }

    private static String rangeOf(Provenance element, String key) {
        return View.written(element, key)
                .map(Node::text)
                .or(() -> Optional.ofNullable(element.range()).map(Provenance::name))
                .orElse("");
    }

    private static String formOf(Provenance slot, String key) {
        return View.written(slot, key)
                .map(Trees::toJson)
                .map(JsonWriter::canonical)
                .filter(it -> !it.equals("false"))
                .orElse("");
    }
}
