package dev.setpoint.generator.spi.build;

import dev.setpoint.schema.Finding;

/** What differs between Maven and Gradle in the messages of a goal. */
public interface BuildTool {
    /** Returns an option's name as a build file has it. */
    String spell(String option);

    void info(String line);

    void warn(String line);

    /** Prints a finding and its hint, in the form that the tool's own compiler messages have. */
    void print(Finding finding);
}
