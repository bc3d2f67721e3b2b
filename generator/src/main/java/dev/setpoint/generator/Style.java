package dev.setpoint.generator;

/**
 * Another kind of class than the immutable ones, for {@link Generator.Builder#style}. The module
 * {@code setpoint-generator-beans} has the style of mutable JavaBeans. The interface is not for implementing.
 */
public interface Style {}
