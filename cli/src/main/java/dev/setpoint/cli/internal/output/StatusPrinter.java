package dev.setpoint.cli.internal.output;

import dev.setpoint.cli.internal.output.FleetPage.Look;
import dev.setpoint.cli.internal.output.Screen.Colour;
import dev.setpoint.planner.status.FleetStatus;
import dev.setpoint.planner.status.RunState;
import dev.setpoint.planner.status.StatusEntry;
import dev.setpoint.schema.spi.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the status of a fleet for people. */
public final class StatusPrinter {
    private static final List<String> HEADINGS = List.of("DEVICE", "APPLICATION", "VERSION", "STATE", "DETAIL");
    private static final int STATE_COLUMN = 3;
    private static final List<RunState> BY_URGENCY = List.of(
            RunState.FAILED,
            RunState.UNWANTED,
            RunState.SILENT,
            RunState.BEHIND,
            RunState.PROGRESSING,
            RunState.CURRENT);

    /** One long name should not push the whole table aside. */
    private static final int WIDEST_COLUMN = 48;

    private final Screen out;
    private final FleetStatus status;

    public StatusPrinter(Screen out, FleetStatus status) {
        this.out = out;
        this.status = status;
    }

    public void printText() {
        List<List<String>> rows = status.deployments().stream()
                .map(entry -> cellsOf(entry).stream().map(Printable::of).toList())
                .toList();
        int[] widths = new int[HEADINGS.size()];
        Arrays.setAll(
                widths,
                column -> Stream.concat(Stream.of(HEADINGS), rows.stream())
                        .mapToInt(row -> Math.min(WIDEST_COLUMN, row.get(column).length()))
                        .max()
                        .orElseThrow());
        if (!rows.isEmpty()) {
            printRow(HEADINGS, widths, null);
            for (int i = 0; i < rows.size(); i++) {
                printRow(
                        rows.get(i),
                        widths,
                        colourOf(status.deployments().get(i).state()));
            }
            out.println("");
        }
        out.println(status + ".");
    }

    /** What needs attention comes first, so that it is what fits. */
    public void printMarkdown() {
        MarkdownText text = new MarkdownText();
        text.add("### Status of " + status + "\n\n");
        if (!status.deployments().isEmpty()) {
            text.add("| Device | Application | Version | State | Detail |\n|---|---|---|---|---|\n");
        }
        status.deployments().stream()
                .sorted(Comparator.comparing(entry -> BY_URGENCY.indexOf(entry.state())))
                .forEach(entry -> {
                    List<String> cells = cellsOf(entry);
                    String state =
                            entry.state() == RunState.CURRENT ? cells.get(STATE_COLUMN) : "**" + entry.state() + "**";
                    text.add(cells.subList(0, STATE_COLUMN).stream()
                                    .map(MarkdownText::name)
                                    .collect(Collectors.joining(" | ", "| ", " | "))
                            + state + " | " + MarkdownText.escape(detailOf(entry)) + " |\n");
                });
        out.print(text.finish("row"));
    }

    public void printPage() {
        FleetPage page = new FleetPage(
                "Fleet status",
                "deployment",
                BY_URGENCY.stream().map(StatusPrinter::lookOf).toList());
        for (StatusEntry entry : status.deployments()) {
            page.add(
                            entry.device(),
                            entry.application().orElse("(unknown)"),
                            entry.version().orElse(""),
                            BY_URGENCY.indexOf(entry.state()))
                    .fact("Id", Optional.of(entry.id()))
                    .fact("Reported as", entry.reportedState())
                    .fact("Manifest", entry.manifestVersion())
                    .fact("Adopted", entry.adoptedManifestVersion())
                    .fact("Published", Optional.of("not as the file is now").filter(text -> entry.isUnpublished()))
                    .fact("Component", entry.component())
                    .fact("Error code", entry.code())
                    .fact("File", entry.file())
                    .fact("Report", entry.statusFile())
                    .text(entry.message().orElse(""));
        }
        page.print(out);
    }

    private void printRow(List<String> cells, int[] widths, @Nullable Colour ofState) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            line.append(column == STATE_COLUMN && ofState != null ? out.paint(ofState, cell) : cell)
                    .append(" ".repeat(Math.max(0, widths[column] - cell.length()) + 2));
        }
        out.println(line.toString().stripTrailing());
    }

    private static List<String> cellsOf(StatusEntry entry) {
        return List.of(
                entry.device().orElse("-"),
                entry.application().orElse(entry.id()),
                entry.version().orElse("-"),
                entry.state().toString(),
                detailOf(entry));
    }

    private static String detailOf(StatusEntry entry) {
        List<String> parts = new ArrayList<>();
        if (entry.state() != RunState.CURRENT
                && entry.state() != RunState.BEHIND
                && entry.component().isEmpty()) {
            entry.reportedState()
                    .filter(word -> !word.equalsIgnoreCase(entry.state().toString()))
                    .ifPresent(word -> parts.add("reported as " + word));
        }
        String failure = Stream.of(entry.component(), entry.message())
                .flatMap(Optional::stream)
                .collect(Collectors.joining(": "));
        if (!failure.isEmpty()) {
            parts.add(failure + entry.code().map(code -> " (" + code + ")").orElse(""));
        }
        entry.adoptedManifestVersion()
                .flatMap(adopted -> entry.manifestVersion()
                        .filter(newest -> !newest.equals(adopted))
                        .map(newest -> "adopted manifest " + adopted + " of " + newest))
                .ifPresent(parts::add);
        if (entry.isUnpublished()) {
            parts.add("the file has changes that are not published");
        }
        return String.join("; ", parts);
    }

    private static Colour colourOf(RunState state) {
        return switch (state) {
            case UNWANTED, FAILED -> Colour.RED;
            case SILENT, BEHIND -> Colour.YELLOW;
            case PROGRESSING -> Colour.CYAN;
            case CURRENT -> Colour.GREEN;
        };
    }

    private static Look lookOf(RunState state) {
        return switch (state) {
            case UNWANTED -> new Look(state, "⊘", "violet", "still on the device");
            case SILENT -> new Look(state, "?", "grey", "no report");
            case FAILED -> new Look(state, "✕", "red", "the device gave up");
            case BEHIND -> new Look(state, "◀", "amber", "on an older manifest");
            case PROGRESSING -> new Look(state, "◐", "blue", "still at work");
            case CURRENT -> new Look(state, "✓", "green", "runs as wanted");
        };
    }
}
