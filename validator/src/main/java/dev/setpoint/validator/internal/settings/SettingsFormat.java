package dev.setpoint.validator.internal.settings;

import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.settings.SchemaMappingFields;
import dev.setpoint.validator.spi.names.settings.SettingsFileFields;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A project's settings, which are known by the name of their file. */
public final class SettingsFormat implements Format {
    public static final String FILE_NAME = ".setpoint.yaml";
    public static final RuleId INVALID = RuleId.of("settings.invalid");

    @Override
    public Match match(Node root) {
        return isSettings(root.source().name()) ? Match.CERTAIN : Match.NONE;
    }

    static boolean isSettings(String path) {
        return path.endsWith(FILE_NAME)
                && (path.equals(FILE_NAME) || path.endsWith("/" + FILE_NAME) || path.endsWith("\\" + FILE_NAME));
    }

    @Override
    public void check(Subject subject) {
        check(subject.root(), subject.findings());
    }

    public static void check(Node root, Findings findings) {
        CompiledSchema.of(SchemaIndex.SETTINGS_SETTINGS.schema()).check(root, findings);
        Stream.concat(
                        Stream.of(root.get(SettingsFileFields.EXCLUDE)),
                        root.get(SettingsFileFields.SCHEMAS).items().stream()
                                .map(entry -> entry.get(SchemaMappingFields.FILES)))
                .flatMap(globs -> globs.items().stream())
                .forEach(glob -> parse(glob, text -> new Exclusions(List.of(text)), findings));
        parse(root.get(SettingsFileFields.MAX_FILE_SIZE), Sizes::parse, findings);
        parse(root.get(SettingsFileFields.MAX_CONFIG_SIZE), Sizes::parse, findings);
    }

    @Override
    public Class<?> modelClass(Node root) {
        return SchemaIndex.SETTINGS_SETTINGS.modelClass();
    }

    private static void parse(Node value, Consumer<String> parser, Findings findings) {
        try {
            if (value.isScalar() && !findings.hasErrorAt(value)) {
                parser.accept(value.text());
            }
        } catch (IllegalArgumentException e) {
            findings.error(INVALID, value, String.valueOf(e.getMessage()), "correct it, or remove it");
        }
    }
}
