package dev.setpoint.planner;

import dev.setpoint.planner.internal.unit.Difference;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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

    /** Returns the fields that differ; for an addition or a removal, all of the unit's. */
    public List<FieldChange> fields() {
        return fields;
    }

    @Override
    public String toString() {
        return action + " " + unit;
    }
}
