package dev.setpoint.schema.internal.linkml.model;

/** Whether a slot must have a value. Null and an empty collection are no value. */
public enum Presence {
    REQUIRED,
    FORBIDDEN,
    /** Said to be optional, which counts in a rule, where a slot that is named is otherwise required. */
    OPTIONAL,
    UNSTATED
}
