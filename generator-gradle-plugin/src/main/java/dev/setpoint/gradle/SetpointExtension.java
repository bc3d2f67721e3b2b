package dev.setpoint.gradle;

/** The block {@code setpoint} of a build script. What it sets is the default of every Setpoint task. */
public interface SetpointExtension extends GenerateOptions, ValidateOptions {}
