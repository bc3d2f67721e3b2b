package dev.setpoint.schema.internal.eval;

/** A pattern used up its steps. That ends the evaluation, since each further match might cost as much. */
public final class OverBudgetException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String pattern;
    private final String text;

    OverBudgetException(String pattern, String text) {
        super(null, null, false, false);
        this.pattern = pattern;
        this.text = text;
    }

    public String pattern() {
        return pattern;
    }

    public String text() {
        return text;
    }
}
