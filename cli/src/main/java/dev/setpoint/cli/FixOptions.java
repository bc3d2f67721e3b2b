package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.FixPrinter;
import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.spi.files.ChangedText;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that make a check mend what it can. */
final class FixOptions {
    @Option(
            names = "--fix",
            order = 33,
            description = "Apply each fix that has one right answer, and report what is left.")
    boolean fix;

    @Option(names = "--diff", order = 34, description = "With --fix: print the edits, and write nothing.")
    boolean diff;

    interface Fixing {
        List<EditedFile> fix(List<Path> paths) throws IOException;
    }

    /** With a diff, standard output holds nothing else, so that it can be piped. */
    Screen findingsScreen(Terminal terminal) {
        return diff ? terminal.err() : terminal.out();
    }

    /** Fixes the files, or prints how it would. Does nothing unless it is asked to. */
    void run(List<Path> paths, Fixing fixing, FindingsCommand command) throws IOException {
        if (diff && (!fix || command.format != FindingsCommand.Format.TEXT)) {
            throw new CannotRun(
                    "--diff goes with --fix, and with no --format; JSON and SARIF findings carry their fixes");
        }
        if (!fix) {
            return;
        }
        if (paths.stream().anyMatch(InputOptions::isStandardStream)) {
            throw new CannotRun("--fix needs files, not -");
        }
        List<EditedFile> files = fixing.fix(paths);
        if (diff) {
            files.forEach(new FixPrinter(command.terminal.out())::print);
        } else {
            ChangedText.writeAll(files);
        }
        int fixed = files.stream().mapToInt(file -> file.fixed().size()).sum();
        if (fixed > 0) {
            command.note((diff ? "would fix " : "fixed ") + Words.count(fixed, "finding") + " in "
                    + Words.count(files.size(), "file"));
        }
    }
}
