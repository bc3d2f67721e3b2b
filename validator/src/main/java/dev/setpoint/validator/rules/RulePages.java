package dev.setpoint.validator.rules;

import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.validator.rules.Rule.Example;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lays out rules for a terminal and as Markdown. */
final class RulePages {
    private static final int LINE_WIDTH = 100;
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]+");

    private RulePages() {}

    static String text(Rule rule) {
        return rule.id() + " (" + rule.severity() + ")\n" + rule.summary() + "\n\n" + wrap(rule.reason()) + "\n"
                + "\nWrong:\n" + shown(rule.wrong()).indent(4)
                + "\nRight:\n" + shown(rule.right()).indent(4);
    }

    static String markdown(Rule rule) {
        return rule.summary() + " Usual severity: " + rule.severity() + ".\n\n" + wrap(rule.reason()) + "\n"
                + "\nWrong:\n\n" + fenced(rule.wrong())
                + "\nRight:\n\n" + fenced(rule.right());
    }

    private static String fenced(Example example) {
        // Tildes, since an example may itself hold a fence of backquotes.
        return "~~~yaml\n" + shown(example) + "~~~\n";
    }

    private static String shown(Example example) {
        String commands = example.commands().equals(RuleBook.PLAIN_RUN)
                ? ""
                : example.commands().stream()
                        .map(command -> "# setpoint " + command.replace(" ./", " ") + "\n")
                        .collect(Collectors.joining());
        return commands + CONTROLS.matcher(example.text().stripTrailing()).replaceAll(RulePages::escaped) + "\n";
    }

    private static String escaped(MatchResult control) {
        return Matcher.quoteReplacement(Printable.of(control.group()));
    }

    private static String wrap(String prose) {
        return prose.replaceAll("(?m)(?=.{" + (LINE_WIDTH + 1) + "})(.{1," + LINE_WIDTH + "}) ", "$1\n");
    }
}
