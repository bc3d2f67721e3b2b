package dev.setpoint.schema.spi.model;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Map;

/** The built-in types of dates and times. */
public final class Temporals {
    private static final Map<String, DateTimeFormatter> FORMATS = Map.of(
            "date", DateTimeFormatter.ISO_DATE,
            "datetime", DateTimeFormatter.ISO_DATE_TIME,
            "time", DateTimeFormatter.ISO_TIME);

    private Temporals() {}

    /** Whether a text is a value of a built-in type, as far as dates and times go. The offset is optional. */
    public static boolean isWellFormed(String text, String builtIn) {
        DateTimeFormatter format = FORMATS.get(builtIn);
        try {
            return format == null || format.parse(text) != null;
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
