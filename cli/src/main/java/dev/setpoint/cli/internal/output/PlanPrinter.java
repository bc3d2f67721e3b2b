package dev.setpoint.cli.internal.output;

import dev.setpoint.cli.internal.output.Screen.Colour;
import dev.setpoint.planner.Change;
import dev.setpoint.planner.Change.Action;
import dev.setpoint.planner.FieldChange;
import dev.setpoint.planner.Plan;
import dev.setpoint.schema.spi.report.Words;
import java.util.List;
import java.util.Optional;

/** Prints a plan for people: by device, then by unit, then by field. */
public final class PlanPrinter {
    private static final String STEP = "    ";

    private final Screen out;

    public PlanPrinter(Screen out) {
        this.out = out;
    }

    public void print(Plan plan) {
        if (plan.isEmpty()) {
            out.println("No changes.");
            return;
        }
        Optional<String> device = Optional.empty();
        boolean first = true;
        for (Change change : plan.changes()) {
            if (!change.device().equals(device)) {
                device = change.device();
                out.println(
                        (first ? "" : "\n") + out.paint(Colour.BOLD, "device " + Words.printable(device.orElse(""))));
            }
            print(change, device.isPresent() ? "  " : "");
            first = false;
        }
        out.println("\nPlan: " + count(plan, Action.ADD) + " to add, " + count(plan, Action.UPDATE) + " to update, "
                + count(plan, Action.REMOVE) + " to remove.");
    }

    private void print(Change change, String indent) {
        line(indent, change.action(), change.action() + " " + change.kind() + " " + change.name());
        for (FieldChange field : change.fields()) {
            if (field.before() instanceof String before
                    && field.after() instanceof String after
                    && (before.strip().contains("\n") || after.strip().contains("\n"))) {
                line(indent + STEP, Action.UPDATE, field.pointer() + ":");
                printLines(List.of(before.split("\n", -1)), List.of(after.split("\n", -1)), indent + STEP + STEP);
            } else {
                line(indent + STEP, field.action(), field.toString());
            }
        }
    }

    /** Prints two texts as one, marking the stretch between the lines that they start and end with alike. */
    private void printLines(List<String> before, List<String> after, String indent) {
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
        after.subList(0, head).forEach(text -> unchanged(indent, text));
        before.subList(head, before.size() - tail).forEach(text -> line(indent, Action.REMOVE, text));
        after.subList(head, after.size() - tail).forEach(text -> line(indent, Action.ADD, text));
        int end = tail > 0 && after.get(after.size() - 1).isEmpty() ? after.size() - 1 : after.size();
        after.subList(after.size() - tail, end).forEach(text -> unchanged(indent, text));
    }

    private void unchanged(String indent, String text) {
        out.println(indent + "  " + Words.printable(text));
    }

    private void line(String indent, Action action, String text) {
        String shown = Words.printable(text);
        out.println(indent
                + switch (action) {
                    case ADD -> out.paint(Colour.GREEN, "+ " + shown);
                    case UPDATE -> out.paint(Colour.YELLOW, "~ " + shown);
                    case REMOVE -> out.paint(Colour.RED, "- " + shown);
                });
    }

    private static long count(Plan plan, Action action) {
        return plan.changes().stream()
                .filter(change -> change.action() == action)
                .count();
    }
}
