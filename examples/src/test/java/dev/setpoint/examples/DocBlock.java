package dev.setpoint.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fenced block of a manual page.
 *
 * @param note the comment on the line before it, such as {@code from: pom.xml}, or empty
 */
record DocBlock(String place, String note, String language, String text) {
    private static final Pattern FENCED = Pattern.compile("(?ms)^(?:<!-- ([^\\n]*) -->\\n)?```(\\w*)\\n(.*?)^```$");

    static List<DocBlock> of(Path page) throws IOException {
        String text = Files.readString(page);
        return FENCED.matcher(text)
                .results()
                .map(block -> new DocBlock(
                        page.getFileName() + ":"
                                + text.substring(0, block.start(3)).lines().count(),
                        block.group(1) == null ? "" : block.group(1),
                        block.group(2),
                        block.group(3)))
                .toList();
    }

    /** Returns what the note says after a label, or nothing. */
    String noted(String label) {
        return note.startsWith(label + ": ") ? note.substring(label.length() + 2) : "";
    }

    /** In shown text, {@code …} stands for anything; alone on a line, for any lines. */
    static Pattern withGaps(String shown) {
        StringBuilder pattern = new StringBuilder();
        Matcher gaps = Pattern.compile("(?m)^ *…\\n|…").matcher(shown);
        int from = 0;
        while (gaps.find()) {
            pattern.append(Pattern.quote(shown.substring(from, gaps.start()))).append(".*?");
            from = gaps.end();
        }
        return Pattern.compile(pattern + Pattern.quote(shown.substring(from)), Pattern.DOTALL);
    }
}
