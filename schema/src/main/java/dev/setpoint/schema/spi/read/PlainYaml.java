package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Source;
import java.util.Arrays;
import java.util.Optional;

/**
 * The fast path for YAML as it is mostly written: block mappings and lists, comments, scalars, and lists of scalars
 * on one line. It reports no syntax error. At anything else it gives up, and {@link YamlParser} reads the document
 * afresh; whatever it does read, it must read as that parser would, to the offset.
 */
final class PlainYaml {
    /** YAML lets a key without {@code ?} be 1,024 characters long. */
    private static final int LONGEST_KEY = 1000;

    private static final char END = '\n';

    private static final boolean[] WORD_CHARACTERS = new boolean[0x80];

    static {
        for (char c = '!'; c <= '~'; c++) {
            WORD_CHARACTERS[c] = ",[]{}:?".indexOf(c) < 0;
        }
    }

    private final Source source;
    private final String text;
    private final byte[] outline;
    private final int limit;
    private final TreeBuilder tree;

    /** The column of each open mapping and list, from the outermost. */
    private int[] columns = new int[16];

    private int at;
    private int lineStart;
    private int lastEnd;

    /** Whether the last thing read was a key or a dash, whose value may start on a later line. */
    private boolean valueIsDue = true;

    private PlainYaml(Source source, byte[] outline, DocumentExtent stretch, ReadingBudget budget) {
        this.source = source;
        this.text = source.text();
        this.outline = outline;
        this.at = stretch.start();
        this.limit = stretch.end();
        this.tree = new TreeBuilder(source, budget, true);
    }

    /** Takes a source with its {@link AsciiOutline}. Returns nothing if the stretch is not one plain document. */
    static Optional<Parse> parse(Source source, byte[] outline, DocumentExtent stretch, ReadingBudget budget) {
        try {
            return Optional.of(new PlainYaml(source, outline, stretch, budget).document());
        } catch (Unusual | Refusal e) {
            return Optional.empty();
        }
    }

    private Parse document() {
        while (at < limit && isAtLineEnd()) {
            endLine();
        }
        if (DocumentExtent.isMarker(text, at, "---")) {
            at += 3;
            endLine();
        }
        while (at < limit) {
            lineStart = at;
            skipSpaces();
            if (!isAtLineEnd()) {
                entry();
            }
            endLine();
        }
        require(tree.depth() > 0);
        fillInNull();
        while (tree.depth() > 0) {
            tree.end(lastEnd);
        }
        return tree.finish();
    }

    /** Reads the content of a line: dashes, a key and a value, of which any two may be missing. */
    private void entry() {
        boolean isItem = false;
        while (peek(0) == '-' && isBlank(peek(1))) {
            enter(Kind.LIST, at);
            isItem = true;
            if (endsAfterIndicator()) {
                return;
            }
        }
        int start = at;
        if (isItem && (peek(0) == '[' || peek(0) == '{' || isBlockHeader(peek(0)))) {
            value();
            return;
        }
        String scalar = scalar(false);
        int colon = afterSpaces(at);
        if (!isColonAt(colon)) {
            require(valueIsDue && tree.depth() > 0 && start - lineStart > innermostColumn());
            add(withFurtherLines(scalar, start), start);
            return;
        }
        require(isBlank(peek(colon - at + 1)) && colon - start <= LONGEST_KEY);
        // What looks like a marker or a code fence at the start of a line has a finding of its own.
        require(start > lineStart || "-.<=~".indexOf(text.charAt(start)) < 0);
        enter(Kind.MAPPING, start);
        add(scalar, start);
        at = colon;
        if (!endsAfterIndicator()) {
            value();
        }
    }

    private boolean isColonAt(int offset) {
        return offset < limit && outline[offset] == ':';
    }

    /** Makes the mapping or list that an entry belongs to the innermost, by opening it or by closing others. */
    private void enter(Kind kind, int start) {
        int column = start - lineStart;
        // A list may stand at the column of the key whose value it is.
        boolean underKey = kind == Kind.LIST && tree.inMapping();
        if (valueIsDue && (column > innermostColumn() || (underKey && column == innermostColumn()))) {
            if (tree.depth() == columns.length) {
                columns = Arrays.copyOf(columns, 2 * columns.length);
            }
            columns[tree.depth()] = column;
            tree.start(kind, start, null);
            return;
        }
        fillInNull();
        while (column < innermostColumn()) {
            tree.end(lastEnd);
        }
        if (column == innermostColumn() && kind == Kind.MAPPING && !tree.inMapping()) {
            tree.end(lastEnd);
        }
        require(column == innermostColumn() && tree.inMapping() == (kind == Kind.MAPPING));
    }

    private int innermostColumn() {
        return tree.depth() == 0 ? -1 : columns[tree.depth() - 1];
    }

    /** Steps over a dash or a colon, and returns whether nothing but a comment follows on its line. */
    private boolean endsAfterIndicator() {
        lastEnd = ++at;
        valueIsDue = true;
        skipSpaces();
        return isAtLineEnd();
    }

    private boolean isAtLineEnd() {
        char c = peek(0);
        return c == '#' || isLineBreak(c);
    }

    private void fillInNull() {
        if (valueIsDue) {
            tree.scalar(tree.plain("", lastEnd, lastEnd), null);
            valueIsDue = false;
        }
    }

    /** Reads a scalar, {@code {}}, or a list of scalars in brackets. */
    private void value() {
        int start = at;
        char first = peek(0);
        if (isBlockHeader(first)) {
            FoldedScalar block = foldedFrom(start);
            String scalar = block.block();
            at = block.end();
            add(scalar, start);
            return;
        }
        if (first != '[' && first != '{') {
            add(withFurtherLines(scalar(false), start), start);
            return;
        }
        tree.start(first == '[' ? Kind.LIST : Kind.MAPPING, at++, null);
        skipSpaces();
        while (first == '[' && peek(0) != ']') {
            int item = at;
            add(scalar(true), item);
            skipSpaces();
            if (peek(0) != ']') {
                take(',');
                skipSpaces();
            }
        }
        take(first == '[' ? ']' : '}');
        lastEnd = at;
        valueIsDue = false;
        tree.end(lastEnd);
    }

    /** Adds the scalar that was just read. */
    private void add(String scalar, int start) {
        lastEnd = at;
        valueIsDue = false;
        char first = (char) outline[start];
        tree.scalar(
                isQuote(first) || isBlockHeader(first)
                        ? Node.scalar(
                                Kind.STRING, isQuote(first) ? Style.QUOTED : Style.BLOCK, scalar, source, start, at)
                        : tree.plain(scalar, start, at),
                null);
    }

    /** Returns the text of a scalar, and stops just after it. */
    private String scalar(boolean inBrackets) {
        char first = peek(0);
        if (isQuote(first)) {
            return quoted(inBrackets);
        }
        require(Character.isLetterOrDigit(first) || ("-+./_$~^(<=".indexOf(first) >= 0 && !isBlank(peek(1))));
        require(first != '-' || !inBrackets || WORD_CHARACTERS[peek(1)]);
        return plainLine(inBrackets);
    }

    private String quoted(boolean inBrackets) {
        int start = at++;
        char quote = text.charAt(start);
        while (peek(0) != quote && peek(0) != '\\' && isOrdinary(peek(0))) {
            at++;
        }
        if (peek(0) == quote && peek(1) != quote) {
            return text.substring(start + 1, at++);
        }
        require(!inBrackets && tree.depth() > 0);
        FoldedScalar folded = foldedFrom(start);
        String scalar = folded.quoted();
        at = folded.end();
        // A key must fit on a line.
        require(!isColonAt(afterSpaces(at)));
        return scalar;
    }

    /** Adds to a plain value the lines that continue it. */
    private String withFurtherLines(String firstLine, int start) {
        StringBuilder lines = null;
        while (!isQuote((char) outline[start]) && !endsWithItsLine()) {
            FoldedScalar folded = foldedFrom(at);
            String joint = folded.joint();
            if (joint.isEmpty() || text.charAt(folded.end()) == '#') {
                break;
            }
            at = folded.end();
            String line = plainLine(false);
            require(!line.isEmpty());
            lines = (lines == null ? new StringBuilder(firstLine) : lines)
                    .append(joint)
                    .append(line);
        }
        return lines == null ? firstLine : lines.toString();
    }

    /** Whether the very next line starts another entry, as it does after nearly every value. */
    private boolean endsWithItsLine() {
        int next = afterSpaces(at + 1);
        return next < limit && outline[at] == '\n' && outline[next] != '\n' && next - (at + 1) <= innermostColumn();
    }

    private FoldedScalar foldedFrom(int start) {
        return new FoldedScalar(text, start, limit, innermostColumn());
    }

    private String plainLine(boolean inBrackets) {
        int start = at;
        skipWord();
        while (!endsPlain(peek(0), inBrackets)) {
            at++;
            skipWord();
        }
        while (at > start && outline[at - 1] == ' ') {
            at--;
        }
        return peek(0) == ':' ? CommonKeys.at(text, outline, start, at) : text.substring(start, at);
    }

    private boolean endsPlain(char c, boolean inBrackets) {
        if (inBrackets && ",[]{}:?".indexOf(c) >= 0) {
            return true;
        }
        return c == ':' ? isBlank(peek(1)) : c == ' ' ? peek(1) == '#' : !isOrdinary(c);
    }

    /** Steps over what is left of a line, which can only be spaces and a comment. */
    private void endLine() {
        skipSpaces();
        if (peek(0) == '#') {
            require(at == 0 || isBlank(text.charAt(at - 1)));
            while (isOrdinary(peek(0)) || peek(0) == '\t') {
                at++;
            }
        }
        if (peek(0) == '\r') {
            at++;
        }
        take('\n');
    }

    private void skipSpaces() {
        at = afterSpaces(at);
    }

    private int afterSpaces(int from) {
        byte[] bytes = outline;
        int end = limit;
        int next = from;
        while (next < end && bytes[next] == ' ') {
            next++;
        }
        return next;
    }

    /** Steps over the characters that end no scalar, wherever they stand. Most of a file goes through here. */
    private void skipWord() {
        byte[] bytes = outline;
        int end = limit;
        int next = at;
        while (next < end && WORD_CHARACTERS[bytes[next]]) {
            next++;
        }
        at = next;
    }

    private void take(char expected) {
        require(peek(0) == expected);
        at++;
    }

    private char peek(int ahead) {
        int next = at + ahead;
        return next < limit ? (char) outline[next] : END;
    }

    /** Leaves out controls, tabs, emoji, and what passes for a space or a line break. */
    static boolean isOrdinary(char c) {
        return c < 0x7F ? c >= ' ' : isOrdinaryBeyondAscii(c);
    }

    private static boolean isOrdinaryBeyondAscii(char c) {
        return c > 0xA0 && c < Character.MIN_SURROGATE && c != 0x2028 && c != 0x2029 && !Lookalikes.includes(c);
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }

    private static boolean isBlockHeader(char c) {
        return c == '|' || c == '>';
    }

    private static boolean isBlank(char c) {
        return c == ' ' || isLineBreak(c);
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    static void require(boolean plain) {
        if (!plain) {
            throw new Unusual();
        }
    }

    private static final class Unusual extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unusual() {
            super(null, null, false, false);
        }
    }
}
