package dev.setpoint.schema.spi.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values that follow the name of a secret, in the syntax of any configuration file or command line. Where it cannot
 * tell how far a value reaches, it hides the rest of the line.
 */
final class NamedValues {
    /** These stand for a secret without being one: a variable, a template's tag, a usage line's placeholder, or a switch. */
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "[\"']?(?:\\$\\{\\w++}|\\$\\(\\w++\\)|\\{\\{[^{}\\n]*+}}|…|VALUE|\\*\\*\\*|true|false)(?![^\\s\"'`,;})])"
                    + "|(?:null|none|yes|no|on|off);?\\h*+(?:\\R|$)");

    private static final Pattern NAME = Pattern.compile("(?<![\\w.-])([\\w.-]++)(?:\\\\*+[\"']]?+)?+");
    private static final Pattern SEPARATOR = Pattern.compile("\\h*+(?:[:?+]=|=>|=|:(?!//))\\h*+");
    private static final Pattern AFTER_FLAG = Pattern.compile("(?:\\h*+,\\s*+|\\h*+\\R\\h*+-\\h++|\\s++)(?!--)");
    private static final Pattern ONE_ARGUMENT = Pattern.compile("\\h++(?=\\S++\\h*+(?:#|\\R|$))");
    private static final Pattern QUOTED_ARGUMENT = Pattern.compile("\\h++(?=[\"'])");
    private static final Pattern SECOND_ARGUMENT = Pattern.compile("\\h*+,\\h*+(?=[\"'])");
    private static final Pattern OPENS_BLOCK = Pattern.compile("(?:[|>][-+\\d]*+|\\{)?\\h*+(?:\\R|$)");
    private static final Pattern WORD = Pattern.compile("(?:\\\\ |[^\\s`])*+");
    private static final Pattern LIST = Pattern.compile("\\[(?:\"[^\"\\n]*+\"|'[^'\\n]*+'|[^]])*+[^\\n]*+");

    /** In nginx, these pass a request on to an address. */
    private static final Set<String> FORWARDING = Set.of("proxy_pass", "fastcgi_pass", "grpc_pass", "uwsgi_pass");

    /** A name after one of these is set to the next word, as a name at the start of a line is. */
    private static final List<String> SETTERS = List.of("ENV ", "set ", "_header ");

    private static final Pattern KUBERNETES_SECRET = Pattern.compile("kind\\W{1,8}Secret\\b");

    private static final Set<String> VALUE_WORDS = Set.of("value", "Value", "default");

    /** How far a variable's {@code value} may stand from its {@code name}. */
    private static final int NEARBY = 200;

    private final String text;
    private final boolean[] hidden;

    private NamedValues(String text, boolean[] hidden) {
        this.text = text;
        this.hidden = hidden;
    }

    static void mark(String text, boolean[] hidden) {
        new NamedValues(text, hidden).hideNamedValues();
    }

    private void hideNamedValues() {
        boolean isSecretObject = KUBERNETES_SECRET.matcher(text).find();
        Matcher name = NAME.matcher(text);
        for (int from = 0; name.find(from); ) {
            String word = name.group(1);
            boolean secret = SecretWords.nameASecret(word)
                    || (isSecretObject && Secrets.SECRET_DATA.contains(word))
                    || (VALUE_WORDS.contains(word) && isBesideSecretName(name.start()));
            from = Math.max(name.end(), secret ? hideValueOf(word, name.start(), name.end()) : 0);
        }
    }

    /** Hides the value that follows a secret name, if one does, and returns where it ends. */
    private int hideValueOf(String name, int start, int end) {
        int value = endOf(SEPARATOR, end);
        if (value >= 0) {
            // `NAME=value` amid other words is an argument; with spaces, or first on its line, it is a setting.
            boolean argument = value == end + 1 && text.charAt(end) == '=' && !startsLine(start);
            return !argument && endOf(OPENS_BLOCK, value) >= 0 ? hideBlock(start, value) : hideValue(value, argument);
        }
        if (name.startsWith("-") && endOf(AFTER_FLAG, end) >= 0) {
            return hideValue(endOf(AFTER_FLAG, end), true);
        }
        boolean quoted = end > start + name.length();
        if ((quoted || text.startsWith("<", start - 1)) && text.startsWith(">", end)) {
            int close = text.indexOf("</", end);
            return hide(end + 1, close < 0 ? text.length() : close);
        }
        if (quoted && text.startsWith("(", start - 2)) {
            value = endOf(SECOND_ARGUMENT, end);
        } else if (startsLine(start)
                || SETTERS.stream().anyMatch(word -> text.startsWith(word, start - word.length()))) {
            value = FORWARDING.contains(name) ? -1 : Math.max(endOf(ONE_ARGUMENT, end), endOf(QUOTED_ARGUMENT, end));
        } else if (name.equalsIgnoreCase("password") || text.startsWith("$", start - 1)) {
            // SQL and nginx set one in the middle of a line, where other words are prose.
            value = quoted ? -1 : endOf(QUOTED_ARGUMENT, end);
        }
        return value >= 0 ? hideValue(value, true) : end;
    }

    private int hideValue(int start, boolean oneWord) {
        if (start == text.length() || endOf(PLACEHOLDER, start) >= 0) {
            return start;
        }
        char first = text.charAt(start);
        String triple = String.valueOf(first).repeat(3);
        if ((first == '"' || first == '\'') && text.startsWith(triple, start)) {
            int close = text.indexOf(triple, start + 3);
            return hide(start + 3, close < 0 ? text.length() : close);
        }
        if (first == '"' || first == '\'') {
            int close = closingQuote(start);
            // In a shell, a word goes on after its quotes.
            boolean goesOn = close + 1 < text.length() && Character.isLetterOrDigit(text.charAt(close + 1));
            return hide(start + 1, goesOn ? endOf(WORD, close) : close);
        }
        if (first == '[' && !oneWord) {
            return hide(start, endOf(LIST, start));
        }
        return hide(start, oneWord ? endOf(WORD, start) : lineEnd(start));
    }

    /** Hides the lines that belong to a name: those indented below it, and the items of its list. */
    private int hideBlock(int name, int value) {
        int depth = name - (text.lastIndexOf('\n', name) + 1) - (name > 0 && text.charAt(name - 1) == '"' ? 1 : 0);
        int end = lineEnd(value);
        while (end < text.length()) {
            int first = end + 1;
            while (first < text.length() && (text.charAt(first) == ' ' || text.charAt(first) == '\t')) {
                first++;
            }
            int indent = first - end - 1;
            boolean blank = first == lineEnd(first);
            if (!blank && (indent < depth || (indent == depth && !text.startsWith("- ", first)))) {
                break;
            }
            end = hide(first, lineEnd(first));
        }
        return end;
    }

    /** Whether a {@code name} or {@code key} on this line or a neighbouring one is that of a secret. */
    private boolean isBesideSecretName(int at) {
        int from = Math.max(0, at - NEARBY);
        String before = text.substring(from, at);
        String after = text.substring(at, Math.min(text.length(), at + NEARBY));
        // The previous entry's name is further up than this one's, and the next entry starts with a dash or a brace.
        int entry = Math.max(before.lastIndexOf("- "), before.lastIndexOf('{'));
        String around = before.substring(Math.max(entry, 0)) + after.split("}|\\n\\h*+- ", 2)[0];
        boolean naming = false;
        for (Matcher word = NAME.matcher(around); word.find(); ) {
            if (naming && SecretWords.nameASecret(word.group(1))) {
                return true;
            }
            naming = Secrets.NAMING_FIELDS.contains(word.group(1).toLowerCase(Locale.ROOT));
        }
        return false;
    }

    private int closingQuote(int opening) {
        char quote = text.charAt(opening);
        for (int i = opening + 1; i < text.length(); i++) {
            boolean doubled = quote == '\'' && text.startsWith("''", i);
            if (text.charAt(i) == '\\' || doubled) {
                i++;
            } else if (text.charAt(i) == quote) {
                return i;
            }
        }
        return text.length();
    }

    private boolean startsLine(int at) {
        int first = at;
        while (first > 0 && (text.charAt(first - 1) == ' ' || text.charAt(first - 1) == '\t')) {
            first--;
        }
        return first == 0 || text.charAt(first - 1) == '\n';
    }

    private int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    /** Returns where a pattern that starts at an offset ends, or -1 if it does not match there. */
    private int endOf(Pattern pattern, int at) {
        Matcher match = pattern.matcher(text).region(at, text.length());
        return match.lookingAt() ? match.end() : -1;
    }

    private int hide(int from, int to) {
        Arrays.fill(hidden, from, Math.max(from, to), true);
        return to;
    }
}
