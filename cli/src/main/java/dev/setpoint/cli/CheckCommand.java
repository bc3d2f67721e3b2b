package dev.setpoint.cli;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import picocli.CommandLine.Mixin;

/** A command that checks documents, as built-in formats or against a schema. */
abstract class CheckCommand extends FindingsCommand {
    @Mixin
    final FormatOptions formats = new FormatOptions();

    @Mixin
    final SchemaOptions schema = new SchemaOptions();

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    @Mixin
    final ConfigSizeOption configSize = new ConfigSizeOption();

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    abstract void run(Checker checker, Checker.Listener listener) throws IOException;

    @Override
    public final Integer call() throws IOException {
        if (!schema.isAnyGiven()) {
            noteUnknownRules(() -> "");
            return run(formats.checker(input, search, configSize), Report.EMPTY);
        }
        if (formats.isAnyGiven()) {
            throw new CannotRun(
                    "--schema checks against the schema alone; the options of the built-in formats do not apply");
        }
        Checked<Schema> loaded = schema.load(input.limits());
        if (loaded.value().isEmpty()) {
            new Output(loaded.report()).finish();
            throw new CannotRun("the schema has errors, so nothing was checked");
        }
        noteUnknownRules(loaded.orElseThrow()::toJsonSchema);
        Schema own = loaded.orElseThrow();
        return run(
                formats.together
                        ? CannotRun.ifRefused(() -> Checker.together(own, input.limits()))
                        : Checker.of(own, input.limits()),
                loaded.report().without(ignored));
    }

    private int run(Checker checker, Report ofSchema) throws IOException {
        Output output = new Output(ofSchema);
        run(CannotRun.ifRefused(() -> checker.ignoring(ignored).excluding(search.excluded)), output);
        return output.finish();
    }
}
