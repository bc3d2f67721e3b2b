package dev.setpoint.cli;

import dev.setpoint.validator.rules.Rule;
import dev.setpoint.validator.rules.RuleBook;
import java.util.Iterator;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Give a rule's reason with a wrong and a right example, or list the rules.",
        footer = {"%nExample:", "  setpoint explain target.unknown-component"})
final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "RULE",
            arity = "0..1",
            completionCandidates = RuleIds.class,
            description = "A rule id, as findings show it in brackets.")
    @Nullable
    String id;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        RuleBook book = RuleBook.builtIn();
        String asked = id;
        terminal.out()
                .print(
                        asked == null
                                ? list(book)
                                : book.find(asked)
                                        .orElseThrow(() -> new CannotRun(Dispatcher.unknown("rule", asked, book.ids())))
                                        .toText());
        return Exit.OK;
    }

    private static String list(RuleBook book) {
        int width = book.ids().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder page = new StringBuilder();
        for (RuleBook.Chapter chapter : book.chapters()) {
            page.append(page.isEmpty() ? "" : "\n").append(chapter.title()).append('\n');
            for (Rule rule : chapter.rules()) {
                page.append("  " + rule.id() + " ".repeat(width - rule.id().length() + 2) + rule.summary() + "\n");
            }
        }
        return page.toString();
    }

    /** Reads the rules only when a completion script is written. */
    static final class RuleIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RuleBook.builtIn().ids().iterator();
        }
    }
}
