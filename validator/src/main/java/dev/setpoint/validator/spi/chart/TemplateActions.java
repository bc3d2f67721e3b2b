package dev.setpoint.validator.spi.chart;

import java.util.ArrayList;
import java.util.List;

/** Cuts a Go template into its {@code {{ … }}} actions, and those into words. Text and comments are dropped. */
final class TemplateActions {
    private final String text;
    private int at;

    private TemplateActions(String text) {
        this.text = text;
    }

    /**
     * Returns the words of each action. A string is {@code "} and then its content; a closing bracket carries the
     * fields that follow it, as in {@code ).name}.
     */
    static List<List<String>> of(String text) {
        return new TemplateActions(text).actions();
    }

    private List<List<String>> actions() {
        List<List<String>> actions = new ArrayList<>();
        while (skipPast("{{")) {
            List<String> words = new ArrayList<>();
            while (at < text.length() && !text.startsWith("}}", at)) {
                String word = word();
                if (!word.isBlank() && !word.equals("-") && !word.equals(",")) {
                    words.add(word);
                }
            }
            if (!words.isEmpty()) {
                actions.add(words);
            }
        }
        return actions;
    }

    private String word() {
        int start = at;
        char first = text.charAt(at++);
        if (text.startsWith("/*", start)) {
            skipPast("*/");
            return "";
        } else if (first == '"' || first == '`' || first == '\'') {
            while (at < text.length() && text.charAt(at) != first) {
                at += first != '`' && text.charAt(at) == '\\' ? 2 : 1;
            }
            String content = text.substring(start + 1, Math.min(at++, text.length()));
            return '"' + (first == '`' ? content : content.replace("\\\"", "\""));
        } else if (text.startsWith(":=", start)) {
            at++;
        } else if (first == '$' || first == ')' || isPartOfName(first)) {
            while (at < text.length() && isPartOfName(text.charAt(at))) {
                at++;
            }
        }
        return text.substring(start, at);
    }

    private boolean skipPast(String mark) {
        int found = text.indexOf(mark, at);
        at = found < 0 ? text.length() : found + mark.length();
        return found >= 0;
    }

    private static boolean isPartOfName(char c) {
        return c == '.' || c == '_' || Character.isLetterOrDigit(c);
    }
}
