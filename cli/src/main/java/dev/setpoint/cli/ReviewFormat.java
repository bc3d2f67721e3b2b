package dev.setpoint.cli;

import java.util.Locale;

/** The forms in which {@code plan} and {@code status} print their result. */
enum ReviewFormat {
    TEXT,
    JSON,
    MARKDOWN,
    HTML;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
