package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a table, as a spreadsheet saves it, into a list with a mapping for each row. Every row has every column: its key
 * stands in the header, and its value is text, or null for an empty cell.
 */
final class TableParser {
    private static final RuleId EXTRA_CELL = RuleId.of("table.extra-cell");

    /** The first line by which Excel is told the delimiter. */
    private static final Pattern DECLARED_DELIMITER = Pattern.compile("sep=([,;|\t])(?:\r\n?|\n)");

    /** How many records decide the delimiter, and may be titles. */
    private static final int SAMPLE = 20;

    private final Source source;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Integer> namelessColumns = new HashSet<>();
    private final int start;
    private final char delimiter;

    TableParser(Source source) {
        boolean tabSeparated = DecodedInput.hasExtension(source.name(), ".tsv");
        this.source = source;
        Matcher declared = DECLARED_DELIMITER.matcher(source.text());
        this.start = declared.lookingAt() ? declared.end() : 0;
        this.delimiter = start > 0
                ? declared.group(1).charAt(0)
                : likeliest(tabSeparated ? List.of('\t', ',', ';') : List.of(',', ';', '\t'));
    }

    /** Returns an absent root without problems if there is no cell at all. */
    Parse parse(ReadingBudget budget) {
        TableRecords records = fromHeader();
        List<Node> header = records.next();
        if (header.isEmpty()) {
            return new Parse(Node.absent(source), List.of(), false);
        }
        requireDistinct(header);
        List<Node> rows = new ArrayList<>();
        for (List<Node> cells = records.next(); !cells.isEmpty(); cells = records.next()) {
            // Like an alias, a wide header over short rows makes much of little text.
            budget.spendPadding(header.size() - cells.size(), cells.get(0).place());
            rows.add(row(header, cells));
        }
        return new Parse(
                Node.list(rows, source, header.get(0).start(), source.text().length()), problems, false);
    }

    /** Returns the keys that each row has. */
    List<Node> columns() {
        return fromHeader().next().stream()
                .filter(Node::hasValue)
                .map(this::keyOf)
                .toList();
    }

    private TableRecords fromHeader() {
        TableRecords records = new TableRecords(source, start, delimiter);
        for (int titles = titleCount(); titles > 0; titles--) {
            records.next();
        }
        return records;
    }

    private Node keyOf(Node column) {
        return Node.scalar(Kind.STRING, Style.QUOTED, column.text().strip(), source, column.start(), column.end());
    }

    /** Chooses the delimiter under which most records have one width, of several cells. The first wins a tie. */
    private char likeliest(List<Character> candidates) {
        char best = candidates.get(0);
        long most = 0;
        for (char candidate : candidates) {
            Map<Integer, Long> byWidth = sample(candidate).stream()
                    .filter(cells -> cells.size() > 1)
                    .collect(Collectors.groupingBy(List::size, Collectors.counting()));
            long agreeing = byWidth.values().stream().max(Long::compare).orElse(0L);
            if (agreeing > most) {
                best = candidate;
                most = agreeing;
            }
        }
        return best;
    }

    /** A title is a lone cell above the first record that has several. */
    private int titleCount() {
        List<List<Node>> sample = sample(delimiter);
        return IntStream.range(0, sample.size())
                .filter(i -> sample.get(i).stream().filter(Node::hasValue).count() > 1)
                .findFirst()
                .orElse(0);
    }

    private List<List<Node>> sample(char candidate) {
        List<List<Node>> sample = new ArrayList<>();
        try {
            Stream.generate(new TableRecords(source, start, candidate)::next)
                    .limit(SAMPLE)
                    .takeWhile(cells -> !cells.isEmpty())
                    .forEach(sample::add);
        } catch (Refusal wrongDelimiterOrReportedLater) {
            // The records before the fault still count.
        }
        return sample;
    }

    private static void requireDistinct(List<Node> header) {
        Set<String> seen = new HashSet<>();
        for (Node cell : header) {
            String name = cell.text().strip();
            if (!name.isEmpty() && !seen.add(name)) {
                throw new Refusal(
                        CommonRules.TABLE_HEADER,
                        cell.place(),
                        "the header names this column twice",
                        "remove one of the two; several values go in one cell, as `a|b`");
            }
        }
    }

    private Node row(List<Node> header, List<Node> cells) {
        int from = cells.get(0).start();
        int to = cells.get(cells.size() - 1).end();
        List<Node> members = new ArrayList<>(header.size());
        Node stray = null;
        for (int i = 0; i < Math.max(header.size(), cells.size()); i++) {
            Node cell = i < cells.size() ? cells.get(i) : TableRecords.blank(source, to, to);
            if (i < header.size() && header.get(i).hasValue()) {
                members.add(cell.under(keyOf(header.get(i))));
            } else if (cell.hasValue() && stray == null && (i >= header.size() || namelessColumns.add(i))) {
                stray = cell;
            }
        }
        Node row = Node.mapping(members, source, from, to);
        if (stray != null) {
            problems.add(Problem.error(
                    EXTRA_CELL,
                    stray.place().marking(row),
                    "this cell is under no name in the header, which is on line "
                            + header.get(0).place().line(),
                    "name its column, or put a cell that holds " + (delimiter == '\t' ? "a tab" : "`" + delimiter + "`")
                            + " in double quotes"));
        }
        return row;
    }
}
