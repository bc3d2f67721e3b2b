package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The encodings that are read, told apart by their byte order mark. Decoding is strict: no byte is guessed at. */
public enum Encoding {
    UTF_8(StandardCharsets.UTF_8),
    UTF_16LE(StandardCharsets.UTF_16LE),
    UTF_16BE(StandardCharsets.UTF_16BE);

    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final RuleId INVALID = RuleId.of("encoding.invalid");
    private static final RuleId BINARY = RuleId.of("file.binary");
    private static final String SAVE_AS_UTF_8 = "save the file as UTF-8";
    private static final int SNIFFED = 8000;

    private final Charset charset;

    Encoding(Charset charset) {
        this.charset = charset;
    }

    static Encoding of(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE)) {
            return UTF_16LE;
        }
        return startsWith(bytes, 0xFE, 0xFF) ? UTF_16BE : UTF_8;
    }

    /** Returns the text, less its byte order mark. */
    Source decode(byte[] bytes, String name) {
        if (isAsciiText(bytes)) {
            // Latin-1 is the one decoder that only copies.
            return new Source(name, new String(bytes, StandardCharsets.ISO_8859_1));
        }
        refuseWhatIsNotText(bytes, name);
        int from = this != UTF_8 ? 2 : startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
        Source source = new Source(name, new String(bytes, from, bytes.length - from, charset));
        // The fast decoder puts this character for bad bytes, but a file may also hold it by right.
        if (source.text().indexOf('\uFFFD') >= 0) {
            refuseBadBytes(ByteBuffer.wrap(bytes, from, bytes.length - from), source);
        }
        return source;
    }

    /** Returns the bytes that a part of the text came from, with the mark that UTF-16 needs to be read again. */
    byte[] encode(String part) {
        return (this == UTF_8 ? part : BYTE_ORDER_MARK + part).getBytes(charset);
    }

    /** Encodes a text as the bytes that start so were encoded, with a byte order mark if they have one. */
    public static byte[] encodeLike(byte[] start, String text) {
        String bare = text.startsWith(String.valueOf(BYTE_ORDER_MARK)) ? text.substring(1) : text;
        return of(start).encode(startsWith(start, 0xEF, 0xBB, 0xBF) ? BYTE_ORDER_MARK + bare : bare);
    }

    /** A string with half a surrogate pair has no bytes that stand for it. */
    static void refuseLoneSurrogates(Source source) {
        String text = source.text();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (Character.isSurrogate(text.charAt(i)) && Character.isBmpCodePoint(text.codePointAt(i))) {
                throw new Refusal(
                        INVALID,
                        Place.at(source, i),
                        "the text holds half of a surrogate pair",
                        "look for where a string was cut in the middle of a character");
            }
        }
    }

    private static boolean isAsciiText(byte[] bytes) {
        // Only zero and the bytes beyond ASCII are negative after the subtraction. Four at a time halve the cost.
        int signs = 0;
        int at = 0;
        for (; at < bytes.length - 3; at += 4) {
            signs |= (bytes[at] - 1) | (bytes[at + 1] - 1) | (bytes[at + 2] - 1) | (bytes[at + 3] - 1);
        }
        for (; at < bytes.length; at++) {
            signs |= bytes[at] - 1;
        }
        return signs >= 0;
    }

    private void refuseWhatIsNotText(byte[] bytes, String name) {
        Place start = Place.startOf(new Source(name, ""));
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            throw new Refusal(INVALID, start, "the file is UTF-32, not UTF-8", SAVE_AS_UTF_8);
        }
        if (this != UTF_8) {
            return;
        }
        int sniffed = Math.min(bytes.length, SNIFFED);
        int[] zerosByParity = new int[2];
        for (int i = 0; i < sniffed; i++) {
            if (bytes[i] == 0) {
                zerosByParity[i % 2]++;
            }
        }
        int most = Math.max(zerosByParity[0], zerosByParity[1]);
        int fewest = Math.min(zerosByParity[0], zerosByParity[1]);
        if (most > sniffed / 3 && fewest <= most / 8) {
            throw new Refusal(INVALID, start, "the file seems to be UTF-16 without a byte order mark", SAVE_AS_UTF_8);
        }
        if (most > 0) {
            throw new Refusal(
                    BINARY, start, "the file is binary, not YAML or JSON", "check the path, or unpack the file first");
        }
    }

    private void refuseBadBytes(ByteBuffer bytes, Source source) {
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer scratch = CharBuffer.allocate(SNIFFED);
        int offset = 0;
        CoderResult result;
        do {
            result = decoder.decode(bytes, scratch.clear(), true);
            offset += scratch.position();
        } while (result.isOverflow());
        if (!result.isError()) {
            return;
        }
        Place place = Place.at(source, offset);
        if (this != UTF_8) {
            throw new Refusal(INVALID, place, "the file starts as UTF-16, but these bytes are not", SAVE_AS_UTF_8);
        }
        throw new Refusal(
                INVALID,
                place,
                String.format(Locale.ROOT, "the byte 0x%02X is not UTF-8", bytes.get()),
                "the file may be in Windows-1252 or another legacy encoding; save it as UTF-8");
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
