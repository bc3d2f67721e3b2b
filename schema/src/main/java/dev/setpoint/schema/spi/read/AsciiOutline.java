package dev.setpoint.schema.spi.read;

/**
 * A text as {@link PlainYaml} scans it: one byte for each {@code char}, since an array is read much faster than a
 * string. A character beyond ASCII is replaced by one of ASCII that has the same effect on that parser.
 */
final class AsciiOutline {
    private static final byte LETTER = 'x';

    /** It may stand inside a plain scalar, but not start one. */
    private static final byte SYMBOL = '%';

    private static final byte CONTROL = 0;

    private AsciiOutline() {}

    /** Takes a text and the bytes that it was decoded from, which in a file of ASCII are the outline already. */
    static byte[] of(String text, byte[] encoded) {
        if (encoded.length == text.length()) {
            return encoded;
        }
        byte[] outline = new byte[text.length()];
        for (int i = 0; i < outline.length; i++) {
            char c = text.charAt(i);
            outline[i] = c < 0x80 ? (byte) c : standIn(c);
        }
        return outline;
    }

    private static byte standIn(char c) {
        if (!PlainYaml.isOrdinary(c)) {
            return CONTROL;
        }
        return Character.isLetterOrDigit(c) ? LETTER : SYMBOL;
    }
}
