package dev.setpoint.validator.rules;

import dev.setpoint.schema.Severity;
import java.util.List;

/**
 * What {@code setpoint explain}, SARIF and the rule reference say of one rule.
 *
 * @param severity the usual one; the reason says where it differs
 */
public record Rule(String id, Severity severity, String summary, String reason, Example wrong, Example right) {

    /** Returns what {@code setpoint explain} prints. */
    public String toText() {
        return RulePages.text(this);
    }

    /** Returns the same as Markdown, without a heading. */
    public String toMarkdown() {
        return RulePages.markdown(this);
    }

    /**
     * The lines that matter, and the commands that show the rule on them.
     *
     * @param commands the arguments of each command, in order; a word that starts with {@code ./} is a file of the example
     */
    public record Example(String text, List<String> commands) {
        public Example {
            commands = List.copyOf(commands);
        }
    }
}
