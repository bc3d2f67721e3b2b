package dev.setpoint.planner.margo;

import dev.setpoint.planner.State;
import dev.setpoint.planner.Unit;
import dev.setpoint.planner.internal.margo.UnitKind;
import dev.setpoint.validator.spi.names.margo.ComposePropertiesFields;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A unit of a Margo deployment, as a device client needs it. What it returns includes secrets.
 *
 * <pre>{@code
 * for (ComponentUnit unit : ComponentUnit.allIn(state)) {
 *     unit.helmValues().ifPresent(values -> helm.upgrade(unit.component(), unit.location(), values));
 * }
 * }</pre>
 */
public final class ComponentUnit {
    private final Unit unit;
    private final UnitKind kind;

    private ComponentUnit(Unit unit, UnitKind kind) {
        this.unit = unit;
        this.kind = kind;
    }

    /** Empty for a unit of another format. */
    public static Optional<ComponentUnit> of(Unit unit) {
        // A Kubernetes object may have the kind HelmRelease too, but its content has no such key.
        return Stream.of(UnitKind.HELM, UnitKind.COMPOSE, UnitKind.CUSTOM)
                .filter(kind ->
                        kind.title().equals(unit.kind()) && unit.content().containsKey(kind.configuration()))
                .findFirst()
                .map(kind -> new ComponentUnit(unit, kind));
    }

    /** Returns a state's Margo units, in install order. */
    public static List<ComponentUnit> allIn(State state) {
        return state.units().stream().flatMap(unit -> of(unit).stream()).toList();
    }

    public Unit unit() {
        return unit;
    }

    /** Returns the deployment's id as its document writes it, which is how a status refers to it. */
    public String deploymentId() {
        return unit.name().substring(0, unit.name().indexOf('/'));
    }

    /** Returns the component's name. */
    public String component() {
        return unit.name().substring(unit.name().indexOf('/') + 1);
    }

    /** Returns where the chart or package is: its {@code repository}, or its {@code packageLocation}. */
    public String location() {
        return text(ComposePropertiesFields.REPOSITORY)
                .or(() -> text(ComposePropertiesFields.PACKAGE_LOCATION))
                .orElseThrow();
    }

    /** Returns the version in the repository. A package on a web server has none. */
    public Optional<String> revision() {
        return text(ComposePropertiesFields.REVISION);
    }

    /** Whether the next component waits until this one is installed. */
    public boolean waits() {
        return !Boolean.FALSE.equals(unit.content().get(ComposePropertiesFields.WAIT));
    }

    /** Returns the values of a Helm release as maps, lists, strings, numbers, booleans and nulls; empty for any other unit. */
    public Optional<Map<String, @Nullable Object>> helmValues() {
        return kind.equals(UnitKind.HELM) ? Optional.of(configuration()) : Optional.empty();
    }

    /** Returns the variables of a Compose project; empty for any other unit. */
    public Optional<Map<String, String>> composeEnvironment() {
        return kind.equals(UnitKind.COMPOSE) ? Optional.of(configuration()) : Optional.empty();
    }

    @Override
    public String toString() {
        return unit.toString();
    }

    private Optional<String> text(String property) {
        return Optional.ofNullable(unit.content().get(property)).map(Object::toString);
    }

    @SuppressWarnings("unchecked") // The renderer puts a mapping here, and for Compose one of texts.
    private <V extends @Nullable Object> Map<String, V> configuration() {
        return (Map<String, V>) Objects.requireNonNull(unit.content().get(kind.configuration()));
    }
}
