package dev.setpoint.schema.spi.tree;

/** Something that a finding can point at. */
public interface Located {
    Place place();
}
