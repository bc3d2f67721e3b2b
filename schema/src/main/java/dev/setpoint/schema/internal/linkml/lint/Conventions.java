package dev.setpoint.schema.internal.linkml.lint;

import dev.setpoint.schema.internal.linkml.model.Names;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Asks that definitions are described, and named as LinkML's own guide names them. */
public final class Conventions {
    private static final RuleId NO_DESCRIPTION = RuleId.of("schema.no-description");
    private static final RuleId NAMING = RuleId.of("schema.naming");
    private static final Pattern PASCAL_CASE = Pattern.compile("\\p{Lu}[\\p{L}\\p{N}]*+");
    private static final Pattern SNAKE_CASE = Pattern.compile("[\\p{Ll}\\p{Lo}][\\p{Ll}\\p{Lo}\\p{N}_]*+");

    private Conventions() {}

    public static void check(Element file, Findings findings) {
        for (Key section : List.of(Key.TYPES, Key.ENUMS, Key.SLOT_DEFINITIONS, Key.CLASSES)) {
            for (Element definition : file.children(section)) {
                checkDefinition(definition, findings);
                definition.children(Key.ATTRIBUTES).forEach(attribute -> checkDefinition(attribute, findings));
            }
        }
    }

    private static void checkDefinition(Element definition, Findings findings) {
        String name = definition.name();
        if (definition.text(Key.DESCRIPTION).orElse("").isBlank()) {
            findings.warning(
                    NO_DESCRIPTION,
                    definition,
                    Words.quote(name) + " has no description",
                    "add a `description`; it becomes Javadoc, a reference page and help in editors");
        }
        boolean isSlot = definition.kind() == Metaclass.SLOT;
        if (definition.kind() != Metaclass.TYPE
                && !(isSlot ? SNAKE_CASE : PASCAL_CASE).matcher(name).matches()) {
            findings.warning(
                    NAMING,
                    definition,
                    "the name of " + definition.kind().noun() + " should be in "
                            + (isSlot ? "snake_case" : "PascalCase") + ", but is " + Words.quote(name),
                    isSlot ? slotHint(name) : rename(Names.pascalCase(name.replace('-', ' ')), PASCAL_CASE));
        }
    }

    private static String slotHint(String name) {
        String key = Names.underscored(name);
        String snake = key.replaceAll("(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})", "_").toLowerCase(Locale.ROOT);
        return rename(snake, SNAKE_CASE)
                + (snake.equals(key) ? "" : ", and keep its key in data with " + Words.quote("alias: " + key));
    }

    private static String rename(String name, Pattern convention) {
        return convention.matcher(name).matches()
                ? "rename it to " + Words.quote(name)
                : "rename it so that it starts with a letter and has no punctuation";
    }
}
