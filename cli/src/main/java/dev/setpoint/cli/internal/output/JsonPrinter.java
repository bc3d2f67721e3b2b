package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Findings as the one JSON object that {@link Report#toJson()} gives. */
public final class JsonPrinter implements FindingsPrinter {
    private final Screen screen;
    private final List<Finding> findings = new ArrayList<>();

    public JsonPrinter(Screen screen) {
        this.screen = screen;
    }

    @Override
    public void print(Outcome outcome) {
        findings.addAll(outcome.report().findings());
    }

    @Override
    public void finish(Tally tally) {
        new Report(tally.documents(), tally.skipped(), findings).writeJson(screen.writer());
        screen.println("");
    }
}
