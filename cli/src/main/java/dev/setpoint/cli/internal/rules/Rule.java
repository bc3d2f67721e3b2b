package dev.setpoint.cli.internal.rules;

import dev.setpoint.schema.Severity;
import java.util.List;

/**
 * What {@code explain}, SARIF and the rule reference say of one rule.
 *
 * @param severity the usual one; the reason says where it differs
 */
public record Rule(String id, Severity severity, String summary, String reason, Example wrong, Example right) {

    /**
     * The lines that matter, and the commands that show the rule on them.
     *
     * @param commands the arguments of each command, in order; a word that starts with {@code ./} is a file of the example
     */
    public record Example(String text, List<String> commands) {}
}
