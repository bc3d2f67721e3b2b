package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;

/** The rendered text, with the indentation of the partials that are being rendered. */
final class IndentedOutput {
    private final StringBuilder text = new StringBuilder();
    private final TemplateBudget budget;
    private String indent = "";
    private boolean indentIsDue;

    IndentedOutput(TemplateBudget budget) {
        this.budget = budget;
    }

    void write(String part, Extent at) {
        if (part.isEmpty()) {
            return;
        }
        if (indentIsDue && !Whitespace.isLineBreak(part.charAt(0))) {
            append(indent, 0, indent.length(), at);
        }
        int start = 0;
        int lineEnd = indent.isEmpty() ? 0 : part.indexOf('\n') + 1;
        while (lineEnd > 0 && lineEnd < part.length()) {
            append(part, start, lineEnd, at);
            append(indent, 0, indent.length(), at);
            start = lineEnd;
            lineEnd = part.indexOf('\n', start) + 1;
        }
        append(part, start, part.length(), at);
        indentIsDue = Whitespace.isLineBreak(part.charAt(part.length() - 1));
    }

    /** Runs a partial with more indentation. Only one that has a line to itself gets it on its first line. */
    void indented(String more, boolean standalone, Runnable partial) {
        String outerIndent = indent;
        boolean wasDue = indentIsDue;
        int length = text.length();
        indent += more;
        indentIsDue = standalone && (wasDue || !more.isEmpty());
        partial.run();
        indent = outerIndent;
        indentIsDue = text.length() == length ? wasDue : indentIsDue;
    }

    String text() {
        return text.toString();
    }

    private void append(String part, int start, int end, Extent at) {
        budget.write(end - start, at);
        text.append(part, start, end);
    }
}
