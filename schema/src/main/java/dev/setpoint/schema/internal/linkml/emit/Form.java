package dev.setpoint.schema.internal.linkml.emit;

/** How a slot's values are laid out in data. */
enum Form {
    SINGLE,
    LIST,
    DICT
}
