package dev.setpoint.generator.spi.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts a schema's text into a page, where it shows as that text. */
public final class Markdown {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\\R\\s*\\R");
    private static final Pattern BACKQUOTED = Pattern.compile("`([^`]+)`");
    private static final Pattern BACKQUOTES = Pattern.compile("`+");
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>&~$]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])");
    private static final Pattern BLOCK_START = Pattern.compile("^(\\d*)([#+=.)-])");

    private Markdown() {}

    public static String code(String text) {
        String shown = text.isBlank() ? "\"" + text + "\"" : text;
        int longest = BACKQUOTES
                .matcher(shown)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
        String fence = "`".repeat(longest + 1);
        String padding = longest > 0 ? " " : "";
        return fence + padding + shown.replaceAll("[\\r\\n]", " ") + padding + fence;
    }

    /** Returns prose on one line. Backquotes keep their meaning; nothing else is markup. */
    public static String text(String prose) {
        String line = BLANKS.matcher(prose).replaceAll(" ").strip();
        StringBuilder text = new StringBuilder();
        Matcher quoted = BACKQUOTED.matcher(line);
        int end = 0;
        while (quoted.find()) {
            text.append(escape(line.substring(end, quoted.start()))).append(quoted.group());
            end = quoted.end();
        }
        return text.append(escape(line.substring(end))).toString();
    }

    /** Returns the first paragraph. */
    public static String summary(String prose) {
        return text(PARAGRAPH_BREAK.split(prose, 2)[0]);
    }

    public static List<String> paragraphs(String prose) {
        return PARAGRAPH_BREAK
                .splitAsStream(prose)
                .map(paragraph -> BLOCK_START.matcher(text(paragraph)).replaceFirst("$1\\\\$2"))
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }

    public static String table(List<String> header, List<List<String>> rows) {
        return row(header) + "\n" + "|---".repeat(header.size()) + "|\n"
                + rows.stream().map(Markdown::row).collect(Collectors.joining("\n"));
    }

    private static String row(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String escape(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }
}
