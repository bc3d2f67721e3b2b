package dev.setpoint.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/** The list of commands, and the parser made of it. */
final class Commands {
    /** In the order that help shows them. */
    static final List<String> NAMES = List.of(
            "validate",
            "test",
            "lint",
            "diff",
            "generate",
            "render",
            "plan",
            "config",
            "patch",
            "convert",
            "instantiate",
            "pull",
            "bundle",
            "verify",
            "status",
            "explain",
            "lsp",
            "completion");

    private Commands() {}

    /** Builds a parser of the named commands alone, since each one costs start-up time. */
    static CommandLine parser(List<String> names, Terminal terminal) {
        CommandLine parser = new CommandLine(new SetpointCommand());
        names.forEach(name -> parser.addSubcommand(name, create(name, terminal)));
        // A path may start with `@`.
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setSeparator("=")
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(terminal.out().isColoured() ? Ansi.ON : Ansi.OFF))
                .setOut(terminal.out().writer())
                .setErr(terminal.err().writer());
    }

    static Object create(String name, Terminal terminal) {
        return switch (name) {
            case "validate" -> new ValidateCommand(terminal);
            case "test" -> new TestCommand(terminal);
            case "lint" -> new LintCommand(terminal);
            case "diff" -> new DiffCommand(terminal);
            case "generate" -> new GenerateCommand(terminal);
            case "render" -> new RenderCommand(terminal);
            case "plan" -> new PlanCommand(terminal);
            case "config" -> ConfigCommand.create(terminal);
            case "patch" -> new PatchCommand(terminal);
            case "convert" -> new ConvertCommand(terminal);
            case "instantiate" -> new InstantiateCommand(terminal);
            case "pull" -> new PullCommand(terminal);
            case "bundle" -> new BundleCommand(terminal);
            case "verify" -> new VerifyCommand(terminal);
            case "status" -> new StatusCommand(terminal);
            case "explain" -> new ExplainCommand(terminal);
            case "lsp" -> new LspCommand(terminal);
            case "completion" -> new CompletionCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
