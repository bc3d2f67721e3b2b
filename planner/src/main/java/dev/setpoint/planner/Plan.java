package dev.setpoint.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.Change.Action;
import dev.setpoint.planner.internal.unit.Difference;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The units that going from one state to another adds, updates and removes.
 *
 * <pre>{@code
 * Plan plan = Plan.between(renderer.render(before), renderer.render(after));
 * }</pre>
 *
 * <p>Units are matched by kind and name. One that moves from one named device to another is a removal and an addition.
 */
public final class Plan {
    private final List<Change> changes;
    private final List<Finding> warnings;

    private Plan(List<Change> changes, List<Finding> warnings) {
        this.warnings = warnings;
        this.changes = List.copyOf(changes);
    }

    /**
     * Compares what two calls of a {@link Renderer} gave.
     *
     * @throws InvalidDocumentException with the findings of both, if either has errors
     */
    public static Plan between(Checked<State> before, Checked<State> after) {
        if (before.value().isEmpty() || after.value().isEmpty()) {
            throw new InvalidDocumentException(Report.combine(List.of(before.report(), after.report())));
        }
        return between(before.orElseThrow(), after.orElseThrow());
    }

    /** Compares two states. {@link State#EMPTY} is the state before a first rollout, or after a full removal. */
    public static Plan between(State before, State after) {
        List<Change> changes = new ArrayList<>();
        Findings findings = new Findings();
        Map<Key, Unit> wanted = index(after);
        for (Unit old : before.units()) {
            if (counterpart(old, wanted) == null) {
                changes.add(new Change(Action.REMOVE, old, Difference.between(old.tree(), null)));
            }
        }
        Map<Key, Unit> running = index(before);
        for (Unit unit : after.units()) {
            Unit old = counterpart(unit, running);
            if (old == null) {
                changes.add(new Change(Action.ADD, unit, Difference.between(null, unit.tree())));
            } else if (!old.tree().packed().equals(unit.tree().packed())) {
                // Trees that are not equal can still hold equal data, as 1.0 and 1 do.
                List<Difference> differences = Difference.between(old.tree(), unit.tree());
                if (!differences.isEmpty()) {
                    changes.add(new Change(Action.UPDATE, unit, differences));
                    unit.tree().updateCheck().check(old.tree(), differences, findings);
                }
            }
        }
        changes.sort(Comparator.comparing(change -> change.device().orElse("")));
        return new Plan(changes, findings.report().findings());
    }

    /** Returns the changes by device. On each, removals come first and the rest follow in install order. */
    public List<Change> changes() {
        return changes;
    }

    /** Returns a warning for each update that will not happen unless the unit is deleted first, such as that of a Job. */
    public List<Finding> warnings() {
        return warnings;
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** Returns what {@code setpoint plan --format json} prints. Jackson 2 and 3 write the same. */
    public String toJson() {
        return JsonWriter.pretty(toTree());
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(toTree());
    }

    private ObjectNode toTree() {
        ObjectNode plan = JsonNodeFactory.instance.objectNode();
        plan.putArray("changes").addAll(changes.stream().map(Change::toTree).toList());
        return plan;
    }

    /** Returns the changes, one to a line. */
    @Override
    public String toString() {
        return isEmpty() ? "no changes" : changes.stream().map(Change::toString).collect(Collectors.joining("\n"));
    }

    private static Map<Key, Unit> index(State state) {
        Map<Key, Unit> units = new HashMap<>();
        state.units().forEach(unit -> units.put(new Key(unit.kind(), unit.tree().identity()), unit));
        return units;
    }

    private static @Nullable Unit counterpart(Unit unit, Map<Key, Unit> others) {
        Unit other = others.get(new Key(unit.kind(), unit.tree().identity()));
        boolean moved = other != null
                && unit.device().isPresent()
                && other.device().isPresent()
                && !unit.device().equals(other.device());
        return moved ? null : other;
    }

    private record Key(String kind, String name) {}
}
