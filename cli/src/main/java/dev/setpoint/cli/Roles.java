package dev.setpoint.cli;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.internal.report.Words;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The values of {@code --role}. */
final class Roles implements ITypeConverter<Role>, Iterable<String> {
    private static final List<String> NAMES =
            Arrays.stream(Role.values()).map(role -> spelling(role.name())).toList();

    @Override
    public Role convert(String text) {
        return Arrays.stream(Role.values())
                .filter(role -> spelling(role.name()).equals(spelling(text)))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(Words.quote(text) + " is not " + Words.anyOf(NAMES)));
    }

    @Override
    public Iterator<String> iterator() {
        return NAMES.iterator();
    }

    private static String spelling(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }
}
