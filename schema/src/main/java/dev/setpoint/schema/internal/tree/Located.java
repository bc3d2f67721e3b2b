package dev.setpoint.schema.internal.tree;

/** Something that a finding can point at. */
public interface Located {
    Place place();
}
