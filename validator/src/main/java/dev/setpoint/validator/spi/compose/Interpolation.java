package dev.setpoint.validator.spi.compose;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the variables in a text as Compose does: {@code $NAME}, and {@code ${NAME}} with its modifiers, but not {@code $$}. */
final class Interpolation {
    private static final Pattern TOKEN =
            Pattern.compile("\\$\\$|\\$([A-Za-z_]\\w*+)|\\$\\{([A-Za-z_]\\w*+)(:?[-+?])?|[{}]");

    private Interpolation() {}

    /** Returns each use of a variable in a text that stands at a place, such as {@code compose.yaml:12}. */
    static List<VariableUse> usesIn(String text, String place) {
        List<VariableUse> uses = new ArrayList<>();
        int depth = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String name = token.group(1) != null ? token.group(1) : token.group(2);
            if (name != null) {
                // Whether one inside another's default is needed depends on that other.
                uses.add(new VariableUse(name, depth > 0 ? VariableUse.Need.NONE : needOf(token.group(3)), place));
            }
            if (token.group(2) != null || (depth > 0 && token.group().equals("{"))) {
                depth++;
            } else if (depth > 0 && token.group().equals("}")) {
                depth--;
            }
        }
        return uses;
    }

    private static VariableUse.Need needOf(@Nullable String modifier) {
        return switch (Objects.requireNonNullElse(modifier, "")) {
            case "" -> VariableUse.Need.EXPECTED;
            case "?" -> VariableUse.Need.REQUIRED;
            case ":?" -> VariableUse.Need.NOT_EMPTY;
            default -> VariableUse.Need.NONE;
        };
    }
}
