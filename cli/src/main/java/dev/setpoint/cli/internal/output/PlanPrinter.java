package dev.setpoint.cli.internal.output;

import static dev.setpoint.cli.internal.output.DiffLine.STEP;

import dev.setpoint.cli.internal.output.FleetPage.Look;
import dev.setpoint.cli.internal.output.Screen.Colour;
import dev.setpoint.planner.Change;
import dev.setpoint.planner.Change.Action;
import dev.setpoint.planner.Plan;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.text.Printable;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Prints a plan for people: first what many devices share, once, and then the rest by device. */
public final class PlanPrinter {
    private static final int MOST_IN_A_COMMENT = 100;

    private final Screen out;
    private final Plan plan;

    public PlanPrinter(Screen out, Plan plan) {
        this.out = out;
        this.plan = plan;
    }

    public void printText() {
        if (plan.isEmpty()) {
            out.println("No changes.");
            return;
        }
        ChangeGroup previous = null;
        for (ChangeGroup group : ChangeGroup.allIn(plan)) {
            Optional<String> device = group.first().device();
            boolean continues = previous != null
                    && !previous.isSharedComponent()
                    && previous.first().device().equals(device);
            if (previous != null && !continues) {
                out.println("");
            }
            if (group.isSharedComponent()) {
                printShared(group);
            } else {
                if (device.isPresent() && !continues) {
                    out.println(out.paint(Colour.BOLD, "device " + Printable.of(device.get())));
                }
                printUnits(group, device.isPresent() ? "  " : "");
            }
            previous = group;
        }
        out.println("\n" + ChangeGroup.totalsOf(plan) + ".");
    }

    public void printMarkdown() {
        MarkdownText text = new MarkdownText();
        text.add("### " + (plan.isEmpty() ? "No changes" : ChangeGroup.totalsOf(plan)) + "\n\n");
        plan.warnings()
                .forEach(warning -> text.add("> **Warning:** " + MarkdownText.escape(warning.message()) + "\n\n"));
        for (ChangeGroup group : ChangeGroup.allIn(plan)) {
            text.add("#### " + group.heading(MarkdownText::name) + "\n\n" + placesOf(group));
            for (ChangeGroup.Part part : group.parts()) {
                text.add((group.isCommon(part)
                                ? ""
                                : "Only on " + labelsOf(part.members(), MOST_IN_A_COMMENT, MarkdownText::name)
                                        + ":\n\n")
                        + MarkdownText.diff(
                                part.lines().stream().map(DiffLine::flush).toList()));
            }
        }
        out.print(text.finish("part"));
    }

    public void printPage() {
        List<Action> order = List.of(Action.REMOVE, Action.UPDATE, Action.ADD);
        FleetPage page = new FleetPage(
                "Plan", "change", order.stream().map(PlanPrinter::lookOf).toList());
        for (Change change : plan.changes()) {
            page.add(
                            change.device(),
                            change.application().orElse(change.name()),
                            versionsOf(change),
                            order.indexOf(change.action()))
                    .fact("Unit", Optional.of(change.kind() + " " + change.name()))
                    .fact("File", change.file())
                    .text(DiffLine.allOf(change.fields()).stream()
                            .map(DiffLine::flush)
                            .collect(Collectors.joining("\n")));
        }
        page.print(out);
    }

    private void printUnits(ChangeGroup group, String indent) {
        for (Change change : group.members()) {
            String heading = new ChangeGroup(List.of(change)).heading(name -> name);
            String file = change.file().map(name -> " (" + name + ")").orElse("");
            print(indent, new DiffLine(change.action(), false, heading + file));
        }
        if (group.isSingle()) {
            DiffLine.allOf(group.first().fields()).forEach(line -> print(indent + STEP, line));
        } else {
            printParts(group);
        }
    }

    private void printShared(ChangeGroup group) {
        print("", new DiffLine(group.first().action(), false, group.heading(name -> name)));
        for (Change member : group.members()) {
            out.println("  "
                    + Printable.of(
                            ChangeGroup.labelOf(member) + " (" + member.file().orElse("") + ")"));
        }
        printParts(group);
    }

    private void printParts(ChangeGroup group) {
        for (ChangeGroup.Part part : group.parts()) {
            String where = group.isCommon(part)
                    ? "on all:"
                    : "on " + labelsOf(part.members(), Integer.MAX_VALUE, Printable::of) + ":";
            out.println("  " + out.paint(Colour.BOLD, where));
            part.lines().forEach(line -> print("  " + STEP, line));
        }
    }

    private void print(String indent, DiffLine line) {
        String shown = line.action() == null
                ? line.signed()
                : out.paint(
                        switch (line.action()) {
                            case ADD -> Colour.GREEN;
                            case UPDATE -> Colour.YELLOW;
                            case REMOVE -> Colour.RED;
                        },
                        line.signed());
        out.println(indent + (line.inText() ? STEP : "") + shown);
    }

    private static String placesOf(ChangeGroup group) {
        if (group.isSingle()) {
            return group.first()
                            .device()
                            .map(device -> "Device " + MarkdownText.name(device) + ". ")
                            .orElse("")
                    + group.first()
                            .file()
                            .map(file -> "File " + MarkdownText.name(file) + ".\n\n")
                            .orElse("");
        }
        String rows = group.members().stream()
                .limit(MOST_IN_A_COMMENT)
                .map(member -> "| " + MarkdownText.name(ChangeGroup.labelOf(member)) + " | "
                        + MarkdownText.name(member.file().orElse("")) + " |\n")
                .collect(Collectors.joining());
        int more = group.members().size() - MOST_IN_A_COMMENT;
        String noun = group.isSharedComponent() ? "Device" : "Unit";
        return "<details><summary>" + noun + "s and files</summary>\n\n| " + noun + " | File |\n|---|---|\n" + rows
                + (more > 0 ? "| and " + more + " more | |\n" : "") + "\n</details>\n\n";
    }

    private static String labelsOf(List<Change> members, int most, UnaryOperator<String> show) {
        return members.stream().limit(most).map(ChangeGroup::labelOf).map(show).collect(Collectors.joining(", "))
                + (members.size() > most ? " and " + (members.size() - most) + " more" : "");
    }

    private static String versionsOf(Change change) {
        return change.version()
                .map(version -> change.fields().stream()
                        .filter(field -> field.action() == Action.UPDATE
                                && field.pointer().equals("/revision")
                                && !field.isSecret())
                        .map(field -> field.before() + " → ")
                        .collect(Collectors.joining("", "", Secrets.mask(version))))
                .orElse("");
    }

    private static Look lookOf(Action action) {
        return switch (action) {
            case ADD -> new Look(action, "+", "green", "will be installed");
            case UPDATE -> new Look(action, "↻", "amber", "will be changed");
            case REMOVE -> new Look(action, "−", "red", "will be taken away");
        };
    }
}
