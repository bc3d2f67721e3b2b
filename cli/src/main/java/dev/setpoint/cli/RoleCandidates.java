package dev.setpoint.cli;

import dev.setpoint.model.margo.Role;
import dev.setpoint.validator.spi.format.RoleNames;
import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The values of {@code --role}. */
final class RoleCandidates implements ITypeConverter<Role>, Iterable<String> {
    @Override
    public Role convert(String text) {
        try {
            return RoleNames.parse(text);
        } catch (IllegalArgumentException unknown) {
            throw new TypeConversionException(unknown.getMessage());
        }
    }

    @Override
    public Iterator<String> iterator() {
        return RoleNames.ALL.iterator();
    }
}
