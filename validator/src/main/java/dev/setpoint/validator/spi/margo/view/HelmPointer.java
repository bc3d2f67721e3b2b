package dev.setpoint.validator.spi.margo.view;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a path into a chart's values as {@code helm --set} does: dots, {@code [0]}, and a backslash to escape. */
final class HelmPointer {
    /** Helm refuses a greater index, since it makes a list of that length. */
    private static final int GREATEST_INDEX = 65_536;

    /** Helm allows 30 dots. */
    private static final int MOST_KEYS = 31;

    private static final int MOST_STEPS = 100;

    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

    private final String text;
    private int at;

    private HelmPointer(String text) {
        this.text = text;
    }

    /** Returns the steps, of which the first is a key. */
    static List<Step> parse(String pointer) throws MalformedPointerException {
        return new HelmPointer(pointer).steps();
    }

    private List<Step> steps() throws MalformedPointerException {
        List<Step> steps = new ArrayList<>();
        int keys = 0;
        do {
            steps.add(key());
            keys++;
            while (take('[')) {
                steps.add(index());
            }
        } while (take('.'));
        if (at < text.length()) {
            throw new MalformedPointerException("only `.` or `[` may follow `]`");
        }
        if (keys > MOST_KEYS || steps.size() > MOST_STEPS) {
            throw new MalformedPointerException("it is nested too deeply");
        }
        return steps;
    }

    private Step key() throws MalformedPointerException {
        int start = at;
        boolean escapes = false;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '.' || c == '[') {
                break;
            } else if (c == '\\') {
                if (++at == text.length()) {
                    throw new MalformedPointerException("it ends in a backslash");
                }
                c = text.charAt(at);
                escapes = true;
            } else if (c == '=' || c == ',' || c == ']') {
                throw new MalformedPointerException("`" + c + "` in a key needs a backslash before it");
            }
            if (Character.isISOControl(c)) {
                throw new MalformedPointerException("it holds a control character");
            }
        }
        String written = text.substring(start, at);
        String name = escapes ? ESCAPE.matcher(written).replaceAll("$1") : written;
        if (name.isEmpty()) {
            throw new MalformedPointerException("it has an empty key");
        }
        if (name.charAt(0) == ' ' || name.charAt(name.length() - 1) == ' ') {
            throw new MalformedPointerException("a key starts or ends with a space");
        }
        return new Step.Key(name);
    }

    private Step index() throws MalformedPointerException {
        int start = at;
        int position = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            position = position * 10 + (text.charAt(at++) - '0');
            if (position > GREATEST_INDEX) {
                throw new MalformedPointerException("Helm takes no list index above " + GREATEST_INDEX);
            }
        }
        if (at == start || !take(']')) {
            throw new MalformedPointerException("`[` must be followed by a list index and `]`");
        }
        return new Step.Index(position);
    }

    private boolean take(char expected) {
        boolean found = at < text.length() && text.charAt(at) == expected;
        if (found) {
            at++;
        }
        return found;
    }
}
