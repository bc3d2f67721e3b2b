package dev.setpoint.schema.internal.eval;

import com.networknt.schema.SchemaContext;
import com.networknt.schema.format.Format;
import com.networknt.schema.format.Formats;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.tree.JsonPointers;
import java.net.IDN;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Asserts a {@code format}. networknt's formats load only for a schema that has one. */
final class FormatCheck {
    private static final int LONGEST_DOMAIN = 253;

    private FormatCheck() {}

    static @Nullable Check of(Site site) {
        String name = site.value().stringValue("");
        if (name.equals("password")) {
            return Keywords::conceal;
        }
        if (!TextFormats.names().contains(name)) {
            return null;
        }
        Format stock = stock(name);
        return (run, value, at) -> {
            if (value.isString() && !matches(stock, value, run, site.context())) {
                run.fail("format", at);
            }
        };
    }

    private static Format stock(String name) {
        return Formats.DEFAULT.stream()
                .filter(format -> format.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static boolean matches(Format stock, JsonNode value, Run run, SchemaContext context) {
        try {
            return switch (stock.getName()) {
                case "regex" -> compiles(value.stringValue());
                case "json-pointer" -> isPointer(value.stringValue());
                case "email", "idn-email" -> isAddress(stock, value.stringValue(), run);
                default -> stock.matches(run, context, value);
            };
        } catch (StackOverflowError e) {
            // The stock patterns recurse for each label or character; no host name or address is that long.
            return false;
        }
    }

    /** The stock one knows only the top-level domains of its day, and no private one, so it is not shown the domain. */
    private static boolean isAddress(Format stock, String text, Run run) {
        int start = text.lastIndexOf('@') + 1;
        if (start == 0 || text.startsWith("[", start)) {
            return stock.matches(run, text);
        }
        try {
            String domain = IDN.toASCII(text.substring(start), IDN.ALLOW_UNASSIGNED);
            boolean endsInNumber =
                    domain.substring(domain.lastIndexOf('.') + 1).chars().allMatch(Character::isDigit);
            return !endsInNumber
                    && domain.length() <= LONGEST_DOMAIN
                    && stock("hostname").matches(run, domain)
                    && stock.matches(run, text.substring(0, start) + "example.com");
        } catch (IllegalArgumentException noDomain) {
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
