package dev.setpoint.cli;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.util.stream.Collectors;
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

    Checked<LoadedSettings> settings() throws IOException {
        return Checked.of(LoadedSettings.NONE, Report.EMPTY);
    }

    @Override
    public final Integer call() throws IOException {
        Checked<LoadedSettings> found = settings();
        LoadedSettings settings = required(found, "the settings have");
        strict |= settings.strict();
        ignored.addAll(settings.ignored());
        return schema.isAnyGiven() ? checkAgainstSchema(settings) : checkAsSettingsSay(settings, found.report());
    }

    private int checkAsSettingsSay(LoadedSettings settings, Report ofSettings) throws IOException {
        noteUnknownRules(
                ignored,
                () -> settings.schemas().stream().map(Schema::toJsonSchema).collect(Collectors.joining()));
        Validator.Builder builder = formats.validator(input, search, configSize);
        Checked<Checker> checker;
        try {
            checker = settings.checker(builder, input.limits());
        } catch (IllegalArgumentException refused) {
            throw new CannotRun(refused);
        }
        return run(required(checker, "the settings have"), ofSettings);
    }

    private int checkAgainstSchema(LoadedSettings settings) throws IOException {
        if (formats.isAnyGiven()) {
            throw new CannotRun(
                    "--schema checks against the schema alone; the options of the built-in formats do not apply");
        }
        Limits limits = settings.limits(input.limits());
        Checked<Schema> loaded = schema.load(limits);
        Schema own = required(loaded, "the schema has");
        noteUnknownRules(ignored, own::toJsonSchema);
        Checker checker =
                formats.together ? CannotRun.ifRefused(() -> Checker.together(own, limits)) : Checker.of(own, limits);
        return run(settings.narrow(checker), loaded.report());
    }

    private <T> T required(Checked<T> read, String subject) {
        if (read.value().isEmpty()) {
            new Output(read.report()).finish();
            throw new CannotRun(subject + " errors, so nothing was checked");
        }
        return read.orElseThrow();
    }

    private int run(Checker checker, Report beforehand) throws IOException {
        Output output = new Output(beforehand.without(ignored));
        run(CannotRun.ifRefused(() -> checker.ignoring(ignored).excluding(search.excluded)), output);
        int status = output.finish();
        if (output.metSchemaFault) {
            throw new CannotRun("the schema has errors, so not everything was checked");
        }
        return status;
    }
}
