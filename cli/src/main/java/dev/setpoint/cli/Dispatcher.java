package dev.setpoint.cli;

import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line and runs it. Whatever goes wrong ends here, as a plain message and an exit status. */
final class Dispatcher {
    static {
        // picocli would otherwise open every jar in search of Groovy.
        System.setProperty("picocli.disable.closures", "true");
        // It would also load the classes of dates and of JDBC, which no option takes.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        // SLF4J would open every jar in search of its provider, and those of `pull` are large.
        System.getProperties().putIfAbsent("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
        System.getProperties().putIfAbsent("slf4j.internal.verbosity", "WARN");
    }

    private final Terminal terminal;

    Dispatcher(Terminal terminal) {
        this.terminal = terminal;
    }

    int run(List<String> args) {
        int status = guarded(args);
        if (terminal.out().writer().checkError()) {
            status = cannotRun("could not write to standard output");
        }
        terminal.err().writer().flush();
        return status;
    }

    private int guarded(List<String> args) {
        try {
            return dispatch(args);
        } catch (ParameterException e) {
            return misused(e);
        } catch (CannotRun e) {
            return cannotRun(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return cannotRun(IoFailures.describe(e));
        } catch (UncheckedIOException e) {
            return cannotRun(IoFailures.describe(Objects.requireNonNull(e.getCause())));
        } catch (OutOfMemoryError e) {
            return cannotRun("out of memory; allow more, for example with SETPOINT_OPTS=-Xmx4g");
        } catch (StackOverflowError e) {
            return cannotRun("the input is nested too deeply to work on, whatever --max-depth allows");
        } catch (Exception e) {
            if (Boolean.getBoolean("setpoint.debug")) {
                e.printStackTrace(terminal.err().writer());
            }
            // Not the exception's message, which could quote a secret.
            return cannotRun("a fault in Setpoint (" + e.getClass().getSimpleName()
                    + "); please report it, with the output of SETPOINT_OPTS=-Dsetpoint.debug=true");
        }
    }

    private int dispatch(List<String> args) throws Exception {
        if (args.equals(List.of("--version"))) {
            terminal.out().println(new SetpointCommand().getVersion()[0]);
            return Exit.OK;
        }
        Optional<Subcommand> plain = PlainArguments.parse(args, terminal);
        return plain.isPresent() ? plain.get().call() : parseAndRun(args);
    }

    private int parseAndRun(List<String> args) throws Exception {
        List<String> words = !args.isEmpty() && args.get(0).equals("help") ? asHelpOption(args) : args;
        boolean named = !words.isEmpty() && Commands.NAMES.contains(words.get(0));
        ParseResult parsed = Commands.parser(named ? words.subList(0, 1) : Commands.NAMES, terminal)
                .parseArgs(words.toArray(String[]::new));
        if (CommandLine.printHelpIfRequested(parsed)) {
            return Exit.OK;
        }
        List<CommandLine> path = parsed.asCommandLineList();
        CommandLine chosen = path.get(path.size() - 1);
        if (chosen.getCommand() instanceof Subcommand command) {
            chosen.getParseResult().matchedOptions().forEach(option -> command.givenOptions.add(option.longestName()));
        }
        if (chosen.getCommand() instanceof Callable<?> command) {
            return (Integer) command.call();
        }
        // A group of commands was named, but none of them.
        chosen.usage(terminal.err().writer(), CommandLine.Help.Ansi.OFF);
        return Exit.CANNOT_RUN;
    }

    private static List<String> asHelpOption(List<String> args) {
        return Stream.concat(args.stream().skip(1), Stream.of("--help")).toList();
    }

    private int misused(ParameterException misuse) {
        CommandLine command = misuse.getCommandLine();
        List<String> unmatched =
                misuse instanceof UnmatchedArgumentException e ? e.getUnmatched() : command.getUnmatchedArguments();
        cannotRun(unmatched.isEmpty() ? describe(misuse) : unknown(unmatched.get(0), command));
        terminal.err().println("Run `" + command.getCommandSpec().qualifiedName() + " --help` for usage.");
        return Exit.CANNOT_RUN;
    }

    private static String describe(ParameterException misuse) {
        ArgSpec argument = misuse.getArgSpec();
        if (argument != null && argument.type().isEnum() && misuse.getValue() != null) {
            List<String> choices = new ArrayList<>();
            argument.completionCandidates().forEach(choices::add);
            String name = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
            return name + " takes " + Words.anyOf(choices) + ", not " + Words.quote(misuse.getValue());
        }
        String message = String.valueOf(misuse.getMessage());
        return Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }

    private static String unknown(String word, CommandLine command) {
        if (word.startsWith("-")) {
            return unknown(
                    "option",
                    word.replaceFirst("(?s)=.*", ""),
                    command.getCommandSpec().optionsMap().keySet());
        }
        return command.getSubcommands().isEmpty()
                ? "one argument too many: " + Words.quote(word)
                : unknown("command", word, command.getSubcommands().keySet());
    }

    /** Words the refusal of a name, with the nearest real one. */
    static String unknown(String sort, String word, Collection<String> known) {
        return "unknown " + sort + " " + Words.quote(word)
                + Spelling.closest(word, known)
                        .or(() -> known.stream()
                                .filter(name -> word.length() > 2 && name.startsWith(word))
                                .findFirst())
                        .map(name -> "; did you mean " + Words.quote(name) + "?")
                        .orElse("");
    }

    private int cannotRun(String message) {
        terminal.progress().clear();
        terminal.err().println("setpoint: " + Printable.of(message));
        return Exit.CANNOT_RUN;
    }
}
