package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits delimited text into records of located cells. Commons CSV reads them, and knows only where a record starts. */
final class TableRecords {
    private static final RuleId SYNTAX = RuleId.of("table.syntax");
    private static final char QUOTE = '"';

    private final Source source;
    private final char delimiter;
    private final int start;
    private final Iterator<CSVRecord> records;
    private int next;

    /** Reads from an offset on. */
    TableRecords(Source source, int start, char delimiter) {
        this.source = source;
        this.delimiter = delimiter;
        this.start = start;
        this.next = start;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try {
            StringReader text = new StringReader(source.text());
            text.skip(start);
            this.records = CSVParser.parse(text, format).iterator();
        } catch (IOException e) {
            throw new UncheckedIOException("reading from memory failed", e);
        }
    }

    /** Returns the cells of the next record that is not blank, or none at the end. A blank cell is null. */
    List<Node> next() {
        try {
            while (records.hasNext()) {
                List<Node> cells = locate(records.next());
                if (cells.stream().anyMatch(Node::hasValue)) {
                    return cells;
                }
            }
            return List.of();
        } catch (UncheckedIOException e) {
            throw new Refusal(
                    SYNTAX,
                    Place.restOfLine(source, next),
                    "a quoted cell in this row is not closed, or has text after its closing quote",
                    "put the whole cell in double quotes, and write a quote inside it twice");
        }
    }

    private List<Node> locate(CSVRecord record) {
        String text = source.text();
        List<Node> cells = new ArrayList<>(record.size());
        int from = start + (int) record.getCharacterPosition();
        int after = from;
        for (String value : record) {
            while (isInCell(from) && Character.isWhitespace(text.charAt(from))) {
                from++;
            }
            boolean quoted = from < text.length() && text.charAt(from) == QUOTE;
            int to = from
                    + value.length()
                    + (quoted ? 2 + (int) value.chars().filter(c -> c == QUOTE).count() : 0);
            // Spaces may follow.
            after = to;
            while (isInCell(after)) {
                after++;
            }
            cells.add(
                    value.isBlank()
                            ? blank(source, from, to)
                            : Node.scalar(Kind.STRING, Style.QUOTED, value.replace("\r\n", "\n"), source, from, to));
            from = after + 1;
        }
        next = Math.min(after + (text.startsWith("\r\n", after) ? 2 : 1), text.length());
        return cells;
    }

    /** A cell without a character borrows the delimiter beside it, so that a finding has something to underline. */
    static Node blank(Source source, int from, int to) {
        boolean endsLine =
                from == source.text().length() || isLineBreak(source.text().charAt(from));
        int start = from == to && endsLine ? Math.max(from - 1, 0) : from;
        return Node.scalar(Kind.NULL, Style.PLAIN, "", source, start, Math.max(to, start + 1));
    }

    private boolean isInCell(int offset) {
        String text = source.text();
        return offset < text.length() && text.charAt(offset) != delimiter && !isLineBreak(text.charAt(offset));
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
