package dev.setpoint.cli.internal.output;

import dev.setpoint.planner.Change.Action;
import dev.setpoint.planner.FieldChange;
import dev.setpoint.schema.spi.text.Printable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of what happens to a unit's fields.
 *
 * @param action null for a line of a text that stays
 * @param inText whether it is a line of a text, which stands below the text's pointer
 */
record DiffLine(@Nullable Action action, boolean inText, String text) {
    static final String STEP = "    ";

    static List<DiffLine> allOf(List<FieldChange> fields) {
        return fields.stream().flatMap(field -> of(field).stream()).toList();
    }

    static List<DiffLine> of(FieldChange field) {
        if (field.before() instanceof String before
                && field.after() instanceof String after
                && (before.strip().contains("\n") || after.strip().contains("\n"))) {
            List<DiffLine> lines = new ArrayList<>(List.of(new DiffLine(Action.UPDATE, false, field.pointer() + ":")));
            addTexts(List.of(before.split("\n", -1)), List.of(after.split("\n", -1)), lines);
            return lines;
        }
        return List.of(new DiffLine(field.action(), false, field.toString()));
    }

    /** Returns the sign and the printable text. */
    String signed() {
        String sign = action == null
                ? " "
                : switch (action) {
                    case ADD -> "+";
                    case UPDATE -> "~";
                    case REMOVE -> "-";
                };
        return sign + " " + Printable.of(text);
    }

    /** Returns the line with its sign in the first column, where whatever colours a diff looks for it. */
    String flush() {
        return inText ? signed().charAt(0) + STEP + signed().substring(1) : signed();
    }

    /** Adds two texts as one, marking the stretch between the lines that they start and end with alike. */
    private static void addTexts(List<String> before, List<String> after, List<DiffLine> lines) {
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        after.subList(0, head).forEach(text -> lines.add(new DiffLine(null, true, text)));
        before.subList(head, before.size() - tail).forEach(text -> lines.add(new DiffLine(Action.REMOVE, true, text)));
        after.subList(head, after.size() - tail).forEach(text -> lines.add(new DiffLine(Action.ADD, true, text)));
        int end = tail > 0 && after.get(after.size() - 1).isEmpty() ? after.size() - 1 : after.size();
        after.subList(after.size() - tail, end).forEach(text -> lines.add(new DiffLine(null, true, text)));
    }
}
