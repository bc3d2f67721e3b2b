package dev.setpoint.validator.spi.editor;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.BatchChecker;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.internal.settings.RoutedCheck;
import dev.setpoint.validator.internal.settings.SettingsFolder;
import dev.setpoint.validator.internal.settings.SettingsFormat;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a workspace is checked by, and the check that they describe.
 *
 * @param text the settings as written, which tells whether work that was done under earlier ones still holds
 */
record ActiveSettings(LoadedSettings settings, Checker checker, Engine engine, String text) {
    static ActiveSettings none() {
        return of(LoadedSettings.NONE, Validator.create().checker(), "");
    }

    /** Returns the settings file of a folder, or else of the nearest one above it. */
    static Optional<Path> fileAbove(@Nullable Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .map(above -> above.resolve(SettingsFormat.FILE_NAME))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Fails where {@code validate} would refuse to run. */
    static Checked<ActiveSettings> read(Path file, List<Document> unsaved) throws IOException {
        Checked<LoadedSettings> read = LoadedSettings.read(file, unsaved);
        LoadedSettings settings = read.value().orElse(null);
        if (settings == null) {
            return Checked.failed(read.report());
        }
        Checked<Checker> checker = settings.checker();
        Report report = Report.combine(List.of(read.report(), checker.report()));
        byte[] text = new SettingsFolder(file.resolveSibling(""), unsaved)
                .read(file, Limits.DEFAULT)
                .bytes();
        return report.hasErrors()
                ? Checked.failed(report)
                : Checked.of(
                        of(settings, checker.orElseThrow(), file + new String(text, StandardCharsets.UTF_8)), report);
    }

    private static ActiveSettings of(LoadedSettings settings, Checker checker, String text) {
        InputCheck check = ((BatchChecker) checker).check();
        return new ActiveSettings(
                settings, checker, (Engine) (check instanceof RoutedCheck routed ? routed.builtIn() : check), text);
    }

    Options options() {
        return engine.options();
    }

    /** Whether the settings would read this file for an option. A new file in a folder of them counts once it is saved. */
    boolean reads(Path file) {
        Options options = options();
        return Stream.of(
                        options.applications().stream(),
                        options.previous().stream(),
                        Stream.of(options.device(), options.credentials()))
                .flatMap(documents -> documents)
                .anyMatch(document -> document != null && document.name().equals(file.toString()));
    }
}
