package dev.setpoint.validator.internal.settings;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.batch.SchemaCheck;
import dev.setpoint.schema.spi.batch.SetCheck;
import dev.setpoint.schema.spi.check.CompiledSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Checks each input against the schema that is mapped to it, and the others against the built-in formats.
 *
 * @param schemas gives the schema for the name of an input
 */
public record RoutedCheck(InputCheck builtIn, Function<String, Optional<Schema>> schemas) implements InputCheck {

    @Override
    public void check(Iterator<Input> inputs, Consumer<Outcome> outcomes) {
        if (!relatesInputs()) {
            Parallel.map(inputs, input -> run(schemaOf(input), List.of(input)).get(0), outcomes);
            return;
        }
        // The inputs of each schema are a set of their own.
        List<Optional<Schema>> routes = new ArrayList<>();
        Map<Optional<Schema>, List<Input>> sets = new LinkedHashMap<>();
        inputs.forEachRemaining(input -> {
            routes.add(schemaOf(input));
            sets.computeIfAbsent(routes.get(routes.size() - 1), key -> new ArrayList<>())
                    .add(input);
        });
        Map<Optional<Schema>, Iterator<Outcome>> results = new HashMap<>();
        sets.forEach((route, set) -> results.put(route, run(route, set).iterator()));
        routes.forEach(route ->
                outcomes.accept(Objects.requireNonNull(results.get(route)).next()));
    }

    @Override
    public boolean skipsCharts() {
        return builtIn.skipsCharts();
    }

    @Override
    public boolean relatesInputs() {
        return builtIn.relatesInputs();
    }

    @Override
    public Limits limits() {
        return builtIn.limits();
    }

    @Override
    public Report checkOptions() {
        return builtIn.checkOptions();
    }

    private List<Outcome> run(Optional<Schema> route, List<Input> inputs) {
        List<Outcome> outcomes = new ArrayList<>();
        route.map(this::checkAgainst).orElse(builtIn).check(inputs.iterator(), outcomes::add);
        return outcomes;
    }

    private InputCheck checkAgainst(Schema schema) {
        return relatesInputs() && CompiledSchema.of(schema).model().isLinkml()
                ? SetCheck.of(schema, limits())
                : new SchemaCheck(schema, limits());
    }

    private Optional<Schema> schemaOf(Input input) {
        return input.origin() == Input.Origin.CHART || SettingsFormat.isSettings(input.name())
                ? Optional.empty()
                : schemas.apply(input.name());
    }
}
