package dev.setpoint.schema.spi.options;

/**
 * The service by which a front end spells its own options. A build plugin can offer one because it has a class path of its
 * own. Without one, hints name the options of the command.
 */
public interface OptionNaming {

    String nameOf(OptionName option);
}
