package dev.setpoint.gradle;

import dev.setpoint.generator.spi.build.BuildTool;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.text.Printable;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.logging.Logger;

/** Prints findings as {@code file:line:column: severity: message}, since Gradle's log shows no level. */
record TaskLog(Logger logger) implements BuildTool {
    @Override
    public String spell(String option) {
        return "`" + option + "`";
    }

    @Override
    public void info(String line) {
        logger.info(line);
    }

    @Override
    public void warn(String line) {
        logger.warn(line);
    }

    @Override
    public void print(Finding finding) {
        String hint = finding.hint() == null ? "" : "\n  hint: " + Printable.of(finding.hint());
        logger.log(finding.severity() == Severity.ERROR ? LogLevel.ERROR : LogLevel.WARN, finding + hint);
    }
}
