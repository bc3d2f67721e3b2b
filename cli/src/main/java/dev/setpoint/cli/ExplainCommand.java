package dev.setpoint.cli;

import dev.setpoint.cli.internal.rules.RuleBook;
import dev.setpoint.cli.internal.rules.RulePages;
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
        RuleBook book = RuleBook.load();
        String asked = id;
        terminal.out()
                .print(
                        asked == null
                                ? RulePages.list(book)
                                : RulePages.text(book.find(asked)
                                        .orElseThrow(
                                                () -> new CannotRun(Dispatcher.unknown("rule", asked, book.ids())))));
        return Exit.OK;
    }

    /** Reads the rules only when a completion script is written. */
    static final class RuleIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RuleBook.load().ids().iterator();
        }
    }
}
