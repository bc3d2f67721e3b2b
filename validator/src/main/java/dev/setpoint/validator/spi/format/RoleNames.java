package dev.setpoint.validator.spi.format;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.spi.report.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Roles as an option spells them: {@code standalone-cluster}. */
public final class RoleNames {
    public static final List<String> ALL =
            Arrays.stream(Role.values()).map(role -> spelling(role.name())).toList();

    private RoleNames() {}

    /**
     * Takes any letter case, and spaces or underscores for the hyphens.
     *
     * @throws IllegalArgumentException if there is no such role
     */
    public static Role parse(String text) {
        return Arrays.stream(Role.values())
                .filter(role -> spelling(role.name()).equals(spelling(text)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Words.quote(text) + " is not " + Words.anyOf(ALL)));
    }

    private static String spelling(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }
}
