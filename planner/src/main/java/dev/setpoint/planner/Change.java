package dev.setpoint.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.internal.unit.Difference;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.planner.internal.unit.UnitSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What a plan does to one unit. */
public final class Change {

    /** What happens to a unit, or to one of its fields. */
    public enum Action {
        ADD,
        UPDATE,
        REMOVE;

        /** Returns the lower-case word that plans use. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Action action;
    private final Unit unit;
    private final List<FieldChange> fields;

    Change(Action action, Unit unit, List<Difference> differences) {
        this.action = action;
        this.unit = unit;
        this.fields = differences.stream().map(FieldChange::new).toList();
    }

    public Action action() {
        return action;
    }

    public String kind() {
        return unit.kind();
    }

    public String name() {
        return unit.name();
    }

    /** Returns the device, where the unit's document names one. */
    public Optional<String> device() {
        return unit.device();
    }

    /** Returns the id of the application, for a unit of a Margo deployment. */
    public Optional<String> application() {
        return Optional.ofNullable(source().application()).filter(id -> !id.isEmpty());
    }

    /** Returns the version of a Margo component: the new one, or for a removal the old one. */
    public Optional<String> version() {
        return Optional.ofNullable(source().version());
    }

    /** Returns the name of the unit's new document, or for a removal its old one. A stored Ankaios state has none. */
    public Optional<String> file() {
        return Optional.of(source().file()).filter(name -> !name.isEmpty());
    }

    /** Returns the fields that differ; for an addition or a removal, all of the unit's. */
    public List<FieldChange> fields() {
        return fields;
    }

    UnitSource source() {
        return unit.tree().source();
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(toTree());
    }

    ObjectNode toTree() {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put("action", action.toString())
                .put("kind", kind())
                .put("name", name());
        device().ifPresent(device -> entry.put("device", device));
        application().ifPresent(application -> entry.put("application", application));
        ArrayNode pointers = entry.putArray("fields");
        if (action == Action.UPDATE) {
            fields.forEach(field -> pointers.add(field.pointer()));
        }
        entry.putArray("values").addAll(fields.stream().map(FieldChange::toTree).toList());
        return entry;
    }

    @Override
    public String toString() {
        return action + " " + unit;
    }
}
