package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The values of each site: CSV, TSV, a YAML list of rows, or a YAML mapping from each device to its values. */
public final class SiteTable {
    private static final RuleId FORM = RuleId.of("sites.form");
    private static final RuleId DUPLICATE = RuleId.of("sites.duplicate-device");
    private static final RuleId UNKNOWN = RuleId.of("sites.unknown-device");
    private static final String DEVICE = "device";
    private static final String HINT = "give the table a `device` column, and a column for each parameter";

    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final DescribedApplication application;
    private final Findings findings;

    private boolean faulty;

    private record Row(Node device, GivenValues values) {}

    public SiteTable(DescribedApplication application, Findings findings) {
        this.application = application;
        this.findings = findings;
    }

    /** Reads a table, and checks every cell. */
    public void read(Document table) {
        Node root = ParsedDocument.onlyRoot(table, findings);
        ParsedDocument parsed = ParsedDocument.partsOf(table).get(0);
        boolean bareText = parsed.isTable();
        List<Node> header = parsed.columns();
        if (!root.exists()) {
            faulty = true;
            if (bareText) {
                // With no columns to go by, any cell below the header may be a secret.
                Source source = root.source();
                int end = source.text().length();
                findings.conceal(Node.scalar(
                        Node.Kind.STRING, Node.Style.PLAIN, "", source, Math.min(end, source.lineEnd(0) + 1), end));
            }
        } else if (root.isScalar()) {
            findings.conceal(root);
            refuse(root, "this is not a table", HINT);
        } else if (bareText && header.stream().noneMatch(SiteTable::isDevice)) {
            root.items().forEach(findings::conceal);
            Optional<Node> near = header.stream()
                    .filter(cell ->
                            Spelling.closest(cell.text(), List.of(DEVICE)).isPresent())
                    .findFirst();
            refuse(
                    near.orElse(header.get(0)),
                    "the header has no `device` column",
                    near.isPresent() ? "write `device`, in lower case" : HINT);
            return;
        }
        if (root.children().isEmpty()) {
            GivenValues none = new GivenValues(application, findings);
            header.stream().filter(column -> !isDevice(column)).forEach(none::checkName);
        }
        for (Node row : root.children()) {
            add(row, root.isList() ? row.get(DEVICE) : row.key(), bareText);
        }
    }

    /** Returns a device's row, which is empty if the table has none for it. */
    public GivenValues valuesOf(String device) {
        Row row = rows.get(device);
        return row == null ? new GivenValues(application, findings) : row.values;
    }

    /** Reports the rows of devices that are not among these. */
    public void checkDevices(Set<String> known) {
        rows.forEach((id, row) -> {
            if (!known.contains(id)) {
                faulty = true;
                findings.error(
                        UNKNOWN,
                        row.device,
                        "no device has the id " + findings.quote(row.device),
                        Hints.closest(id, known, findings)
                                .map(closest -> "the closest is " + Words.quote(closest))
                                .orElse("add the device's capabilities, or remove the row"));
            }
        });
    }

    /** Whether values may have been lost to a mistake that has had its error. */
    public boolean isFaulty() {
        return faulty;
    }

    private static boolean isDevice(Node column) {
        return column.text().equals(DEVICE);
    }

    private void refuse(Node at, String message, String hint) {
        faulty = true;
        findings.error(FORM, at, message, hint);
    }

    private void add(Node row, Node device, boolean bareText) {
        if (!row.isMapping() || !device.isScalar()) {
            findings.conceal(row);
            refuse(
                    device.exists() && row.isMapping() ? device : row,
                    row.isMapping() ? "this row names no device" : "this row is not a mapping",
                    HINT);
            return;
        }
        GivenValues values = new GivenValues(application, findings);
        row.members().stream().filter(cell -> !cell.equals(device)).forEach(cell -> values.addCell(cell, bareText));
        values.check(Set.of());
        Row first = rows.putIfAbsent(device.text().strip(), new Row(device, values));
        if (first != null) {
            findings.error(
                    DUPLICATE,
                    device,
                    findings.quote(device) + " also has the row on line "
                            + first.device.place().line(),
                    "give each device one row");
        }
    }
}
