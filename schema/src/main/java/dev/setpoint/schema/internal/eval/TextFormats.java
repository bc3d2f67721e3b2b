package dev.setpoint.schema.internal.eval;

import java.util.Map;
import java.util.Set;

/** The formats that JSON Schema defines, which are the ones that we assert. */
public final class TextFormats {
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("date", "a date such as 2030-01-31"),
            Map.entry("time", "a time with an offset, such as 09:30:00Z"),
            Map.entry("date-time", "a date and time with an offset, such as 2030-01-31T09:30:00Z"),
            Map.entry("duration", "an ISO 8601 duration such as PT1H30M"),
            Map.entry("email", "an email address"),
            Map.entry("idn-email", "an email address"),
            Map.entry("hostname", "a host name"),
            Map.entry("idn-hostname", "a host name"),
            Map.entry("ipv4", "an IPv4 address such as 192.0.2.1"),
            Map.entry("ipv6", "an IPv6 address such as 2001:db8::1"),
            Map.entry("uri", "a URI with a scheme, such as https://example.com/a"),
            Map.entry("uri-reference", "a URI or a relative reference"),
            Map.entry("iri", "an IRI with a scheme, such as https://example.com/a"),
            Map.entry("iri-reference", "an IRI or a relative reference"),
            Map.entry("uri-template", "a URI template such as /items/{id}"),
            Map.entry("uuid", "a UUID of 8-4-4-4-12 hexadecimal digits"),
            Map.entry("json-pointer", "a JSON pointer such as /items/0"),
            Map.entry("relative-json-pointer", "a relative JSON pointer such as 1/name"),
            Map.entry("regex", "a regular expression"));

    private TextFormats() {}

    public static Set<String> names() {
        return WORDS.keySet();
    }

    /** Returns the words for text of this format. */
    public static String describe(String name) {
        return WORDS.getOrDefault(name, "text");
    }
}
