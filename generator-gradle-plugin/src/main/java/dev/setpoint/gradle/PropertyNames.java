package dev.setpoint.gradle;

import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.options.OptionNaming;

/** Lets a hint name an option as a build script does. */
public final class PropertyNames implements OptionNaming {
    /** For the service loader. */
    public PropertyNames() {}

    @Override
    public String nameOf(OptionName option) {
        return option.inBuilds();
    }
}
