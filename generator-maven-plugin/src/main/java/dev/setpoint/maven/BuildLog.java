package dev.setpoint.maven;

import dev.setpoint.generator.spi.build.BuildTool;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.text.Printable;
import java.util.function.Consumer;
import org.apache.maven.plugin.logging.Log;

/** Prints findings as {@code file:line:column: message}, which IDEs and CI servers turn into links. */
record BuildLog(Log log) implements BuildTool {
    @Override
    public String spell(String option) {
        return "<" + option + ">";
    }

    @Override
    public void info(String line) {
        log.info(line);
    }

    @Override
    public void warn(String line) {
        log.warn(line);
    }

    @Override
    public void print(Finding finding) {
        Consumer<String> line = finding.severity() == Severity.ERROR ? log::error : log::warn;
        line.accept(Printable.of("%s:%s:%s: %s [%s]"
                .formatted(
                        finding.file(),
                        finding.span().line(),
                        finding.span().column(),
                        finding.message(),
                        finding.rule())));
        String hint = finding.hint();
        if (hint != null) {
            line.accept("  hint: " + Printable.of(hint));
        }
    }
}
