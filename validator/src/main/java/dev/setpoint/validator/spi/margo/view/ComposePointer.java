package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Words;

/** Reads the name of an environment variable. */
final class ComposePointer {
    private static final String PREFIX = "ENV.";

    private ComposePointer() {}

    /** Returns the variable's name, less the {@code ENV.} that older documents put before it. */
    static String parse(String pointer) throws MalformedPointerException {
        String name = pointer.startsWith(PREFIX) ? pointer.substring(PREFIX.length()) : pointer;
        if (name.isEmpty()) {
            throw new MalformedPointerException("the name is empty");
        }
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean digit = c >= '0' && c <= '9';
            if (digit && i == 0) {
                throw new MalformedPointerException("it starts with a digit");
            }
            if (!digit && c != '_' && (c < 'A' || c > 'Z') && (c < 'a' || c > 'z')) {
                throw new MalformedPointerException("it holds " + Words.quote(Character.toString(name.codePointAt(i))));
            }
        }
        return name;
    }
}
