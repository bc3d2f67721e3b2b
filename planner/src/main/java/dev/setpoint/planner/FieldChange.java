package dev.setpoint.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.internal.unit.Difference;
import dev.setpoint.planner.internal.unit.Leaves;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** One field of a unit's content that a change adds, updates or removes. It never gives out a secret. */
public final class FieldChange {
    private final Difference difference;

    /** Masking searches a whole text, and a printer asks for each side several times. */
    private @Nullable Sides masked;

    private record Sides(JsonNode before, JsonNode after) {}

    FieldChange(Difference difference) {
        this.difference = difference;
    }

    /** Returns the field's JSON pointer in the unit's content. */
    public String pointer() {
        return difference.pointer();
    }

    /** Returns what happens to this field, which tells a field that is absent from one that is null. */
    public Change.Action action() {
        if (difference.before().isMissingNode()) {
            return Change.Action.ADD;
        }
        return difference.after().isMissingNode() ? Change.Action.REMOVE : Change.Action.UPDATE;
    }

    /** Whether the field is secret in either state, in which case neither value is given. */
    public boolean isSecret() {
        boolean differsOnlyWhereMasked =
                difference.before().isString() && masked().before().equals(masked().after());
        return difference.secret() || differsOnlyWhereMasked;
    }

    /** Returns the old value as plain data, with any secret inside a text masked; null if absent, null or secret. */
    public @Nullable Object before() {
        return isSecret() ? null : PlainData.value(masked().before());
    }

    /** Returns the new value as plain data, with any secret inside a text masked; null if absent, null or secret. */
    public @Nullable Object after() {
        return isSecret() ? null : PlainData.value(masked().after());
    }

    /** Returns the pointer and the values as JSON on one line: {@code /values/replicas: 1 -> 2}. */
    @Override
    public String toString() {
        String values = switch (action()) {
            case ADD -> show(masked().after());
            case REMOVE -> show(masked().before());
            case UPDATE -> isSecret() ? "(secret, changed)" : show(masked().before()) + " -> " + show(masked().after());
        };
        return Printable.of(pointer() + ": " + values);
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(toTree());
    }

    /** A side that has no such field has no key, which tells it from a null. */
    ObjectNode toTree() {
        ObjectNode entry =
                JsonNodeFactory.instance.objectNode().put("pointer", pointer()).put("action", action().toString());
        if (isSecret()) {
            return entry.put("secret", true);
        }
        if (action() != Change.Action.ADD) {
            entry.set("old", masked().before());
        }
        if (action() != Change.Action.REMOVE) {
            entry.set("new", masked().after());
        }
        return entry;
    }

    private Sides masked() {
        Sides sides = masked;
        if (sides == null) {
            sides = new Sides(mask(difference.before()), mask(difference.after()));
            masked = sides;
        }
        return sides;
    }

    private static JsonNode mask(JsonNode value) {
        return Leaves.replace(
                value, leaf -> leaf.isString() ? StringNode.valueOf(Secrets.mask(leaf.stringValue())) : leaf);
    }

    private String show(JsonNode value) {
        return isSecret() ? "(secret)" : JsonWriter.compact(value);
    }
}
