package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.spi.batch.Outcome;

/** One {@code --format} of findings. */
public interface FindingsPrinter {
    /** Takes the outcome of each input as it comes. */
    void print(Outcome outcome);

    void finish(Tally tally);
}
