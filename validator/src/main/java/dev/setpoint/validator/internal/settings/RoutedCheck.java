package dev.setpoint.validator.internal.settings;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.batch.SchemaCheck;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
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
            Parallel.map(inputs, this::checkAlone, outcomes);
            return;
        }
        List<Input> all = new ArrayList<>();
        inputs.forEachRemaining(all::add);
        Deque<Outcome> ofFleet = new ArrayDeque<>();
        builtIn.check(all.stream().filter(input -> schemaOf(input).isEmpty()).iterator(), ofFleet::add);
        Parallel.map(
                all.iterator(),
                input -> schemaOf(input).map(schema -> checkAlone(input)),
                own -> outcomes.accept(own.orElseGet(ofFleet::remove)));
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

    private Outcome checkAlone(Input input) {
        InputCheck check = schemaOf(input)
                .<InputCheck>map(schema -> new SchemaCheck(schema, limits()))
                .orElse(builtIn);
        List<Outcome> outcome = new ArrayList<>(1);
        check.check(List.of(input).iterator(), outcome::add);
        return outcome.get(0);
    }

    private Optional<Schema> schemaOf(Input input) {
        return input.origin() == Input.Origin.CHART || SettingsFormat.isSettings(input.name())
                ? Optional.empty()
                : schemas.apply(input.name());
    }
}
