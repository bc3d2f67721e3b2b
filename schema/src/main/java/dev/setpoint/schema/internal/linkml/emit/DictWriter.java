package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes the keys and entries of dicts. */
final class DictWriter {
    private final Emitter emitter;
    private final Set<String> keysUnderWay = new HashSet<>();

    DictWriter(Emitter emitter) {
        this.emitter = emitter;
    }

    /** Returns the schema of a dict's entry, in each of the forms that its class allows. */
    ObjectNode entry(LinkedClass target) {
        Optional<Slot> valueSlot = valueSlot(target);
        boolean takesNull = !needingOnly(target, null).isEmpty();
        if (target.identifier() == null || (valueSlot.isEmpty() && !takesNull)) {
            return emitter.subtypes.range(target, true);
        }
        return emitter.definitions.helper(target, "entry", () -> {
            List<ObjectNode> forms = new ArrayList<>(List.of(emitter.subtypes.range(target, true)));
            valueSlot.ifPresent(
                    slot -> forms.add(emitter.from(slot.documentation().provenance(), simpleForm(target, slot))));
            if (takesNull) {
                forms.add(Json.typed("null"));
            }
            return emitter.classes.helperOf(target).setAll(Json.anyOf(forms));
        });
    }

    /** Adds to the schema of a dict what its keys are. */
    void describe(ObjectNode schema, LinkedClass target) {
        Slot key = Objects.requireNonNull(target.identifier());
        ObjectNode facts = schema.putObject("x-linkml-dict").put("key", key.property());
        valueSlot(target).ifPresent(slot -> facts.put("valueSlot", slot.property()));

        // A key whose range holds this same dict is no text, and could not be written out.
        if (!keysUnderWay.add(target.name())) {
            return;
        }
        ObjectNode names = emitter.values.element(key.expression(), emitter.values.identifying(target), Scope.TOP);
        keysUnderWay.remove(target.name());
        if (target.lineage().descendants().size() == 1) {
            emitter.values.constrain(names, target.idPrefixes(), Scope.TOP);
        }
        if (names.path("type").asString("").equals("integer")) {
            schema.set(
                    "propertyNames",
                    Json.advised(Json.object().put("pattern", "^-?[0-9]+$"), DeclaredAdvice.expecting("an integer")));
        } else if (key.expression().range() instanceof Range.OfEnum
                || names.path("type").asString("").equals("string")
                || names.path("type").isArray()) {
            names.remove(names.path("type").isArray() ? List.of("x-linkml-warning") : List.of());
            names.remove(List.of("type", "x-linkml-type", "x-linkml-reference"));
            if (!names.isEmpty()) {
                schema.set("propertyNames", emitter.from(key.documentation().provenance(), names));
            }
        }
    }

    private ObjectNode simpleForm(LinkedClass target, Slot valueSlot) {
        return valueSlot.is(Slot.Role.DESIGNATOR)
                ? emitter.subtypes.allowed(valueSlot, needingOnly(target, valueSlot), false)
                : emitter.classes.value(valueSlot);
    }

    /** Returns the classes of a range that are complete with their key and, if one is given, that slot. */
    private List<LinkedClass> needingOnly(LinkedClass range, @Nullable Slot given) {
        return emitter.subtypes.admitted(range).stream()
                .filter(each -> otherSlots(each).stream()
                        .filter(Slot::isRequired)
                        .allMatch(slot -> given != null && slot.name().equals(given.name())))
                .toList();
    }

    /** Returns the slot that a dict's simple form sets, provided that a class of the range needs no other. */
    private Optional<Slot> valueSlot(LinkedClass target) {
        List<Slot> others = otherSlots(target);
        return Stream.<Predicate<Slot>>of(slot -> true, slot -> slot.is(Slot.Role.DICT_VALUE), Slot::isRequired)
                .map(test -> others.stream().filter(test).toList())
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst()
                .filter(chosen -> !needingOnly(target, chosen).isEmpty());
    }

    private static List<Slot> otherSlots(LinkedClass target) {
        return target.slots().values().stream()
                .filter(slot -> !target.isIdentifiedBy(slot))
                .toList();
    }
}
