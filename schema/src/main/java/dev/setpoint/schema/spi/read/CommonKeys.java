package dev.setpoint.schema.spi.read;

import org.jspecify.annotations.Nullable;

/**
 * Gives the keys that documents have in common one string each. That string is interned and keeps its hash code, so a
 * schema or a rule that looks for the key finds it without comparing characters. Thread-safe.
 */
final class CommonKeys {
    private static final int SLOTS = 1 << 12;
    private static final int LONGEST = 40;

    /** The first key to reach a slot keeps it. Threads may race for one, since strings are immutable. */
    private static final @Nullable String[] KEYS = new String[SLOTS];

    private CommonKeys() {}

    /** Returns a stretch of a text, given the text's {@link AsciiOutline}. */
    static String at(String text, byte[] outline, int start, int end) {
        int length = end - start;
        if (length == 0 || length > LONGEST) {
            return text.substring(start, end);
        }
        int hash = ((outline[start] * 31 + outline[start + length / 2]) * 31 + outline[end - 1]) * 31 + length;
        int slot = hash & (SLOTS - 1);
        String key = KEYS[slot];
        if (key == null) {
            key = text.substring(start, end).intern();
            KEYS[slot] = key;
        }
        return key.length() == length && text.startsWith(key, start) ? key : text.substring(start, end);
    }
}
