package dev.setpoint.schema.spi.read;

import java.io.Reader;

/**
 * Serves a text with the final line break that an editor may have left off, and without copying it. A block of text
 * at the end of a file then has the same value either way.
 */
final class WholeLines extends Reader {
    private final String text;
    private final int length;
    private int position;

    WholeLines(String text) {
        this.text = text;
        this.length = text.length() + (text.endsWith("\n") || text.endsWith("\r") ? 0 : 1);
    }

    @Override
    public int read(char[] buffer, int offset, int most) {
        if (position == length) {
            return -1;
        }
        int count = Math.min(most, length - position);
        int copied = Math.min(count, text.length() - position);
        text.getChars(position, position + copied, buffer, offset);
        if (copied < count) {
            buffer[offset + copied] = '\n';
        }
        position += count;
        return count;
    }

    @Override
    public void close() {}
}
