package dev.setpoint.maven;

import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.options.OptionNaming;

/** Has hints name the plugin's parameters, in place of the command's options. */
public final class ParameterNames implements OptionNaming {

    /** For the service loader. */
    public ParameterNames() {}

    @Override
    public String nameOf(OptionName option) {
        return "<" + option.inBuilds() + ">";
    }
}
