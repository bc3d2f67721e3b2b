package dev.setpoint.validator.rules;

import dev.setpoint.schema.Severity;
import java.util.List;

/** What {@code setpoint explain}, SARIF and the rule reference say of one rule. */
public final class Rule {
    private final String id;
    private final Severity severity;
    private final String summary;
    private final String reason;
    private final Example wrong;
    private final Example right;

    Rule(String id, Severity severity, String summary, String reason, Example wrong, Example right) {
        this.id = id;
        this.severity = severity;
        this.summary = summary;
        this.reason = reason;
        this.wrong = wrong;
        this.right = right;
    }

    public String id() {
        return id;
    }

    /** Returns the usual severity. The reason says where it differs. */
    public Severity severity() {
        return severity;
    }

    public String summary() {
        return summary;
    }

    public String reason() {
        return reason;
    }

    public Example wrong() {
        return wrong;
    }

    public Example right() {
        return right;
    }

    @Override
    public String toString() {
        return id;
    }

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
