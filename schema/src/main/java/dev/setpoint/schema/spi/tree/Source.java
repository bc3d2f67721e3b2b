package dev.setpoint.schema.spi.tree;

import dev.setpoint.schema.Span;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of one input. Nodes keep offsets into it; lines and columns are worked out only for findings. */
public final class Source {
    private static final int HEAD = 400;

    private final String name;
    private final String text;
    private @Nullable Index index;

    public Source(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** Locates the {@code char} range from {@code start} up to {@code end}. */
    public Span span(int start, int end) {
        // A plan locates the id at the top of every file, and should not index the rest for it.
        if (index == null && start <= end && end < HEAD && text.length() > 2 * HEAD) {
            return new Source(name, text.substring(0, end + 1)).span(start, end);
        }
        return new Span(line(start), column(start), line(end), column(end));
    }

    /** Returns the offset of a line and a column, as a {@link Span} counts them. */
    public int offset(int line, int column) {
        int start = index().lineStarts[line - 1];
        return index().pairs.length == 0 ? start + column - 1 : text.offsetByCodePoints(start, column - 1);
    }

    public int line(int offset) {
        return countBelow(index().lineStarts, offset + 1);
    }

    /** Returns the offset of the first character on the line that holds {@code offset}. */
    public int lineStart(int offset) {
        return index().lineStarts[line(offset) - 1];
    }

    /** Returns the offset of the line break, or of the text's end, that follows {@code offset}. */
    public int lineEnd(int offset) {
        int[] starts = index().lineStarts;
        int line = line(offset);
        if (line == starts.length) {
            return text.length();
        }
        return starts[line] - (text.startsWith("\r\n", starts[line] - 2) ? 2 : 1);
    }

    private int column(int offset) {
        int start = lineStart(offset);
        int[] pairs = index().pairs;
        return offset - start - (countBelow(pairs, offset) - countBelow(pairs, start)) + 1;
    }

    private Index index() {
        // Two threads may each build one; they are equal, and final fields publish them safely.
        Index known = index;
        if (known == null) {
            known = new Index(text);
            index = known;
        }
        return known;
    }

    private static int countBelow(int[] sorted, int bound) {
        int found = Arrays.binarySearch(sorted, bound);
        return found >= 0 ? found : -found - 1;
    }

    /** Where lines and surrogate pairs start, so that a position on a very long line costs a binary search. */
    private static final class Index {
        final int[] lineStarts;
        final int[] pairs;

        Index(String text) {
            IntStream.Builder lines = IntStream.builder().add(0);
            IntStream.Builder highSurrogates = IntStream.builder();
            char before = ' ';
            for (int i = 0, length = text.length(); i < length; i++) {
                char c = text.charAt(i);
                if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                    lines.accept(i + 1);
                } else if (c >= Character.MIN_LOW_SURROGATE && Character.isSurrogatePair(before, c)) {
                    highSurrogates.accept(i - 1);
                }
                before = c;
            }
            lineStarts = lines.build().toArray();
            pairs = highSurrogates.build().toArray();
        }
    }
}
