package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Compares the declared fields of an object: which there are, and which are required. */
final class FieldComparison {
    private final Pairing pairing;
    private final Formulas formulas;
    private final Spot spot;
    private final Fields older;
    private final Fields newer;

    FieldComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.formulas = pairing.formulas;
        this.spot = spot;
        older = new Fields(spot.before);
        newer = new Fields(spot.after);
    }

    void compare() {
        Set<String> names = new LinkedHashSet<>(newer.declared);
        Stream.of(older.declared, newer.required, older.required).forEach(names::addAll);
        List<String> gone =
                names.stream().filter(name -> isOnlyIn(older, newer, name)).toList();
        List<String> come = new ArrayList<>(
                names.stream().filter(name -> isOnlyIn(newer, older, name)).toList());
        names.removeAll(gone);
        names.removeAll(come);
        names.forEach(this::kept);
        for (String name : gone) {
            Optional<String> successor =
                    come.stream().filter(other -> isRenamed(name, other)).findFirst();
            successor.ifPresent(come::remove);
            Edit edit = successor.map(other -> renamed(name, other)).orElseGet(() -> removed(name));
            pairing.edits.explains(older.declarationOf(name), "", edit);
            ask(edit, name);
            successor.ifPresent(other -> {
                ask(edit, other);
                // What else has changed in the field still breaks a document once its key has been renamed.
                pair(name, other, labelOf(newer.farthestOwner(other, parent -> true), other));
            });
            if (successor.isPresent() && schemasOf(newer, name).isEmpty()) {
                // The old key still passes, but nothing reads it any more.
                pairing.edits.meanings.add(Map.entry(edit, spot));
            }
        }
        come.forEach(name -> ask(added(name), name));
    }

    /** A branch or a condition may name a field that the object around it declares, and then only constrains it. */
    private boolean isOnlyIn(Fields one, Fields other, String name) {
        if (!one.declared.contains(name) || other.declared.contains(name)) {
            return false;
        }
        for (Spot whole = spot.whole; whole != null; whole = whole.whole) {
            if (new Fields(other.equals(older) ? whole.before : whole.after).declared.contains(name)) {
                return false;
            }
        }
        return true;
    }

    private void kept(String name) {
        JsonNode schema = newer.declarationOf(name);
        String label = labelOf(
                newer.farthestOwner(
                        name, parent -> parent.path("properties").path(name).equals(schema)),
                name);
        Spot field = pair(name, name, label);
        boolean isRequired = newer.required.contains(name);
        if (older.required.contains(name) != isRequired) {
            Statements statements = Statements.ofKeys(field, "required", "identifier", "key", "value_presence");
            boolean isOfSlot = pairing.after.isLinkml && pairing.before.isLinkml;
            Place place = isOfSlot ? statements.place() : listing(name).orElse(field.after.source.place());
            Edit edit = pairing.edits.of(
                    isOfSlot ? statements.key("required") : List.of(place, name, "required"),
                    () -> new Edit(
                            ChangeRule.REQUIRED,
                            Words.quote(label) + (isRequired ? " is now required" : " is now optional"),
                            place));
            field.presence = pairing.before.model.isLinkml() || pairing.after.model.isLinkml() ? edit : null;
            pairing.edits.explains(field.field, Edits.OTHERWISE, edit);
            pairing.edits.ask(edit, spot, direction -> lacks(direction, name));
        }
        NoteComparison notes = new NoteComparison(pairing, field);
        notes.compareMeaning(!isRequired && !older.required.contains(name));
        if (older.recommended.contains(name) != newer.recommended.contains(name) && !isRequired) {
            notes.noteRecommendation(newer.recommended.contains(name));
        }
    }

    private Spot pair(String oldName, String newName, String label) {
        Spot field = pairing.inside(
                spot,
                schemasOf(older, oldName),
                schemasOf(newer, newName),
                label,
                (direction, value) -> formulas.hasField(direction.accepting(oldName, newName), value));
        field.field = older.declared.contains(oldName) ? older.declarationOf(oldName) : spot.field;
        return field;
    }

    private void ask(Edit edit, String name) {
        boolean wasFree = !older.declared.contains(name)
                && schemasOf(older, name).stream().allMatch(it -> it.isObject() && it.isEmpty());
        Function<Direction, Formula> refusesValue = direction -> {
            Fields refusing = direction.refusing(older, newer);
            return formulas.hasField(name, formulas.not(refusing.view.version.reader.of(schemasOf(refusing, name))));
        };
        pairing.edits.ask(edit, spot, direction -> lacks(direction, name));
        pairing.edits.questions.add(new Edits.Question(edit, spot, refusesValue, wasFree));
    }

    private Formula lacks(Direction direction, String name) {
        return direction.refusing(older, newer).required.contains(name)
                ? formulas.not(formulas.required(name))
                : formulas.never;
    }

    private Edit added(String name) {
        JsonNode owner = newer.farthestOwner(
                name,
                parent -> !oldOf(parent).path("properties").has(name)
                        && oldOf(parent).isObject());
        Place place = declaration(owner, name);
        return pairing.edits.of(
                List.of(place, name),
                () -> new Edit(
                        ChangeRule.FIELD_ADDED,
                        "the " + (newer.required.contains(name) ? "required" : "optional") + " field "
                                + Words.quote(labelOf(owner, name)) + " is added",
                        place));
    }

    private Edit removed(String name) {
        JsonNode owner = older.farthestOwner(
                name,
                parent -> !newOf(parent).path("properties").has(name)
                        && newOf(parent).isObject());
        boolean isOfClass = newOf(owner).isObject() && pairing.before.model.isLinkml();
        Place place = isOfClass ? pairing.after.sourceOf(newOf(owner)).place() : spot.after.source.place();
        Object origin = isOfClass
                ? place
                : spot.before.sourceOf(older.declarationOf(name)).place();
        String label = labelOf(isOfClass ? newOf(owner) : MissingNode.getInstance(), name);
        return pairing.edits.of(
                List.of(origin, name),
                () -> new Edit(ChangeRule.FIELD_REMOVED, "the field " + Words.quote(label) + " is removed", place));
    }

    private Edit renamed(String name, String successor) {
        Provenance source = spot.after.sourceOf(newer.declarationOf(successor));
        Node declaration = source.bodies().get(source.bodies().size() - 1);
        Place place = source.range() == null && source.bodies().size() == 1
                ? source.place()
                : source.bodies().stream()
                        .filter(body -> !body.parent().name().equals("slot_usage"))
                        .findFirst()
                        .orElse(declaration)
                        .key()
                        .place();
        String label = labelOf(newer.farthestOwner(successor, parent -> true), name);
        return pairing.edits.of(
                List.of(place, name, successor),
                () -> new Edit(
                        ChangeRule.FIELD_RENAMED,
                        "the field " + Words.quote(label) + " is renamed to " + Words.quote(successor),
                        place));
    }

    /** A field that is gone lives on in a new one that is described alike or, if neither is, stands and reads alike. */
    private boolean isRenamed(String name, String other) {
        JsonNode was = older.declarationOf(name);
        JsonNode is = newer.declarationOf(other);
        if (spot.before.sourceOf(was).name().equals(spot.after.sourceOf(is).name()) && pairing.after.isLinkml) {
            return true;
        }
        Optional<String> description =
                View.written(spot.before.sourceOf(was), "description").map(Node::text);
        Optional<String> otherDescription =
                View.written(spot.after.sourceOf(is), "description").map(Node::text);
        boolean isSpeltAlike = Stream.of(name, other)
                        .map(it -> it.replaceAll("[_-]", "").toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                == 1;
        if (isSpeltAlike || (description.isPresent() && otherDescription.isPresent())) {
            return isSpeltAlike || description.equals(otherDescription);
        }
        return pairing.counterparts.isWrittenAlike(was, is)
                && older.required.contains(name) == newer.required.contains(other)
                && List.copyOf(older.declared).indexOf(name)
                        == List.copyOf(newer.declared).indexOf(other);
    }

    /** Returns the line that gives a class a field: its declaration, or the name of the slot, mixin or parent that brings it. */
    private Place declaration(JsonNode owner, String name) {
        Provenance slot = spot.after.sourceOf(newer.declarationOf(name));
        if (!pairing.after.isLinkml) {
            return slot.place();
        }
        Node body = pairing.after.sourceOf(owner).bodies().get(0);
        return Stream.of(
                        Stream.of(body.at("attributes", slot.name()).key()),
                        body.get("slots").items().stream()
                                .filter(item -> item.text().equals(slot.name())))
                .flatMap(Function.identity())
                .filter(Node::exists)
                .findFirst()
                .map(Node::place)
                .orElse(slot.place());
    }

    /** Returns a name's place in a JSON Schema's new {@code required}. */
    private Optional<Place> listing(String name) {
        return spot.after.parts.stream()
                .flatMap(part -> View.written(spot.after.sourceOf(part), "required").stream())
                .flatMap(list -> list.items().stream())
                .filter(item -> item.text().equals(name))
                .findFirst()
                .map(Node::place);
    }

    private String labelOf(JsonNode newOwner, String name) {
        String owner = pairing.after.model.nameOf(newOwner).isPresent() ? pairing.labelOf(newOwner) : spot.label;
        return owner.isEmpty() ? name : owner + "." + name;
    }

    private List<JsonNode> schemasOf(Fields fields, String name) {
        return fields.schemasOf(name, pairing.solver, formulas);
    }

    private JsonNode oldOf(JsonNode newClass) {
        return pairing.before.model.definition(pairing.counterparts.oldName(pairing.after.nameOf(newClass)));
    }

    private JsonNode newOf(JsonNode oldClass) {
        return pairing.after.model.definition(pairing.counterparts.newName(pairing.before.nameOf(oldClass)));
    }
}
