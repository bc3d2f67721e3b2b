package dev.setpoint.schema.internal.eval;

import com.networknt.schema.SchemaContext;
import com.networknt.schema.format.Format;
import com.networknt.schema.format.Formats;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.tree.JsonPointers;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Asserts a {@code format}. networknt's formats load only for a schema that has one. */
final class FormatCheck {
    private FormatCheck() {}

    static @Nullable Check of(Site site) {
        String name = site.value().stringValue("");
        if (name.equals("password")) {
            return Keywords::conceal;
        }
        if (!TextFormats.names().contains(name)) {
            return null;
        }
        Format stock = Formats.DEFAULT.stream()
                .filter(format -> format.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return (run, value, at) -> {
            if (value.isString() && !matches(stock, value, run, site.context())) {
                run.fail("format", at);
            }
        };
    }

    private static boolean matches(Format stock, JsonNode value, Run run, SchemaContext context) {
        try {
            return switch (stock.getName()) {
                case "regex" -> compiles(value.stringValue());
                case "json-pointer" -> isPointer(value.stringValue());
                default -> stock.matches(run, context, value);
            };
        } catch (StackOverflowError e) {
            // The stock patterns recurse for each label or character; no host name or address is that long.
            return false;
        }
    }

    private static boolean compiles(String pattern) {
        try {
            Patterns.compile(pattern);
            return true;
        } catch (InvalidPatternException e) {
            return false;
        }
    }

    /** The stock one refuses a {@code #}, which a pointer may hold. */
    private static boolean isPointer(String text) {
        return JsonPointers.isWellFormed(text);
    }
}
