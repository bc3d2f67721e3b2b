package dev.setpoint.schema.internal.linkml.model;

/** How the operands of a boolean operator count. */
public enum Operator {
    ANY_OF,
    ALL_OF,
    EXACTLY_ONE_OF,
    NONE_OF
}
