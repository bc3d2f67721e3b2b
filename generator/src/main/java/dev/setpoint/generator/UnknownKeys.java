package dev.setpoint.generator;

import java.util.Locale;

/** What generated classes do with a key or an enum value that their schema does not know. */
public enum UnknownKeys {
    /** Reading fails, so that a misspelt key is noticed. */
    REFUSE,
    /** It is kept and written back, so that a program can pass on the documents of a newer one. */
    KEEP;

    /** Returns the name that the command line and the plugins use, such as {@code keep}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
