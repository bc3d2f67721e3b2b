package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import java.util.Iterator;
import java.util.function.Consumer;

/** Checks inputs, against one schema or against the built-in formats. */
public interface InputCheck {
    /** Hands on one outcome for each input, in their order, on the caller's thread. */
    void check(Iterator<Input> inputs, Consumer<Outcome> outcomes);

    /** Whether the check takes a Helm chart as one input, which it skips. */
    default boolean skipsCharts() {
        return false;
    }

    /** Whether the findings of one input can depend on the others. */
    default boolean relatesInputs() {
        return false;
    }

    /** Returns the limits for reading the inputs. */
    Limits limits();

    /** Returns the findings of the documents that the inputs are checked against. They do not count as checked. */
    default Report checkOptions() {
        return Report.EMPTY;
    }
}
