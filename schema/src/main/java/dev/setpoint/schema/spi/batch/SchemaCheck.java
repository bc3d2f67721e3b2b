package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Schema;
import java.util.Iterator;
import java.util.function.Consumer;

/** Checks every input against one schema. */
public record SchemaCheck(Schema schema, Limits limits) implements InputCheck {

    @Override
    public void check(Iterator<Input> inputs, Consumer<Outcome> outcomes) {
        Parallel.map(inputs, this::check, outcomes);
    }

    private Outcome check(Input input) {
        Checked<Document> read = input.read(limits);
        return new Outcome(input.name(), read.value().map(schema::validate).orElseGet(read::report));
    }
}
